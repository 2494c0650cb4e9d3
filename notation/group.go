package notation

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/slide/slide/puzzle"
)

var errHeaderOrBoard = errors.New("the first row may be column headers or a board: choose --format header or --format lines")

// maxSide is the most rows that are held on a doubt.
const maxSide = 128

// A grouper is the third stage. It decides which lines make up one board.
//
// Empty lines separate paragraphs. A paragraph is one board, a row a line, unless two parts of it are whole
// boards or one line shows its own shape. Then it has a board for every line, or for every few lines.
type grouper struct {
	builder *builder
	next    *pairer
	title   string // the last words above the boards
	heading line   // has the label for the next board
	paragraph
}

// A paragraph is what is known about the lines since the last empty one.
type paragraph struct {
	held          []line    // lines that may yet be the rows of one board
	filled, bytes int       // their sums
	period        int       // the lines of each board, once there are known to be several
	seen          [256]bool // the last bytes of their numbers
	gap           bool      // an empty line came, but the rows so far may be only the top of a board
	refused       bool      // the rows so far were too many for a board; the rest are dropped
}

func (g *grouper) isOpen() bool { return len(g.held) > 0 && !g.gap || g.period > 0 || g.refused }

// inGoal reports whether a goal has begun, so that its board must wait for it.
func (g *grouper) inGoal() bool {
	return saysGoal(g.heading.label) || len(g.held) > 0 && saysGoal(g.held[0].name())
}

// take decides what a line is: a heading, a board or a row.
func (g *grouper) take(l line) {
	if len(g.held) > 0 && g.opensBoard(l) {
		g.end()
	}
	t, _ := l.lone()
	format, given := g.builder.format, g.builder.size
	showsShape := len(l.rows) > 1 || l.size.known() || len(t.text) > len("16384.0") && hasDigit(t.text) || given.known() && l.filled >= given.cells()
	switch {
	case l.empty():
		g.head(l)
	case g.period == 1 || format == Lines || format == Base9 || showsShape && format != Grid && !g.awaitsTiles() ||
		g.refused && g.read([]line{l}).err == nil:
		if g.period != 1 {
			g.split(1)
		}
		g.send([]line{l})
	case !g.refused:
		g.hold(l)
	}
}

// opensBoard reports whether l cannot belong with the lines held: it has a label, or is the next board's header.
func (g *grouper) opensBoard(l line) bool {
	switch top := headerLines(g.held); {
	case top == len(g.held):
		return false
	case l.closed && l.label != "" && g.held[len(g.held)-1].name() == "" || saysGoal(l.name()):
		return true
	case g.gap:
		return len(l.rows) > 1 || l.label != "" || !mayBeRows(append(slices.Clip(g.held), l))
	default:
		return top > 0 && l.filled == g.held[top-1].filled && l.filled < g.held[top].filled && l.headerNumbers() != nil && !g.awaitsTiles()
	}
}

// mayBeRows reports whether the lines are few and, but for a header, could be part of one board.
func mayBeRows(lines []line) bool {
	rows := lines[headerLines(lines):]
	return len(rows) <= maxSide && repeats(rows) == 0 &&
		!slices.ContainsFunc(rows, func(l line) bool { t, _ := l.lone(); return l.err != nil || t.isWord() })
}

// hold keeps a line that may be a row.
func (g *grouper) hold(l line) {
	g.held, g.gap, g.filled, g.bytes = append(g.held, l), false, g.filled+max(1, l.filled), g.bytes+l.bytes
	if g.bytes > maxLineBytes || g.filled > puzzle.MaxCells+maxHeaderNumbers {
		err := errTooLarge
		if g.bytes > maxLineBytes {
			err = errLongText
		}
		g.emit(outcome{Entry{Line: g.held[0].number}, err})
		g.paragraph = paragraph{refused: true}
	} else if len(g.held) == g.period {
		g.split(g.period)
	}
	repeated := false // the rows of one board have no tile in common
	for _, t := range l.cells() {
		repeated, g.seen[uint8(t.value)] = repeated || g.seen[uint8(t.value)], true
	}
	if repeated && g.period == 0 {
		g.splitParts(false)
	}
}

// splitParts splits the paragraph if two of its lines, or two square grids in it, are boards. In the end one is enough,
// for a good board among bad ones deserves its answer. But "0 1 2 3" in a faulty grid is more likely a row than a
// 2x2 board, and so is any part that has few tiles in common with a larger rest.
func (g *grouper) splitParts(ended bool) {
	rows := g.held[headerLines(g.held):]
	if len(rows) < 2 || g.builder.format == Grid {
		return
	}
	packed, _ := rows[0].lone()
	for _, height := range []int{1, cmp.Or(g.builder.size.height, max(2, rows[0].filled, rows[1].filled, len(packed.text)))} {
		if len(rows)%height != 0 || len(rows) == height || !ended && !isUsable(g.read(rows[len(rows)-height:]).err) {
			continue
		}
		var cells []int
		named := 0
		for part := range slices.Chunk(rows, height) {
			if found := g.read(part); found.err == nil && g.mayBeRow(part, found.Board, ended) {
				continue
			} else if found.err == nil {
				cells = append(cells, found.Board.Shape().Cells())
			} else if isUsable(found.err) && found.Board.Shape().Cells() > minPacked && (found.Board.Label(puzzle.Blank) != puzzle.Any || g.builder.format == StartGoal) {
				named++
			}
		}
		if len(cells)+named > 1 && (ended || repeats(rows) > 0) ||
			ended && len(cells) == 1 && cells[0] > minPacked && (2*repeats(rows) >= cells[0] || 2*g.filled < 3*cells[0]) {
			g.split(height)
			return
		}
	}
}

// mayBeRow reports whether lines that make a board only by taking a number for the blank, as 1 2 3 4 does, are
// rather rows of tiles that look alike.
func (g *grouper) mayBeRow(part []line, board puzzle.Board, ended bool) bool {
	expected := board.Shape().Cells() <= minPacked || g.builder.anyTiles || g.builder.lenient
	return expected && len(g.held) <= maxSide && !slices.ContainsFunc(part, line.hasBlank) && (!ended || isUsable(g.read(g.held).err))
}

// split settles that the paragraph has a board for every so many lines, and sends those that are held.
func (g *grouper) split(period int) {
	rows, top := g.held, 0
	if g.period == 0 {
		top = headerLines(rows)
	}
	for g.paragraph = (paragraph{period: period}); len(rows) > 0; top = 0 {
		end := min(top+period, len(rows))
		if end == 1 && g.next.boards == 0 && g.builder.format == "" && rows[0].countsUp(g.builder.size) {
			g.emit(outcome{Entry{Line: rows[0].number}, errHeaderOrBoard})
		} else {
			g.send(rows[:end])
		}
		rows = rows[end:]
	}
}

// countsUp reports whether the line is a spreadsheet's row 0,1,2,... or 1,2,3,...
func (l line) countsUp(given size) bool {
	cells := l.cells()
	return l.inCSV && l.name() == "" && fits(len(cells), given) && cells[len(cells)-1].value <= len(cells) &&
		slices.IsSortedFunc(cells, func(a, b token) int { return a.value - b.value }) && cells[0].value >= 0
}

// emptyLine ends the paragraph, unless its board is unfinished.
func (g *grouper) emptyLine() {
	if len(g.held) > 0 && !g.gap {
		top := g.read(g.held)
		last := len(g.held) - 1
		doubleSpaced := last > 0 && g.held[last].number > g.held[last-1].number+1 && top.Board.IsNamed() // the top of a board of letters is one too
		g.gap = (top.err != nil || doubleSpaced || !slices.ContainsFunc(g.held, line.hasBlank) && top.Board.Shape().Cells() <= g.filled) && mayBeRows(g.held)
	}
	if !g.gap {
		g.end()
	}
}

func (g *grouper) end() {
	if len(g.held) > 1 && g.period == 0 && g.read(g.held).err != nil {
		g.splitParts(true)
	}
	if len(g.held) > 0 {
		g.send(g.held)
	}
	g.paragraph = paragraph{}
}

func (g *grouper) endInput() {
	g.end()
	if g.heading.label != "" {
		g.emit(outcome{Entry{Line: g.heading.number}, fmt.Errorf("no board follows %.24q", g.heading.label)})
	}
}

// head starts a paragraph whose first board has the line's label. No label replaces that of a goal.
func (g *grouper) head(l line) {
	g.end()
	if !saysGoal(g.heading.label) {
		g.heading = l
	}
}

// refuse reports a line that could not be read at all, which makes the others boards of their own.
func (g *grouper) refuse(number int, err error) {
	g.split(1)
	g.emit(outcome{Entry{Line: number}, err})
}

// send passes on the board or the goal that the lines make, unless they were only a comment.
func (g *grouper) send(lines []line) {
	found, quoted := g.read(lines), lines[0].quoted
	if found.Label == "" || saysGoal(g.heading.label) {
		found.Label, quoted = g.heading.label, g.heading.quoted
	}
	if found.miscount != nil && g.next.boards == 0 {
		g.next.header = found
	} else if isUsable(found.err) {
		found.err = cmp.Or(found.miscount, found.err)
	}
	g.next.grids = g.next.grids || len(lines) > 1
	if !quoted && found.Goal.IsZero() && !g.next.unpaired && saysGoal(found.Label) {
		g.heading = line{}
		g.next.goal(&goal{outcome: found.outcome})
	} else if !errors.Is(found.err, errComment) {
		g.emit(found.outcome)
	}
}

func (g *grouper) emit(found outcome) {
	found.Label, g.heading = cmp.Or(found.Label, g.heading.label), line{}
	g.next.board(found)
}
