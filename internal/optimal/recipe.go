package optimal

import "github.com/slide/slide/puzzle"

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
