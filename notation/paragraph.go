package notation

import (
	"errors"
	"fmt"
	"slices"

	"github.com/slide/slide/puzzle"
)

var errHeaderOrBoard = errors.New("the first row may be column headers or a board: " +
	"choose --format header or --format lines")

// A paragraph is what is known about the lines since the last empty one.
type paragraph struct {
	held                  []line // lines that may yet be the rows of one board
	filled, tokens, bytes int    // their sums
	wholeCells            int    // the cells of the held line that is a whole board, if there is one
	side                  int    // the lone number that opened the paragraph, if sized
	sized                 bool
	gap                   bool // an empty line came, but the rows so far may be only the top of a board
	linewise              bool // every line is a board
	refused               bool // the rows so far were too many for a board; the rest are dropped
}

// take decides what a line is: a heading, a board, a size or a row.
func (r *Reader) take(l *line) {
	if r.gap && !r.continues(l) || r.sized && r.complete() && r.filled > len(r.held) && l.isSize() {
		r.endParagraph()
	}
	switch {
	case l.empty():
		r.head(l.label)
	case r.format == Base9:
		r.emit(l.base9Entry())
	case r.sized || r.format == Grid:
		r.hold(l)
	case r.linewise || r.format == Lines || r.showsShape(l):
		r.split()
		r.emit(r.entry(l))
	default:
		entry, err := r.entry(l)
		// Two boards have some tile in common. Rows with walls can each look like a board, and have none.
		if err == nil && (r.wholeCells > 0 && !distinct(append(slices.Clip(r.held), *l)) || r.refused) {
			r.split()
			r.emit(entry, nil)
			return
		}
		if err == nil {
			r.wholeCells = entry.Board.Shape().Cells()
		}
		r.hold(l)
	}
}

// head starts a paragraph whose first board has the given label.
func (r *Reader) head(label string) {
	r.endParagraph()
	r.heading, r.unused = label, &Error{Line: r.source.number, Cause: fmt.Errorf("no board follows %.24q", label)}
}

// isSize reports whether the line is a lone number too short to be a board in digits.
func (l *line) isSize() bool {
	t, ok := l.lone()
	return ok && t.value >= 0 && len(t.text) < minPacked && !l.size.known()
}

// showsShape reports whether l cannot be just one row of a board.
func (r *Reader) showsShape(l *line) bool {
	t, _ := l.lone()
	return l.rows || l.size.known() || len(t.text) > len("16384.0") || r.size.known() && l.filled >= r.size.cells()
}

// hold keeps a line that may be a row, until the paragraph shows what it is.
func (r *Reader) hold(l *line) {
	if r.refused {
		return
	}
	if len(r.held) == 0 && l.isSize() {
		t, _ := l.lone()
		r.side, r.sized = t.value, true
	}
	kept := *l
	kept.tokens = slices.Clone(l.tokens)
	r.held, r.gap = append(r.held, kept), false
	r.filled, r.tokens, r.bytes = r.filled+l.filled, r.tokens+len(l.tokens)+1, r.bytes+l.bytes
	err := errTooLarge
	if r.bytes > maxLineBytes {
		err = errLongText
	} else if r.filled <= puzzle.MaxCells+1 && r.tokens <= 2*maxTokens { // one more may be a label or size
		return
	}
	r.emit(Entry{Line: r.held[0].number}, err)
	r.paragraph = paragraph{refused: true}
}

// complete reports whether all the tiles that the opening size calls for have come.
func (r *Reader) complete() bool { return r.filled > r.side*r.side }

// emptyLine ends the paragraph, unless its board is unfinished.
func (r *Reader) emptyLine() {
	if r.gap || len(r.held) == 0 {
		r.linewise, r.refused = false, false
		return
	}
	_, err := r.join(r.held)
	if r.sized && err != nil && !r.complete() {
		_, err = r.joinSized()
		r.gap = err != nil
	} else if !r.sized {
		r.gap = (err != nil || !slices.ContainsFunc(r.held, hasBlank)) && distinct(r.held)
	}
	if !r.gap {
		r.endParagraph()
	}
}

func hasBlank(l line) bool { return slices.ContainsFunc(l.tokens, token.isBlank) }

// continues reports whether l belongs to the board that an empty line interrupted.
func (r *Reader) continues(l *line) bool {
	return r.sized || !l.rows && l.label == "" && distinct(append(slices.Clip(r.held), *l))
}

// distinct reports whether the lines are short, and hold no word and no number twice.
func distinct(lines []line) bool {
	const maxSide = 128
	seen := map[int]bool{}
	for _, l := range lines {
		for _, t := range l.tokens {
			if t.isWord() || t.value >= 0 && seen[t.value] || len(lines) > maxSide {
				return false
			}
			seen[t.value] = true
		}
	}
	return true
}

// split settles that every line of the paragraph is a board.
func (r *Reader) split() {
	if r.linewise {
		return
	}
	for i := range r.held {
		entry, err := r.entry(&r.held[i])
		if err == nil && r.count == 0 && r.format == "" && r.columns == nil && r.held[i].countsUp(r.size) {
			err = errHeaderOrBoard
		}
		r.emit(entry, err)
	}
	r.paragraph = paragraph{linewise: true}
}

// countsUp reports whether the line is a spreadsheet's row 0,1,2,... or 1,2,3,...
func (l *line) countsUp(given size) bool {
	cells := slices.DeleteFunc(slices.Clone(l.tokens), token.isEmpty)
	for i, t := range cells {
		if t.value != cells[0].value+i {
			return false
		}
	}
	return l.delimited && !l.listed && fits(len(cells), given)
}

func (r *Reader) endParagraph() {
	if len(r.held) > 0 {
		entry, err := r.join(r.held)
		if r.sized && (err != nil || r.filled > len(r.held)) {
			entry, err = r.joinSized()
		}
		// One good board among bad ones still deserves its answer, but "0 1 2 3" in a faulty grid
		// is more likely a row than a 2x2 board.
		if err == nil || r.wholeCells <= 4 || len(r.held) == 1 {
			r.emit(entry, err)
		} else {
			r.split()
		}
	}
	r.paragraph = paragraph{}
}

// join reads lines as the rows of one board. A column of single tokens is a flat list.
func (r *Reader) join(rows []line) (Entry, error) {
	if len(rows) == 1 {
		return r.entry(&rows[0])
	}
	joined, err := joinRows(rows)
	if err != nil {
		return Entry{Line: joined.number}, err
	}
	entry, err := r.entry(&joined)
	if ragged, ok := errors.AsType[*raggedError](err); ok {
		entry.Line = rows[min(ragged.row, len(rows)-1)].number
	}
	return entry, err
}

// joinSized reads a paragraph that opens with the side of its board.
func (r *Reader) joinSized() (Entry, error) {
	joined, err := joinRows(r.held)
	entry := Entry{Line: joined.number, Label: joined.label}
	if err != nil {
		return entry, err
	}
	if r.side < 2 {
		return entry, fmt.Errorf("the size must be at least 2, not %d", r.side)
	}
	tiles, _ := joinRows(r.held[1:])
	tiles.size = size{width: r.side, height: r.side}
	if err := tiles.settleEmpties(tiles.size); err != nil {
		return entry, err
	}
	if len(tiles.tokens) != tiles.size.cells() {
		return entry, fmt.Errorf("the size %d calls for %d tiles, not %d", r.side, tiles.size.cells(), len(tiles.tokens))
	}
	tiles.number, tiles.label, tiles.rows = entry.Line, entry.Label, false
	return r.entry(&tiles)
}

// joinRows returns the rows as one line. After an error, its number is that of the row at fault.
// The first row may label the board, or every row may have a label of its own.
func joinRows(rows []line) (joined line, err error) {
	if len(rows) == 0 {
		return joined, nil
	}
	joined.number, joined.label, joined.size = rows[0].number, rows[0].label, rows[0].size
	ownLabels := !slices.ContainsFunc(rows, func(l line) bool { return l.label == "" })
	column := !slices.ContainsFunc(rows, func(l line) bool { return l.filled > 1 })
	joined.closed = true // a tile too many is a fault, and no label
	if ownLabels {
		joined.label = ""
	}
	for i, row := range rows {
		if word := slices.IndexFunc(row.tokens, func(t token) bool { return t.value == wordToken }); word >= 0 {
			row.fail(notATile(row.tokens[word].text))
		} else if row.label != "" && !ownLabels && (i > 0 || !row.closed && row.filled == rows[min(1, len(rows)-1)].filled-1) {
			row.fail(notATile(row.label))
		}
		if row.err != nil {
			return line{number: row.number}, row.err
		}
		joined.newRow = i > 0 && !column
		for _, t := range row.tokens {
			if joined.newRow = joined.newRow || t.newRow; !column || !t.isEmpty() {
				joined.add(t)
			}
		}
	}
	return joined, joined.err
}
