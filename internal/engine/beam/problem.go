package beam

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/slide/slide/puzzle"
)

// MaxCells is the size of the largest board whose homes fit in a slot.
const MaxCells = 1 << (16 - codeBits)

// A slot is what lies on a cell: a tile's home, and below that its code.
type slot = uint16

// A problem is a start and a goal, prepared for the beam.
//
// The beam holds a board as a record of slots: rows with two columns of wall between them, then two rows
// of wall. With two more rows before the first record, every cell that a tile is paired with lies in the buffer.
type problem struct {
	start, goal puzzle.Board
	homes       []int // by tile
	model       *Model
	multiTile   bool

	cells, stride, size int
	margin              int
	spots               []spot
	entries             []entry // by home and cell
	homeKeys            []uint64
	blankHome           int // where the blank must end, if the tiles do not see to that; else -1
}

// A spot is a cell as the beam sees it.
type spot struct {
	key       uint64
	at        int32 // in a record
	fromBlank int32 // the distance from the blank's home, up to 15
	// rays lists the cells that the blank can move to, by direction. In the multi-tile metric a ray
	// runs to the edge, and otherwise it is one cell.
	rays [][]uint16
}

// An entry describes a tile with a given home on a given cell.
type entry struct {
	slot           slot
	kind           uint16
	zone, distance uint16
}

func newProblem(start, goal puzzle.Board, metric puzzle.Metric, m *Model) *problem {
	shape := goal.Shape()
	width, height := shape.Size()
	p := &problem{start: start, goal: goal, homes: goal.Places(), blankHome: -1, model: m, multiTile: metric == puzzle.MultiTile, cells: shape.Cells()}
	p.size = p.cells
	if shape.IsGrid() {
		p.stride = width + 2
		p.size, p.margin = (height+2)*p.stride, 2*p.stride
	}
	random := rand.NewPCG(1, 1)
	p.spots, p.homeKeys, p.entries = make([]spot, p.cells), make([]uint64, p.cells), make([]entry, p.cells*p.cells)
	for cell := range p.cells {
		s := &p.spots[cell]
		s.key, p.homeKeys[cell] = random.Uint64(), random.Uint64()
		s.at, s.fromBlank = int32(cell), int32(min(15, shape.Distance(cell, goal.Blank())))
		if shape.IsGrid() {
			x, y := shape.Position(cell)
			s.at = int32(y*p.stride + x)
		}
		for _, next := range shape.Neighbors(cell) {
			var ray []uint16
			for _, end := range shape.Ray(puzzle.Move{From: cell, To: next}, metric) {
				ray = append(ray, uint16(end))
			}
			s.rays = append(s.rays, ray)
		}
	}
	for home := range p.cells {
		for cell := range p.cells {
			dx, dy := displacement(shape, cell, home)
			columns, rows := min(max(dx, -dx), kindSide-1), min(max(dy, -dy), kindSide-1)
			distance := max(dx, -dx) + max(dy, -dy)
			p.entries[home*p.cells+cell] = entry{
				slot: slot(home<<codeBits | codeOf(dx, dy)), kind: uint16(columns*kindSide + rows), distance: uint16(distance),
				zone: uint16(zoneOf(distance, len(shape.Neighbors(home)), int(p.spots[home].fromBlank))),
			}
		}
	}
	return p
}

// displacement returns the columns and rows that a tile has to go. Where walls are in the way, it shares
// the true distance between the directions that shorten it.
func displacement(shape *puzzle.Shape, cell, home int) (dx, dy int) {
	if !shape.IsGrid() {
		return shape.Distance(cell, home), 0
	}
	x, y := shape.Position(cell)
	homeX, homeY := shape.Position(home)
	dx, dy = homeX-x, homeY-y
	if shape.IsRectangle() {
		return dx, dy
	}
	distance, across, down := shape.Distance(cell, home), 0, 0
	for _, next := range shape.Neighbors(cell) {
		if nextX, nextY := shape.Position(next); shape.Distance(next, home) < distance {
			across, down = cmp.Or(nextX-x, across), cmp.Or(nextY-y, down)
		}
	}
	columns := distance * across * across
	if across != 0 && down != 0 {
		columns = (distance + 1) / 2
		if dx*across+dy*down == distance {
			return dx, dy
		}
	}
	return across * columns, down * (distance - columns)
}

// hash is a sum over the tiles, so that a move updates it.
func (p *problem) hash(board puzzle.Board) (sum uint64) {
	for cell := range p.cells {
		if cell != board.Blank() {
			sum += p.homeKeys[p.homes[board.Tile(cell)]] * p.spots[cell].key
		}
	}
	return sum
}

// record returns a buffer that holds the one record of board, after the margin.
func (p *problem) record(board puzzle.Board) []slot {
	buffer := slices.Repeat([]slot{wallCode}, p.margin+p.size)
	for cell, s := range p.spots {
		buffer[p.margin+int(s.at)] = p.entries[p.homes[board.Tile(cell)]*p.cells+cell].slot
	}
	buffer[p.margin+int(p.spots[board.Blank()].at)] = blankCode
	return buffer
}

// worth returns what a tile adds to the score at buffer[at], given the tiles around it.
func (p *problem) worth(s *scorer, e *entry, buffer []slot, at int) int32 {
	sum := s.kind[e.kind%(kindSide*kindSide)] + s.zone[e.zone%zones]
	if p.stride == 0 {
		return sum
	}
	w := &s.pair[e.slot&codeMask]
	above, level, below := (*[3]slot)(buffer[at-p.stride-1:]), (*[5]slot)(buffer[at-2:]), (*[3]slot)(buffer[at+p.stride-1:])
	return sum + int32(w[0][buffer[at-2*p.stride]&codeMask]+
		w[1][above[0]&codeMask]+w[2][above[1]&codeMask]+w[3][above[2]&codeMask]+
		w[4][level[0]&codeMask]+w[5][level[1]&codeMask]+w[6][level[3]&codeMask]+w[7][level[4]&codeMask]+
		w[8][below[0]&codeMask]+w[9][below[1]&codeMask]+w[10][below[2]&codeMask]+
		w[11][buffer[at+2*p.stride]&codeMask])
}

// score evaluates the record at buffer[base:] afresh, by laying its tiles on an empty board.
// empty is a buffer of one record, which it uses up.
func (p *problem) score(s *scorer, buffer []slot, base, blank int, empty []slot) int32 {
	for i := range p.spots {
		empty[p.margin+int(p.spots[i].at)] = blankCode
	}
	sum := s.blank[p.spots[blank].fromBlank]
	for cell := range p.spots {
		if at := int(p.spots[cell].at); cell != blank {
			e := &p.entries[int(buffer[base+at]>>codeBits)*p.cells+cell]
			sum += p.worth(s, e, empty, p.margin+at)
			empty[p.margin+at] = e.slot
		}
	}
	return sum
}

// manhattan adds up the distances of the start's tiles from home.
func (p *problem) manhattan() (sum int32) {
	for cell := range p.cells {
		if cell != p.start.Blank() {
			sum += int32(p.entries[p.homes[p.start.Tile(cell)]*p.cells+cell].distance)
		}
	}
	return sum
}

// goalAmong returns the index of a node that is the goal, or -1.
func (p *problem) goalAmong(nodes []node) int {
	for i := range nodes {
		if nodes[i].manhattan == 0 && (p.blankHome < 0 || p.blankHome == int(nodes[i].blank)) {
			return i
		}
	}
	return -1
}

// slide moves the tile on cell to into the blank, in the record at buffer[base:].
func (p *problem) slide(buffer []slot, base, blank, to int) {
	at := base + int(p.spots[to].at)
	buffer[base+int(p.spots[blank].at)], buffer[at] = p.entries[int(buffer[at]>>codeBits)*p.cells+blank].slot, blankCode
}

// step returns the next cell on the blank's way to the end of a move. It runs for every node that is
// kept, so it is arithmetic, and holds for multi-tile moves only on a rectangle.
func (p *problem) step(blank, to int) int {
	if !p.multiTile {
		return to
	}
	width := p.stride - 2
	if gap := to - blank; gap >= width || gap <= -width {
		return blank + cmp.Compare(to, blank)*width
	}
	return blank + cmp.Compare(to, blank)
}
