package notation

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/slide/slide/puzzle"
)

// A token is one cell of a board as it was written.
type token struct {
	text   string
	value  int  // the number, or one of the values below
	newRow bool // a row ends before it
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
	blankMarks = "._xX-*"
	hexDigits  = "0123456789abcdefABCDEF"
	hexCells   = 16
)

func newToken(text string) token {
	if n, ok := parseNumber(text); ok {
		return token{text: text, value: n}
	}
	t := token{text: text, value: wordToken}
	whole, fraction, _ := strings.Cut(text, ".")
	n, isNumber := parseNumber(whole)
	switch hex := strings.TrimPrefix(strings.ToLower(text), "0x"); {
	case isNumber && strings.Trim(fraction, "0") == "": // as arrays of floats are printed
		t.value = n
	case len(text) > len("1e+0") && text[0]-'0' <= 9 && strings.Contains(strings.ToLower(text), "e+"):
		if x, err := strconv.ParseFloat(text, 64); err == nil && x <= puzzle.MaxCells && x == math.Trunc(x) {
			t.text, t.value = strconv.Itoa(int(x)), int(x)
		}
	case text == "-1":
		t.value = minusOne
	case text == "=":
		t.value = wallToken
	case len(text) == 1 && strings.Contains(blankMarks, text):
		t.value = markToken
	case len(hex) == hexCells && strings.Trim(hex, hexDigits+blankMarks) == "":
		t.text, t.value = hex, packedToken
	case strings.Trim(text, "0123456789"+blankMarks) == "":
		t.value = packedToken
	}
	return t
}

func (t token) isEmpty() bool { return t.value == emptyToken }
func (t token) isWord() bool  { return t.value <= packedToken }
func (t token) isBlank() bool { return t.value == 0 || t.value == minusOne || t.value == markToken }

func notATile(text string) error { return fmt.Errorf("%.24q is not a tile number", text) }

// parseNumber reads digits, and nothing else.
func parseNumber[T string | []byte](text T) (n int, ok bool) {
	for i := range len(text) {
		if text[i]-'0' > 9 {
			return 0, false
		}
		n = 10*n + int(text[i]-'0')
	}
	if len(text) > 9 { // n may have overflowed
		n, err := strconv.Atoi(string(text))
		return n, err == nil
	}
	return n, len(text) > 0
}

// A role is the part that a character plays.
type role uint8

const (
	inToken role = iota
	spacing
	delimiter // two in a row have an empty cell between them
	rowBreak
	semicolon // a delimiter or a rowBreak, by the rest of its line
	opener
	closer
	remark
)

var asciiRoles = [utf8.RuneSelf]role{
	' ': spacing, '\n': spacing, '\v': spacing, '\f': spacing, '\'': spacing, '"': spacing, '`': spacing,
	',': delimiter, '\t': delimiter, '|': delimiter, '/': rowBreak, ';': semicolon, '#': remark,
	'(': opener, '[': opener, '{': opener, ')': closer, ']': closer, '}': closer,
}

func roleOf(r rune) role {
	switch {
	case r < utf8.RuneSelf:
		return asciiRoles[r]
	case strings.ContainsRune("│┃║", r):
		return delimiter
	case unicode.In(r, unicode.White_Space, unicode.Cf, unicode.Quotation_Mark): // Cf holds the byte order mark
		return spacing
	}
	return inToken
}

// tokenTexts returns the text of each token, whatever stands between them.
func tokenTexts(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return roleOf(r) != inToken })
}
