// Package eight is the classic 8-puzzle assignment, in which a state is one integer. Its searches return
// shortest solutions (A* if its heuristic never overestimates), and a duplicate tile or an illegal move
// is an error, never a corrupt state.
//
// Squares are numbered 0 to 8 in reading order, and the blank is tile 0. The operations are those of the
// Lisp library of Russell and Norvig's Artificial Intelligence: A Modern Approach:
//
//	8-puzzle-itdeep     IterativeDeepening    8-puzzle-ref       State.Tile
//	8-puzzle-a*         AStar                 blank-square       State.BlankSquare
//	num-wrong-tiles     NumWrongTiles         neighbors          Neighbors
//	manhattan-distance  ManhattanDistance     move-blank         State.MoveBlank
//	8-puzzle-state      NewState              8-puzzle-location  Location
//	random states       Random                8-puzzle-print     State.Print
package eight

import (
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/scramble"
)

// A State is the sum of tile × 9^square over the nine squares.
type State int

// Goal is the snail, 1 2 3/8 0 4/7 6 5.
const Goal State = 247893796

const side = 3

var goal, _ = Goal.Board()

// NewState returns the state that has these nine tiles, in reading order.
func NewState(tiles ...int) (State, error) {
	board, err := puzzle.NewBoard(goal.Shape(), tiles)
	if err != nil {
		return 0, err
	}
	return stateOf(board), nil
}

// Random returns the state after the blank has taken so many random steps from the goal.
// It can be solved in that many moves or fewer.
func Random(steps int, random *rand.Rand) State { return stateOf(scramble.Walk(goal, steps, random)) }

func stateOf(board puzzle.Board) State {
	state, _ := notation.ToBase9(board) // every board here is 3x3
	return State(state)
}

// Board returns the state as a board for the other packages, or says why the number is not a state.
func (s State) Board() (puzzle.Board, error) { return notation.FromBase9(int(s)) }

// Tile returns the tile on a square.
func (s State) Tile(square int) (int, error) {
	board, err := s.Board()
	if err == nil {
		err = checkSquare(square)
	}
	if err != nil {
		return 0, err
	}
	return board.Tile(square), nil
}

// BlankSquare returns the square that the blank is on.
func (s State) BlankSquare() (int, error) {
	board, err := s.Board()
	if err != nil {
		return 0, err
	}
	return board.Blank(), nil
}

// MoveBlank returns the state after the blank has moved from its square to a neighbouring one.
func (s State) MoveBlank(from, to int) (State, error) {
	board, err := s.Board()
	if err == nil {
		board, err = board.Apply(Move{From: from, To: to})
	}
	if err != nil {
		return 0, err
	}
	return stateOf(board), nil
}

// Print writes three rows, with a space before each tile and "." for the blank.
func (s State) Print(w io.Writer) error {
	board, err := s.Board()
	if err != nil {
		return err
	}
	var text strings.Builder
	for row := range strings.Lines(notation.Draw(board)) {
		text.WriteString(" " + row)
	}
	_, err = io.WriteString(w, text.String())
	return err
}

// Neighbors returns the squares next to one, in ascending order.
func Neighbors(square int) ([]int, error) {
	if err := checkSquare(square); err != nil {
		return nil, err
	}
	return slices.Clone(goal.Shape().Neighbors(square)), nil
}

// Location returns a square's column and row, counted from the bottom left: square 0 is at (0, 2).
func Location(square int) (x, y int, err error) {
	if err := checkSquare(square); err != nil {
		return 0, 0, err
	}
	x, y = goal.Shape().Position(square)
	return x, side - 1 - y, nil
}

func checkSquare(square int) error {
	if square < 0 || square >= side*side {
		return fmt.Errorf("there is no square %d: they are numbered 0 to 8", square)
	}
	return nil
}
