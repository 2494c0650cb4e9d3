package notation

import (
	"errors"
	"fmt"
	"slices"

	"github.com/slide/slide/puzzle"
)

// A builder turns tokens into boards: it finds their walls, their blank and how they are numbered.
type builder struct {
	given  *puzzle.Shape
	size   size // of the given shape
	shapes shapeCache
	tiles  []int // reused
}

func newBuilder(shape *puzzle.Shape) builder {
	b := builder{given: shape, shapes: shapeCache{}}
	if shape != nil {
		b.size = sizeOf(shape)
	}
	return b
}

func (b *builder) board(s size, tokens []token) (puzzle.Board, error) {
	var walls []int
	hasBlank, hasMinusOne, hasZero := false, false, false
	b.tiles = b.tiles[:0]
	for spot, t := range tokens {
		if t.value == wallToken {
			walls = append(walls, spot)
			continue
		}
		b.tiles = append(b.tiles, t.value)
		hasBlank, hasMinusOne, hasZero = hasBlank || t.isBlank(), hasMinusOne || t.value == minusOne, hasZero || t.value == 0
	}
	shape, err := b.shape(s, walls, len(tokens))
	if err != nil {
		return puzzle.Board{}, err
	}
	blank := puzzle.Blank // as it is labelled
	if hasMinusOne && hasZero {
		blank = minusOne
	}
	for cell, tile := range b.tiles {
		if tile < 0 || !hasBlank && tile >= len(b.tiles) && (tile == len(tokens) || tile == len(b.tiles) && !slices.Contains(b.tiles, len(tokens))) {
			b.tiles[cell], hasBlank = blank, true
		}
	}
	if len(b.tiles) != shape.Cells() || blank == puzzle.Blank && (walls == nil || slices.Max(b.tiles) < len(b.tiles)) {
		return puzzle.NewBoard(shape, b.tiles)
	}
	return labelledBoard(shape, b.tiles, numberings(shape, blank))
}

func (b *builder) shape(s size, walls []int, spots int) (*puzzle.Shape, error) {
	switch {
	case walls == nil && b.given != nil:
		return b.given, nil
	case walls == nil:
		return b.shapes.get(s)
	case s.flat:
		return nil, errors.New("a board on an adjacency table has no walls")
	case spots != s.cells():
		return nil, fmt.Errorf("a %v board has %d cells and walls, not %d", s, s.cells(), spots)
	}
	shape, err := puzzle.Walled(s.width, s.height, walls)
	if err == nil && b.given != nil && !b.given.IsRectangle() && !shape.Equal(b.given) {
		err = errors.New("the walls are not those of the shape given")
	}
	return shape, err
}

// numberings returns the ways to label tiles upwards from the blank's label: without gaps, or
// skipping the walls as they lie when the blank is first, or when it is last.
func numberings(shape *puzzle.Shape, blank int) [][]int {
	plain, first, last := []int{blank}, []int{blank}, []int{blank}
	for tile := 1; tile < shape.Cells(); tile++ {
		plain = append(plain, blank+tile)
	}
	if !shape.IsGrid() {
		return [][]int{plain}
	}
	width, _ := shape.Size()
	spot := func(cell int) int { x, y := shape.Position(cell); return y*width + x }
	for tile := 1; tile < shape.Cells(); tile++ {
		first, last = append(first, blank+spot(tile)), append(last, blank+spot(tile-1)+1)
	}
	return [][]int{plain, first, last}
}

// labelledBoard returns the board whose tiles are written in one of the numberings.
// If none fits, the error says how they differ from the last.
func labelledBoard(shape *puzzle.Shape, written []int, numberings [][]int) (puzzle.Board, error) {
	sorted := slices.Sorted(slices.Values(written))
	if !slices.ContainsFunc(numberings, func(labels []int) bool { return slices.Equal(labels, sorted) }) {
		return puzzle.Board{}, misnumbered(sorted, numberings[len(numberings)-1])
	}
	for cell, label := range written {
		written[cell], _ = slices.BinarySearch(sorted, label)
	}
	board, err := puzzle.NewBoard(shape, written)
	if err != nil {
		return board, err
	}
	return board.WithLabels(sorted)
}

// misnumbered names a difference between two sorted lists of equal length.
func misnumbered(written, labels []int) error {
	lacks := func(list []int, label int) bool { _, found := slices.BinarySearch(list, label); return !found }
	missing := labels[slices.IndexFunc(labels, func(label int) bool { return lacks(written, label) })]
	i := 0
	for !lacks(labels, written[i]) && (i == 0 || written[i] != written[i-1]) {
		i++
	}
	if lacks(labels, written[i]) {
		return fmt.Errorf("tile %d has no place on this board and %d is missing", written[i], missing)
	}
	return fmt.Errorf("tile %d appears twice and %d is missing", written[i], missing)
}
