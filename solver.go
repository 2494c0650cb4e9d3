package slide

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"time"

	"github.com/slide/slide/internal/engine/exact"
	"github.com/slide/slide/internal/engine/tables/tablecache"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/search"
)

// ErrInvalid is wrapped by errors about a request that cannot be served as it stands.
var ErrInvalid = errors.New("invalid request")

type invalidError string

func (e invalidError) Error() string { return string(e) }
func (invalidError) Unwrap() error   { return ErrInvalid }

func invalid(format string, args ...any) error { return invalidError(fmt.Sprintf(format, args...)) }

var errTimeLimit = errors.New("the time limit was reached")

const notProven = "the solution found is not proven shortest"

// A Solver solves boards and keeps the tables that it builds, so it gets faster with use.
// It is safe for concurrent use.
type Solver struct {
	jobs        int
	memory      int64
	cache       *tablecache.Cache
	engine      *exact.Engine
	heuristics  heuristics
	checkpoints checkpoints
}

// NewSolver returns a Solver. It does no work until asked to.
func NewSolver(config Config) *Solver {
	jobs := cmp.Or(max(0, config.Jobs), runtime.GOMAXPROCS(0))
	if config.Notify == nil {
		config.Notify = func(string) {}
	}
	cache := tablecache.New(config.CacheDir, jobs, config.Notify)
	memory := cmp.Or(max(0, config.Memory), DefaultMemory)
	s := &Solver{jobs: jobs, memory: memory, cache: cache, engine: exact.New(cache, jobs, memory)}
	if config.CacheDir != "" {
		s.checkpoints.dir, s.checkpoints.notify = filepath.Join(config.CacheDir, "checkpoints"), config.Notify
	}
	return s
}

// Share returns a Solver for the requests of others. It uses the tables of s, but keeps no checkpoints,
// and gives each search at most so many bytes, and so many cores for shortening.
func (s *Solver) Share(jobs int, memory int64) *Solver {
	return &Solver{jobs: max(1, min(jobs, s.jobs)), memory: max(1, memory), cache: s.cache, engine: s.engine}
}

// Close deletes the checkpoints of the long searches that finished, unless one was stopped.
// Call it, if at all, after the last use of the Solver has returned.
func (s *Solver) Close() error { return s.checkpoints.close() }

// Parallel reports whether a batch goes faster with this board solved beside others, one for each job,
// than alone. Either way a search borrows the cores that the Solver has idle.
func (s *Solver) Parallel(board puzzle.Board, options Options) bool {
	if options.textbook() {
		// A search that keeps every node may need all of the memory.
		return options.Trace == nil && (board.Shape().Cells() <= 10 || options.Algorithm.Deepens())
	}
	return isSmall(board.Shape()) || options.Effort < 0 && board.Shape().Cells() <= 1024
}

// Solve searches for a path from board to the goal. An unsolvable board, a limit and the end of ctx
// are outcomes, told by the result's Status, and not errors.
func (s *Solver) Solve(ctx context.Context, board puzzle.Board, options Options) (Result, error) {
	return s.solve(ctx, &job{board: board, Options: options})
}

// All is like Solve, but counts the shortest solutions, and calls visit, unless it is nil, with each.
// If a limit cuts the count short the status is Stopped. Of the textbook algorithms, only ids and
// idastar can do this.
func (s *Solver) All(ctx context.Context, board puzzle.Board, options Options, visit func([]puzzle.Move)) (Result, error) {
	j := &job{board: board, Options: options}
	var count int64
	var fault error
	j.every = func(moves []puzzle.Move) {
		if fault = cmp.Or(fault, replay(board, moves, j.Goal)); fault == nil && visit != nil {
			visit(moves)
		}
		count++
	}
	result, err := s.solve(ctx, j)
	result.Count = count
	return result, cmp.Or(err, fault)
}

// A job is one board to solve.
type job struct {
	board puzzle.Board
	Options
	every func([]puzzle.Move)
	known []puzzle.Move // a solution to start from, if not nil
	floor int           // a lower bound that took no search
}

func (s *Solver) solve(ctx context.Context, j *job) (result Result, err error) {
	began := time.Now()
	if err := j.Check(); err != nil {
		return Result{}, err
	}
	if j.Goal, err = goalFor(j.board, j.Goal); err != nil {
		return Result{}, err
	}
	if j.Metric = cmp.Or(j.Metric, puzzle.SingleTile); j.Metric == puzzle.MultiTile && !j.board.Shape().IsRectangle() {
		return Result{}, invalid("the multi-tile metric needs a rectangle, and this is a %v board", j.board.Shape())
	}
	if ok, reason := j.board.CanReach(j.Goal); !ok && !j.NoCheck {
		return Result{Status: Unsolvable, Reason: reason, Goal: j.Goal, Metric: j.Metric, Elapsed: time.Since(began)}, nil
	}
	if j.TimeLimit > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeoutCause(ctx, j.TimeLimit, errTimeLimit)
		defer cancel()
	}
	var stop error
	switch j.floor, stop = s.floor(ctx, j); {
	case j.known != nil && j.board.Shape().Length(j.known, j.Metric) == j.floor: // it is its own proof
		result = Result{Status: Solved, Moves: j.known, Optimal: true, LowerBound: j.floor}
	case stop != nil:
		result = Result{Status: Stopped, Reason: stopReason(stop), Algorithm: string(cmp.Or(j.Algorithm, Auto))}
	case j.textbook():
		result, err = s.textbook(ctx, j)
	default:
		result, err = s.auto(ctx, j)
	}
	if err != nil {
		return Result{}, err
	}
	if result.Status == Solved || len(result.Moves) > 0 {
		end := j.Goal
		if !result.Closest.IsZero() {
			end = result.Closest
		}
		if err := replay(j.board, result.Moves, end); err != nil {
			return Result{}, err
		}
	}
	if !result.Optimal && result.Status != Unsolvable {
		result.LowerBound = max(result.LowerBound, j.floor)
	}
	if j.Optimal && result.Status == Solved && !result.Optimal {
		result.Status, result.Reason = Stopped, notProven
	}
	result.Length, result.Metric = j.board.Shape().Length(result.Moves, j.Metric), j.Metric
	result.Goal, result.Elapsed = j.Goal, time.Since(began)
	return result, nil
}

// floor returns the lower bound that takes no search. Off a rectangle each misplaced tile needs a map of the
// distances to its home, and on a huge board those take seconds, so there it obeys the limits.
// If it is stopped, the sum so far is still a bound.
func (s *Solver) floor(ctx context.Context, j *job) (bound int, stop error) {
	shape := j.board.Shape()
	if shape.IsRectangle() || shape.Cells() <= 1024 {
		return j.board.LowerBound(j.Goal, j.Metric), nil
	}
	homes, room := j.Goal.Places(), s.memory
	for cell, tile := range j.board.Tiles() {
		if tile == puzzle.Blank || cell == homes[tile] {
			continue
		}
		if room -= 2 * int64(shape.Cells()); room < 0 {
			return bound, search.ErrMemoryLimit
		}
		if ctx.Err() != nil {
			return bound, context.Cause(ctx)
		}
		bound += shape.Distance(cell, homes[tile])
	}
	return bound, nil
}

// replay checks a path by the rules of the puzzle alone.
func replay(board puzzle.Board, moves []puzzle.Move, want puzzle.Board) error {
	if end, err := board.Apply(moves...); err != nil || !end.Equal(want) {
		return fmt.Errorf("internal fault: the path found for %v does not lead to %v", board, want)
	}
	return nil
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
