package notation

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/slide/slide/puzzle"
)

// A line is the tokens of one line of text, or of several that were joined to make one board.
type line struct {
	number  int
	tiles   []int
	rowEnds []int  // the index in tiles after each row; no row is empty
	first   []byte // the first tile as written, in case it turns out to be a label
	size    size   // from a "WxH:" prefix
	comment bool
	err     error // the first fault
}

// A class is the part that a character plays.
type class uint8

const (
	word class = iota
	separator
	rowEnd
	colon
	comment
)

var asciiClasses = [utf8.RuneSelf]class{
	' ': separator, '\t': separator, '\n': separator, '\v': separator, '\f': separator, ',': separator,
	'(': separator, '[': separator, '{': separator, '\'': separator, '"': separator,
	')': rowEnd, ']': rowEnd, '}': rowEnd, '/': rowEnd, '\r': rowEnd,
	':': colon, '#': comment,
}

// classify returns the class and length of the first character of text.
func classify(text []byte) (class, int) {
	if text[0] < utf8.RuneSelf {
		return asciiClasses[text[0]], 1
	}
	return classifyRune(text)
}

func classifyRune(text []byte) (class, int) {
	r, length := utf8.DecodeRune(text)
	if unicode.IsSpace(r) || r == '\ufeff' { // files joined by cat keep their byte order marks
		return separator, length
	}
	return word, length
}

// scan replaces l with the tokens of text. It reads on after a fault, so that the line keeps its shape.
func (l *line) scan(number int, text []byte) {
	*l = line{number: number, tiles: l.tiles[:0], rowEnds: l.rowEnds[:0], first: l.first[:0]}
	start := 0
	for at := 0; at < len(text) && !l.comment; {
		kind, length := classify(text[at:])
		if kind == word {
			at += length
			continue
		}
		if kind == colon {
			l.addSize(text[start:at])
		} else {
			l.addTile(text[start:at])
		}
		if kind == rowEnd {
			l.endRow()
		}
		l.comment = kind == comment
		at += length
		start = at
	}
	if !l.comment {
		l.addTile(text[start:])
	}
	l.endRow()
}

func (l *line) addTile(token []byte) {
	if len(token) == 0 {
		return
	}
	tile, ok := parseNumber(token)
	switch {
	case ok && len(l.tiles) == 0:
		l.first = append(l.first[:0], token...)
	case ok:
	case len(token) == 1 && strings.IndexByte("._xX-*", token[0]) >= 0:
		tile = puzzle.Blank
	case l.err == nil:
		l.err = fmt.Errorf("%.24q is not a tile number", token)
	}
	l.tiles = append(l.tiles, tile)
}

// addSize takes the token before a colon. Only a label may come before it.
func (l *line) addSize(token []byte) {
	prefix, err := parseSize(string(token))
	if err == nil && (len(l.tiles) > 1 || l.size.known()) {
		err = fmt.Errorf("the size %v must come once, before the tiles", prefix)
	}
	if l.err == nil {
		l.size, l.err = prefix, err
	}
}

func (l *line) endRow() {
	if n := len(l.tiles); n > 0 && (len(l.rowEnds) == 0 || l.rowEnds[len(l.rowEnds)-1] < n) {
		l.rowEnds = append(l.rowEnds, n)
	}
}

// parseNumber reads digits, and nothing else.
func parseNumber(token []byte) (n int, ok bool) {
	for _, c := range token {
		if c < '0' || c > '9' {
			return 0, false
		}
		n = 10*n + int(c-'0')
	}
	if len(token) > 9 { // n may have overflowed
		n, err := strconv.Atoi(string(token))
		return n, err == nil
	}
	return n, len(token) > 0
}

func (l *line) empty() bool { return len(l.tiles) == 0 && !l.size.known() && l.err == nil }

func (l *line) clone() line {
	c := *l
	c.tiles, c.rowEnds, c.first = slices.Clone(l.tiles), slices.Clone(l.rowEnds), slices.Clone(l.first)
	return c
}
