package abstraction

import (
	"math/bits"

	"github.com/slide/slide/puzzle"
)

// A table has a row for each set of cells that its tiles can be on, with each cell of the blank among the rest.
// A row has an entry for each order: which kind is in which slot, where slots are those cells in reading order.
// An entry is a byte, the distance plus one, so 0 means that the goal cannot be reached. In an exact table it
// is only the distance modulo 3: for every 64 orders a word of low bits, and then one of high bits.

func wordsFor(orders int) int { return (orders + 63) / 64 }

// A view finds a board's entry in one table.
type view struct {
	kinds          []int
	vacant, orders int
}

func newView(p Part, kinds *puzzle.Kinds) view {
	return view{p.Kinds, len(kinds.OfCell) - len(p.Key.Tiles), p.orders}
}

// locate is given the cells of each kind.
func (v *view) locate(cells *[MaxPlaces + 1]uint64) (row, order int) {
	var occupied uint64
	for _, kind := range v.kinds {
		occupied |= cells[kind]
	}
	return rowOf(occupied, bits.TrailingZeros64(cells[0]), v.vacant), orderOf(cells, v.kinds, occupied)
}

// choose[k][n] is the number of ways to choose k among n.
var choose = func() (table [maxTiles + 1][MaxPlaces + 1]uint64) {
	for n := range table[0] {
		table[0][n] = 1
		for k := 1; k <= min(n, maxTiles); k++ {
			table[k][n] = table[k][n-1] + table[k-1][n-1]
		}
	}
	return table
}()

// below counts the members of a set that come before cell.
func below(cell int, set uint64) int { return bits.OnesCount64(set & (1<<(cell&63) - 1)) }

// rank numbers the subsets of one size, counting only the members of the whole.
func rank(subset, whole uint64) (number uint64) {
	for k := 1; subset != 0; k, subset = k+1, subset&(subset-1) {
		number += choose[k][bits.OnesCount64(whole&(subset&-subset-1))]
	}
	return number
}

// rowOf returns the row for some occupied cells, and the blank on one of so many that are vacant.
func rowOf(occupied uint64, blank, vacant int) int {
	return int(rank(occupied, ^uint64(0)))*vacant + blank - below(blank, occupied)
}

// orderOf returns the order of some kinds, given the cells of each and of all. The last kind has those that are left.
func orderOf(cells *[MaxPlaces + 1]uint64, kinds []int, occupied uint64) (order int) {
	for _, kind := range kinds[:len(kinds)-1] {
		own := cells[kind]
		if left := bits.OnesCount64(occupied); own&(own-1) == 0 { // a shortcut for a kind of one tile
			order = order*left + bits.OnesCount64(occupied&(own-1))
		} else {
			order = order*int(choose[bits.OnesCount64(own)][left]) + int(rank(own, occupied))
		}
		occupied &^= own
	}
	return order
}

// unrank returns the set of some size that has a rank among all cells.
func unrank(number uint64, size int) (set uint64) {
	for cell := MaxPlaces - 1; size > 0; cell-- {
		if ways := choose[size][cell]; ways <= number {
			set, number, size = set|1<<cell, number-ways, size-1
		}
	}
	return set
}
