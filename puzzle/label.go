package puzzle

import (
	"errors"
	"fmt"
	"slices"
)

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
		return "the blank appears twice and " + lack + ": boards with several blanks are not supported"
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
	return b.labelled(slices.Clone(labels)), nil
}

// LabelledLike returns the board with the labels of other, which must have as many cells.
func (b Board) LabelledLike(other Board) Board {
	if b.IsZero() || b.labels == nil && other.labels == nil {
		return b
	}
	return b.labelled(other.labels)
}

func (b Board) labelled(labels []int) Board {
	c := *b.contents
	c.labels = labels
	return Board{contents: &c}
}

// Label returns the number that is written on tile: tile itself, unless the board has labels.
func (b Board) Label(tile int) int {
	if b.labels == nil {
		return tile
	}
	return b.labels[tile]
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
func (b Board) TileLabelled(label int) (tile int, ok bool) {
	if b.labels == nil {
		return label, 0 <= label && label < len(b.tiles)
	}
	return slices.BinarySearch(b.labels, label)
}
