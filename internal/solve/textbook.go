package solve

import (
	"cmp"
	"context"

	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/search"
	"github.com/slide/slide/work"
)

// textbook runs an algorithm of package search. Without one named, it is listing solutions with IDA*.
func (r *run) textbook(ctx context.Context) (outcome Outcome, err error) {
	j, options := r.job, r.job.Textbook
	options.Algorithm, options.Every, options.NodeLimit = cmp.Or(options.Algorithm, search.IDAStar), j.Every, j.NodeLimit
	options.Metric, options.MemoryLimit, options.Progress = j.Metric, r.memory, searchProgress(j.Progress)
	outcome.Algorithm = string(options.Algorithm)
	switch {
	case options.Heuristic != nil:
		outcome.Heuristic = "custom"
	case options.Algorithm == search.Best:
		outcome.Heuristic = string(heuristic.SimilarityName)
	case options.Algorithm.Informed():
		name := cmp.Or(j.Heuristic, heuristic.ManhattanName)
		options.Heuristic, err = r.solver.Heuristic(ctx, name, j)
		outcome.Stop = context.Cause(ctx)
		if outcome.Stop != nil {
			return outcome, nil
		} else if err != nil {
			return outcome, err
		}
		outcome.Heuristic, options.MemoryLimit = string(name), min(r.memory, r.solver.searchMemory(false)) // it may have loaded tables
	}
	outcome.Result, err = search.Run(ctx, j.Board, j.Goal, options)
	return outcome, err
}

func searchProgress(progress func(work.Progress)) func(int, work.Counters) {
	if progress == nil {
		return nil
	}
	return func(bound int, c work.Counters) { progress(work.Progress{LowerBound: bound, Examined: c.Examined}) }
}
