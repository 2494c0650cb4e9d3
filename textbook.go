package slide

import (
	"cmp"
	"context"
	"runtime"

	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/search"
)

func (o Options) searchOptions() search.Options {
	return search.Options{
		Algorithm: o.Algorithm, Heuristic: o.Estimator, Weight: o.Weight, Order: o.Order,
		Duplicates: o.Duplicates, NodeLimit: o.NodeLimit, Trace: o.Trace,
	}
}

// textbook runs an algorithm of package search.
func (s *Solver) textbook(ctx context.Context, j *job) (Result, error) {
	options, result := j.searchOptions(), Result{Algorithm: string(j.Algorithm)}
	options.Every, options.MemoryLimit = j.every, s.memory
	if s.Parallel(j.board, j.Options) {
		options.MemoryLimit = max(1, s.memory/int64(s.jobs))
	}
	options.Progress = searchProgress(j.Progress)
	switch {
	case j.Estimator != nil:
		result.Heuristic = "custom"
	case j.Algorithm == search.Best:
		result.Heuristic = string(heuristic.SimilarityName)
	case j.Algorithm.Informed():
		name := cmp.Or(j.Heuristic, heuristic.ManhattanName)
		var err error
		if options.Heuristic, err = s.heuristics.get(ctx, name, j.Goal); ctx.Err() != nil {
			result.Status, result.Reason = Stopped, stopReason(context.Cause(ctx))
			return result, nil
		} else if err != nil {
			return Result{}, invalid("%v", err)
		}
		result.Heuristic = string(name)
	}

	found, err := search.Run(ctx, j.board, j.Goal, options)
	if err != nil {
		return Result{}, invalid("%v", err)
	}
	if found.Memory > 32<<20 {
		runtime.GC() // or the next search's nodes would pile on top of these
	}
	switch {
	case found.Stop != nil:
		result.Status, result.Reason = Stopped, stopReason(found.Stop)
	case found.Found:
		result.Status = Solved
	default:
		result.Status, result.Reason = Unsolvable, "the search ran out of boards to try"
	}
	result.Moves, result.Closest, result.Optimal, result.LowerBound = found.Moves, found.Closest, found.Optimal, found.LowerBound
	result.Examined, result.Expanded, result.Generated, result.Memory = found.Examined, found.Expanded, found.Generated, found.Memory
	return result, nil
}
