package colour

import (
	"slices"
	"strings"
)

// An axis is the way that a line lies. It is also a reading order: row by row, or column by column.
const (
	rows = iota
	columns
)

// A sequence holds the colours of all tiles in the reading order of an axis, two bits each, skipping
// the blank. Sliding along that axis leaves it the same, so a line and a sequence make a track.
type sequence = uint32

// A layout numbers the tracks of one table: line after line, and within a line by the rank of the
// sequence. A rank is the sum of one look-up for each half of the sequence.
type layout struct {
	Key
	lowBits  uint32
	offsets  []uint32 // by high half: the rank of the first sequence that has it, a multiple of 64
	ranks    []uint16 // by low half: its place among those with the same count of each colour
	size     int      // ranks on each line, padding included
	reorder  [2]reordering
	crossing [2][MaxCells]crossing // by the axis that is left, and the blank's cell
}

// A reordering takes a coloured board from one reading order to the other, a byte at a time.
type reordering [4][256]uint32

// A crossing is where a track meets one of the other axis: at the board with the blank on some cell.
type crossing struct {
	reorder       *reordering
	before, after uint32 // the bits of the tiles that come before the blank, in the old and the new order
	first         uint32 // the new line's first entry
}

// cross returns the sequence of the other track.
func (c *crossing) cross(s sequence) sequence {
	board, r := s&c.before|s&^c.before<<2, c.reorder
	board = r[0][uint8(board)] | r[1][uint8(board>>8)] | r[2][uint8(board>>16)] | r[3][board>>24]
	return board&c.after | board>>2&^c.after
}

func (l *layout) rank(s sequence) uint32 {
	return l.offsets[s>>(l.lowBits&31)] + uint32(l.ranks[s&(1<<(l.lowBits&31)-1)])
}

// A census counts the tiles of each colour in a sequence. Those of its halves add up to it.
type census uint16

func censuses(tiles int) []census {
	all := make([]census, 1<<(2*tiles))
	all[0] = census(tiles)
	for s := 1; s < len(all); s++ {
		all[s] = all[s>>2] - 1 + 1<<(s&3*4)
	}
	return all
}

// newLayout also returns, for each high half, the low halves that go with it, by rank.
func newLayout(key Key) (_ *layout, lows [][]uint16) {
	tiles := len(key.Goal) - 1
	low := (tiles + 1) / 2
	l := &layout{Key: key, lowBits: uint32(2 * low)}
	var whole census
	for colour := range MaxColours {
		whole += census(strings.Count(key.Goal, string(rune('0'+colour)))) << (4 * colour)
	}
	var groups [][]uint16
	groupOf := make([]uint8, 1<<16) // by census, counting from 1: eight tiles have 165 censuses
	l.ranks = make([]uint16, 1<<l.lowBits)
	for half, c := range censuses(low) {
		if groupOf[c] == 0 {
			groups = append(groups, nil)
			groupOf[c] = uint8(len(groups))
		}
		group := &groups[groupOf[c]-1]
		l.ranks[half], *group = uint16(len(*group)), append(*group, uint16(half))
	}
	highs := censuses(tiles - low)
	l.offsets, lows = make([]uint32, len(highs)), make([][]uint16, len(highs))
	for half, c := range highs {
		// With too many of some colour the difference borrows, and counts too many tiles to be a census.
		if group := groupOf[whole-c]; group != 0 {
			l.offsets[half], lows[half] = uint32(l.size), groups[group-1]
			l.size += (len(lows[half]) + 63) &^ 63
		}
	}
	l.connect()
	return l, lows
}

// connect fills in the crossings.
func (l *layout) connect() {
	for axis := range l.crossing {
		for cell := range len(l.Goal) {
			from, to := l.place(axis, cell), l.place(1-axis, cell)
			for b := range 256 {
				l.reorder[axis][from/4][b] |= uint32(b>>(from%4*2)&3) << (2 * to)
			}
			l.crossing[axis][cell] = crossing{
				reorder: &l.reorder[axis], before: 1<<(2*from) - 1, after: 1<<(2*to) - 1,
				first: uint32(l.line(1-axis, cell) * l.size),
			}
		}
	}
}

// place returns a cell's place in the reading order of an axis.
func (k Key) place(axis, cell int) int {
	if axis == rows {
		return cell
	}
	return cell%k.Width*k.Height + cell/k.Width
}

// line returns the number of the line through a cell. The rows come first.
func (k Key) line(axis, cell int) int {
	if axis == rows {
		return cell / k.Width
	}
	return k.Height + cell%k.Width
}

// cellsOn returns the axis of a line, and its cells.
func (k Key) cellsOn(line int) (axis int, cells []int) {
	if line >= k.Height {
		axis = columns
	}
	for cell := range len(k.Goal) {
		if k.line(axis, cell) == line {
			cells = append(cells, cell)
		}
	}
	return axis, cells
}

// A track is named by its sequence, its axis, and any cell of its line.
type track struct {
	sequence   sequence
	axis, cell int
}

// trackOf returns the track along an axis of a board that is written like [Key.Goal].
func (k Key) trackOf(board string, axis int) track {
	ordered := make([]byte, len(board))
	for cell := range ordered {
		ordered[k.place(axis, cell)] = board[cell]
	}
	t := track{axis: axis, cell: strings.Index(board, blankMark)}
	for _, digit := range slices.Backward(ordered) {
		if digit != blankMark[0] {
			t.sequence = t.sequence<<2 | sequence(digit-'0')
		}
	}
	return t
}

func (l *layout) index(t track) uint32 {
	return uint32(l.line(t.axis, t.cell)*l.size) + l.rank(t.sequence)
}
