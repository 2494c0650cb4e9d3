package puzzle

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"
)

// NewNamedBoard returns the board that has labels[i] on cell i. A label is a number, a [Letter] or [Any], and
// may repeat. The blank is -1, or else 0. A goal with Any need not have one.
//
// Such a goal is met when each of its cells, but for those with Any, holds a tile with that label.
// Tiles are numbered in the order of their labels. An error about one cell is a [*TileError].
func NewNamedBoard(shape *Shape, labels []int) (Board, error) {
	if len(labels) != shape.Cells() {
		return Board{}, fmt.Errorf("a %v board has %d cells, not %d", shape, shape.Cells(), len(labels))
	}
	blank := min(0, slices.Min(labels))
	first := slices.Index(labels, blank)
	for cell, label := range labels {
		switch {
		case label < -1 || label > MaxNumber && label != Any && (label > Any || !utf8.ValidRune(rune(label-MaxNumber))):
			return Board{}, &TileError{cell, fmt.Sprintf("%d is not a tile's label", label)}
		case label == blank && cell != first:
			return Board{}, &TileError{cell, "the blank appears twice" + severalBlanks}
		}
	}
	if first < 0 && !slices.Contains(labels, Any) {
		return Board{}, errors.New("the blank is missing")
	}
	return newNamedBoard(shape, labels, first), nil
}

// newNamedBoard is given the blank's cell. If that is negative, the blank stands on the last cell with Any.
func newNamedBoard(shape *Shape, written []int, blank int) Board {
	cells := make([]int, len(written))
	for cell, label := range slices.Backward(written) {
		cells[cell] = cell
		if blank < 0 && label == Any {
			blank = cell
		}
	}
	cells = append([]int{blank}, slices.Delete(cells, blank, blank+1)...)
	slices.SortStableFunc(cells[1:], func(a, b int) int { return cmp.Compare(written[a], written[b]) })
	l, tiles := &labelling{labels: make([]int, len(cells)), named: true}, make([]int, len(cells))
	for tile, cell := range cells {
		tiles[cell], l.labels[tile] = tile, written[cell]
		l.pattern = l.pattern || written[cell] == Any || tile > 0 && written[cell] == l.labels[tile-1]
	}
	return Board{contents: &contents{shape: shape, tiles: tiles, blank: blank, labelling: l}}
}

// IsPattern reports whether some of the board's labels repeat or are [Any], so that several arrangements of tiles meet it.
func (b Board) IsPattern() bool {
	return b.contents != nil && b.labelling != nil && b.labelling.pattern
}

// HasAny reports whether some label is [Any], as only a goal's may be.
func (b Board) HasAny() bool { return b.IsPattern() && slices.Contains(b.labelling.labels, Any) }

// IsNamed reports whether the board's labels are names, as for [NewNamedBoard], and not just a way to count its tiles.
func (b Board) IsNamed() bool { return b.contents != nil && b.labelling != nil && b.labelling.named }

// LookAlikes groups the tiles by their labels. The blank comes first, alone.
func (b Board) LookAlikes() [][]int {
	group, byLabel := make([]int, len(b.tiles)), map[int]int{}
	for tile := 1; tile < len(group); tile++ {
		group[tile] = cmp.Or(byLabel[b.Label(tile)], len(byLabel)+1)
		byLabel[b.Label(tile)] = group[tile]
	}
	return groups(group, len(byLabel)+1)
}

// Meets reports whether b is the goal or, if that is a pattern, one of the boards that it stands for.
func (b Board) Meets(goal Board) bool {
	if b.IsZero() || goal.IsZero() || !goal.IsPattern() {
		return b.Equal(goal)
	}
	return b.shape.Equal(goal.shape) && b.Kinds(goal).Met(b)
}

// MovesUntil returns as many of some legal moves from b as it takes to meet the goal, or all if they never do.
func (b Board) MovesUntil(goal Board, moves []Move) []Move {
	kinds, cursor, wrong := b.Kinds(goal), b.Cursor(), 0
	count := func(cell, times int) {
		if !kinds.Accepts(cell, cursor.board.tiles[cell]) {
			wrong += times
		}
	}
	for cell := range b.tiles {
		count(cell, 1)
	}
	for i, move := range moves {
		if wrong == 0 {
			return moves[:i]
		}
		count(move.From, -1)
		count(move.To, -1)
		cursor.Slide(move.To)
		count(move.From, 1)
		count(move.To, 1)
	}
	return moves
}

// Only returns the goal that asks of some cells what b does, and has [Any] elsewhere.
func (b Board) Only(cells []int) Board {
	written, blank := slices.Repeat([]int{Any}, len(b.tiles)), -1
	for _, cell := range cells {
		written[cell] = b.Label(b.tiles[cell])
	}
	if written[b.blank] != Any {
		blank = b.blank
	}
	if !slices.Contains(written, Any) {
		return b
	}
	return newNamedBoard(b.shape, written, blank)
}

// Masked returns the board as the goal sees it: each tile that it does not name has the label [Any].
// The tiles keep their numbers.
func (b Board) Masked(goal Board) Board {
	if !goal.IsPattern() {
		return b
	}
	return b.labelled(b.Kinds(goal).masked)
}

// GoalFor returns the goal as it applies to a board, or says why the board's tiles can never meet it. Goals
// that only count their tiles go by those numbers, whatever the labels, so the default goal puts letters in order.
func (b Board) GoalFor(board Board) (Board, error) {
	switch {
	case !b.shape.Equal(board.shape):
		return b, fmt.Errorf("the board is %v, but the goal is %v", board.shape, b.shape)
	case !b.IsNamed() && !board.IsPattern():
		return b.LabelledLike(board), nil
	case board.HasAny():
		return b, errors.New("? stands for any tile, so only a goal may have it")
	case b.HasAny() && b.Label(Blank) == 0 && board.Label(Blank) == -1:
		b = newNamedBoard(b.shape, b.Labels(b.tiles), -1) // where tiles count from 0, that is a tile
	}
	return b, board.Kinds(b).Err()
}

// Fits names a tile that the goal has more of than b does, going by their labels, if there is one.
func (b Board) Fits(goal Board) error { return newKinds(b, goal).Err() }

// Example returns a board that meets the goal. Where that has [Any] it has the least numbers that the goal
// does not name or, among letters, the first such letters.
func (b Board) Example() Board {
	if !b.HasAny() {
		return b
	}
	written, named, next := b.Labels(b.tiles), map[int]bool{}, 1
	for _, label := range written {
		named[label] = true
	}
	if slices.ContainsFunc(written, IsLetter) && len(written) <= 26 {
		next = Letter('A')
	}
	written[b.blank] = min(0, written[b.blank])
	for cell, label := range written {
		for label == Any && named[next] {
			next++
		}
		if label == Any {
			written[cell], named[next] = next, true
		}
	}
	return newNamedBoard(b.shape, written, b.blank)
}
