// Package beam finds short solutions for boards that are too large to solve exactly. On a solvable
// rectangle it always finds one, and the more time it is given, the shorter that is on average.
//
// Up to 1,024 cells it is a beam search (beam.go) under a fitted evaluation (features.go), whose weights
// come from tools/fit. Larger rectangles drift their tiles towards home (drift.go). On a rectangle, whatever
// either leaves undone is finished tile by tile (place.go).
package beam

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"github.com/slide/slide/internal/machine"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/work"
)

// ErrTooLarge is why there is no first solution on a large shape that is not a rectangle.
var ErrTooLarge = errors.New("shapes other than rectangles can have at most 1,024 cells for a beam search")

// Config says how to count moves, and what may be used.
type Config struct {
	Metric puzzle.Metric
	Jobs   int
	Memory int64
}

// An Incumbent holds the best path so far and counts the work. It must be safe for concurrent use.
type Incumbent interface {
	// Best returns the path and its length in the metric, which is math.MaxInt if there is none.
	Best() (moves []puzzle.Move, length int, ok bool)
	Offer(moves []puzzle.Move, algorithm string)
	Spend(work.Counters)
	NodesLeft() int64
}

// A Shortener offers an incumbent ever shorter paths from one board to a goal that it can reach.
// Call First, unless the incumbent has a path, and then the other methods, one at a time.
type Shortener struct {
	Config
	best                  Incumbent
	givenStart, givenGoal puzzle.Board       // the start and the goal as they were given
	free                  *puzzle.Kinds      // nil unless the goal is a pattern with many free cells
	start, goal           puzzle.Board       // cropped; the goal is no pattern
	cells                 []int              // of the whole, for those of the crop
	problems              [2]func() *problem // forwards and backwards; or, with free cells, forwards in both ways
	random                *rand.Rand
	exhausted             atomic.Bool   // a beam has kept every node, so no wider one can do better
	driftTime             time.Duration // what the first drift took
}

// New returns a Shortener.
func New(start, goal puzzle.Board, best Incumbent, config Config) *Shortener {
	s := &Shortener{Config: config, best: best, givenStart: start, givenGoal: goal, random: rand.New(rand.NewPCG(1, 1))}
	s.start, s.goal = start, goal
	if goal.IsPattern() && (start.Shape().IsRectangle() || start.Shape().Cells() <= MaxCells) {
		s.start, s.goal = start.Unlabelled(), start.Completion(goal).Unlabelled()
		if kinds := start.Kinds(goal); freeShare(kinds) > manyFree {
			s.free = kinds
		}
	}
	if s.free == nil {
		s.start, s.goal, s.cells = crop(s.start, s.goal)
	}
	for i := range s.problems {
		from, to := s.start, s.goal
		if i == 1 && s.free == nil {
			from, to = to, from
		}
		s.problems[i] = sync.OnceValue(func() *problem {
			p := newProblem(from, to, config.Metric, modelFor(start.Shape(), config.Metric))
			if s.free != nil && i == turnToIgnore(s.free) {
				p.ignoreFree(s.free)
			}
			return p
		})
	}
	return s
}

func (s *Shortener) beamFits() bool {
	width, height := s.start.Shape().Size()
	return s.start.Shape().Cells() <= MaxCells && (!s.start.Shape().IsRectangle() || 1 < min(width, height) && max(width, height) <= kindSide)
}

// First finds a solution as fast as it can. An error is the limit that kept it from doing so.
func (s *Shortener) First(ctx context.Context) error {
	// Moves take 16 bytes each, and a path is copied once or twice on its way out.
	if 3*16*3*int64(s.start.Manhattan(s.goal)) > s.Memory {
		return work.ErrMemoryLimit
	}
	switch {
	case s.givenStart.Meets(s.givenGoal):
		s.offer(nil, false)
	case s.beamFits() && s.start.Shape().IsRectangle():
		s.attempt(ctx, false, limits{width: 12, nodes: s.best.NodesLeft(), memory: s.Memory})
	case s.beamFits():
		return s.widen(ctx)
	case !s.start.Shape().IsRectangle():
		return ErrTooLarge
	default:
		began := time.Now()
		s.drift(ctx, false, quickDrift)
		s.driftTime = max(time.Since(began), time.Microsecond)
	}
	if _, _, ok := s.best.Best(); !ok {
		return context.Cause(ctx)
	}
	return nil
}

// widen tries ever wider beams, from each end in turn, since off a rectangle nothing is sure to finish.
func (s *Shortener) widen(ctx context.Context) error {
	for width, backward := 32, false; ; width, backward = 2*width, !backward {
		s.attempt(ctx, backward, limits{width: width, nodes: s.best.NodesLeft(), memory: s.Memory})
		switch _, _, ok := s.best.Best(); {
		case ok:
			return nil
		case ctx.Err() != nil:
			return context.Cause(ctx)
		case s.best.NodesLeft() < int64(width):
			return work.ErrNodeLimit
		case width >= s.widest(s.problems[0](), limits{length: math.MaxInt, memory: s.Memory}):
			return work.ErrMemoryLimit
		}
	}
}

func (s *Shortener) widest(p *problem, r limits) int {
	return int(max(1, min(maxWidth, r.memory/p.bytesPerNode(r))))
}

// Try spends about so many nodes on each core, in a way that repeats exactly.
func (s *Shortener) Try(ctx context.Context, nodes int) {
	if _, length, _ := s.best.Best(); s.beamFits() && s.mayGoOn(ctx) && nodes/max(1, length) > 24 {
		s.onEachCore(ctx, func(core int, r limits) {
			r.width = nodes / max(1, length)
			s.attempt(ctx, core%2 == 1, r)
		})
	}
}

// Improve works until about the deadline, or until enough returns true between two rounds. Each core has a
// beam of its own, and half of them search backwards: the best of two is worth about as much as one beam
// of twice the width, and they need not wait for each other.
func (s *Shortener) Improve(ctx context.Context, deadline time.Time, enough func() bool) {
	if !s.beamFits() {
		if s.driftTime == 0 && s.First(ctx) != nil { // the path was offered, so nothing has drifted yet
			return
		}
		s.driftAgain(ctx, deadline)
		return
	}
	whole := time.Until(deadline)
	for round := 0; time.Until(deadline) > whole/16 && s.mayGoOn(ctx) && (round == 0 || !enough()); round++ {
		s.onEachCore(ctx, func(core int, r limits) {
			r.width, r.deadline = maxWidth, deadline.Add(-whole/50)
			s.attempt(ctx, (core+round)%2 == 1, r)
		})
	}
}

func (s *Shortener) mayGoOn(ctx context.Context) bool {
	return ctx.Err() == nil && s.best.NodesLeft() > int64(100*s.Jobs) && !s.exhausted.Load()
}

// onEachCore runs do once for each job, with a share of the nodes that are left, and its own noise.
func (s *Shortener) onEachCore(ctx context.Context, do func(core int, r limits)) {
	shares := make([]limits, s.Jobs)
	for i := range shares {
		shares[i] = limits{nodes: s.best.NodesLeft() / int64(s.Jobs), memory: s.Memory / int64(s.Jobs), noise: s.random.Uint64()}
	}
	_ = machine.Share(ctx, s.Jobs, s.Jobs, 1, func(core, _ int) { do(core, shares[core]) }) // callers watch ctx
}

// method names what finds the solutions.
func (s *Shortener) method() string {
	if s.beamFits() {
		return "beam"
	}
	return "drift"
}
