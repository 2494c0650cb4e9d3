package kernel

import "math/bits"

// The largest shape and the largest pattern.
const (
	MaxCells = 25
	MaxTiles = 8
)

// Number returns the two numbers that make up a pattern's state, given the cell of each of its tiles.
// Tiles that it does not have come last, on NoCell, where they add nothing.
//
// The rank says which cells are occupied: see [Rank]. The order says which tile is where among them. It has
// a digit for each tile: how many earlier tiles are on later cells. So the goal's order is 0.
func Number(cells *[MaxTiles]uint8) (rank, order uint32) {
	var occupied uint32
	for tile, cell := range cells {
		order += uint32(bits.OnesCount32(occupied>>(cell&31)>>1)) * tileWeights[tile]
		occupied |= 1 << (cell & 31)
	}
	return Rank(occupied &^ (1 << NoCell)), order
}

// The weights of the digits are the factorials, rounded up so that the 120 orders of the first five tiles fill a Chunk.
var tileWeights = [MaxTiles]uint32{0, 1, 2, 6, 24, chunkBits, 6 * chunkBits, 42 * chunkBits}

// choose[s][c] is the number of ways to choose s+1 cells among c.
var choose = func() (table [MaxTiles][32]uint32) {
	for cells := 1; cells < 32; cells++ {
		table[0][cells] = uint32(cells)
		for s := 1; s < MaxTiles; s++ {
			table[s][cells] = table[s][cells-1] + table[s-1][cells-1]
		}
	}
	return table
}()

// Ranks returns the number of ways to occupy some of the cells.
func Ranks(cells, occupied int) int { return int(choose[occupied-1][cells]) }

// Rank returns how many smaller numbers have as many bits set as a set of at most MaxTiles cells has.
// That is the sum of choose[slot][cell], where the slots are the set's cells in ascending order.
func Rank(cells uint32) uint32 {
	low, middle, high := cells&511, cells>>9&255, cells>>17&255
	before := bits.OnesCount32(low) & 7
	rank := rankTerms.low[low] + rankTerms.middle[before][middle]
	return rank + rankTerms.high[(before+bits.OnesCount32(middle))&7][high]
}

// rankTerms holds the part of that sum for each third of the cells, by the number of slots before it.
var rankTerms = func() (t struct {
	low          [512]uint32
	middle, high [MaxTiles][256]uint32
}) {
	fill := func(terms []uint32, firstSlot, firstCell int) {
		for set := uint(1); set < uint(len(terms)); set++ {
			if last, slot := bits.Len(set)-1, firstSlot+bits.OnesCount(set)-1; slot < MaxTiles {
				terms[set] = terms[set&^(1<<last)] + choose[slot][firstCell+last]
			}
		}
	}
	fill(t.low[:], 0, 0)
	for before := range MaxTiles {
		fill(t.middle[before][:], before, 9)
		fill(t.high[before][:], before, 17)
	}
	return t
}()
