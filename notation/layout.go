package notation

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
)

// Tiles that are written without separators number from minPacked to maxDigits, or are hexCells.
const (
	minPacked = 4
	maxDigits = 10
)

// entry returns the board on the line. The label and line number are set even if it fails.
func (b *builder) entry(l *line) (Entry, error) {
	entry, cells := Entry{Line: l.number, Label: l.label}, *l
	if l.err != nil {
		return entry, l.err
	}
	given := cmp.Or(b.size, l.size)
	if err := cells.settleEmpties(given); err != nil {
		return entry, err
	}
	cells.unpack()
	entry.Label = cells.label
	found, labeled, err := cells.layout(given)
	if labeled {
		entry.Label, cells.tokens = joinLabel(entry.Label, cells.tokens[0].text), cells.tokens[1:]
	}
	for _, t := range cells.tokens {
		if t.isWord() {
			return entry, notATile(t.text)
		}
	}
	if err == nil {
		entry.Board, err = b.board(found, cells.tokens)
	}
	return entry, err
}

// splitRows returns the tokens of each row.
func (l *line) splitRows() (rows [][]token) {
	start := 0
	for i, t := range l.tokens {
		if t.newRow && i > 0 {
			rows, start = append(rows, l.tokens[start:i]), i
		}
	}
	return append(rows, l.tokens[start:])
}

// settleEmpties drops the empty cells, but for one that completes a board with no other blank.
func (l *line) settleEmpties(given size) error {
	if l.filled == len(l.tokens) {
		return nil
	}
	rows, left, right := l.splitRows(), math.MaxInt, 0 // the columns that hold anything
	for _, row := range rows {
		for column, t := range row {
			if !t.isEmpty() {
				left, right = min(left, column), max(right, column+1)
			}
		}
	}
	wanted := !hasBlank(*l) && l.filled > 0
	if wanted && len(rows) == 1 && right-left == l.filled && fits(l.filled+1, given) {
		switch before, after := left > 0, right < len(l.tokens); {
		case before && after:
			return errors.New("the blank may be the empty cell before the tiles or the one after them: write 0 for it")
		case before:
			left--
		default:
			right++
		}
	}
	wanted = wanted && len(rows)*(right-left) == l.filled+1
	l.tokens = nil
	for _, row := range rows {
		newRow := len(l.tokens) > 0
		for column, t := range row {
			if t.isEmpty() && wanted && left <= column && column < right {
				t.value = markToken
			}
			if !t.isEmpty() {
				t.newRow, newRow = newRow, false
				l.tokens = append(l.tokens, t)
			}
		}
	}
	l.filled = len(l.tokens)
	return nil
}

// fits reports whether a flat list of count tiles makes a board.
func fits(count int, given size) bool { return count == flatSize(count, given).cells() }

// flatSize returns the given size, or else the largest square of at most count cells.
func flatSize(count int, given size) size {
	side := max(2, int(math.Sqrt(float64(count))))
	return cmp.Or(given, size{width: side, height: side})
}

// unpack splits a board, or each of its rows, that is written a character to a tile.
// It does so only if the tokens cannot be tiles as they stand.
func (l *line) unpack() {
	packed, label := l.tokens, l.label
	if len(packed) == 2 && !l.rows && len(packed[1].text) >= max(minPacked, len(packed[0].text)+1) {
		packed, label = packed[1:], joinLabel(label, packed[0].text)
	}
	if len(packed) == 0 || len(packed) > maxDigits/2 {
		return
	}
	width := len(packed[0].text)
	cells, radix := width*len(packed), 10
	if len(packed) == 1 && cells == hexCells {
		radix = hexCells
	} else if width < 2 || cells > maxDigits || cells < minPacked && !l.size.known() {
		return
	}
	if slices.ContainsFunc(packed, func(t token) bool { return len(t.text) != width || t.value == wordToken }) ||
		!slices.ContainsFunc(packed, func(t token) bool { return t.value == packedToken || t.value > len(packed) || len(packed) == 1 }) ||
		len(packed) > 1 && l.rows != (len(l.splitRows()) == len(packed)) {
		return
	}
	l.tokens, l.label, l.rows, l.unpacked = nil, label, len(packed) > 1, true
	for row, t := range packed {
		for i := range width {
			cell := token{text: t.text[i : i+1], value: markToken, newRow: row > 0 && i == 0}
			if digit, err := strconv.ParseInt(cell.text, radix, 0); err == nil {
				cell.value = int(digit)
			}
			l.tokens = append(l.tokens, cell)
		}
	}
}

// layout applies the rules of shape: it returns the size that the tokens lie on, and whether one too
// many makes the first a label. Rows that contradict the given size are refused.
func (l *line) layout(given size) (found size, labeled bool, err error) {
	count := len(l.tokens)
	labeled = count > 0 && !l.unpacked && !l.closed && (l.tokens[0].value >= 0 || l.tokens[0].value == packedToken)
	if !l.rows || given.flat {
		found = flatSize(count, given)
		labeled = labeled && count == found.cells()+1
		if !given.known() && count != found.cells() && !labeled {
			err = fmt.Errorf("a list of %s is not a square board: put / between the rows, or give --size", tileCount(count))
		}
		return found, labeled, err
	}
	var few [8]int
	lengths := few[:0]
	for i := range l.tokens {
		if i == 0 || l.tokens[i].newRow {
			lengths = append(lengths, 0)
		}
		lengths[len(lengths)-1]++
	}
	found = size{width: lengths[0], height: len(lengths)}
	if labeled = labeled && found.width > 1 && found.height > 1 && count == (found.width-1)*found.height+1; labeled {
		found.width--
	}
	for row := 1; row < len(lengths); row++ {
		if lengths[row] != found.width {
			return found, false, &raggedError{row, lengths[row], lengths[0]}
		}
	}
	if given.known() && given != found {
		err = fmt.Errorf("the rows make a %v board, but the size given is %v", found, given)
	}
	return found, labeled, err
}

// A raggedError reports a row, counted from 0, that is not as long as the first.
type raggedError struct{ row, length, width int }

func (e *raggedError) Error() string {
	return fmt.Sprintf("row %d has %s, but row 1 has %d", e.row+1, tileCount(e.length), e.width)
}

func tileCount(n int) string {
	if n == 1 {
		return "1 tile"
	}
	return fmt.Sprintf("%d tiles", n)
}
