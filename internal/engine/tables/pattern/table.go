package pattern

import (
	"math/bits"

	"github.com/slide/slide/internal/engine/kernel"
)

// A Table gives the distances of one pattern. It keeps the second bit of each distance; the first
// follows from the colours of the cells.
type Table struct {
	key    Key
	layout *Layout
	bits   []uint64
	goal   state
	closer [kernel.MaxTiles][MaxCells]uint32 // for each tile and cell, the neighbours that are nearer its home
}

// NewTable returns the table whose bits [Layout.Build] gave for key.
func NewTable(layout *Layout, key Key, words []uint64) *Table {
	t := &Table{key: key, layout: layout, bits: words[:layout.Words()], goal: state{blank: key.Blank}}
	for tile := range t.goal.cells {
		t.goal.cells[tile] = kernel.NoCell
	}
	shape := layout.shape
	for home := range members(key.Tiles) {
		tile := slotOf(home, key.Tiles)
		t.goal.cells[tile] = uint8(home)
		for cell := range shape.Cells() {
			for _, next := range shape.Neighbors(cell) {
				if shape.Distance(next, home) < shape.Distance(cell, home) {
					t.closer[tile][cell] |= 1 << next
				}
			}
		}
	}
	return t
}

func (t *Table) bit(index int) int { return int(t.bits[index>>6] >> (index & 63) & 1) }

// residue returns a state's distance modulo 4.
func (t *Table) residue(s *state) int {
	return 2*t.bit(t.layout.index(s)) + t.layout.parity(t.layout.occupied(s)^t.key.Tiles)
}

// distance returns the whole distance of a state by walking downhill to the goal.
func (t *Table) distance(s state) (distance int) {
	goal, residue := t.layout.index(&t.goal), t.residue(&s)
	for here := t.layout.index(&s); here != goal; distance++ {
		residue = (residue + 3) % 4
		here = t.descend(&s, residue/2)
	}
	return distance
}

// descend makes a move to an entry that holds the given bit, and returns that entry's index.
// It tries moves towards home first, since they are the likeliest to lower the distance.
func (t *Table) descend(s *state, bit int) int {
	l := t.layout
	region := l.adjacent.region(s.blank, l.occupied(s))
	for _, away := range [...]uint32{0, ^uint32(0)} {
		for tile, from := range s.cells[:l.tiles] {
			for targets := l.adjacent[from&31] & region & (t.closer[tile][from] ^ away); targets != 0; targets &= targets - 1 {
				s.cells[tile], s.blank = uint8(bits.TrailingZeros32(targets)), int(from)
				if next := l.index(s); t.bit(next) == bit {
					return next
				}
			}
			s.cells[tile] = from
		}
	}
	panic("pattern: no way down in table " + t.key.String() + ": the board cannot reach the goal")
}
