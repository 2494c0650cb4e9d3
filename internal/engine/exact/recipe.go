package exact

import (
	"strings"

	"github.com/slide/slide/internal/engine/tables/pattern"
	"github.com/slide/slide/puzzle"
)

// A recipe says how strong a tier is.
type recipe struct {
	tiles      int // in the largest patterns
	partitions int
	depth      int // of the pruning rules
}

// recipes returns the tiers for a shape, weakest first. Each costs several times the one before.
func recipes(shape *puzzle.Shape) []recipe {
	switch cells := shape.Cells(); {
	case cells <= 9:
		return []recipe{{cells - 1, 1, 2}} // one table knows the whole board
	case cells <= 12:
		return []recipe{{4, 1, 6}, {6, 2, 8}, {8, 2, 10}}
	case cells <= 16:
		return []recipe{{4, 2, 6}, {6, 2, 8}, {7, 2, 10}, {8, 2, 12}}
	case cells <= 21:
		return []recipe{{4, 2, 6}, {5, 4, 8}, {6, 4, 12}, {7, 2, 14}}
	default:
		return []recipe{{3, 2, 6}, {4, 2, 8}, {6, 2, 12}, {6, 4, 14}}
	}
}

// cornerCuts are the 5x5 partitions into sixes for a blank that ends in a corner, each used with its mirror
// image. Of all 39 with compact patterns, the first expanded the fewest nodes on random boards, and the
// second the fewest beside it. More partitions, or patterns of seven tiles, saved nodes but not time.
var cornerCuts = []string{`
	.AAAB
	AAABB
	CCBBB
	CCDDD
	CCDDD`, `
	.AABB
	AAABB
	ACDDB
	CCDDB
	CCCDD`,
}

func (r recipe) chosen(shape *puzzle.Shape, blank int) (partitions []pattern.Partition) {
	if width, _ := shape.Size(); width != 5 || blank != 0 || r.tiles != 6 {
		return pattern.Partitions(shape, blank, r.tiles, r.partitions)
	}
	for _, picture := range cornerCuts {
		cut, mirror := make(pattern.Partition, 4), make(pattern.Partition, 4)
		for y, row := range strings.Fields(picture) {
			for x, letter := range row {
				if letter != '.' {
					cut[letter-'A'] |= 1 << (5*y + x)
					mirror[letter-'A'] |= 1 << (5*x + y)
				}
			}
		}
		partitions = append(partitions, cut, mirror)
	}
	return partitions[:r.partitions]
}

// A colourRecipe says how strong a multi-tile tier is.
type colourRecipe struct {
	colours  int
	painters []painter
}

// A painter puts the cells in an order, to be cut into equal bands of colour.
type painter func(x, y, width, height int) int

func byRows(x, y, width, _ int) int     { return y*width + x }
func byColumns(x, y, _, height int) int { return x*height + y }

// Cut in four, these two give quadrants, as nearly as the size allows. The last gives stripes.
func byLevels(x, y, width, height int) int {
	return 2*y/height*MaxCells + byColumns(x, y, width, height)
}
func bySides(x, y, width, height int) int   { return 2*x/width*MaxCells + byRows(x, y, width, height) }
func byStripes(x, y, width, height int) int { return y%4*MaxCells + byRows(x, y, width, height) }

func (p painter) colours(shape *puzzle.Shape, count int) []int {
	width, height := shape.Size()
	place := func(cell int) int { return p(cell%width, cell/width, width, height) }
	colours := make([]int, shape.Cells())
	for cell := range colours {
		for other := range colours {
			if place(other) < place(cell) {
				colours[cell]++
			}
		}
		colours[cell] = colours[cell] * count / len(colours)
	}
	return colours
}

// colourRecipes returns the multi-tile tiers for an upright shape, weakest first.
func colourRecipes(shape *puzzle.Shape) []colourRecipe {
	both := []painter{byRows, byColumns}
	width, height := shape.Size()
	best := []painter{byLevels, byStripes, bySides, byRows}
	switch {
	case width == 1:
		return []colourRecipe{{1, both[:1]}} // one move solves a line
	case shape.Cells() <= 9:
		return []colourRecipe{{4, both}}
	case width == 2:
		best = []painter{byStripes, byRows, byColumns}
	case width == height: // rows and columns are one table, if the blank ends on a diagonal
		best = []painter{byLevels, byRows, byColumns}
	}
	return []colourRecipe{{2, both}, {3, best}, {4, best[len(best)-2:]}, {4, best}}
}
