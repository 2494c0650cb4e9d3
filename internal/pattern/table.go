package pattern

import "math/bits"

// A Table gives the distances of one pattern. It keeps the second bit of each distance; the first
// follows from the colours of the cells.
type Table struct {
	key    Key
	layout *Layout
	bits   []uint64
	homes  [MaxTiles]uint8
	closer [MaxTiles][MaxCells]uint32 // for each tile and cell, the neighbours that are nearer its home
}

// NewTable returns the table whose bits [Layout.Build] gave for key.
func NewTable(layout *Layout, key Key, words []uint64) *Table {
	t := &Table{key: key, layout: layout, bits: words[:layout.Words()]}
	for tile := range t.homes {
		t.homes[tile] = NoCell
	}
	shape := layout.shape
	for home := range members(key.Tiles) {
		tile := slotOf(home, key.Tiles)
		t.homes[tile] = uint8(home)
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

func (t *Table) bit(e entry) int { return int(t.bits[e.index>>6] >> (e.index & 63) & 1) }

// lower returns the bit of the neighbours that are nearer the goal. Going down from an even distance
// changes the second bit, and from an odd one keeps it.
func (t *Table) lower(e entry) int { return t.bit(e) ^ t.layout.parity(e.occupied^t.key.Tiles) ^ 1 }

// distance returns the whole distance of a state by walking downhill to the goal.
func (t *Table) distance(cells [MaxTiles]uint8, blank int) (distance int) {
	here, goal := t.layout.locate(&cells, blank), t.layout.locate(&t.homes, t.key.Blank)
	for ; here.index != goal.index; distance++ {
		here, blank = t.descend(&cells, blank, here)
	}
	return distance
}

// descend moves a tile so as to lower the distance, and returns the new entry and blank.
// It tries moves towards home first, since they are the likeliest.
func (t *Table) descend(cells *[MaxTiles]uint8, blank int, here entry) (entry, int) {
	l := t.layout
	lower, region := t.lower(here), l.adjacent.region(blank, here.occupied)
	for _, away := range [...]uint32{0, ^uint32(0)} {
		for tile, from := range cells[:l.tiles] {
			for targets := l.adjacent[from&31] & region & (t.closer[tile][from] ^ away); targets != 0; targets &= targets - 1 {
				cells[tile] = uint8(bits.TrailingZeros32(targets))
				if next := l.locate(cells, int(from)); t.bit(next) == lower {
					return next, int(from)
				}
			}
			cells[tile] = from
		}
	}
	panic("pattern: no way down in table " + t.key.String() + ": the board cannot reach the goal")
}
