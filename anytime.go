package slide

import (
	"cmp"
	"context"
	"errors"
	"math"
	"sync"
	"time"

	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/internal/engine/beam"
	"github.com/slide/slide/internal/engine/exact"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/search"
)

// About how long a node takes in a beam and in a proof. They only share out the effort.
const (
	beamNode  = 120 * time.Nanosecond
	proofNode = 30 * time.Nanosecond
)

// A squeeze closes in on the shortest length from both sides: a shortener lowers the best length found,
// and an exact search raises the lower bound. When they meet, the best path is proven shortest.
type squeeze struct {
	*Solver
	*job
	*beam.Shortener
	lower     int
	lastProof int64 // the nodes that it took to get there
	// What found the best path, unless the shortener did.
	algorithm, heuristic string
}

// anytime finds a first solution, and then shortens and tries to prove it for as long as the effort lasts.
// It goes on from what an earlier search found out.
func (s *Solver) anytime(ctx context.Context, j *job, earlier Result) Result {
	began := time.Now()
	q := &squeeze{Solver: s, job: j, Shortener: s.shortener(j), lower: max(earlier.LowerBound, j.floor)}
	q.count(earlier)
	var stop error
	if j.known != nil && !j.board.Equal(j.Goal) {
		q.Offer(j.known)
	} else {
		stop = q.First(ctx)
	}

	if errors.Is(stop, beam.ErrTooLarge) { // only the exact search can find a first solution
		j.Effort = max(j.Effort, time.Second)
	}
	switch {
	case j.Optimal:
		q.alternate(ctx, time.Second)
		stop = q.prove(ctx, math.MaxInt64)
	case j.effort() > 0:
		deadline := began.Add(j.effort())
		working, cancel := context.WithDeadlineCause(ctx, deadline, errEffort)
		defer cancel()
		q.work(working, deadline)
	}
	return q.result(cmp.Or(context.Cause(ctx), stop))
}

func (q *squeeze) count(r Result) {
	q.Spend(search.Counters{Examined: r.Examined, Expanded: r.Expanded, Generated: r.Generated})
}

// gap returns how far the best length is above the lower bound.
func (q *squeeze) gap() int {
	_, length, _ := q.Best()
	return length - q.lower
}

func (q *squeeze) work(ctx context.Context, deadline time.Time) {
	q.alternate(ctx, q.effort())
	if affordable := int64(time.Until(deadline) / proofNode); q.provable(affordable) {
		_ = q.prove(ctx, affordable/2)
	}
	if _, _, ok := q.Best(); ok && q.gap() > 0 {
		stop := q.watch(deadline)
		q.Improve(ctx, deadline, func() bool { return q.gap() == 0 || q.provable(int64(time.Until(deadline)/proofNode/8)) })
		stop()
	}
	if q.provable(math.MaxInt64) { // the beam has left time over
		_ = q.prove(ctx, math.MaxInt64)
	}
}

// alternate gives each side rising numbers of nodes, up to a small share of the effort. It reads no clock,
// so the boards that it settles are settled the same way every time.
func (q *squeeze) alternate(ctx context.Context, effort time.Duration) {
	for nodes := 4096; q.gap() > 0 && ctx.Err() == nil && time.Duration(nodes)*beamNode < effort/16; nodes *= 4 {
		if q.provable(int64(effort/proofNode)) || nodes == 4096 && q.canProve() {
			_ = q.prove(ctx, 4*int64(nodes))
		}
		if q.gap() > 0 {
			q.Try(ctx, nodes)
		}
	}
}

// provable guesses whether so many nodes would close the gap. Each rise of the bound multiplies the work,
// though the engine's tables get stronger too. With no solution in hand, anything is worth trying.
func (q *squeeze) provable(nodes int64) bool {
	_, _, ok := q.Best()
	growth := 4.0
	if q.fitsEngine() {
		growth = 3
	}
	return q.canProve() && (!ok || q.gap() > 0 && float64(q.lastProof+1)*math.Pow(growth, float64(q.gap())/2-2) < float64(nodes))
}

func (q *squeeze) canProve() bool { return q.fitsEngine() || q.job.Metric == puzzle.SingleTile }

// prove searches exactly, for at most so many nodes, for a solution shorter than the best.
// It returns why it stopped, if it did.
func (q *squeeze) prove(ctx context.Context, nodes int64) (stop error) {
	_, upper, ok := q.Best()
	if !ok {
		upper = 0
	}
	var found Result
	last := q.Optimal && nodes == math.MaxInt64
	switch nodes = min(nodes, q.NodesLeft()); {
	case q.gap() == 0:
		return nil
	case nodes <= 0:
		return search.ErrNodeLimit
	case q.fitsEngine() && last:
		found, stop = q.solveWithCheckpoints(ctx, q.job, exact.Options{NodeLimit: nodes, Shorten: q.shortenBeside(ctx)}, q.Shortener)
	case q.fitsEngine():
		found, stop = q.exact(ctx, q.job, exact.Options{NodeLimit: nodes, Upper: upper})
	default:
		found, stop = q.deepen(ctx, nodes, upper)
	}
	q.count(found)
	q.lower, q.lastProof = max(q.lower, found.LowerBound), found.Examined
	if len(found.Moves) > 0 {
		q.algorithm, q.heuristic = found.Algorithm, found.Heuristic
		q.Offer(found.Moves)
	}
	return stop
}

// shortenBeside returns what the engine calls before each long iteration. A beam that costs a few percent
// of the iteration often finds a shortest solution, and then the last and largest iteration is never needed.
func (q *squeeze) shortenBeside(ctx context.Context) func(forecast int64) int {
	return func(forecast int64) int {
		if q.job.NodeLimit == 0 { // the two would each count towards the limit without the other
			q.Try(ctx, int(forecast/64)/q.jobs)
		}
		_, length, _ := q.Best()
		return length
	}
}

// deepen is the exact search for the shapes that the engine does not take.
func (q *squeeze) deepen(ctx context.Context, nodes int64, upper int) (Result, error) {
	name := heuristic.ManhattanName
	if q.board.Shape().IsRectangle() {
		name = heuristic.LinearConflictName
	}
	h, _ := heuristic.New(ctx, name, q.Goal) // it serves the shape
	found, _ := search.Run(ctx, q.board, q.Goal, search.Options{
		Algorithm: search.IDAStar, Heuristic: h, NodeLimit: nodes, ShorterThan: upper, Progress: searchProgress(q.Progress),
	})
	return Result{
		Moves: found.Moves, LowerBound: found.LowerBound, Algorithm: string(search.IDAStar), Heuristic: string(name),
		Examined: found.Examined, Expanded: found.Expanded, Generated: found.Generated,
	}, found.Stop
}

// watch reports progress towards the deadline, until the function that it returns is called.
func (q *squeeze) watch(deadline time.Time) (stop func()) {
	if q.Progress == nil {
		return func() {}
	}
	var watcher sync.WaitGroup
	done := make(chan struct{})
	watcher.Go(func() {
		for ticks := time.Tick(100 * time.Millisecond); ; {
			select {
			case <-done:
				return
			case <-ticks:
				_, best, _ := q.Best()
				q.Progress(Progress{
					Best: best, LowerBound: q.lower, Examined: q.Counters().Examined,
					Done: min(1, 1-float64(time.Until(deadline))/float64(q.effort())),
				})
			}
		}
	})
	return func() { close(done); watcher.Wait() }
}

func (q *squeeze) result(stop error) Result {
	moves, length, ok := q.Best()
	counters := q.Counters()
	result := Result{
		Status: Solved, Moves: moves, Optimal: ok && q.gap() <= 0, LowerBound: min(q.lower, length),
		Algorithm: cmp.Or(q.algorithm, q.Method()), Heuristic: q.heuristic,
		Examined: counters.Examined, Expanded: counters.Expanded, Generated: counters.Generated,
	}
	if !ok || q.Optimal && !result.Optimal {
		result.Status, result.Reason = Stopped, stopReason(stop)
	}
	return result
}
