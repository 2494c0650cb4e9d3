package notation

import (
	"slices"
	"strings"

	"github.com/slide/slide/puzzle"
)

// A line is the tokens of one line of text or one innermost list, or of several joined to make a board.
type line struct {
	number, bytes  int
	label          string
	word           token // the last word before the tiles, which may end the label or be the blank
	size, declared size  // from a "WxH:" prefix, and of an array in some program
	rows           [][]token
	filled         int   // the tokens that are not empty
	err            error // the first fault

	closed  bool // a colon or the like ended the label
	quoted  bool // the label says nothing about the board
	inCSV   bool // it has commas or the like, and no brackets
	holes   bool // some token is empty
	trimmed bool // a number too many was taken for a label, which repeats or "?" could not confirm
	padded  bool // it ends in a space
}

func (l *line) empty() bool  { return l.filled == 0 && !l.size.known() && l.err == nil }
func (l *line) name() string { return joinLabel(l.label, l.word.text) }

func (l line) has(is func(token) bool) bool {
	return slices.ContainsFunc(l.rows, func(row []token) bool { return slices.ContainsFunc(row, is) })
}

func (l line) hasBlank() bool {
	return l.has(func(t token) bool { return t.isMark() || t.value == wordToken || t.value == puzzle.Any })
}

// cells returns the tokens that are not empty.
func (l line) cells() []token { return slices.DeleteFunc(slices.Concat(l.rows...), token.isEmpty) }

// lone returns the line's only token, if it has just one.
func (l *line) lone() (t token, ok bool) {
	if l.filled == 1 {
		t = l.cells()[0]
	}
	return t, l.filled == 1
}

// withWord returns the line with the word before its tiles as a cell.
func (l line) withWord() line {
	first := []token{l.word}
	if len(l.rows) > 0 {
		first, l.rows = append(first, l.rows[0]...), l.rows[1:]
	}
	l.rows, l.word, l.filled = append([][]token{first}, l.rows...), token{}, l.filled+1
	return l
}

func joinLabel(label, more string) string {
	const maxLabelBytes = 256
	if more == "" || len(label) > maxLabelBytes {
		return label
	}
	return strings.TrimSpace(label + " " + more)
}

// join returns the lines as the rows of one. The first may label the board, or each may have a label of its own.
func join(lines []line) line {
	if len(lines) == 1 {
		return lines[0]
	}
	ownLabels := !slices.ContainsFunc(lines, func(l line) bool { return l.name() == "" })
	joined := line{number: lines[0].number, size: lines[0].size, quoted: lines[0].quoted, closed: true} // a tile too many is no label
	for i, l := range lines {
		if l.word.text != "" && !ownLabels && (i > 0 || len(slices.Concat(l.rows...)) < len(slices.Concat(lines[1].rows...))) {
			l = l.withWord()
		}
		if i == 0 && (!ownLabels || saysGoal(l.name())) {
			joined.label = l.name()
		} else if l.label != "" && !ownLabels {
			l.err = notATile(l.label)
		}
		if l.err != nil && joined.err == nil {
			joined.err = placed(l.err, "", l.number)
		}
		joined.rows, joined.filled, joined.padded = append(joined.rows, l.rows...), joined.filled+l.filled, joined.padded || l.padded
		joined.holes = joined.holes || l.holes
	}
	if joined.filled == len(lines) { // a column is a flat list
		joined.rows = [][]token{joined.cells()}
	}
	return joined
}

// repeats counts the tokens that have come before. The rows of one board have none.
func repeats(lines []line) (count int) {
	seen := map[int]bool{}
	for _, l := range lines {
		for _, t := range l.cells() {
			if seen[t.value] {
				count++
			}
			seen[t.value] = t.value != wallToken
		}
	}
	return count
}
