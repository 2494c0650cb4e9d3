package puzzle

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"sync/atomic"
	"unicode/utf8"
)

// Any is the label of "?": in a goal, a cell that any tile may end on, or the blank if the goal does not place it.
const Any = math.MaxInt32

// MaxNumber is the largest label that is a number. Letters come after it.
const MaxNumber = 999_999_999

// Letter returns the label that is written as a letter.
func Letter(r rune) int { return MaxNumber + int(r) }

// IsLetter reports whether a label is a letter.
func IsLetter(label int) bool { return MaxNumber < label && label < Any }

// AppendLabel appends a label as it is written: a number, a letter or "?".
func AppendLabel(text []byte, label int) []byte {
	if uint(label) < 10 { // a shortcut that is inlined
		return append(text, '0'+byte(label))
	}
	return appendLongLabel(text, label)
}

func appendLongLabel(text []byte, label int) []byte {
	switch {
	case uint(label) < 100:
		return append(text, '0'+byte(label/10), '0'+byte(label%10))
	case label <= MaxNumber:
		return strconv.AppendInt(text, int64(label), 10)
	case label == Any:
		return append(text, '?')
	}
	return utf8.AppendRune(text, rune(label-MaxNumber))
}

// LabelText returns what [AppendLabel] appends.
func LabelText(label int) string { return string(AppendLabel(nil, label)) }

// A labelling says what is written on the tiles of some boards.
type labelling struct {
	labels []int // by tile
	// named labels tell which tile of a goal is meant. Others are only another way to count.
	named   bool
	pattern bool                  // some label repeats, or is Any
	maskOf  *Kinds                // that made these labels, if some did
	kinds   atomic.Pointer[Kinds] // the latest that were made for a goal with these labels
}

// A TileError says why a cell cannot hold what is written on it.
type TileError struct {
	Cell   int
	Reason string
}

func (e *TileError) Error() string { return e.Reason }

// NewLabelledBoard is like [NewBoard], but is given the label on each cell. The labels are as for
// [Board.WithLabels], or nil for the tiles' own numbers.
func NewLabelledBoard(shape *Shape, written, labels []int) (b Board, err error) {
	if len(written) != shape.Cells() {
		return Board{}, fmt.Errorf("a %v board has %d cells, not %d", shape, shape.Cells(), len(written))
	}
	b = Board{contents: &contents{shape: shape, tiles: make([]int, len(written))}}
	if labels != nil {
		if b, err = b.WithLabels(labels); err != nil {
			return Board{}, err
		}
	}
	seen, bad := append(make([]bool, 0, 64), make([]bool, len(written))...), -1
	tiles := b.tiles
	for cell, tile := range written {
		ok := uint(tile) < uint(len(seen))
		if labels != nil {
			tile, ok = b.TileLabelled(tile)
		}
		if ok && !seen[tile] {
			tiles[cell], seen[tile] = tile, true
		} else if bad < 0 {
			bad = cell
		}
	}
	if bad >= 0 {
		return Board{}, &TileError{bad, b.misplaced(written[bad], slices.Index(seen, false))}
	}
	b.blank = slices.Index(b.tiles, Blank)
	return b, nil
}

const severalBlanks = ": boards with several blanks are not supported"

// misplaced says what is wrong with a label that has taken the place of some tile.
func (b Board) misplaced(label, missing int) string {
	lack := "the blank is missing"
	if missing != Blank {
		lack = fmt.Sprintf("%d is missing", b.Label(missing))
	}
	switch tile, ok := b.TileLabelled(label); {
	case !ok:
		return fmt.Sprintf("tile %d is out of range (%d to %d) and %s", label, b.Label(1), b.Label(len(b.tiles)-1), lack)
	case tile == Blank:
		return "the blank appears twice and " + lack + severalBlanks
	}
	return fmt.Sprintf("tile %d appears twice and %s", label, lack)
}

// WithLabels returns the board with labels[tile] written on each tile, for people who do not count
// from 1 to n-1. The labels must ascend, from 0 or -1 for the blank. They show in [Board.String] and
// pass to every board that is made from this one, but play no part in moves or in [Board.Equal].
func (b Board) WithLabels(labels []int) (Board, error) {
	if len(labels) != len(b.tiles) || labels[Blank] != 0 && labels[Blank] != -1 {
		return Board{}, errors.New("labels must start with 0 or -1 for the blank, and have one for each tile")
	}
	for tile := 1; tile < len(labels); tile++ {
		if labels[tile] <= labels[tile-1] {
			return Board{}, errors.New("labels must ascend")
		}
	}
	return b.labelled(&labelling{labels: slices.Clone(labels)}), nil
}

// LabelledLike returns the board with the labels of other, which must have as many cells.
func (b Board) LabelledLike(other Board) Board {
	if b.IsZero() || b.labelling == other.labelling {
		return b
	}
	return b.labelled(other.labelling)
}

// Unlabelled returns the board with each tile's own number on it, so that no two look alike.
func (b Board) Unlabelled() Board { return b.labelled(nil) }

func (b Board) labelled(l *labelling) Board {
	c := *b.contents
	c.labelling = l
	return Board{contents: &c}
}

// Label returns what is written on tile: tile itself, unless the board has labels.
func (b Board) Label(tile int) int {
	if b.labelling == nil {
		return tile
	}
	return b.labelling.labels[tile]
}

// Labels returns the label of each of the tiles.
func (b Board) Labels(tiles []int) []int {
	labels := make([]int, len(tiles))
	for i, tile := range tiles {
		labels[i] = b.Label(tile)
	}
	return labels
}

// TileLabelled is the inverse of [Board.Label]. It reports whether any tile, or the blank, has that label.
// Of several it returns the first.
func (b Board) TileLabelled(label int) (tile int, ok bool) {
	switch {
	case b.labelling == nil:
		return label, 0 <= label && label < len(b.tiles)
	case b.labelling.pattern:
		tile = slices.Index(b.labelling.labels, label)
		return max(0, tile), tile >= 0
	}
	return slices.BinarySearch(b.labelling.labels, label)
}
