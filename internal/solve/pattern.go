package solve

import (
	"context"
	"errors"
	"math"
	"slices"
	"sync/atomic"

	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/internal/engine/exact"
	"github.com/slide/slide/internal/engine/tables"
	"github.com/slide/slide/internal/engine/tables/abstraction"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/search"
	"github.com/slide/slide/work"
)

// What work costs, in nodes of the exact engine: a node of A*, and ruling out one completion.
const (
	starNodeCost   = 20
	completionCost = 300
)

// patternTiers holds the tiers for one pattern, and the work that has gone towards paying for them.
type patternTiers struct {
	shape  *puzzle.Shape
	kinds  *puzzle.Kinds
	metric puzzle.Metric
	tiers  []abstraction.Tier
	items  [][]tables.Item
	spent  atomic.Int64
}

func (s *Solver) tiersFor(j *Job) *patternTiers {
	shape, kinds := j.Board.Shape(), j.Board.Kinds(j.Goal)
	t, ok := s.patterns.find(func(t *patternTiers) bool {
		return t.metric == j.Metric && (t.kinds == kinds || t.shape.Equal(shape) && slices.Equal(t.kinds.OfCell, kinds.OfCell) &&
			slices.EqualFunc(t.kinds.Tiles, kinds.Tiles, func(a, b []int) bool { return len(a) == len(b) }))
	})
	if ok {
		return t
	}
	t = &patternTiers{shape: shape, kinds: kinds, metric: j.Metric, tiers: abstraction.Tiers(shape, kinds, j.Metric)}
	for _, tier := range t.tiers {
		var items []tables.Item
		for _, part := range tier {
			items = append(items, tables.AbstractionKey(part.Key))
		}
		t.items = append(t.items, items)
	}
	s.patterns.add(t, 32)
	return t
}

// price returns the work of searching after which tables of some cost are built. It is less than the cost, since a
// search is usually far from done when it is cut short. Tables that take moments are built at the first sign of
// need, so that later runs find them in the cache.
func price(cost int64) int64 {
	const moments, firstSign = 5e6, 100e3
	if cost < moments {
		return min(cost/4, firstSign)
	}
	return cost / 2
}

// choose returns the strongest tier that so much work pays for, of those whose cost can be afforded, and how much
// more work would pay for a stronger one.
func (t *patternTiers) choose(store *tables.Store, spent, affordable int64) (index int, more int64) {
	more = math.MaxInt64
	for index = len(t.tiers) - 1; index > 0; index-- {
		if cost, fits := store.Cost(t.items[index]); fits && cost <= affordable && price(cost) <= spent {
			break
		} else if fits && cost <= affordable {
			more = min(more, price(cost)-spent)
		}
	}
	return index, more
}

func (t *patternTiers) load(ctx context.Context, store *tables.Store, index int, j *Job) ([][]uint64, error) {
	words := make([][]uint64, len(t.items[index]))
	for i, it := range t.items[index] {
		var err error
		if words[i], err = store.Get(ctx, it, exact.BuildProgress(j.Progress)); err != nil {
			return nil, err
		}
	}
	return words, nil
}

// provePattern searches for a solution shorter than the best, with about so much work, and records what it finds.
// Where the exact engine takes the board, A* has only the work that trying each completion would take.
func (r *run) provePattern(ctx context.Context, affordable int64) Outcome {
	t := r.solver.tiersFor(r.job)
	if !r.plan.usesTables || t.kinds.Count() > maxCompletions {
		return r.searchTiers(ctx, t, affordable, affordable)
	}
	if share := min(affordable, int64(t.kinds.Count()*completionCost)); share > leastSearch {
		if found := r.searchTiers(ctx, t, share, affordable); found.Stop == nil || ctx.Err() != nil {
			return found
		}
	}
	return r.proveCompletions(ctx, affordable, nil)
}

// leastSearch is the least work that is worth starting A* for.
const leastSearch = 1000 * starNodeCost

// searchTiers is the textbook's A*, begun again on stronger tables whenever the work has paid for them. The work of other
// boards counts too, so a batch may build tables that cost more than this search's share, if they can be afforded at all.
func (r *run) searchTiers(ctx context.Context, t *patternTiers, share, affordable int64) Outcome {
	for {
		spent := t.spent.Load()
		tier, more := t.choose(r.solver.exact.Tables(), spent, share+min(affordable-share, 2*spent))
		nodes := max(1, min(min(more, share)/starNodeCost+1, r.best.NodesLeft()))
		found := r.searchPattern(ctx, t, tier, search.Options{Algorithm: search.AStar, NodeLimit: nodes})
		t.spent.Add(starNodeCost * found.Examined)
		share -= starNodeCost * found.Examined
		switch {
		case share <= 0 || r.best.NodesLeft() <= 0 || more == math.MaxInt64:
			return found
		case errors.Is(found.Stop, work.ErrMemoryLimit):
			t.spent.Add(more) // stronger tables need fewer nodes
		case !errors.Is(found.Stop, work.ErrNodeLimit):
			return found
		}
	}
}

// searchPattern runs a textbook algorithm on the tables of a tier, and records what it finds.
func (r *run) searchPattern(ctx context.Context, t *patternTiers, tier int, options search.Options) Outcome {
	j := r.job
	outcome := Outcome{Algorithm: string(options.Algorithm), Heuristic: string(heuristic.PatternName)}
	if tier == 0 {
		outcome.Heuristic = string(heuristic.ManhattanName)
	}
	words, err := t.load(ctx, r.solver.exact.Tables(), tier, j)
	if err != nil {
		outcome.Stop = err
		return outcome
	} else if t.tiers[tier].IsExact() {
		return r.descend(ctx, abstraction.NewDescent(j.Board, j.Board.Kinds(j.Goal), t.tiers[tier][0], words[0]), options)
	}
	options.Heuristic = heuristic.Admissible(abstraction.NewHeuristic(j.Goal, j.Board.Kinds(j.Goal), j.Metric, t.tiers[tier], words))
	if _, length, ok := r.best.Best(); ok && options.Every == nil {
		options.ShorterThan = length
	}
	options.Metric, options.MemoryLimit, options.Progress = j.Metric, r.memory, searchProgress(j.Progress)
	outcome.Result, _ = search.Run(ctx, j.Board, j.Goal, options) // the options suit the board
	r.best.record(outcome)
	return outcome
}

// descend takes the place of a search where a table is exact, and records what it finds.
func (r *run) descend(ctx context.Context, d *abstraction.Descent, options search.Options) Outcome {
	outcome := Outcome{Algorithm: "descent", Heuristic: string(heuristic.PatternName)}
	d.Each(func(moves []puzzle.Move) bool {
		if !outcome.Found {
			outcome.Found, outcome.Moves, outcome.LowerBound = true, slices.Clone(moves), r.job.Board.Shape().Length(moves, r.job.Metric)
		}
		if options.Every == nil {
			return false
		}
		options.Every(slices.Clone(moves))
		outcome.Stop = context.Cause(ctx)
		if d.Examined >= options.NodeLimit {
			outcome.Stop = work.ErrNodeLimit
		}
		return outcome.Stop == nil
	})
	outcome.Counters = d.Counters
	r.best.record(outcome)
	return outcome
}

// listingCost is what the tables for listing every shortest solution may cost: a second or so.
const listingCost = 30e6

// listPattern calls the job's Every with each shortest solution.
func (r *run) listPattern(ctx context.Context) Outcome {
	j, t := r.job, r.solver.tiersFor(r.job)
	last := r.provePattern(ctx, math.MaxInt64)
	if last.Stop == nil && last.Algorithm == exactAlgorithm {
		last = r.proveCompletions(ctx, math.MaxInt64, j.Every)
	} else if last.Stop == nil { // IDA* searches alike boards again and again, so it needs stronger tables than A* did
		tier, _ := t.choose(r.solver.exact.Tables(), min(price(listingCost), 100*starNodeCost*r.best.outcome(nil).Examined), math.MaxInt64)
		last = r.searchPattern(ctx, t, tier, search.Options{Algorithm: search.IDAStar, Every: j.Every, NodeLimit: max(1, r.best.NodesLeft())})
	}
	outcome := r.best.outcome(last.Stop)
	outcome.Stop = last.Stop
	return outcome
}
