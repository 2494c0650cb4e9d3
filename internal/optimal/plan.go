package optimal

import (
	"math/bits"
	"slices"

	"github.com/slide/slide/internal/pattern"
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
		return []recipe{{4, 2, 6}, {5, 4, 8}, {7, 2, 10}, {8, 2, 12}}
	case cells <= 21:
		return []recipe{{4, 2, 6}, {5, 4, 8}, {6, 4, 12}, {7, 4, 14}}
	default:
		return []recipe{{3, 2, 6}, {4, 2, 8}, {6, 2, 12}, {6, 4, 15}}
	}
}

// A cut is a partition of the tiles into patterns, each a set of goal cells, largest first.
type cut []uint32

// cuts chooses the partitions of a recipe. Tiles that lie close together in the goal get in each
// other's way the most, so each choice is the one that joins the most neighbours, counting less for
// pairs that earlier choices have joined. Mirror images follow their originals: they need no more tables.
func (r recipe) cuts(shape *puzzle.Shape, blank int) (chosen []cut) {
	candidates := bandCuts(shape, blank, r.tiles)
	for len(chosen) < r.partitions && len(candidates) > 0 {
		best, bestScore := candidates[0], 0
		for _, c := range candidates {
			if score := c.score(shape, chosen); score > bestScore {
				best, bestScore = c, score
			}
		}
		for _, symmetry := range pattern.Symmetries(shape) {
			image := best.turned(symmetry)
			if symmetry[blank] == blank && !slices.ContainsFunc(chosen, image.equal) {
				chosen = append(chosen, image)
			}
		}
		candidates = slices.DeleteFunc(candidates, func(c cut) bool { return slices.ContainsFunc(chosen, c.equal) })
	}
	return chosen[:min(len(chosen), r.partitions)]
}

// bandCuts returns the cuts made by snaking through the board in bands one to three cells thick,
// from each corner in each direction, and starting a new pattern whenever one is full.
func bandCuts(shape *puzzle.Shape, blank, tiles int) (all []cut) {
	width, height := shape.Size()
	for _, across := range []bool{true, false} {
		length, breadth := width, height
		if !across {
			length, breadth = height, width
		}
		for thickness := 1; thickness <= min(3, breadth); thickness++ {
			var order []int
			for band := 0; band < breadth; band += thickness {
				for along := range length {
					if band/thickness%2 == 1 {
						along = length - 1 - along
					}
					for depth := band; depth < min(band+thickness, breadth); depth++ {
						x, y := along, depth
						if !across {
							x, y = y, x
						}
						order = append(order, shape.Cells()-1-(y*width+x))
					}
				}
			}
			for _, symmetry := range pattern.Symmetries(shape)[:4] {
				all = append(all, chop(order, symmetry, blank, tiles))
			}
		}
	}
	return all
}

func chop(order, symmetry []int, blank, tiles int) cut {
	c := cut{0}
	for _, cell := range order {
		if symmetry[cell] == blank {
			continue
		}
		if bits.OnesCount32(c[len(c)-1]) == tiles {
			c = append(c, 0)
		}
		c[len(c)-1] |= 1 << symmetry[cell]
	}
	return c
}

func (c cut) score(shape *puzzle.Shape, chosen []cut) (score int) {
	for cell := range shape.Cells() {
		for _, next := range shape.Neighbors(cell) {
			if pair := uint32(1)<<cell | 1<<next; c.joins(pair) {
				worth := 1 << 12
				for _, earlier := range chosen {
					if earlier.joins(pair) {
						worth = worth * 3 / 4
					}
				}
				score += worth
			}
		}
	}
	return score
}

func (c cut) joins(pair uint32) bool {
	return slices.ContainsFunc(c, func(tiles uint32) bool { return tiles&pair == pair })
}

func (c cut) turned(symmetry []int) cut {
	image := make(cut, len(c))
	for i, tiles := range c {
		image[i] = pattern.Turn(tiles, symmetry)
	}
	return image
}

func (c cut) equal(other cut) bool {
	return !slices.ContainsFunc(c, func(tiles uint32) bool { return !slices.Contains(other, tiles) })
}
