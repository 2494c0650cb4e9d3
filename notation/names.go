package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/slide/slide/puzzle"
)

// Tiles may have names that are not just their numbers: letters, numbers that repeat, and in a goal "?". Most such text is
// a slip, so a board of names is read only where no ordinary one can be, and it keeps the error that it would have had.
// Its goal, or being one, then excuses that. Letters that all differ need no excuse.

// An excusable error is that of a board that is good if its tiles may have any names.
type excusable struct{ error }

func (e excusable) Unwrap() error { return e.error }

// isUsable reports whether there is a board after an error, if only one of names.
func isUsable(err error) bool {
	_, ok := errors.AsType[excusable](err)
	return err == nil || ok
}

// nameOf returns the label that one letter or "?" stands for.
func nameOf(text string) (label int, ok bool) {
	r, size := utf8.DecodeRuneInString(text)
	if text == "?" {
		return puzzle.Any, true
	}
	return puzzle.Letter(unicode.ToUpper(r)), size == len(text) && unicode.IsLetter(r)
}

// mayHaveNames is a quick test that most lines fail.
func mayHaveNames(text string) bool {
	for _, c := range []byte(text) {
		if c == '?' || c >= utf8.RuneSelf || (c|' ')-'a' < 26 {
			return true
		}
	}
	return false
}

// isNames reports whether a line's letters and "?" are tiles, as they are where it has no numbers. Among numbers,
// one letter is rather a label or the blank. That matters only at the start, since later words are kept as cells anyway.
func isNames(text string) bool {
	if !mayHaveNames(text) {
		return false
	}
	words := tokenTexts(spaced(text))
	if len(words) == 1 && strings.ContainsRune(strings.Map(canonical, text), ',') { // beside an empty cell
		words = append(words, "0")
	}
	return areNames(words)
}

// endsInNames is isNames for what follows any label.
func endsInNames(text string) bool {
	if !mayHaveNames(text) {
		return false
	}
	words := tokenTexts(spaced(text))
	for isLabel := false; len(words) > 0; words = words[1:] {
		t := newToken(words[0])
		isLabel = t.isWord() && !t.isName() && !t.namesBlank() || isLabel && t.value == wallToken
		if !isLabel {
			break
		}
	}
	return isNames(text) || areNames(words) || len(words) > 2 && hasDigit(words[0]) && !hasDigit(strings.ReplaceAll(strings.Join(words[1:], ""), "0", "")) && areNames(words[1:])
}

func areNames(words []string) bool {
	names, numbers, marks := 0, 0, 0
	for _, word := range words {
		if t := newToken(word); t.isName() {
			names++
		} else if t.isMark() || t.namesBlank() || t.value == wallToken {
			marks++
		} else if t.value > 0 {
			numbers++
		} else if t.isWord() && !t.isArrow() {
			return false
		}
	}
	if numbers == 0 {
		return names > 1 || names == 1 && marks > 0
	}
	free := strings.Count(strings.Join(words, ""), "?")
	return free > 1 || words[0] == "?" && names == 1 || newToken(words[0]).isName() && newToken(words[1]).isName() && numbers <= 2*names
}

// countNames returns how many of a line's tokens are letters or "?".
func countNames(text string) int {
	return len(slices.DeleteFunc(tokenTexts(spaced(text)), func(word string) bool { return !newToken(word).isName() }))
}

// showsTiles reports whether some text has what may be a board, right or not.
func showsTiles(text string) bool { return hasDigit(text) || showsNames(text) }

func showsNames(text string) bool {
	return isNames(text) || mayHaveNames(text) && countNames(text) > 2
}

var packedNames = pattern(`^\s*(?:[\pL\d?._*=]{2,128}(?:/[\pL\d?._*=]{2,128})+|[\pL\d._]*\?[\pL\d._]*\?[\pL\d?._]*)\s*$`)

// spaced parts rows of names that are written a character to a tile, as in RATE/YOUR/MIND/PLA. or 123/???/???.
func spaced(text string) string {
	if !mayHaveNames(text) || !strings.ContainsAny(text, "/?") || strings.Contains(strings.TrimSpace(text), " ") || !packedNames().MatchString(text) {
		return text
	}
	rows := strings.Split(strings.TrimSpace(text), "/")
	uneven := func(row string) bool { return utf8.RuneCountInString(row) != utf8.RuneCountInString(rows[0]) }
	if parted := strings.Split(strings.TrimSpace(text), ""); !slices.ContainsFunc(rows, uneven) &&
		len(slices.DeleteFunc(slices.Clone(parted), func(c string) bool { _, ok := nameOf(c); return !ok })) > 1 {
		return strings.Join(parted, " ")
	}
	return text
}

// namedBoard reads cells as names, after they have made no ordinary board for some cause.
func namedBoard(shape *puzzle.Shape, cells []token, cause error) (puzzle.Board, error) {
	labels, letters := make([]int, len(cells)), 0
	isX := func(t token) bool { return strings.EqualFold(t.text, "x") }
	lettered := slices.ContainsFunc(cells, func(t token) bool { return t.isName() && t.text != "?" && !isX(t) }) ||
		slices.ContainsFunc(cells, func(t token) bool { return t.text == "X" }) && !slices.ContainsFunc(cells, token.isNumber)
	for i, t := range cells {
		switch label, isName := nameOf(t.text); {
		case isX(t) && !lettered: // the blank
		case isName:
			labels[i], letters = label, letters+1
		case t.value == minusOne || 0 <= t.value && t.value <= puzzle.MaxNumber:
			labels[i] = t.value
		case t.value != markToken && !t.namesBlank():
			return puzzle.Board{}, cause
		}
	}
	if x := slices.Index(labels, puzzle.Letter('X')); x >= 0 && len(labels) > minPacked && isAlphabet(slices.Delete(slices.Clone(labels), x, x+1)) {
		labels[x], letters = puzzle.Blank, letters-1 // it is the odd one out
	}
	board, err := puzzle.NewNamedBoard(shape, labels)
	switch {
	case err != nil && (letters > 1 || strings.Contains(err.Error(), "several") && !strings.Contains(cause.Error(), "several")):
		return board, err
	case err != nil:
		return board, cause
	case slices.Contains(labels, puzzle.Any):
		cause = errors.New("? stands for any tile, so only a goal may have it")
	case board.IsPattern() && letters > 1:
		cause = fmt.Errorf("tile %s appears twice%s", puzzle.LabelText(repeated(board)), howToRepeat)
	case board.IsPattern():
		cause = fmt.Errorf("%w%s", cause, howToRepeat)
	case letters > 1 && (len(labels) == letters+1 || isHexadecimal(board)):
		return board, nil
	}
	return board, excusable{cause}
}

// isAlphabet reports whether the labels are the first letters, and stop short of W. It sorts them.
func isAlphabet(labels []int) bool {
	slices.Sort(labels)
	count := len(labels)
	return labels[0] == puzzle.Letter('A') && labels[count-1] == labels[0]+count-1 && len(slices.Compact(labels)) == count && count <= 'W'-'A'
}

// isHexadecimal reports whether tiles that all differ count from 1 to 9, and on from A.
func isHexadecimal(board puzzle.Board) bool {
	last := board.Shape().Cells() - 1
	return last > 10 && board.Label(9) == 9 && board.Label(10) == puzzle.Letter('A') && board.Label(last) == puzzle.Letter('A')+last-10
}

const howToRepeat = ": if tiles are meant to look alike, write out a goal that has them, as with --goal"

// repeated returns the least label that a pattern has twice.
func repeated(board puzzle.Board) int {
	tile := 2
	for board.Label(tile) != board.Label(tile-1) {
		tile++
	}
	return board.Label(tile)
}

var rangeDash = pattern(`([\pL\d])\s*\p{Pd}\s*([\pL\d])`)

// ParseTiles reads a list of tiles' labels: numbers, letters, or ranges such as 1-4. The blank is 0 or any mark for it.
func ParseTiles(text string) (labels []int, _ error) {
	label := func(word string) (int, bool) {
		t := newToken(word)
		if t.isName() {
			return nameOf(word)
		} else if t.value == markToken {
			return puzzle.Blank, true
		}
		return t.value, minusOne <= t.value && t.value <= puzzle.MaxNumber
	}
	for _, word := range tokenTexts(rangeDash().ReplaceAllString(text, "$1-$2")) {
		low, high, isRange := strings.Cut(word, "-")
		if !isRange || low == "" {
			low, high = word, word
		}
		first, firstOK := label(low)
		last, lastOK := label(high)
		if !firstOK || !lastOK || last == puzzle.Any || last < first || len(labels)+last-first > puzzle.MaxCells {
			return nil, fmt.Errorf("%.24q is not a tile", word)
		}
		for ; first <= last; first++ {
			labels = append(labels, first)
		}
	}
	if labels == nil {
		return nil, errors.New("the list is empty")
	}
	return labels, nil
}
