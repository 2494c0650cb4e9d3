package notation

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/slide/slide/puzzle"
)

const (
	maxBrackets = 8
	// maxTokens leaves the largest board room for empty cells around it.
	maxTokens = 2 * puzzle.MaxCells
)

var (
	errTooLarge = fmt.Errorf("the board is too large: the limit is %d cells", puzzle.MaxCells)
	errLongText = errors.New("the board's text is longer than 1 MiB")
	errUnclosed = errors.New("a bracket is never closed")
)

// A line is the tokens of one line of text or one innermost list, or of several joined to make a board.
type line struct {
	number    int
	label     string
	closed    bool // a colon ended the label
	size      size // from a "WxH:" prefix
	tokens    []token
	filled    int // the tokens that are not empty
	bytes     int
	rows      bool  // it has several
	delimited bool  // it has commas or the like
	listed    bool  // it is in brackets
	unpacked  bool  // its tiles were run together
	newRow    bool  // the next token starts a row
	err       error // the first fault
}

func (l *line) empty() bool { return l.filled == 0 && !l.size.known() && l.err == nil }

func (l *line) fail(err error) {
	if l.err == nil {
		l.err = err
	}
}

// add appends a token. Words before the first tile go to the label.
func (l *line) add(t token) {
	switch {
	case t.value == wordToken && l.filled == 0 && !l.size.known():
		l.label, l.tokens = joinLabel(l.label, t.text), l.tokens[:0]
	case len(l.tokens) == maxTokens:
		l.fail(errTooLarge)
	default:
		t.newRow, l.newRow = l.newRow, false
		l.tokens, l.rows = append(l.tokens, t), l.rows || t.newRow
		if !t.isEmpty() {
			l.filled++
		}
	}
}

func joinLabel(label, more string) string {
	const maxLabelBytes = 256
	if len(label) > maxLabelBytes {
		return label
	}
	return strings.TrimSpace(label + " " + more)
}

// lone returns the line's only token, if it has just one.
func (l *line) lone() (token, bool) {
	if l.filled != 1 {
		return token{}, false
	}
	return l.tokens[slices.IndexFunc(l.tokens, func(t token) bool { return !t.isEmpty() })], true
}

// scan turns one line of text into lines of tokens. Brackets stand in for line ends: the end of
// a list ends a line, and the end of a list of lists a paragraph.
func (r *Reader) scan(text string) {
	l := &r.line
	if l.empty() {
		l.number = r.source.number
	}
	if l.bytes += len(text); l.bytes > maxLineBytes {
		l.fail(errLongText)
	}
	text = l.cutPrefixes(text)
	semicolons := delimiter
	if strings.IndexByte(text, ';') >= 0 && semicolonsEndRows(text) {
		semicolons = rowBreak
	}
	// inCell is false while a delimiter would close an empty cell.
	inCell, start, previous := l.label != "" || r.depth > 0, 0, spacing
	for at, length := 0, 0; at <= len(text); at += length {
		kind := remark
		if length = 1; at < len(text) && text[at] < utf8.RuneSelf {
			kind = asciiRoles[text[at]]
		} else if at < len(text) {
			var c rune
			c, length = utf8.DecodeRuneInString(text[at:])
			kind = roleOf(c)
		}
		if kind == inToken {
			continue
		}
		if start < at {
			t := newToken(text[start:at])
			if t.value != wallToken || l.filled > 0 || l.label == "" || l.closed || previous == delimiter { // not "start = ..."
				l.add(t)
			}
			inCell, previous = true, inToken
		}
		if start = at + length; kind == spacing {
			continue
		}
		if kind == semicolon {
			if kind = semicolons; (previous == opener || previous == closer) && !opensList(text[start:]) {
				kind = remark
			}
		}
		if !inCell && (kind == delimiter || previous == delimiter && kind != opener) {
			l.add(token{value: emptyToken})
		}
		switch kind {
		case delimiter:
			inCell, l.delimited = previous == closer, true
		case rowBreak:
			inCell, l.newRow = false, l.filled > 0
		case opener:
			if text[at] == '{' {
				if rest, ok := r.readObject(&text, at); ok {
					text, at, start, length, kind = rest, 0, 0, 0, closer
					break
				}
			}
			inCell = false
			r.openList()
		case closer:
			inCell = true
			r.closeList()
		case remark:
			at = len(text)
		}
		previous = kind
	}
	if r.depth == 0 {
		r.endLine()
	}
}

func opensList(text string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimSpace(text))
	return roleOf(first) == opener
}

// openList takes what stands before a list for its label, unless that is tiles.
func (r *Reader) openList() {
	l := &r.line
	if t, ok := l.lone(); ok && r.depth == 0 {
		l.label, l.filled = joinLabel(l.label, t.text), 0
	}
	if l.filled > 0 {
		r.endLine()
	}
	l.tokens, l.label, l.listed = l.tokens[:0], strings.TrimSuffix(l.label, "="), true
	if r.depth++; r.depth > maxBrackets {
		l.fail(fmt.Errorf("the brackets are too deep: the limit is %d", maxBrackets))
	}
}

func (r *Reader) closeList() {
	l := &r.line
	if r.depth > 0 {
		if r.depth--; l.empty() && l.label == "" {
			r.endParagraph()
		} else if l.filled > 0 || r.depth == 0 {
			r.endLine()
		}
	} else if t, ok := l.lone(); ok && l.label == "" { // as in "1) ..."
		l.label, l.filled, l.tokens = t.text, 0, l.tokens[:0]
	} else {
		l.fail(errors.New("a bracket closes that was never opened"))
	}
}

// endLine passes the line on, and starts the next.
func (r *Reader) endLine() {
	l := &r.line
	if l.empty() && l.label != "" && !l.closed {
		l.fail(notATile(l.label))
		l.label = ""
	}
	if !l.empty() || l.label != "" {
		r.take(l)
	}
	*l = line{number: r.source.number, tokens: l.tokens[:0]}
}

// cutPrefixes takes "label:" and "WxH:" off the front of text. A label may be quoted as in Go.
func (l *line) cutPrefixes(text string) string {
	if strings.IndexByte(text, ':') < 0 {
		return text
	}
	if quoted, err := strconv.QuotedPrefix(text); err == nil && strings.HasPrefix(text[len(quoted):], ":") {
		l.label, _ = strconv.Unquote(quoted) // QuotedPrefix has checked it
		text, l.closed = text[len(quoted)+1:], true
	}
	for !l.size.known() {
		head, rest, found := strings.Cut(text, ":")
		words := tokenTexts(head)
		if !found || len(words) == 0 || strings.ContainsAny(head, "#([{") || countTiles(words) > 2 {
			break
		}
		if prefix, err := parseSize(words[len(words)-1]); err == nil {
			if countTiles(words) > 1 {
				break
			}
			l.size, words = prefix, words[:len(words)-1]
		} else if l.closed {
			break
		}
		if len(words) > 0 {
			l.label = joinLabel(l.label, strings.Join(words, " "))
		}
		text, l.closed = rest, true
	}
	return text
}

// countTiles returns how many of the texts could be a cell of a board.
func countTiles(texts []string) (count int) {
	for _, text := range texts {
		if !newToken(text).isWord() {
			count++
		}
	}
	return count
}

// semicolonsEndRows reports whether something other than a semicolon separates two tiles.
func semicolonsEndRows(text string) bool {
	text, _, _ = strings.Cut(text, "#")
	for part := range strings.SplitSeq(text, ";") {
		if countTiles(tokenTexts(part)) > 1 {
			return true
		}
	}
	return false
}

// isSpace reports whether text is an empty line, or an empty row of a spreadsheet.
func isSpace(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return roleOf(r) != spacing && r != ',' && r != ';' && r != '\t' })
}

// isFailedFormula reports whether text starts with a spreadsheet's error value, which is no comment.
func isFailedFormula(text string) bool {
	return strings.HasPrefix(text, "#") && slices.ContainsFunc([]string{"#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"},
		func(value string) bool { return strings.HasPrefix(text, value) })
}

// isDecoration reports whether text is a comment, or a line of a box that holds no tiles.
func isDecoration(text string) bool {
	text = strings.TrimLeft(text, " \t")
	if strings.HasPrefix(text, ";") { // unless it is a row of cells whose first is empty
		return strings.Contains(text, " ") || !strings.Contains(strings.TrimLeft(text, ";"), ";")
	}
	isTile := func(r rune) bool { return unicode.IsDigit(r) || unicode.IsLetter(r) }
	isRule := func(r rune) bool { return r == '+' || '─' <= r && r <= '╿' && roleOf(r) != delimiter }
	return strings.HasPrefix(text, "#") || !strings.ContainsFunc(text, isTile) && !strings.Contains(text, `"`) &&
		(strings.ContainsFunc(text, isRule) || strings.Contains(text, "--") || strings.Contains(text, "===") || strings.Contains(text, "__"))
}
