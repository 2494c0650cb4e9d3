package request

import (
	"errors"

	"github.com/slide/slide/notation"
)

// Scrambled returns the board that some moves make of the goal, as an input. Flag is what the user calls the option Moves.
func (r *Request) Scrambled(moves, source, flag string) (Input, error) {
	if r.Shape() == nil && r.goals.board.IsZero() {
		return Input{}, errors.New("a scramble does not show the size of its board: give that too")
	}
	goal, err := r.wholeGoal()
	if err != nil {
		return Input{}, err
	}
	start := Input{Entry: notation.Entry{Board: goal.Example()}, Source: source}
	row, path := r.Path(Submission{Input: start, Solution: moves, SolutionSource: source}, flag)
	switch row.Status {
	case Invalid:
		return Input{}, errors.New(row.Reason)
	case Wrong:
		return Input{}, errors.New(source + ": " + row.Reason)
	}
	start.Board, err = start.Board.Apply(path...)
	return start, err
}
