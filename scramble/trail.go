package scramble

import (
	"math/bits"
	"slices"

	"github.com/slide/slide/puzzle"
)

// A trail leads from the goal to a board by moves that each take a tile further from home. Its length
// is then the Manhattan distance, so it is a shortest path, and that takes no search to prove.
type trail struct {
	end   puzzle.Board
	cells []int // that the blank has been on, in order
}

// trailPatience is how many steps may pass without a longer trail before the longest must do.
const trailPatience = 1 << 18

// startOnTrail begins at the end of a trail that is as long as the target, or else the longest found.
// At a dead end it backs up: mostly a little, and now and then a long way.
func startOnTrail(t *task, c climber) (puzzle.Board, int, error) {
	cursor, shape, homes := t.goal.Cursor(), t.goal.Shape(), t.goal.Places()
	cells := []int{t.goal.Blank()}
	var longest, outward []int
	for idle := 0; len(cells) <= c.target && idle < trailPatience; idle++ {
		if err := t.spend(1); err != nil {
			return puzzle.Board{}, 0, err
		}
		if err := t.fit(len(cells), bytesPerBoard); err != nil {
			return puzzle.Board{}, 0, err
		}
		outward = outward[:0]
		board := cursor.Board()
		for _, next := range shape.Neighbors(board.Blank()) {
			if home := homes[board.Tile(next)]; shape.Distance(board.Blank(), home) > shape.Distance(next, home) {
				outward = append(outward, next)
			}
		}
		if len(outward) > 0 {
			cells = append(cells, c.pick(outward))
			cursor.Slide(cells[len(cells)-1])
			continue
		}
		if len(cells) > len(longest) {
			longest, idle = append(longest[:0], cells...), 0
		}
		for range min(len(cells)-1, 1+c.below(4<<bits.TrailingZeros64(c.Uint64()|1<<8))) {
			cells = cells[:len(cells)-1]
			cursor.Slide(cells[len(cells)-1])
		}
	}
	if len(longest) > len(cells) {
		cells, cursor = longest, t.goal.Cursor()
		for _, cell := range cells[1:] {
			cursor.Slide(cell)
		}
	}
	t.trail = trail{cursor.Board(), cells}
	return t.trail.end, len(cells) - 1, nil
}

// back returns the moves from the end of the trail to the goal.
func (t trail) back() (moves []puzzle.Move) {
	for i, cell := range slices.Backward(t.cells[1:]) {
		moves = append(moves, puzzle.Move{From: cell, To: t.cells[i]})
	}
	return moves
}
