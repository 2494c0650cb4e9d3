package notation

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/slide/slide/puzzle"
)

const (
	maxBrackets = 8
	maxTokens   = 4 * puzzle.MaxCells // leaves the largest board room for empty cells around it
)

var (
	errTooLarge = fmt.Errorf("the board is too large: the limit is %d cells", puzzle.MaxCells)
	errLongText = errors.New("the board's text is longer than 1 MiB")
	errTooDeep  = fmt.Errorf("the brackets are too deep: the limit is %d", maxBrackets)
	errUnclosed = errors.New("a bracket is never closed")
	errUnopened = errors.New("a bracket closes that was never opened")
)

// A scanner is the second stage. It turns text into lines of tokens. Brackets stand in for line ends: the
// end of a list ends a line, and the end of a list of lists a paragraph.
type scanner struct {
	next                  *grouper
	line                  line
	number, tokens, depth int  // of the text's line, of the line's tokens, and of the open brackets
	names                 bool // the text's letters are tiles
}

// dashed matches rows of tiles that have a dash between each and the next. One dash alone is the blank.
var dashed = pattern(`^\W*(\d+[\s,]+)?([\w.*]+( ?\p{Pd} ?[\w.*]+)+[\s/;|]*)+\W*$`)

func (s *scanner) text(number int, text string) { s.scan(number, text, isPlain(text)) }

func (s *scanner) scan(number int, text string, plain bool) {
	l := &s.line
	s.number = number
	if l.empty() {
		l.number = number
	}
	l.bytes += len(text)
	if l.bytes > maxLineBytes {
		l.err = errLongText
	}
	s.names = false
	if !plain {
		text = canonicalLine(spaced(l.cutPrefixes(text)))
		s.names = endsInNames(text) || s.next.builder.lettered
		text = s.lists(text)
	}
	text = strings.ReplaceAll(text, "\t", ",")
	s.split(text)
	if s.depth == 0 {
		l.inCSV, l.padded = strings.Contains(text, ","), strings.HasSuffix(text, " ")
		s.endLine()
	}
}

// isPlain reports whether text is only numbers, spaces, tabs, commas and slashes, as the lines of most long files are.
func isPlain(text string) bool {
	const plain = 1<<'\t' + 1<<' ' + 1<<',' + 1<<('9'+1) - 1<<'/'
	all := uint64(1)
	for _, c := range []byte(text) {
		all &= uint64(plain) >> c
	}
	return all == 1
}

// canonicalLine also settles what dashes and semicolons separate. The latter end rows if something else separates tiles.
func canonicalLine(text string) string {
	if strings.Count(text, "-")+strings.Count(text, "–")+strings.Count(text, "—") > 1 && dashed().MatchString(text) {
		text = strings.NewReplacer("-", " ", "–", " ", "—", " ").Replace(text)
	}
	if strings.Contains(text, ";") && slices.ContainsFunc(strings.Split(text, ";"), func(part string) bool { return countTiles(tokenTexts(part)) > 1 || isNames(part) }) {
		text = strings.ReplaceAll(text, ";", "/")
	}
	return strings.Map(canonical, strings.ReplaceAll(text, ";", ","))
}

// lists scans text up to its last bracket, and returns the rest.
func (s *scanner) lists(text string) string {
	for at := strings.IndexAny(text, "()"); at >= 0; at = strings.IndexAny(text, "()") {
		s.split(text[:at])
		if text[at] == '(' {
			s.openList(at > 0 && strings.HasSuffix(text[:at], s.line.word.text))
		} else {
			s.closeList()
		}
		text = strings.TrimLeft(text[at+1:], "/")
	}
	return text
}

// split adds the tokens of text without brackets. Words before the first tile go to the label.
func (s *scanner) split(text string) {
	l, start, inCell := &s.line, 0, s.line.label != "" && s.line.filled == 0 // inCell is false while a comma would close an empty cell
	for at, value := 0, 0; at <= len(text); at++ {
		c := byte(0)
		if at < len(text) {
			c = text[at]
			if c-'0' <= 9 {
				value = 10*value + int(c-'0')
				continue
			} else if c != ' ' && c != ',' && c != '/' {
				value = -1000
				continue
			}
		}
		if value >= 0 && 0 < at-start && at-start < 3 { // a shortcut for most tiles
			s.add(token{text: text[start:at], value: value}, start)
		} else if start < at {
			s.add(s.token(text[start:at]), start)
		}
		inCell, value = inCell || start < at, 0
		start = at + 1
		if c == ' ' {
			continue
		}
		if !inCell && (c == ',' || strings.HasSuffix(strings.TrimRight(text[:at], " "), ",")) {
			s.add(token{value: emptyToken}, at)
		}
		inCell = false
		if c == '/' && (l.filled > 0 || l.word.text != "") {
			s.addRow()
		}
	}
}

func (s *scanner) token(text string) token {
	if s.names {
		if label, ok := nameOf(text); ok {
			return token{text: text, value: label}
		}
	}
	return newToken(text)
}

// addRow reuses the memory of earlier lines.
func (s *scanner) addRow() {
	rows := slices.Grow(s.line.rows, minPacked)[:len(s.line.rows)+1]
	rows[len(rows)-1], s.line.rows = slices.Grow(rows[len(rows)-1][:0], minPacked), rows
}

func (s *scanner) add(t token, column int) {
	l := &s.line
	t.line, t.column = int32(s.number), int32(column)
	if len(l.rows) == 0 {
		s.addRow()
	}
	row := &l.rows[len(l.rows)-1]
	s.tokens++
	if s.tokens > maxTokens {
		l.err = errTooLarge
	} else if t.value == wordToken && l.filled == 0 && !l.size.known() {
		l.label, l.word, *row = l.name(), t, (*row)[:0]
	} else if !t.isEmpty() {
		*row = append(*row, t)
		l.filled++
	} else {
		*row = append(*row, t)
		l.holes = true
	}
}

// openList takes what stands before a list for its label, unless that is tiles, or a function called to make the list.
func (s *scanner) openList(called bool) {
	l := &s.line
	if t, ok := l.lone(); ok && s.depth == 0 {
		l.label, l.word, l.filled = l.name(), t, 0
	} else if called && (s.depth > 0 || l.closed) && !mentionsGoal(l.word.text) {
		l.word = token{}
	}
	if l.filled > 0 {
		s.endLine()
	}
	l.rows, l.label, l.word = l.rows[:0], strings.TrimRight(l.name(), "=: "), token{}
	s.depth++
	if s.depth > maxBrackets {
		l.err = errTooDeep
	}
}

func (s *scanner) closeList() {
	l := &s.line
	switch t, lone := l.lone(); {
	case s.depth == 0 && lone && l.name() == "": // as in "1) ..."
		l.label, l.filled, l.rows = t.text, 0, l.rows[:0]
	case s.depth == 0:
		l.err = errUnopened
	case l.empty() && l.name() == "":
		s.depth--
		s.next.end()
	default:
		s.depth--
		s.endLine()
	}
}

// endLine passes the line on, and starts the next.
func (s *scanner) endLine() {
	l := &s.line
	for len(l.rows) > 0 && len(l.rows[len(l.rows)-1]) == 0 {
		l.rows = l.rows[:len(l.rows)-1]
	}
	if l.empty() && l.word.text != "" && (l.label == "" || l.closed) {
		*l = l.withWord()
	} else if l.empty() && l.name() != "" && !l.closed {
		*l = line{number: l.number, err: notATile(l.name())}
	}
	if !l.empty() || l.label != "" {
		s.next.take(*l)
	}
	s.line, s.tokens = (line{number: s.number, rows: s.line.rows[:0]}), 0
	if len(s.next.held) > 0 {
		s.line.rows = nil
	}
}

// abandonList refuses the list that is still open, if one is.
func (s *scanner) abandonList() {
	if s.depth > 0 {
		first := append(slices.Clip(s.next.held), s.line)[0]
		s.depth, s.line.err = 0, cmp.Or[error](s.line.err, &Error{Line: first.number, Cause: errUnclosed})
		s.endLine()
		s.next.end()
	}
}
