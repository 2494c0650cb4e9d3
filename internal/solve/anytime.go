package solve

import (
	"cmp"
	"context"
	"errors"
	"math"
	"sync"
	"time"

	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/internal/engine/exact"
	"github.com/slide/slide/internal/engine/tables/abstraction"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/search"
	"github.com/slide/slide/work"
)

// About how long a node takes in a beam and in a proof. They only share out the effort.
const (
	beamNode  = 120 * time.Nanosecond
	proofNode = 30 * time.Nanosecond
)

// patternReach is the widest gap that a pattern's tables are tried on. They can be far stronger than the bound
// so far suggests, since that leaves out the moves of free tiles.
const patternReach = 40

var errEffort = errors.New("the effort ran out")

// anytime finds a first solution. Then, for as long as the effort lasts, it closes in on the shortest length from
// both sides: a beam lowers the best length, and an exact search raises the lower bound. It returns why it stopped.
func (r *run) anytime(ctx context.Context) (stop error) {
	deadline := time.Now().Add(r.plan.effort)
	if end, ok := ctx.Deadline(); ok && time.Until(end)/8*7 < r.plan.effort { // a time limit is hard, and the effort is not
		deadline = end.Add(-time.Until(end) / 8)
	}
	if r.job.Optimal || r.plan.effort <= 0 {
		deadline = time.Time{}
	}
	if r.job.Known == nil || r.job.Board.Meets(r.job.Goal) {
		r.watch(deadline, func() { stop = r.shorten().First(ctx, deadline) })
	}
	switch {
	case r.job.Optimal:
		r.alternate(ctx, time.Second)
		stop = r.prove(ctx, math.MaxInt64)
	case !deadline.IsZero():
		r.improve(ctx, deadline)
	}
	return cmp.Or(context.Cause(ctx), stop)
}

func (r *run) improve(ctx context.Context, deadline time.Time) {
	working, cancel := context.WithDeadlineCause(ctx, deadline, errEffort)
	defer cancel()
	r.alternate(working, r.plan.effort)
	if affordable := int64(time.Until(deadline) / proofNode); r.provable(affordable) {
		_ = r.prove(working, affordable/2)
	}
	if _, _, ok := r.best.Best(); ok && r.best.gap() > 0 {
		r.watch(deadline, func() { // a beam keeps to the deadline by itself, and is of no use unless it finishes
			r.shorten().Improve(ctx, deadline, func() bool { return r.best.gap() == 0 || r.provable(int64(time.Until(deadline)/proofNode/8)) })
		})
	}
	if r.provable(math.MaxInt64) { // the beam has left time over
		_ = r.prove(working, math.MaxInt64)
	}
}

// alternate gives each side rising numbers of nodes, up to a small share of the effort. It reads no clock,
// so the boards that it settles are settled the same way every time.
func (r *run) alternate(ctx context.Context, effort time.Duration) {
	for nodes := 4096; r.best.gap() > 0 && ctx.Err() == nil && time.Duration(nodes)*beamNode < effort/16; nodes *= 4 {
		if r.provable(int64(effort/proofNode)) || nodes == 4096 && r.canProve() && hasQuickDistances(r.job.Board.Shape()) {
			_ = r.prove(ctx, 4*int64(nodes))
		}
		if r.best.gap() > 0 {
			r.shorten().Try(ctx, nodes)
		}
	}
}

// provable guesses whether so many nodes would close the gap. Each rise of the bound multiplies the work,
// though the engine's tables get stronger too. With no solution in hand, anything is worth trying.
func (r *run) provable(nodes int64) bool {
	_, _, ok := r.best.Best()
	gap, growth := r.best.gap(), 4.0
	if r.job.Goal.IsPattern() && abstraction.Takes(r.job.Board.Shape()) && 0 < gap && gap <= patternReach && nodes/2 > r.lastBudget {
		return true
	} else if r.plan.usesTables {
		growth = 3
	}
	return r.canProve() && (!ok || gap > 0 && float64(r.lastProof+1)*math.Pow(growth, float64(gap)/2-2) < float64(nodes))
}

func (r *run) canProve() bool {
	return r.plan.usesTables || r.job.Metric == puzzle.SingleTile || r.job.Goal.IsPattern()
}

// prove searches exactly, for at most so many nodes, for a solution shorter than the best.
// It returns why it stopped, if it did.
func (r *run) prove(ctx context.Context, nodes int64) (stop error) {
	last := r.job.Optimal && nodes == math.MaxInt64
	options := exact.Options{NodeLimit: min(nodes, r.best.NodesLeft())}
	if last {
		options.Shorten = r.shortenBeside(ctx)
	}
	var found Outcome
	switch {
	case r.best.gap() == 0:
		return nil
	case options.NodeLimit <= 0:
		return work.ErrNodeLimit
	case r.job.Goal.IsPattern():
		found = r.provePattern(ctx, nodes)
	case r.plan.usesTables:
		found = r.proveWithTables(ctx, options, last)
	default:
		found = r.deepen(ctx, options.NodeLimit)
	}
	r.lastProof, r.lastBudget = found.Examined, nodes
	return found.Stop
}

// shortenBeside returns what the engine calls before each long iteration. A beam that costs a few percent
// of the iteration often finds a shortest solution, and then the last and largest iteration is never needed.
func (r *run) shortenBeside(ctx context.Context) func(forecast int64) int {
	return func(forecast int64) int {
		if r.job.NodeLimit == 0 { // the two would each count towards the limit without the other
			r.shorten().Try(ctx, int(forecast/64)/r.solver.jobs)
		}
		_, length, _ := r.best.Best()
		return length
	}
}

// deepen is the exact search for the shapes that the engine does not take.
func (r *run) deepen(ctx context.Context, nodes int64) Outcome {
	j, name := r.job, heuristic.ManhattanName
	if j.Board.Shape().IsRectangle() {
		name = heuristic.LinearConflictName
	}
	options := search.Options{Algorithm: search.IDAStar, NodeLimit: nodes, MemoryLimit: r.memory, Progress: searchProgress(j.Progress)}
	if _, length, ok := r.best.Best(); ok {
		options.ShorterThan = length
	}
	options.Heuristic, _ = heuristic.New(ctx, name, j.Goal) // it serves the shape
	found, _ := search.Run(ctx, j.Board, j.Goal, options)
	outcome := Outcome{Result: found, Algorithm: string(search.IDAStar), Heuristic: string(name)}
	r.best.record(outcome)
	return outcome
}

// watch reports progress towards the deadline, if there is one, while a beam is at work.
func (r *run) watch(deadline time.Time, shorten func()) {
	if r.job.Progress == nil || deadline.IsZero() {
		shorten()
		return
	}
	var watcher sync.WaitGroup
	done := make(chan struct{})
	watcher.Go(func() {
		for ticks := time.Tick(100 * time.Millisecond); ; {
			select {
			case <-done:
				return
			case <-ticks:
				_, best, ok := r.best.Best()
				if !ok {
					best = 0
				}
				now := r.best.outcome(nil)
				r.job.Progress(work.Progress{
					Best: best, LowerBound: now.LowerBound, Examined: now.Examined, Done: min(1, 1-float64(time.Until(deadline))/float64(r.plan.effort)),
				})
			}
		}
	})
	shorten()
	close(done)
	watcher.Wait()
}
