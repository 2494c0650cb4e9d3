package slide

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"

	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/puzzle"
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

func searchProgress(progress func(Progress)) func(int, search.Counters) {
	if progress == nil {
		return nil
	}
	return func(bound int, c search.Counters) { progress(Progress{LowerBound: bound, Examined: c.Examined}) }
}

// heuristics keeps the last few that were made, since some have tables.
type heuristics struct {
	mu     sync.Mutex
	recent []madeHeuristic
}

type madeHeuristic struct {
	name heuristic.Name
	goal puzzle.Board
	heuristic.Heuristic
}

func (h *heuristics) get(ctx context.Context, name heuristic.Name, goal puzzle.Board) (heuristic.Heuristic, error) {
	h.mu.Lock()
	recent := h.recent
	h.mu.Unlock()
	if i := slices.IndexFunc(recent, func(m madeHeuristic) bool { return m.name == name && m.goal.Equal(goal) }); i >= 0 {
		return recent[i].Heuristic, nil
	}
	made, err := heuristic.New(ctx, name, goal)
	if err == nil {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.recent = append([]madeHeuristic{{name, goal, made}}, h.recent[:min(len(h.recent), 7)]...)
	}
	return made, err
}
