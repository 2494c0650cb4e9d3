package notation

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A token is one cell of a board as it was written.
type token struct {
	text         string
	value        int // the number, or one of the values below
	line, column int32
}

// The values of the tokens that are not whole numbers.
const (
	minusOne    = -1 - iota
	markToken   // one of blankMarks
	wallToken   // "="
	emptyToken  // nothing, between two delimiters
	packedToken // digits and marks run together
	wordToken
)

const (
	digits     = "0123456789"
	blankMarks = "._xX-*#"
	hexDigits  = digits + "abcdefABCDEF"
	hexCells   = 16
)

// float matches numbers as arrays of floats are printed.
var float = pattern(`^(-1|\d+)(\.0*|(\.\d*)?[eE]\+\d+)$`)

func newToken(text string) token {
	if n, ok := parseNumber(text); ok {
		return token{text: text, value: n}
	}
	t := token{text: text, value: wordToken}
	switch hex := strings.TrimPrefix(strings.ToLower(text), "0x"); {
	case text == "-1" || strings.ContainsAny(text, ".+") && float().MatchString(text):
		if x, _ := strconv.ParseFloat(text, 64); x == math.Trunc(x) && -1 <= x && x < 1e9 {
			t.value, t.text = int(x), strings.TrimSuffix(text, ".0")
		}
	case text == "=":
		t.value = wallToken
	case len(text) == 1 && strings.Contains(blankMarks, text):
		t.value = markToken
	case len(hex) == hexCells && strings.Trim(hex, hexDigits+blankMarks) == "":
		t.text, t.value = hex, packedToken
	case strings.Trim(text, digits+blankMarks) == "" && hasDigit(text):
		t.value = packedToken
	}
	return t
}

func (t token) isEmpty() bool  { return t.value == emptyToken }
func (t token) isWord() bool   { return t.value <= packedToken }
func (t token) isNumber() bool { return t.value > 0 && !t.isName() }
func (t token) isName() bool   { _, ok := nameOf(t.text); return ok }
func (t token) isArrow() bool  { return slices.Contains([]string{"->", "-->", "=>", "→"}, t.text) }
func (t token) isMark() bool   { return t.value == 0 || t.value == minusOne || t.value == markToken }

func notATile(text string) error { return fmt.Errorf("%.24q is not a tile number", text) }

// namesBlank reports whether the token is a word such as None.
func (t token) namesBlank() bool { return t.isWord() && blankWords.has(strings.ToLower(t.text)) }

// parseNumber reads digits, and nothing else.
func parseNumber(text string) (n int, ok bool) {
	for i := range len(text) {
		n = 10*n + int(text[i]-'0')
		if text[i]-'0' > 9 {
			return 0, false
		}
	}
	return n, 0 < len(text) && len(text) < strconv.IntSize*3/10+1 // or it may have overflowed
}

// canonical gives each kind of punctuation one character: a space, a comma or a round bracket.
func canonical(r rune) rune {
	switch r {
	case '\t', '|', '│', '┃', '║':
		return ','
	case '[', '{':
		return '('
	case ']', '}':
		return ')'
	case '\'', '"', '`', '\n', '\v', '\f':
		return ' '
	}
	if r > unicode.MaxASCII && unicode.In(r, unicode.White_Space, unicode.Cf, unicode.Quotation_Mark) { // Cf holds the byte order mark
		return ' '
	}
	return r
}

// tokenTexts returns the text of each token, whatever stands between them.
func tokenTexts(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" ,;/()", canonical(r)) })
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
