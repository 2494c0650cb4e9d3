package request

import (
	"errors"
	"regexp"
	"strings"

	"github.com/slide/slide/notation"
)

// A solution may have these, but in a scramble they mean something else.
var (
	numberedLine = regexp.MustCompile(`(?m)^\s*\d+[.)]\s`)
	quotedMove   = regexp.MustCompile(`(^|\W)['‘][\pL(]`)
)

// Scrambled returns the board that some moves make of the goal, as an input. Flag is what the user calls the option Moves.
func (r *Request) Scrambled(moves, source, flag string) (Input, error) {
	if r.Shape() == nil && r.goals.board.IsZero() {
		return Input{}, errors.New("a scramble does not show the size of its board: give that too")
	}
	if len(numberedLine.FindAllString(moves, 2)) > 1 {
		return Input{}, errors.New(source + " is a numbered list: give one at a time")
	} else if strings.ContainsAny(moves, "'’′") && !quotedMove.MatchString(moves) {
		return Input{}, errors.New(source + " has a prime, which is no move here: write the opposite letter")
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
