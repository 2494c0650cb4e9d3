package notation

import (
	"errors"
	"fmt"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/slide/slide/puzzle"
)

const maxMoveBrackets = 8

// A moveKind is the part that a piece of a solution's text plays.
type moveKind uint8

const (
	moveGap moveKind = iota
	moveWord
	moveArrow
	moveNumber
	moveOpen
	moveClose
	moveUnknown
)

// A moveToken is text[from:to] of a solution.
type moveToken struct {
	kind      moveKind
	direction puzzle.Direction
	from, to  int
}

var directionNames = [...]struct {
	direction    puzzle.Direction
	word, arrows string
}{
	{puzzle.Up, "up", "^↑⬆⇧⇑▲"},
	{puzzle.Down, "down", "vV↓⬇⇩⇓▼"},
	{puzzle.Left, "left", "<←⬅⇦⇐◀"},
	{puzzle.Right, "right", ">→➡⇨⇒▶"},
}

// moveGaps separate moves, as spaces do. The last two are a byte order mark and what makes an arrow an emoji.
const moveGaps = ",;:./|-–'\"`‘’“”*×\ufeff\ufe0f"

// moveTokens yields the tokens of text other than gaps and comments.
func moveTokens(text string) iter.Seq[moveToken] {
	return func(yield func(moveToken) bool) {
		for at := 0; at < len(text); {
			kind, direction, length := nextMoveToken(text[at:])
			if kind != moveGap && !yield(moveToken{kind, direction, at, at + length}) {
				return
			}
			at += length
		}
	}
}

func nextMoveToken(text string) (kind moveKind, direction puzzle.Direction, length int) {
	r, length := utf8.DecodeRuneInString(text)
	switch {
	case '0' <= r && r <= '9':
		return moveNumber, 0, len(text) - len(strings.TrimLeft(text, "0123456789"))
	case r == '#':
		if end := strings.IndexAny(text, "\r\n"); end >= 0 {
			return moveGap, 0, end
		}
		return moveGap, 0, len(text)
	case strings.HasPrefix(text, "->"), strings.HasPrefix(text, "=>"):
		return moveGap, 0, 2
	case r == '(' || r == '[' || r == '{':
		return moveOpen, 0, 1
	case r == ')' || r == ']' || r == '}':
		return moveClose, 0, 1
	case unicode.IsSpace(r) || strings.ContainsRune(moveGaps, r):
		return moveGap, 0, length
	}
	for _, name := range directionNames {
		if n := len(name.word); unicode.ToLower(r) == rune(name.word[0]) {
			if len(text) >= n && strings.EqualFold(text[:n], name.word) {
				length = n
			}
			return moveWord, name.direction, length
		}
	}
	for _, name := range directionNames {
		if strings.ContainsRune(name.arrows, r) {
			return moveArrow, name.direction, length
		}
	}
	return moveUnknown, 0, length
}

// A moveOutline is what one pass over a solution shows of its form.
type moveOutline struct {
	numbers, directions int
	words               bool // some directions are letters or words
	zero                bool // some number is 0
	opened              int  // the opening brackets
	unpaired            bool // some innermost brackets do not hold two numbers, or a number is outside all
}

func (o moveOutline) empty() bool { return o.numbers+o.directions == 0 }

// pairs reports whether the text is brackets of two numbers each. A lone (5 8) is a list of tiles.
func (o moveOutline) pairs() bool { return o.directions == 0 && o.opened > 1 && !o.unpaired }

func outlineMoves(text string) (outline moveOutline, err error) {
	depth, group := 0, 0
	for token := range moveTokens(text) {
		switch token.kind {
		case moveWord, moveArrow:
			outline.directions++
			outline.words = outline.words || token.kind == moveWord
		case moveNumber:
			outline.numbers++
			outline.zero = outline.zero || text[token.from:token.to] == "0"
			group++
		case moveOpen:
			outline.opened++
			outline.unpaired = outline.unpaired || group > 0
			if depth, group = depth+1, 0; depth > maxMoveBrackets {
				return moveOutline{}, token.fault(text, fmt.Errorf("brackets are more than %d deep", maxMoveBrackets))
			}
		case moveClose:
			outline.unpaired = outline.unpaired || group != 0 && group != 2
			depth, group = max(0, depth-1), 0
		default:
			return moveOutline{}, token.fault(text, fmt.Errorf(
				"%.24q is not a move: write letters (U, D, L, R), words, arrows, tile numbers, pairs or boards", token.word(text)))
		}
	}
	outline.unpaired = outline.unpaired || group > 0
	return outline, nil
}

// word returns the token and what stands with it between separators.
func (t moveToken) word(text string) string {
	const separators = " \t\r\n,;'\"()[]{}"
	from := strings.LastIndexAny(text[:t.from], separators) + 1
	if t.from-from > 16 { // a long run of letters would hide the fault
		from = t.from
	}
	if length := strings.IndexAny(text[t.to:], separators); length >= 0 {
		return text[from : t.to+length]
	}
	return text[from:]
}

// fault places the cause on the token's line, if the text has several.
func (t moveToken) fault(text string, cause error) error {
	if !strings.Contains(strings.TrimSpace(text), "\n") {
		return cause
	}
	return &Error{Line: 1 + strings.Count(text[:t.from], "\n"), Cause: cause}
}

var errLooseNumber = errors.New("is not the count of a move: a count follows its letter, as in R2")

// withoutHeading drops words that lead up to a colon, as in "Moves of the blank: RD", and Lisp's empty list.
func withoutHeading(text string) string {
	heading, rest, found := strings.Cut(text, ":")
	if found && !strings.ContainsAny(heading, "0123456789#\r\n") {
		if _, err := outlineMoves(heading); err != nil {
			text = rest
		}
	}
	if strings.EqualFold(strings.TrimSpace(text), "nil") {
		return ""
	}
	return text
}
