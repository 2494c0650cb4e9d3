package kernel

import (
	"encoding/binary"
	"math/bits"
)

// The largest shape and the largest pattern.
const (
	MaxCells = 25
	MaxTiles = 8
)

// Number returns the two numbers that make up a pattern's state, given the cell of each of its tiles.
// Tiles that it does not have come last, on NoCell, where they add nothing.
//
// The rank says which cells are occupied: see [Rank]. The order says which tile is where among them. It has
// a digit for each tile: how many earlier tiles are on later cells. The weights are the factorials. So the goal's order is 0.
func Number(cells *[MaxTiles]uint8) (rank, order uint32) {
	var occupied thirds
	for _, cell := range cells {
		occupied += cellThirds[cell]
	}
	return occupied.rank(), orderOf(binary.LittleEndian.Uint64(cells[:]))
}

// orderOf returns the order of tiles whose cells are the bytes of a word. It compares eight pairs at a time.
func orderOf(cells uint64) uint32 {
	const ones, signs = 0x0101010101010101, 0x8080808080808080
	// Each shift lines every tile up with an earlier one. The sum's sign is set where that is on a later cell.
	rest := signs - ones - cells
	digits := (cells<<8+rest)&signs>>7 + (cells<<16+rest)&signs>>7 + (cells<<24+rest)&signs>>7 + (cells<<32+rest)&signs>>7 +
		(cells<<40+rest)&signs>>7 + (cells<<48+rest)&signs>>7 + (cells<<56+rest)&signs>>7
	// The first product's top byte is the weighted sum of the digits of tiles 1 to 4.
	return uint32(digits>>8)*(1<<24|2<<16|6<<8|24)>>24 + 120*(uint32(uint8(digits>>40))+6*uint32(uint8(digits>>48))+42*uint32(digits>>56))
}

var factorials = [MaxTiles + 1]int{1, 1, 2, 6, 24, 120, 720, 5040, 40320}

// Orders returns the number of orders of so many tiles.
func Orders(tiles int) int { return factorials[tiles] }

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
func Rank(cells uint32) (rank uint32) {
	for slot := 0; cells != 0; slot, cells = slot+1, cells&(cells-1) {
		rank += choose[slot%MaxTiles][bits.TrailingZeros32(cells)%32]
	}
	return rank
}

// thirds is a set of cells in a form that is quick to rank. It has 16 bits for each third of the board:
// a bit for each cell there, and above those the number of cells in the thirds before. Disjoint sets add.
type thirds uint64

func (t thirds) rank() uint32 {
	return thirdTerms[0][t&0xfff] + thirdTerms[1][t>>16&0xfff] + thirdTerms[2][t>>32&0xfff]
}

// cellThirds holds the set of each cell alone, and thirdTerms each third's part of a rank.
var cellThirds, thirdTerms = func() (sets [256]thirds, terms [3][1 << 12]uint32) {
	starts := [...]int{0, 9, 17, MaxCells}
	for third, first := range starts[:3] {
		width := starts[third+1] - first
		for cell := range starts[third+1] {
			sets[cell] += 1 << (uint(16*third) + min(uint(cell-first), uint(width)))
		}
		for field := range uint(MaxTiles << width) {
			if set := field % (1 << width); set != 0 {
				last, slot := bits.Len(set)-1, int(field>>width)+bits.OnesCount(set)-1
				terms[third][field] = terms[third][field&^(1<<last)] + choose[slot%MaxTiles][first+last]
			}
		}
	}
	return sets, terms
}()
