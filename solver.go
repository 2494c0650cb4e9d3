package slide

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

	"github.com/slide/slide/internal/optimal"
	"github.com/slide/slide/internal/tablecache"
	"github.com/slide/slide/puzzle"
)

// ErrInvalid is wrapped by errors about a request that cannot be served as it stands.
var ErrInvalid = errors.New("invalid request")

type invalidError string

func (e invalidError) Error() string { return string(e) }
func (invalidError) Unwrap() error   { return ErrInvalid }

func invalid(format string, args ...any) error { return invalidError(fmt.Sprintf(format, args...)) }

var errTimeLimit = errors.New("the time limit was reached")

// A Solver solves boards and keeps the tables that it builds, so it gets faster with use.
// It is safe for concurrent use.
type Solver struct {
	cache  *tablecache.Cache
	engine *optimal.Engine
}

// NewSolver returns a Solver. It does no work until asked to.
func NewSolver(config Config) *Solver {
	jobs := cmp.Or(max(0, config.Jobs), runtime.GOMAXPROCS(0))
	if config.Notify == nil {
		config.Notify = func(string) {}
	}
	cache := tablecache.New(config.CacheDir, jobs, config.Notify)
	return &Solver{cache, optimal.New(cache, jobs, cmp.Or(config.Memory, DefaultMemory))}
}

// Close releases the tables that were read from the cache folder. Call it, if at all, after the last
// use of the Solver has returned.
func (s *Solver) Close() error { return s.cache.Close() }

// Parallel reports whether a batch goes faster with this board solved beside others, one for each job,
// than alone. Either way a search borrows the cores that the Solver has idle.
func (s *Solver) Parallel(board puzzle.Board, _ Options) bool { return board.Shape().Cells() <= 16 }

// Solve searches for a path from board to the goal. An unsolvable board, a limit and the end of ctx
// are outcomes, told by the result's Status, and not errors.
func (s *Solver) Solve(ctx context.Context, board puzzle.Board, options Options) (Result, error) {
	began := time.Now()
	goal, err := goalFor(board, options.Goal)
	if err != nil {
		return Result{}, err
	}
	if ok, reason := board.CanReach(goal); !ok {
		return Result{Status: Unsolvable, Reason: reason, Goal: goal, Elapsed: time.Since(began)}, nil
	}
	if cells := board.Shape().Cells(); cells > optimal.MaxCells {
		return Result{}, invalid("the board has %d cells, and the solver takes up to %d", cells, optimal.MaxCells)
	}
	if options.TimeLimit > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeoutCause(ctx, options.TimeLimit, errTimeLimit)
		defer cancel()
	}
	found, stop := s.engine.Solve(ctx, board, goal, optimal.Options{
		NodeLimit: options.NodeLimit, Progress: engineProgress(options.Progress),
	})
	result := Result{
		Status: Solved, Goal: goal, Moves: found.Moves, Optimal: stop == nil, LowerBound: found.LowerBound,
		Algorithm: "idastar", Heuristic: "pattern",
		Examined: found.Examined, Expanded: found.Expanded, Generated: found.Generated,
	}
	if stop != nil {
		result.Status, result.Reason = Stopped, stopReason(stop)
		result.LowerBound = max(result.LowerBound, board.Manhattan(goal))
	} else if end, err := board.Apply(result.Moves...); err != nil || !end.Equal(goal) {
		return Result{}, fmt.Errorf("internal fault: the path found for %v does not lead to the goal", board)
	}
	result.Elapsed = time.Since(began)
	return result, nil
}

func goalFor(board, goal puzzle.Board) (puzzle.Board, error) {
	switch {
	case board.IsZero():
		return goal, invalid("there is no board")
	case goal.IsZero():
		return board.Shape().Goal(puzzle.Last)
	case !goal.Shape().Equal(board.Shape()):
		return goal, invalid("the board is %v but the goal is %v", board.Shape(), goal.Shape())
	}
	return goal, nil
}

func stopReason(cause error) string {
	switch {
	case errors.Is(cause, context.Canceled):
		return "interrupted"
	case errors.Is(cause, context.DeadlineExceeded):
		return errTimeLimit.Error()
	}
	return cause.Error()
}

func engineProgress(progress func(Progress)) func(optimal.Progress) {
	if progress == nil {
		return nil
	}
	return func(p optimal.Progress) { progress(Progress(p)) }
}
