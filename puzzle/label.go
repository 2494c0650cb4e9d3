package puzzle

import (
	"errors"
	"slices"
)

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
