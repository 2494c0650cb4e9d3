package beam

import "github.com/slide/slide/puzzle"

// A pattern is met by way of one completion of it, as an ordinary goal is. Where many cells are free, that spends
// moves on tiles that do not matter, so the beam also tries it with those tiles counting for nothing. That is better
// where few tiles are named or misplaced; among many, the blank tends to stay with the free ones. A path ends where it first meets the pattern.

// Above the first share of free cells both ways are tried, and above the second the one that ignores them goes first.
const (
	manyFree   = 0.4
	mostlyFree = 0.72
)

// freeCells returns, for each cell, whether any tile may end there, and which of the two ways ignores those tiles.
// If neither does it returns nil and -1.
func freeCells(start, goal puzzle.Board) (free []bool, ignoring int) {
	kinds := start.Kinds(goal)
	cells, freeCount := len(kinds.OfCell), len(kinds.Cells[kinds.Free])
	share := float64(freeCount) / float64(cells)
	// After a light shuffle no completion is likely to be the one that undoing it leads to.
	shuffled := freeCount > 0 && 2*kinds.Misplaced(start) < cells-freeCount
	if share <= manyFree && !shuffled {
		return nil, -1
	}
	for _, kind := range kinds.OfCell {
		free = append(free, kind == kinds.Free)
	}
	if share > mostlyFree || shuffled {
		return free, 0
	}
	return free, 1
}
