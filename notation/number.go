package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/slide/slide/puzzle"
)

// A builder makes boards of lines, given what the user has said about all of them.
type builder struct {
	format   Format
	anyTiles bool // the goal excuses tiles that repeat
	lettered bool // it has letters, so any letter is a tile
	lenient  bool // the text may be a goal itself, so all is excused that can be
	given    *puzzle.Shape
	size     size                   // of the given shape
	shapes   map[size]*puzzle.Shape // so that boards of one size share theirs
	written  []int                  // reused
}

func newBuilder(o Options) *builder {
	b := &builder{format: o.Format, anyTiles: o.Goal.IsNamed(), given: o.Shape, shapes: map[size]*puzzle.Shape{}}
	b.lettered = b.anyTiles && slices.ContainsFunc(o.Goal.Labels(o.Goal.Tiles()), puzzle.IsLetter)
	if o.Shape != nil {
		b.size = sizeOf(o.Shape)
	}
	return b
}

// board is the fifth stage. It finds the walls, the blank, and the numbering of the tiles.
func (b *builder) board(s size, l *line) (board puzzle.Board, err error) {
	var walls []int
	written, least := b.written[:0], puzzle.MaxCells
	for _, row := range l.rows {
		for i := range row {
			if t := &row[i]; t.value == wallToken {
				walls = append(walls, len(written)+len(walls))
			} else if t.namesBlank() {
				written, least = append(written, markToken), markToken
			} else {
				written, least = append(written, t.value), min(least, t.value)
			}
		}
	}
	shape, err := b.shape(s, walls)
	if b.written = written; err != nil {
		return board, err
	}
	numbered := [][]int{nil}
	if least != puzzle.Blank || walls != nil {
		numbered = numberings(shape, markBlank(written), written)
	}
	for _, labels := range numbered {
		board, err = puzzle.NewLabelledBoard(shape, written, labels)
		if err == nil {
			return board, nil
		}
	}
	bad, ok := errors.AsType[*puzzle.TileError](err)
	if !ok {
		return board, err
	}
	cells := slices.DeleteFunc(l.cells(), func(t token) bool { return t.value == wallToken })
	t := cells[bad.Cell]
	if (t.isWord() || t.isName() && t.value > 0) && !t.namesBlank() {
		err = notATile(t.text)
	}
	if !l.trimmed || !slices.ContainsFunc(cells, func(t token) bool { return t.isNumber() || t.text == "?" }) {
		board, err = namedBoard(shape, cells, err)
	}
	if err != nil {
		err = &Error{Line: int(t.line), Cause: err}
	}
	return board, err
}

// markBlank gives the blank its label, which it returns. It is a mark or 0, or else the odd one out: a word, or the one
// number that is too large. Only beside a -1 may tiles count from 0.
func markBlank(written []int) (blank int) {
	if slices.Contains(written, minusOne) && slices.Contains(written, 0) {
		blank = minusOne
	}
	odd := slices.IndexFunc(written, func(value int) bool { return value <= 0 && value >= markToken })
	if most := slices.Max(written); odd < 0 && slices.Min(written) < 0 {
		written[slices.Index(written, slices.Min(written))] = blank
	} else if at := slices.Index(written, most); odd < 0 && most >= len(written) && !slices.Contains(written[at+1:], most) {
		written[at] = blank
	}
	for cell, value := range written {
		if value == minusOne || value == markToken {
			written[cell] = blank
		}
	}
	return blank
}

func (b *builder) shape(s size, walls []int) (shape *puzzle.Shape, err error) {
	const maxShapes = 32 // keeps memory constant on input of ever new sizes
	switch {
	case walls == nil && b.given != nil:
		return b.given, nil
	case walls == nil && b.shapes[s] != nil:
		return b.shapes[s], nil
	case s.flat:
		return nil, errors.New("a board on an adjacency table has no walls")
	case len(b.shapes) == maxShapes:
		clear(b.shapes)
	}
	shape, err = puzzle.Walled(s.width, s.height, walls)
	if walls == nil {
		b.shapes[s] = shape
	} else if err == nil && b.given != nil && !b.given.IsRectangle() && !shape.Equal(b.given) {
		err = errors.New("the walls are not those of the shape given")
	}
	return shape, err
}

// numberings returns the likely ways to label the tiles, upwards from the blank's label; nil is from 0.
// Numbers may skip the walls, as those lie when the blank is first or last.
func numberings(shape *puzzle.Shape, blank int, written []int) [][]int {
	skips := shape.IsGrid() && !shape.IsRectangle() && slices.Max(written)-blank >= shape.Cells()
	if blank == puzzle.Blank && !skips {
		return [][]int{nil}
	}
	first, last := []int{blank}, []int{blank}
	for tile := 1; tile < shape.Cells(); tile++ {
		spot := func(cell int) int { return cell }
		if width, _ := shape.Size(); skips {
			spot = func(cell int) int { x, y := shape.Position(cell); return y*width + x }
		}
		first, last = append(first, blank+spot(tile)), append(last, blank+spot(tile-1)+1)
	}
	return [][]int{first, last}
}

// diagnose improves on an error about the number of tokens, if one is a word, or if one more could make a board.
func (l *line) diagnose(oneShort bool, err error) error {
	cells, seen := l.cells(), map[int]bool{}
	for _, t := range cells {
		seen[max(0, t.value)] = true
		if t.isWord() && !t.namesBlank() {
			return &Error{Line: int(t.line), Cause: notATile(t.text)}
		}
	}
	var missing []string
	for tile := range len(cells) + 1 {
		if !seen[tile] {
			missing = append(missing, strings.Replace(fmt.Sprintf("tile %d is missing", tile), "tile 0", "the blank", 1))
		}
	}
	if !oneShort || len(cells) <= minPacked || len(missing) != 1 {
		return err
	} else if len(l.rows) > 1 {
		return fmt.Errorf("%w: %s", err, missing[0])
	}
	return errors.New(missing[0])
}
