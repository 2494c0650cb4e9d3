package notation

import (
	"fmt"

	"github.com/slide/slide/puzzle"
)

const (
	base      = 9
	maxBase9  = 387420489 - 1 // nine digits
	base9Side = 3
)

var base9Shape, _ = puzzle.Rectangle(base9Side, base9Side)

// FromBase9 returns the 3x3 board whose state is the sum of tile × 9^cell, cells counting from 0
// in reading order.
func FromBase9(state int) (puzzle.Board, error) {
	if state < 0 || state > maxBase9 {
		return puzzle.Board{}, fmt.Errorf("%d is not a base-9 state: those lie between 0 and %d", state, maxBase9)
	}
	var tiles [base]int
	for cell, rest := 0, state; rest > 0; cell, rest = cell+1, rest/base {
		tiles[cell] = rest % base
	}
	board, err := puzzle.NewBoard(base9Shape, tiles[:])
	if err != nil {
		return board, fmt.Errorf("%d is not a base-9 state: %w", state, err)
	}
	return board, nil
}

// ToBase9 is the inverse of [FromBase9]. Only a 3x3 board has a base-9 state.
func ToBase9(board puzzle.Board) (int, error) {
	if board.IsZero() || !board.Shape().Equal(base9Shape) {
		return 0, fmt.Errorf("only a %v board has a base-9 state", base9Shape)
	}
	state := 0
	for cell := base - 1; cell >= 0; cell-- {
		state = state*base + board.Tile(cell)
	}
	return state, nil
}
