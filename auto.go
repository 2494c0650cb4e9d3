package slide

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/internal/engine/beam"
	"github.com/slide/slide/internal/engine/exact"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/search"
)

// exactAlgorithm names the exact engine. It is IDA* at heart, but searches other nodes than the textbook's.
const exactAlgorithm = "exact"

var errEffort = errors.New("the effort ran out")

// isSmall reports whether the exact engine can be expected to solve any board of the shape at once.
func isSmall(shape *puzzle.Shape) bool { return shape.IsRectangle() && shape.Cells() <= 16 }

// effort returns how long to work on the job's board, which is negative for no longer than it must.
func (j *job) effort() time.Duration {
	if isSmall(j.board.Shape()) {
		return cmp.Or(j.Effort, time.Minute)
	}
	return cmp.Or(j.Effort, time.Second)
}

// fitsEngine reports whether the exact engine takes the job's board.
func (j *job) fitsEngine() bool {
	shape := j.board.Shape()
	return isSmall(shape) || shape.IsRectangle() && shape.Cells() <= exact.MaxCells && j.Metric == puzzle.SingleTile
}

// auto picks an engine to suit the board.
func (s *Solver) auto(ctx context.Context, j *job) (Result, error) {
	shape := j.board.Shape()
	switch {
	case j.Metric == puzzle.MultiTile && !j.fitsEngine() && (j.Optimal || j.every != nil):
		return Result{}, invalid("in the multi-tile metric, solutions are proven shortest only up to %d cells", exact.MaxMultiTileCells)
	case j.every != nil && !j.fitsEngine():
		j.Algorithm = search.IDAStar
		return s.textbook(ctx, j)
	case j.every != nil || isSmall(shape) && (j.Optimal || shape.Cells() <= 9): // 9 cells take microseconds
		result, _ := s.small(ctx, j)
		return result, nil
	case !isSmall(shape) || j.effort() < 0:
		return s.anytime(ctx, j, Result{}), nil
	}
	working, cancel := context.WithTimeoutCause(ctx, j.effort(), errEffort)
	defer cancel()
	result, stop := s.small(working, j)
	if errors.Is(stop, errEffort) {
		j.Effort = FirstFound
		result = s.anytime(ctx, j, result)
	}
	return result, nil
}

// small leaves a board to the exact engine alone. Only a multi-tile 4x4 or the like can take it long.
func (s *Solver) small(ctx context.Context, j *job) (Result, error) {
	options := exact.Options{NodeLimit: j.NodeLimit}
	if j.Metric == puzzle.SingleTile || j.board.Shape().Cells() <= 12 || j.every != nil {
		return s.exact(ctx, j, options)
	}
	best := s.shortener(j)
	result, stop := s.solveWithCheckpoints(ctx, j, options, best)
	if stop == nil {
		result.Moves, _, _ = best.Best()
	}
	return result, stop
}

func (s *Solver) shortener(j *job) *beam.Shortener {
	return beam.New(j.board, j.Goal, beam.Config{Metric: j.Metric, Jobs: s.jobs, Memory: s.memory / 2, NodeLimit: j.NodeLimit})
}

// exact runs the exact engine. It also returns why that stopped, if it did.
func (s *Solver) exact(ctx context.Context, j *job, options exact.Options) (Result, error) {
	options.Metric, options.Progress, options.Every = j.Metric, engineProgress(j.Progress), j.every
	options.Farm = j.farm()
	found, stop := s.engine.Solve(ctx, j.board, j.Goal, options)
	result := Result{
		Status: Solved, Moves: found.Moves, Optimal: stop == nil, LowerBound: found.LowerBound,
		Algorithm: exactAlgorithm, Heuristic: string(heuristic.PatternName),
		Examined: found.Examined, Expanded: found.Expanded, Generated: found.Generated,
	}
	if stop != nil {
		result.Status, result.Reason = Stopped, stopReason(stop)
	}
	return result, stop
}
