// Package request is what the faces of the program share: it checks options once, and turns boards into
// result rows. It opens no files and holds no search logic.
package request

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/solve"
	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/search"
)

// MaxListed is how many of a board's shortest solutions are kept. Any more are only counted.
const MaxListed = 100_000

// A Request is Options that have been checked. It is safe for concurrent use.
type Request struct {
	// Progress, if set before the first Solve, hears of long work. Several goroutines may call it at once.
	Progress func(slide.Progress)
	// Improved is like Progress, for [slide.Options.Improved].
	Improved func([]puzzle.Move)

	options Options
	boards  notation.Options
	style   notation.MoveStyle
	goals   goals
	search  slide.Options // lacks what depends on the board: Goal and Estimator
}

// New checks the options. Any error is the user's.
func New(options Options) (r *Request, err error) {
	r = &Request{options: options}
	if r.boards, err = options.boards(); err != nil {
		return nil, err
	}
	if r.style, err = options.moveStyle(); err != nil {
		return nil, err
	}
	if err = r.goals.choose(options.Goal, r.boards); err != nil {
		return nil, err
	}
	r.boards.Goal = r.goals.board
	if r.goals.part, err = parsePart(options.Only); err != nil {
		return nil, err
	}
	if r.search, err = options.search(); err != nil {
		return nil, err
	}
	return r, nil
}

// Options returns the options as they were given.
func (r *Request) Options() Options { return r.options }

// Shape returns the shape that the user gave for all boards, or nil.
func (r *Request) Shape() *puzzle.Shape { return r.boards.Shape }

// Goal returns the goal for work that reads no boards. It is 3x3 unless the options give another shape.
func (r *Request) Goal() (puzzle.Board, error) {
	goal, err := r.wholeGoal()
	if err != nil {
		return goal, err
	}
	return r.goals.only(goal)
}

func (r *Request) wholeGoal() (puzzle.Board, error) {
	if !r.goals.board.IsZero() {
		return r.goals.board, nil
	}
	square, _ := puzzle.Rectangle(3, 3)
	return cmp.Or(r.Shape(), square).Goal(r.goals.name)
}

// Notation returns how the boards are to be read.
func (r *Request) Notation() notation.Options { return r.boards }

// Read returns the one board that text holds, with any label and goal that come with it.
func (r *Request) Read(text, source string) Input {
	boards := r.boards
	boards.Name = source
	entry, err := boards.ParseEntry(text)
	return Input{Entry: entry, Source: source, Err: err}
}

// Pose returns the row of a board and its goal. It has no status, unless that is Invalid.
func (r *Request) Pose(input Input) Row {
	row := Row{Index: input.Index, Label: input.Label, Board: input.Board, Style: r.style, Textbook: r.search.Algorithm != ""}
	if input.Err != nil {
		row.Status, row.Reason = Invalid, input.Err.Error()
		return row
	}
	row.Goal, row.GoalName = r.goals.of(input.Entry)
	if row.Goal.IsZero() {
		_, err := input.Board.Shape().Goal(row.GoalName)
		row.refuse(input, err)
		return row
	}
	var err error
	if row.Goal, err = r.goals.forBoard(&row); err != nil {
		row.refuse(input, err)
	} else if !r.goals.part.isWhole() {
		row.GoalName = ""
	}
	return row
}

// Check returns the row that says whether the board can reach the goal.
func (r *Request) Check(input Input) Row {
	row := r.Pose(input)
	if row.Status == Invalid {
		return row
	}
	row.Status = Solvable
	if ok, reason := row.Board.CanReach(row.Goal); !ok {
		row.Status, row.Reason = Unsolvable, reason
		if !row.Board.IsPattern() {
			row.Reachable = r.goals.reachable(row.Board)
		}
		if i, j, ok := row.Board.Repair(row.Goal); ok {
			row.Swap = row.Board.Labels([]int{row.Board.Tile(i), row.Board.Tile(j)})
		}
	}
	return row
}

// Solve returns the row that holds the board's solution, or says why there is none. An error means
// that no board will fare better: the program or its environment failed, or (slide.ErrInvalid) an
// option does not apply to the shape that all boards have.
func (r *Request) Solve(ctx context.Context, solver *slide.Solver, input Input) (Row, error) {
	row := r.Begin(input)
	if !r.NeedsSearch(&row) {
		return row, nil
	}
	result, err := r.Search(ctx, solver, &row)
	err = r.Conclude(input, &row, result, err)
	return row, err
}

// Begin is Check before a search. It also refuses a board whose shortest solution could not be written.
func (r *Request) Begin(input Input) Row {
	row := r.Check(input)
	if row.Status == Solvable && r.style == notation.States && row.Board.Shape().IsRectangle() { // elsewhere even the bound takes long
		if err := FitsMemory(r.options.Memory, row.Board.LowerBound(row.Goal, r.search.Metric), row.Board, r.style); err != nil {
			row.refuse(input, err)
		}
	}
	return row
}

// NeedsSearch reports whether a row from Begin still lacks its answer.
func (r *Request) NeedsSearch(row *Row) bool {
	return row.Status == Solvable || row.Status == Unsolvable && r.options.NoCheck
}

// Conclude completes a row with what Search returned. Its error is that of Solve.
func (r *Request) Conclude(input Input, row *Row, result slide.Result, err error) error {
	if errors.Is(err, slide.ErrInvalid) && r.Shape() == nil {
		row.Swap = nil
		row.refuse(input, err)
		return nil
	}
	if cause := FitsMemory(r.options.Memory, len(result.Moves)*max(1, len(row.Solutions)), row.Board, r.style); cause != nil {
		row.refuse(input, cause)
		return err
	}
	row.Status, row.Reason, row.Result = Status(result.Status), result.Reason, result
	if row.Status != Unsolvable {
		row.Swap = nil // a search that stopped has not shown the need for one
	}
	return err
}

// Search searches for the row's goal, and fills in its Solutions if they are wanted.
func (r *Request) Search(ctx context.Context, solver *slide.Solver, row *Row) (result slide.Result, err error) {
	options := r.solverOptions(row.Goal)
	if r.options.Estimator != nil {
		if options.Estimator, err = r.options.Estimator(ctx, row.Goal); err != nil {
			return result, err
		}
	}
	return Guarded(ctx, options.Estimator, func(ctx context.Context) (slide.Result, error) { return r.searchWith(ctx, solver, row, options) })
}

func (r *Request) searchWith(ctx context.Context, solver *slide.Solver, row *Row, options slide.Options) (slide.Result, error) {
	if !r.options.All {
		return solver.Solve(ctx, row.Board, options)
	}
	row.Solutions = [][]puzzle.Move{}
	return solver.All(ctx, row.Board, options, func(moves []puzzle.Move) {
		if len(row.Solutions) < cmp.Or(r.options.Listed, MaxListed) {
			row.Solutions = append(row.Solutions, slices.Clone(moves))
		}
	})
}

// Parallel reports whether the input is best solved beside others, rather than alone on all cores.
func (r *Request) Parallel(input Input) bool {
	j := r.job(input)
	return input.Err != nil || j.RunsBeside()
}

// Span returns how long the search for the input can be expected to take.
func (r *Request) Span(input Input) solve.Span {
	if input.Err != nil {
		return solve.Instant
	}
	j := r.job(input)
	return j.Span()
}

// job returns what decides the plan.
func (r *Request) job(input Input) solve.Job {
	o := &r.search
	j := solve.Job{
		Board: input.Board, Metric: o.Metric, Effort: o.Effort, Optimal: o.Optimal, TimeLimit: o.TimeLimit, NodeLimit: o.NodeLimit,
		Textbook: search.Options{Algorithm: o.Algorithm, Trace: o.Trace},
	}
	j.Stages, j.Explain = o.Stages, o.Explain
	if input.Err == nil && (r.options.Only != "" || r.goals.board.IsNamed() || input.Goal.IsNamed()) {
		if row := r.Pose(input); row.Status != Invalid {
			j.Goal = row.Goal
		}
	}
	if r.options.All {
		j.Every = func([]puzzle.Move) {}
	}
	return j
}

func (r *Request) solverOptions(goal puzzle.Board) slide.Options {
	options := r.search
	options.Goal, options.Progress, options.Improved = goal, r.Progress, r.Improved
	return options
}
