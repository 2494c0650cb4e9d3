package solve

import (
	"context"
	"errors"
	"math"
	"time"

	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/internal/engine/exact"
	"github.com/slide/slide/search"
	"github.com/slide/slide/work"
)

// exactAlgorithm names the exact engine. It is IDA* at heart, but searches other nodes than the textbook's.
const exactAlgorithm = "exact"

// exactThenFirst leaves a small board to the exact engine. If that runs out of time or nodes, any solution is
// better than none. It returns why the proof stopped, if it did.
func (r *run) exactThenFirst(ctx context.Context) (stop error) {
	proving := ctx
	if limit := r.job.exactTime(r.plan); limit > 0 {
		var cancel context.CancelFunc
		proving, cancel = context.WithTimeoutCause(ctx, limit, work.ErrTimeLimit)
		defer cancel()
	}
	if r.job.Goal.IsPattern() {
		stop = r.provePattern(proving, math.MaxInt64).Stop
	} else {
		stop = r.proveWithTables(proving, exact.Options{NodeLimit: r.job.NodeLimit}, r.plan.saves).Stop
	}
	if _, _, found := r.best.Best(); !found && !errors.Is(stop, context.Canceled) {
		// On so small a board this is over in moments, even if the proof has overrun its share.
		_ = r.shorten().First(context.WithoutCancel(ctx), time.Time{}) // if it fails too, the first reason stands
		if r.job.Goal.IsPattern() {                                    // its proof may have been out of reach from the start
			r.shorten().Try(context.WithoutCancel(ctx), int(firstSolutionTime/beamNode/4))
		}
	}
	return stop
}

// proveWithTables searches for a solution shorter than the best, from a checkpoint if it saves them, and records what it finds.
func (r *run) proveWithTables(ctx context.Context, options exact.Options, saves bool) Outcome {
	done := func(Outcome) {}
	if saves {
		done = r.solver.checkpoints.attach(r.job, r.best, &options)
	}
	if _, length, ok := r.best.Best(); ok {
		options.Upper = length
	}
	outcome := r.searchTables(ctx, options)
	r.best.record(outcome)
	done(outcome)
	return outcome
}

func (r *run) searchTables(ctx context.Context, options exact.Options) Outcome {
	j := r.job
	options.Metric, options.Progress, options.Every, options.Farm = j.Metric, j.Progress, j.Every, r.solver.farm
	found, stop := r.solver.exact.Solve(ctx, j.Board, j.Goal, options)
	return Outcome{Result: search.Result{
		Found: found.Moves != nil, Moves: found.Moves, Optimal: stop == nil, Stop: stop, LowerBound: found.LowerBound, Counters: found.Counters,
	}, Algorithm: exactAlgorithm, Heuristic: string(heuristic.PatternName)}
}
