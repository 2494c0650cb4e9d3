package beam

import (
	"cmp"
	"slices"

	"github.com/slide/slide/puzzle"
)

// A pattern is met by way of one completion of it, as an ordinary goal is. Where many cells are free, that spends
// moves on tiles that do not matter, so the beam also tries it with those tiles counting for nothing. That is better
// where few tiles are named; among many, the blank tends to stay with the free ones. A path ends where it first meets the pattern.

// freeShare returns the part of a pattern's cells that are free.
func freeShare(kinds *puzzle.Kinds) float64 {
	return float64(len(kinds.Cells[kinds.Free])) / float64(len(kinds.OfCell))
}

// Above the first share of free cells both ways are tried, and above the second the one that ignores them goes first.
const (
	manyFree   = 0.4
	mostlyFree = 0.72
)

// turnToIgnore returns which of the two problems ignores the free tiles.
func turnToIgnore(kinds *puzzle.Kinds) int {
	if freeShare(kinds) > mostlyFree {
		return 0
	}
	return 1
}

// freeCells returns, for each cell, whether any tile may end there. It is nil if there are no kinds.
func freeCells(kinds *puzzle.Kinds) (free []bool) {
	for cell := 0; kinds != nil && cell < len(kinds.OfCell); cell++ {
		free = append(free, kinds.OfCell[cell] == kinds.Free)
	}
	return free
}

// ignoreFree gives the tiles that end on free cells the home of the blank, which no tile has, and puts that at no distance.
func (p *problem) ignoreFree(kinds *puzzle.Kinds) {
	nowhere := p.goal.Blank()
	for tile, home := range p.homes {
		if kinds.OfCell[home] == kinds.Free {
			p.homes[tile] = nowhere
		}
	}
	for cell := range p.cells {
		p.entries[nowhere*p.cells+cell] = entry{slot: slot(nowhere<<codeBits | codeOf(0, 0))}
	}
	if len(kinds.Cells[0]) > 0 {
		p.blankHome = nowhere
	}
}

// freeUp spares the placer the work of bringing one particular tile to a free cell. It renames a tile that
// may as well end there, if one is on the cell or beside it, and a third so that the board stays solvable.
func (p *placer) freeUp(cell int) {
	if p.free == nil || !p.free[cell] {
		return
	}
	spare := func(tile int) bool { return p.free[tile] && !p.fixed[tile] && tile != int(p.homes[p.blank]) }
	near := append([]int{cell}, p.shape.Neighbors(cell)...)
	i := slices.IndexFunc(near, func(at int) bool { return !p.fixed[at] && spare(int(p.homes[at])) })
	if i < 0 || int(p.homes[near[i]]) == cell {
		return
	}
	tile := int(p.homes[near[i]])
	if third := slices.IndexFunc(p.lastFree, func(other int) bool { return other != tile && other != cell && spare(other) }); third >= 0 {
		p.rename(tile, cell)
		p.rename(tile, p.lastFree[third])
	}
}

// rename exchanges the homes of two tiles.
func (f *field) rename(a, b int) {
	f.places[a], f.places[b] = f.places[b], f.places[a]
	f.homes[f.places[a]], f.homes[f.places[b]] = uint16(a), uint16(b)
}

// lastFree returns a few free cells that will be filled late, since they are near the blank's home.
func (f *field) lastFree() (cells []int) {
	hole := int(f.homes[f.blank])
	for cell, free := range f.free {
		if free {
			cells = append(cells, cell)
		}
	}
	slices.SortFunc(cells, func(a, b int) int { return cmp.Compare(f.distance(a, hole), f.distance(b, hole)) })
	return cells[:min(len(cells), 8)]
}
