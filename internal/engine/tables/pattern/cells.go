package pattern

import (
	"iter"
	"math/bits"

	"github.com/slide/slide/puzzle"
)

// members yields the cells of a set in ascending order.
func members(cells uint32) iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := cells; rest != 0; rest &= rest - 1 {
			if !yield(bits.TrailingZeros32(rest)) {
				return
			}
		}
	}
}

// slotOf returns how many cells of a set come before cell.
func slotOf(cell int, cells uint32) int { return bits.OnesCount32(cells & (1<<(cell&31) - 1)) }

// neighborSets holds the neighbours of each cell as a set.
type neighborSets [32]uint32

func adjacency(shape *puzzle.Shape) *neighborSets {
	var sets neighborSets
	for cell := range shape.Cells() {
		for _, next := range shape.Neighbors(cell) {
			sets[cell] |= 1 << next
		}
	}
	return &sets
}

// region returns the cells that the blank can reach from cell without moving a tile on occupied.
func (n *neighborSets) region(cell int, occupied uint32) uint32 {
	reached := uint32(1) << cell
	for done := uint32(0); done != reached; {
		next := bits.TrailingZeros32(reached &^ done)
		done |= 1 << (next & 31)
		reached |= n[next&31] &^ occupied
	}
	return reached
}

// successor returns the set of the next rank (Gosper's hack).
func successor(cells uint32) uint32 {
	carried := cells + cells&-cells
	return carried | (cells^carried)>>(2+bits.TrailingZeros32(cells))
}
