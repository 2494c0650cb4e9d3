package solve

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/internal/engine/exact"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/search"
	"github.com/slide/slide/work"
)

// maxCompletions is the most ways of meeting a pattern that are tried one by one.
const maxCompletions = 1 << 20

// A completion is an ordinary goal that meets a pattern, and a length that no way to it is shorter than.
type completion struct {
	tiles [exact.MaxCells]uint8
	bound uint8
}

// completions returns those that the job's board can reach, the most promising first.
func completions(ctx context.Context, j *Job) (all []completion, _ error) {
	start := j.Board.Unlabelled()
	for goal := range j.Board.Completions(j.Goal, false) {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		goal = goal.Unlabelled()
		if ok, _ := start.CanReach(goal); ok {
			c := completion{bound: uint8(start.LowerBound(goal, j.Metric))}
			for cell := range start.Shape().Cells() {
				c.tiles[cell] = uint8(goal.Tile(cell))
			}
			all = append(all, c)
		}
	}
	slices.SortStableFunc(all, func(a, b completion) int { return cmp.Compare(a.bound, b.bound) })
	return all, nil
}

// proveCompletions has the exact engine try each completion for a solution shorter than the best, within so many nodes,
// and records what it finds. With every, the best is a shortest already, and it lists all that are as short.
func (r *run) proveCompletions(ctx context.Context, nodes int64, every func([]puzzle.Move)) Outcome {
	j, start, goal := r.job, r.job.Board.Unlabelled(), r.job.Board.Unlabelled().Cursor()
	outcome := Outcome{Algorithm: exactAlgorithm, Heuristic: string(heuristic.PatternName)}
	all, err := completions(ctx, j)
	if err != nil {
		outcome.Stop = err
		return outcome
	}
	untried := math.MaxInt // a bound for the completions that are left
	for _, c := range all {
		options := exact.Options{Metric: j.Metric, NodeLimit: min(nodes-outcome.Examined, r.best.NodesLeft()), Progress: j.Progress, Every: every, Farm: r.solver.farm}
		if _, length, ok := r.best.Best(); ok && every != nil {
			options.Upper = length + 1
		} else if ok {
			options.Upper = length
		}
		if _, _, ok := r.best.Best(); ok && int(c.bound) >= options.Upper {
			break
		} else if options.NodeLimit <= 0 {
			untried, outcome.Stop = int(c.bound), work.ErrNodeLimit
			break
		}
		for cell := range start.Shape().Cells() {
			goal.Put(cell, int(c.tiles[cell]))
		}
		found, stop := r.solver.exact.Solve(ctx, start, goal.Board(), options)
		r.best.record(Outcome{
			Result:    search.Result{Found: found.Moves != nil, Moves: found.Moves, Counters: found.Counters},
			Algorithm: outcome.Algorithm, Heuristic: outcome.Heuristic,
		})
		outcome.Examined, outcome.Stop = outcome.Examined+found.Examined, cmp.Or(stop, context.Cause(ctx))
		if outcome.Stop != nil {
			untried = int(c.bound)
			break
		}
	}
	_, length, _ := r.best.Best()
	r.best.record(Outcome{Result: search.Result{LowerBound: min(length, untried)}})
	return outcome
}
