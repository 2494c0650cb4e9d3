package abstraction

import "math/bits"

// A table has a row for each set of cells that its tiles can be on, with each cell of the blank among the rest.
// A row has a byte for each order: which kind is in which slot, where slots are those cells in reading order.
// The byte is the distance plus one, so 0 means that the goal cannot be reached.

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
		order = order*int(choose[bits.OnesCount64(own)][bits.OnesCount64(occupied)]) + int(rank(own, occupied))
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
