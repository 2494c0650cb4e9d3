package slide

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"time"

	"github.com/slide/slide/internal/solve"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/work"
)

// ErrInvalid is wrapped by errors about a request that cannot be served as it stands.
var ErrInvalid = solve.ErrInvalid

// A Solver solves boards and keeps the tables that it builds, so it gets faster with use.
// It is safe for concurrent use.
type Solver solve.Solver

func (s *Solver) inner() *solve.Solver { return (*solve.Solver)(s) }

// NewSolver returns a Solver. It does no work until asked to.
func NewSolver(config Config) *Solver {
	if config.Notify == nil {
		config.Notify = func(string) {}
	}
	jobs, memory := cmp.Or(max(0, config.Jobs), runtime.GOMAXPROCS(0)), cmp.Or(max(0, config.Memory), DefaultMemory)
	return (*Solver)(solve.New(config.CacheDir, jobs, memory, config.Notify))
}

// Close deletes the checkpoints of the long searches that finished, unless one was stopped.
// Call it, if at all, after the last use of the Solver has returned.
func (s *Solver) Close() error { return s.inner().Close() }

// Solve searches for a path from board to the goal. An unsolvable board, a limit and the end of ctx
// are outcomes, told by the result's Status, and not errors.
func (s *Solver) Solve(ctx context.Context, board puzzle.Board, options Options) (Result, error) {
	return s.solve(ctx, options, &solve.Job{Board: board})
}

// All is like Solve, but counts the shortest solutions, and calls visit, unless it is nil, with each.
// If a limit cuts the count short the status is Stopped. Of the textbook algorithms, only ids and
// idastar can do this.
func (s *Solver) All(ctx context.Context, board puzzle.Board, options Options, visit func([]puzzle.Move)) (Result, error) {
	var count int64
	var fault error
	goal, _ := goalFor(board, options.Goal) // solve reports the error
	result, err := s.solve(ctx, options, &solve.Job{Board: board, Every: func(moves []puzzle.Move) {
		count, fault = count+1, cmp.Or(fault, replay(board, moves, goal))
		if fault == nil && visit != nil {
			visit(moves)
		}
	}})
	result.Count = count
	return result, cmp.Or(err, fault)
}

// solve completes a job from the options, has it done, and replays the answer.
func (s *Solver) solve(ctx context.Context, o Options, j *solve.Job) (r Result, err error) {
	began := time.Now()
	if err := o.Check(); err != nil {
		return Result{}, err
	}
	j.Goal, err = goalFor(j.Board, o.Goal)
	if err != nil {
		return Result{}, err
	}
	j.Metric, j.Effort, j.Optimal, j.TimeLimit, j.NodeLimit = cmp.Or(o.Metric, puzzle.SingleTile), o.Effort, o.Optimal, o.TimeLimit, o.NodeLimit
	j.Progress, j.Textbook, j.Heuristic, j.Stages = o.Progress, o.searchOptions(), o.Heuristic, o.Stages
	j.Improved = o.Improved
	if j.Stages != "" && j.Every != nil {
		return Result{}, solve.Invalid("stages do not give shortest solutions, so there are none to list")
	}
	if err := j.Metric.Suits(j.Board.Shape()); err != nil {
		return Result{}, solve.Invalid("%v", err)
	}
	if ok, reason := j.Board.CanReach(j.Goal); !ok && !o.NoCheck {
		return Result{Status: Unsolvable, Reason: reason, Goal: j.Goal, Metric: j.Metric, Elapsed: time.Since(began)}, nil
	}
	found, err := s.inner().Solve(ctx, j)
	if err != nil {
		return Result{}, solve.Invalid("%v", err)
	}
	if end := found.Closest; found.Found || !end.IsZero() {
		if found.Found {
			end = j.Goal
		}
		if err := replay(j.Board, found.Moves, end); err != nil {
			return Result{}, err
		}
	}
	r = Result{
		Status: Solved, Stop: found.Stop, unproven: found.Unproven, Goal: j.Goal, Moves: found.Moves, Length: j.Board.Shape().Length(found.Moves, j.Metric), Metric: j.Metric,
		Closest: found.Closest, Optimal: found.Optimal, LowerBound: found.LowerBound, Algorithm: found.Algorithm, Heuristic: found.Heuristic,
		Examined: found.Examined, Expanded: found.Expanded, Generated: found.Generated, Memory: found.Memory, Elapsed: time.Since(began),
		Peaks: found.Peaks, Cost: o.Cost.Of(j.Board, found.Moves, j.Metric), MoveCost: o.Cost,
	}
	if j.Stages != "" && found.Found {
		r.Stages = j.Stages.Split(j.Board, j.Goal, r.Moves, j.Metric)
	}
	if r.Stop == nil && found.Found && o.Optimal && !r.Optimal {
		r.Stop = ErrNotProven
	}
	if r.Stop != nil {
		r.Status, r.Reason, r.Algorithm = Stopped, work.Reason(r.Stop), cmp.Or(r.Algorithm, string(cmp.Or(o.Algorithm, Auto)))
	} else if !found.Found {
		r.Status, r.Reason = Unsolvable, "the search ran out of boards to try"
	}
	return r, nil
}

// replay checks a path by the rules of the puzzle alone.
func replay(board puzzle.Board, moves []puzzle.Move, want puzzle.Board) error {
	if end, err := board.Apply(moves...); err != nil || !end.Meets(want) {
		return fmt.Errorf("internal fault: the path found for %v does not lead to %v", board, want)
	}
	return nil
}

func goalFor(board, goal puzzle.Board) (_ puzzle.Board, err error) {
	if board.IsZero() {
		return goal, solve.Invalid("there is no board")
	} else if goal.IsZero() {
		goal, _ = board.Shape().Goal(puzzle.Last) // every shape has it
	}
	if goal, err = goal.GoalFor(board); err != nil {
		return goal, solve.Invalid("%v", err)
	}
	return goal, nil
}
