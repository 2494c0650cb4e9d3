package pattern

import "github.com/slide/slide/puzzle"

// The most partitions that a node has room for, and the most patterns in each.
const (
	MaxPartitions = 12
	MaxPatterns   = 8
)

// NoCell is the cell of a tile that the board does not have.
const NoCell = 0xff

// A Node is a board during a search, with what the tables know about it. It fills one cache line.
type Node struct {
	At    [MaxCells]uint8 // the cell of each tile
	Blank uint8
	// Left, Rule and Trail belong to the search.
	Left  uint16
	Rule  uint32
	Trail uint64
	// A gauge for each partition.
	Gauges [MaxPartitions]Gauge
}

// NewNode returns the node of a board on its way to goal. turn gives the node's cell for each of theirs.
func NewNode(board, goal puzzle.Board, turn *[MaxCells]uint8) (n Node) {
	var homes [MaxCells]uint8
	for cell := range goal.Shape().Cells() {
		homes[goal.Tile(cell)] = turn[cell]
	}
	for tile := range n.At {
		n.At[tile] = NoCell
	}
	for cell := range board.Shape().Cells() {
		n.At[homes[board.Tile(cell)]] = turn[cell]
	}
	n.Blank, n.At[homes[puzzle.Blank]] = turn[board.Blank()], NoCell
	return n
}

// A Gauge tracks one partition's estimate h along a path. Its high byte is the slack, (bound-g-h)/2.
// Its low byte has a bit for each pattern: the one that the table holds for neighbours that are
// further from the goal. A negative Gauge means that the node is beyond the bound.
type Gauge int16

// Slack is one unit of slack: two moves.
const Slack Gauge = 1 << 8

// A Partition is a set of patterns that covers every tile once, so that their distances add up.
type Partition struct {
	probes   [32]probe // by tile
	patterns []*probe
	dark     uint32
	largest  uint32 // the most tiles in a pattern
}

// A probe is all that it takes to look up the pattern of one tile. The assembly knows its size.
type probe struct {
	turn     [32]uint8       // the table's cell for each cell of the board
	tiles    [MaxTiles]uint8 // in the table's order; padded with a tile that is on NoCell
	placings *placing
	bits     *uint64
	stride   uint64 // bytes for each cohort
	number   uint64 // the pattern's bit in a gauge
	// change is what to add to the gauge, by 4 x the gauge's bit + 2 x parity + the table's bit.
	change [8]Gauge
	table  *Table
	_      [32]byte
}

// A Part is one pattern of a partition: its table, and the symmetry that [KeyFor] gave with the key.
type Part struct {
	Table *Table
	Turn  []int
}

// NewPartition returns the partition made of parts, for a goal with the blank on the given cell.
func NewPartition(parts []Part, blank int) *Partition {
	p := &Partition{dark: parts[0].Table.layout.dark}
	for number, part := range parts {
		t := part.Table
		pr := &probe{
			table: t, placings: &t.layout.placings[0], bits: &t.bits[0],
			stride: uint64(8 * t.layout.words), number: uint64(number),
		}
		pr.turn[NoCell&31] = NoCell
		for i := range pr.tiles {
			pr.tiles[i] = uint8(blank)
		}
		for cell, turned := range part.Turn {
			pr.turn[cell] = uint8(turned)
			if t.key.Tiles>>turned&1 != 0 {
				pr.tiles[slotOf(turned, t.key.Tiles)] = uint8(cell)
			}
		}
		for i := range pr.change {
			higher, parity, bit := i>>2, i>>1&1^t.layout.parity(t.key.Tiles), i&1
			pr.change[i] = Gauge((bit ^ parity - higher) << number)
			if bit == higher {
				pr.change[i] -= Slack
			}
		}
		for _, tile := range pr.tiles[:t.layout.tiles] {
			p.probes[tile] = *pr
		}
		p.patterns, p.largest = append(p.patterns, pr), max(p.largest, uint32(t.layout.tiles))
	}
	return p
}

// read gets the pattern's state as its table sees it.
func (pr *probe) read(n *Node, cells *[MaxTiles]uint8) (blank int) {
	for i, tile := range &pr.tiles {
		cells[i] = pr.turn[n.At[tile]&31]
	}
	return int(pr.turn[n.Blank&31])
}

// Measure returns the estimate h for a node, and its gauge at a slack of zero. The node's board must
// be able to reach the goal.
func (p *Partition) Measure(n *Node) (h int, gauge Gauge) {
	for _, pr := range p.patterns {
		var cells [MaxTiles]uint8
		blank := pr.read(n, &cells)
		distance := pr.table.distance(cells, blank)
		h += distance
		gauge |= Gauge((distance + 1) >> 1 & 1 << pr.number)
	}
	return h, gauge
}

// Change returns what sliding a tile into the blank does to the estimate: 1 or -1.
func (p *Partition) Change(n Node, tile int) int {
	pr := &p.probes[tile]
	var cells [MaxTiles]uint8
	before := pr.table.layout.locate(&cells, pr.read(&n, &cells))
	n.At[tile], n.Blank = n.Blank, n.At[tile]
	if after := pr.table.layout.locate(&cells, pr.read(&n, &cells)); pr.table.bit(after) == pr.table.lower(before) {
		return -1
	}
	return 1
}
