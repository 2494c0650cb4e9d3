package beam

import "github.com/slide/slide/puzzle"

// A pattern is met by way of one completion of it, as an ordinary goal is. Where many cells are free, that spends
// moves on tiles that do not matter, so the beam also tries it with those tiles counting for nothing. That is better
// where few tiles are named; among many, the blank tends to stay with the free ones. A path ends where it first meets the pattern.

// Above the first share of free cells both ways are tried, and above the second the one that ignores them goes first.
const (
	manyFree   = 0.4
	mostlyFree = 0.72
)

// freeCells returns, for each cell, whether any tile may end there, and which of the two ways ignores those tiles.
// If there are not many it returns nil and -1.
func freeCells(kinds *puzzle.Kinds) (free []bool, ignoring int) {
	share := float64(len(kinds.Cells[kinds.Free])) / float64(len(kinds.OfCell))
	if share <= manyFree {
		return nil, -1
	}
	for _, kind := range kinds.OfCell {
		free = append(free, kind == kinds.Free)
	}
	if share > mostlyFree {
		return free, 0
	}
	return free, 1
}
