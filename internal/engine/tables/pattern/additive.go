package pattern

import (
	"github.com/slide/slide/internal/engine/kernel"
	"github.com/slide/slide/puzzle"
)

// NewNode returns the node of a board on its way to goal. turn gives the node's cell for each of theirs.
func NewNode(board, goal puzzle.Board, turn *[MaxCells]uint8) (n kernel.Node) {
	var homes [MaxCells]uint8
	for cell := range goal.Shape().Cells() {
		homes[goal.Tile(cell)] = turn[cell]
	}
	for tile := range n.At {
		n.At[tile] = kernel.NoCell
	}
	for cell := range board.Shape().Cells() {
		n.At[homes[board.Tile(cell)]] = turn[cell]
	}
	n.Blank, n.At[homes[puzzle.Blank]] = turn[board.Blank()], kernel.NoCell
	return n
}

// An Additive is a set of patterns that covers every tile once, so that their distances add up.
type Additive struct {
	Probes kernel.Probes
	tables []*Table        // by pattern
	probes []*kernel.Probe // by pattern
	owners [MaxCells]uint8 // the pattern of each tile
}

// A Part is one pattern of a partition: its table, and the symmetry that [KeyFor] gave with the key.
type Part struct {
	Table    *Table
	Symmetry []int
}

// NewAdditive returns the sum made of parts.
func NewAdditive(parts []Part) *Additive {
	p := new(Additive)
	p.Probes.Cells = len(parts[0].Symmetry)
	for number, part := range parts {
		t, l := part.Table, part.Table.layout
		tiles := make([]uint8, l.tiles)
		for cell, turned := range part.Symmetry {
			if t.key.Tiles>>turned&1 != 0 {
				tiles[slotOf(turned, t.key.Tiles)] = uint8(cell)
			}
		}
		probe := kernel.NewProbe(number, tiles, part.Symmetry, &l.Cohorts, t.bits)
		for _, tile := range tiles {
			p.Probes.ByTile[tile], p.owners[tile] = probe, uint8(number)
		}
		p.tables, p.probes = append(p.tables, t), append(p.probes, &probe)
	}
	return p
}

func (p *Additive) read(n *kernel.Node, pattern int) (s state) {
	p.probes[pattern].Read(n, &s.cells)
	s.blank = p.probes[pattern].Blank(n)
	return s
}

// Measure returns the estimate h for a node, and its Slack when there is none to spare. The node's board must
// be able to reach the goal.
func (p *Additive) Measure(n *kernel.Node) (h int, slack kernel.Slack) {
	for pattern, table := range p.tables {
		distance := table.distance(p.read(n, pattern))
		h += distance
		slack += p.probes[pattern].Slack(distance)
	}
	return h, slack
}

// Change returns what sliding a tile into the blank does to the estimate: 1 or -1.
func (p *Additive) Change(n kernel.Node, tile int) int {
	pattern := int(p.owners[tile])
	before := p.read(&n, pattern)
	n.At[tile], n.Blank = n.Blank, n.At[tile]
	after := p.read(&n, pattern)
	return (p.tables[pattern].residue(&after)-p.tables[pattern].residue(&before)+5)%4 - 1
}
