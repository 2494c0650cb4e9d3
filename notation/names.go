package notation

import (
	"cmp"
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

// isNames reports whether a line's letters and "?" are tiles. One letter among numbers is rather a label or the blank.
func isNames(text string) bool {
	if !mayHaveNames(text) {
		return false
	}
	names, numbers, marks := 0, 0, 0
	for _, word := range tokenTexts(spaced(text)) {
		if _, ok := nameOf(word); ok {
			names++
		} else if t := newToken(word); t.isMark() || t.namesBlank() || t.value == wallToken {
			marks++
		} else if t.value > 0 {
			numbers++
		} else if t.isWord() && !t.isArrow() {
			return false
		}
	}
	return names > 1 || names == 1 && strings.Contains(text, "?") || names == 1 && numbers == 0 && (marks > 0 || strings.ContainsRune(strings.Map(canonical, text), ','))
}

// showsTiles reports whether some text has what may be a board.
func showsTiles(text string) bool { return hasDigit(text) || isNames(text) }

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
	for i, t := range cells {
		switch label, isName := nameOf(t.text); {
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
	case letters > 1 && (len(labels) == letters+1 || board.Label(len(labels)-1-letters) == len(labels)-1-letters): // any numbers count from 1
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

const howToRepeat = ": if tiles are meant to look alike, write out a goal that has them, as with --goal"

// repeated returns the least label that a pattern has twice.
func repeated(board puzzle.Board) int {
	tile := 2
	for board.Label(tile) != board.Label(tile-1) {
		tile++
	}
	return board.Label(tile)
}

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
	for _, word := range tokenTexts(text) {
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

// tileText returns how the tile on a cell is written as one to slide. If another within a move's reach looks
// the same, it adds the way that it goes and the tiles that go with it; or, off a grid, its cell.
func tileText(board puzzle.Board, cell int, metric puzzle.Metric) string {
	shape, label := board.Shape(), board.Label(board.Tile(cell))
	text, alike := puzzle.LabelText(label), func(other int) bool { return other != cell && board.Label(board.Tile(other)) == label }
	if !board.IsPattern() || !slices.ContainsFunc(shape.Reach(board.Blank(), metric), alike) {
		return text
	} else if !shape.IsGrid() {
		return fmt.Sprintf("%s@%d", text, cell)
	}
	steps := shape.Steps(board.Blank(), cell, metric)
	text += map[puzzle.Direction]string{puzzle.Up: "↓", puzzle.Down: "↑", puzzle.Left: "→", puzzle.Right: "←"}[shape.Direction(steps[0])]
	if len(steps) > 1 {
		text += fmt.Sprint(len(steps))
	}
	return text
}

var errNotNames = errors.New("the solution is not a list of the board's tiles")

// names reads the tiles to slide on a board of names, as tileText writes them.
func (w *walk) names(text string) error {
	words := tokenTexts(strings.ToUpper(text[strings.LastIndexByte(text, ':')+1:]))
	if len(words) == 0 {
		return errNotNames
	}
	known := map[string]bool{}
	for tile := 1; tile < w.board().Shape().Cells(); tile++ {
		known[puzzle.LabelText(w.board().Label(tile))] = true
	}
	for _, word := range words {
		bare := word[:cmp.Or(1+strings.IndexAny(word, "↑↓←→@"), 1+len(word))-1]
		if !known[bare] {
			return errNotNames
		} else if w.Fault == "" {
			w.slideNamed(word, bare)
		}
	}
	return nil
}

func (w *walk) slideNamed(word, bare string) {
	board, fault := w.board(), "tile %s is not next to the blank"
	for _, metric := range []puzzle.Metric{puzzle.SingleTile, w.rules.Metric} {
		for _, cell := range board.Shape().Reach(board.Blank(), metric) {
			if text := tileText(board, cell, metric); text == word && w.goTo(cell) {
				return
			} else if word == bare && puzzle.LabelText(board.Label(board.Tile(cell))) == bare {
				fault = "two tiles %s could slide: say which, as in " + text
			}
		}
	}
	w.refuse(fault, word)
}
