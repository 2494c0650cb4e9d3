package notation

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/slide/slide/puzzle"
)

// Tiles that are written without separators number from minPacked to maxDigits, or are hexCells.
const (
	minPacked = 4
	maxDigits = 10
)

// entry is the fourth stage. It finds the cells that a line's tokens stand for, and has them numbered.
// The label and line number are set even if it fails.
func (b *builder) entry(l line) (entry Entry, err error) {
	state, lone := l.lone()
	if b.format == Base9 {
		entry.Board, err = FromBase9(state.value)
		if l.err != nil || !lone || state.value < 0 {
			err = errors.New("a base-9 state is one whole number, on a line of its own")
		}
		return Entry{Board: entry.Board, Line: l.number, Label: l.name()}, err
	}
	given := cmp.Or(b.size, l.size)
	if l.declared.cells() == l.filled {
		given = cmp.Or(given, l.declared)
	}
	if l.err == nil && l.filled > 0 {
		l.settleEmpties(given)
		l.unpack()
		if given.flat && len(l.rows) > 1 || len(l.rows) == l.filled && fits(l.filled, given) { // a flat list, whatever joins it
			l.rows = [][]token{l.cells()}
		}
		l.fillGap()
		l.cutLead(given)
	}
	entry = Entry{Line: l.number, Label: l.name()}
	found, err := l.layout(given)
	if err == nil {
		entry.Board, err = b.board(found, &l)
	}
	if err == nil || !lone || state.value < 0 {
		return entry, err
	} else if _, notState := FromBase9(state.value); notState == nil {
		err = fmt.Errorf("%s is not a board's digits, but it is a base-9 state: give --format base9", state.text)
	} else if len(state.text) == base-1 && b.isBoard("0"+state.text) {
		err = errors.New("the blank is missing: if a spreadsheet dropped a leading 0, put it back and save the cell as text")
	} else if len(state.text) < minPacked {
		err = fmt.Errorf("%s is not a board", state.text)
	}
	return entry, err
}

// fits reports whether a flat list of count tiles makes a board.
func fits(count int, given size) bool { return count == flatSize(count, given).cells() }

// flatSize returns the given size, or else the largest square of at most count cells.
func flatSize(count int, given size) size {
	side := max(2, int(math.Sqrt(float64(count))))
	return cmp.Or(given, size{width: side, height: side})
}

// settleEmpties drops the empty cells, but for one that completes a board with no other blank.
func (l *line) settleEmpties(given size) {
	if !l.holes {
		return
	}
	left, right := math.MaxInt, 0 // the columns that hold anything
	for _, row := range l.rows {
		for column, t := range row {
			if !t.isEmpty() {
				left, right = min(left, column), max(right, column+1)
			}
		}
	}
	if !l.hasBlank() && len(l.rows) == 1 && right-left == l.filled && fits(l.filled+1, given) {
		if left > 0 && right < len(l.rows[0]) {
			l.err = errors.New("the blank may be the empty cell before the tiles or the one after them: write 0 for it")
		}
		left, right = max(0, left-1), right+1-min(1, left)
	}
	wanted := !l.hasBlank() && len(l.rows)*(right-left) == l.filled+1
	l.rows = slices.Clone(l.rows)
	for y, row := range l.rows {
		row = slices.Clone(row[min(left, len(row)):min(right, len(row))])
		if x := slices.IndexFunc(row, token.isEmpty); x >= 0 && wanted {
			row[x].value, l.filled = markToken, l.filled+1
		}
		l.rows[y] = slices.DeleteFunc(row, token.isEmpty)
	}
}

// unpack splits a board, or each of its rows, that is written a character to a tile.
// It does so only if the tokens cannot be tiles as they stand.
func (l *line) unpack() {
	if l.filled > maxDigits/2 || len(l.rows) > 1 && len(l.rows) < l.filled {
		return
	}
	split := *l
	if len(l.rows[0]) == 0 {
		split = l.withWord()
	}
	packed := split.cells()
	if first, last := packed[0], packed[len(packed)-1]; len(packed) == 2 && len(l.rows) == 1 {
		if text := first.text + " " + last.text; len(text) == base && strings.Trim(text, " 12345678") == "" { // a space for the blank
			packed = []token{{text: text, line: first.line}}
		} else if !l.closed && len(last.text) >= max(minPacked, len(first.text)+1) {
			packed, split.label, split.word = packed[1:], l.name(), first
		}
	}
	width, radix := len([]rune(packed[0].text)), 10
	split.rows, split.filled, split.closed = nil, width*len(packed), true
	if len(packed) == 1 && width == hexCells {
		radix = hexCells
	} else if width < 2 || split.filled > maxDigits || split.filled < minPacked && !l.size.known() ||
		len(packed) > 1 && !slices.ContainsFunc(packed, func(t token) bool { return t.value == packedToken || t.value > maxDigits }) {
		return
	}
	for _, t := range packed {
		row, marks := make([]token, 0, width), 0
		for _, c := range t.text {
			digit := strings.IndexRune(hexDigits[:radix], c)
			if digit < 0 {
				digit, marks = markToken, marks+1
			}
			row = append(row, token{text: t.text, value: digit, line: t.line})
		}
		split.rows = append(split.rows, row)
		if len(row) != width || marks > 1 && t.value == wordToken {
			return
		}
	}
	*l = split
}

// fillGap puts the blank in the one gap of aligned columns. A row that only ends early may have lost its
// spaces anywhere, so there must be some sign that spaces were kept.
func (l *line) fillGap() {
	full := slices.MaxFunc(l.rows, func(a, b []token) int { return len(a) - len(b) })
	y := slices.IndexFunc(l.rows, func(row []token) bool { return len(row) < len(full) })
	if y < 0 || l.filled+1 != len(l.rows)*len(full) || len(l.rows[y]) == 0 || l.word.text != "" || l.hasBlank() {
		return
	}
	aligned := func(a, b token) bool {
		return a.column == b.column || int(a.column-b.column) == len(b.text)-len(a.text)
	}
	rows, short, x := slices.Clone(l.rows), l.rows[y], 0
	for x < len(short) && aligned(short[x], full[x]) {
		x++
	}
	rows[y] = slices.Insert(slices.Clone(short), x, token{value: markToken, text: strings.Repeat(".", len(full[x].text)), column: full[x].column})
	spaced := x < len(short) || l.padded || short[0].column > 0 || y > 0 && int(full[1].column-full[0].column) > len(full[0].text)+1
	if spaced && !slices.ContainsFunc(rows, func(row []token) bool { return !slices.EqualFunc(row, full, aligned) }) {
		l.rows = rows
	}
}

// cutLead settles what stands first on a line. A word is the blank, and a capital a tile, if the board is a cell short; and one number
// too many is a label. Two may be the board's sides.
func (l *line) cutLead(given size) {
	first := l.rows[0]
	short, over := fits(len(first)+1, given), fits(len(first)-1, given)
	if len(l.rows) > 1 {
		short, over = len(first)+1 == len(l.rows[1]), len(first)-1 == len(l.rows[len(l.rows)-1]) && len(first)-1 == len(l.rows[1])
	}
	lead := 0
	switch {
	case short && l.word.text != "" && (!l.hasBlank() || l.word.isName() && strings.ToUpper(l.word.text) == l.word.text) && !saysGoal(l.word.text) && !saysStart(l.word.text):
		*l = l.withWord()
	case l.closed:
	case over && (first[0].isNumber() || first[0].value == packedToken || first[0].value == 0 && slices.ContainsFunc(l.cells()[1:], token.isMark)):
		l.label, l.word, lead = l.name(), first[0], 1
	case len(l.rows) == 1 && len(first) > minPacked && first[0].value*first[1].value == len(first)-2 && !fits(len(first), given):
		lead = 2
		if first[0].value != first[1].value && !given.known() {
			l.err = eitherOrder(first[0].value, first[1].value)
		}
	}
	if lead > 0 {
		l.rows, l.trimmed = append([][]token{first[lead:]}, l.rows[1:]...), true
	}
}

// layout returns the size that the tokens lie on. Rows that contradict the given size are refused.
func (l *line) layout(given size) (found size, err error) {
	if l.err != nil || l.filled == 0 {
		return found, cmp.Or(l.err, errors.New("there are no tiles"))
	}
	found = size{width: len(l.rows[0]), height: len(l.rows)}
	y := slices.IndexFunc(l.rows, func(row []token) bool { return len(row) != found.width })
	switch {
	case given.cells() > puzzle.MaxCells:
		err = errTooLarge
	case found.height == 1 && fits(found.width, given):
		return flatSize(found.width, given), nil
	case found.height == 1 && given.known():
		err = l.diagnose(true, fmt.Errorf("a %v board has %d cells, not %d", given, given.cells(), found.width))
	case found.height == 1:
		err = l.diagnose(fits(found.width+1, given), fmt.Errorf("a list of %d tiles is not a square board: put / between the rows, or give --size", found.width))
	case y > 0:
		err = l.diagnose(true, fmt.Errorf("row %d has %d tiles, but row 1 has %d", y+1, len(l.rows[y]), found.width))
		err = placed(err, "", int(append(slices.Clip(l.rows[y]), token{line: int32(l.number)})[0].line))
	case given.known() && given != found:
		err = fmt.Errorf("the rows make a %v board, but the size given is %v", found, given)
	}
	return found, err
}
