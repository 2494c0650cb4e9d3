// Package request is what the faces of the program share: it checks options once, turns boards into
// result rows, and runs batches of them in order. It opens no files and holds no search logic.
package request

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/slide/slide"
	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
)

// singleTile is the metric in which every tile slid is one move.
const singleTile = "single"

// Options are a user's choices as they were given. The zero value of each is its default.
type Options struct {
	Goal      string // a goal's name, or a board
	Size      string
	Moves     string
	Metric    string
	Optimal   bool
	TimeLimit time.Duration
	NodeLimit int64
}

// A Request is Options that have been checked. It is safe for concurrent use.
type Request struct {
	// Progress, if set before the first Solve, hears of long work. Several goroutines may call it at once.
	Progress func(slide.Progress)

	options Options
	shape   *puzzle.Shape
	style   notation.MoveStyle
	goals   goals
}

// New checks the options. Any error is the user's.
func New(options Options) (*Request, error) {
	switch {
	case cmp.Or(options.Metric, singleTile) != singleTile:
		return nil, fmt.Errorf("the metric %q is not supported: choose single", options.Metric)
	case options.TimeLimit < 0:
		return nil, errors.New("the time limit cannot be negative")
	case options.NodeLimit < 0:
		return nil, errors.New("the node limit cannot be negative")
	}
	r := &Request{options: options}
	var err error
	if r.style, err = notation.ParseMoveStyle(cmp.Or(options.Moves, string(notation.BlankLetters))); err != nil {
		return nil, err
	}
	if options.Size != "" {
		if r.shape, err = notation.ParseSize(options.Size); err != nil {
			return nil, err
		}
	}
	if err := r.goals.choose(options.Goal, r.shape); err != nil {
		return nil, err
	}
	return r, nil
}

// Shape returns the shape that the user gave for all boards, or nil.
func (r *Request) Shape() *puzzle.Shape { return r.shape }

// Check returns the row that says whether the board can reach the goal.
func (r *Request) Check(input Input) Row {
	row := Row{Label: input.Label, Board: input.Board, Style: r.style}
	if input.Err != nil {
		row.Status, row.Reason = Invalid, input.Err.Error()
		return row
	}
	row.Goal, row.GoalName = r.goals.on(input.Board.Shape()), r.goals.name
	if shape := row.Goal.Shape(); !shape.Equal(input.Board.Shape()) {
		row.refuse(input, fmt.Errorf("the board is %v, but the goal is %v", input.Board.Shape(), shape))
		return row
	}
	row.Status = Solvable
	if ok, reason := row.Board.CanReach(row.Goal); !ok {
		row.Status, row.Reason = Unsolvable, reason
		row.Reachable = r.goals.reachable(row.Board)
		if i, j, ok := row.Board.Repair(row.Goal); ok {
			row.Swap = []int{row.Board.Tile(i), row.Board.Tile(j)}
		}
	}
	return row
}

// Solve returns the row that holds the board's solution, or says why there is none.
// An error means that the program or its environment failed.
func (r *Request) Solve(ctx context.Context, solver *slide.Solver, input Input) (Row, error) {
	row := r.Check(input)
	if row.Status != Solvable {
		return row, nil
	}
	result, err := solver.Solve(ctx, row.Board, r.solverOptions(row.Goal))
	if errors.Is(err, slide.ErrInvalid) {
		row.refuse(input, err)
		return row, nil
	}
	row.Status, row.Reason, row.Result = Status(result.Status), result.Reason, result
	if r.options.Optimal && row.Status == Solved && !result.Optimal {
		row.Status, row.Reason = Stopped, "the solution found is not proven shortest"
	}
	return row, err
}

// Parallel reports whether the input is best solved beside others, rather than alone on all cores.
func (r *Request) Parallel(solver *slide.Solver, input Input) bool {
	return input.Err != nil || solver.Parallel(input.Board, r.solverOptions(r.goals.on(input.Board.Shape())))
}

func (r *Request) solverOptions(goal puzzle.Board) slide.Options {
	return slide.Options{
		Goal:      goal,
		TimeLimit: r.options.TimeLimit,
		NodeLimit: r.options.NodeLimit,
		Progress:  r.Progress,
	}
}
