package beam

import (
	"context"
	"math"
	"sync"
	"time"

	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/work"
)

// attempt runs one beam on the first problem or the second, and offers what it finds.
func (s *Shortener) attempt(ctx context.Context, second bool, r limits) {
	p, backward := s.problems[0](), second && s.free == nil
	if second {
		p = s.problems[1]()
	}
	_, r.length, _ = s.best.Best()
	r.width = min(r.width, s.widest(p, r))
	if !r.deadline.IsZero() {
		// No core expands a node in under 40 ns, so a wider beam would only make its tables larger.
		r.width = min(r.width, 8+int(max(0, time.Until(r.deadline))/40)/max(1, r.length))
	}

	b := beams.Get().(*beam)
	moves, solved := b.search(ctx, p, r)
	s.best.Spend(work.Counters{Examined: b.expanded, Expanded: b.expanded, Generated: b.generated})
	if !b.narrowed && ctx.Err() == nil {
		s.exhausted.Store(true)
	}
	if r.width <= 1<<16 {
		beams.Put(b)
	}
	if !solved && p.goal.Shape().IsRectangle() && (moves != nil || r.length == math.MaxInt) {
		f := s.newField(p.start, p.goal)
		f.follow(moves)
		solved, moves = s.finish(ctx, f, quickDrift), f.moves()
	}
	if solved {
		s.offer(moves, backward)
	}
}

var beams = sync.Pool{New: func() any { return new(beam) }}

// offer is Offer for a path on the crop, which may lead from the goal to the start. It changes moves.
func (s *Shortener) offer(moves []puzzle.Move, backward bool) {
	if backward {
		puzzle.Reverse(moves)
	}
	for i := 0; s.cells != nil && i < len(moves); i++ {
		moves[i] = puzzle.Move{From: s.cells[moves[i].From], To: s.cells[moves[i].To]}
	}
	if s.givenGoal.IsPattern() {
		moves = s.givenStart.MovesUntil(s.givenGoal, moves)
	}
	s.best.Offer(moves, s.method())
}

func (s *Shortener) newField(start, goal puzzle.Board) *field {
	f := newField(start, goal)
	f.free = freeCells(s.free)
	return f
}

// finish solves a field by drifting, if its tiles are far enough from home to gain by it, and then placing.
func (s *Shortener) finish(ctx context.Context, f *field, how driftParameters) (solved bool) {
	if min(f.width, f.height) > 3 && s.free == nil && f.manhattan() > 4*len(f.homes) {
		s.best.Spend(f.drift(ctx, how, s.best.NodesLeft()/int64(s.Jobs)))
	}
	return f.place(ctx)
}

// drift solves the board without a beam, and offers the path.
func (s *Shortener) drift(ctx context.Context, backward bool, how driftParameters) {
	f := s.newField(s.start, s.goal)
	backward = backward && s.free == nil
	if backward {
		f = s.newField(s.goal, s.start)
	}
	if _, length, _ := s.best.Best(); s.finish(ctx, f, how) && (len(f.trail) <= length || s.Metric == puzzle.MultiTile || s.givenGoal.IsPattern()) {
		s.offer(f.moves(), backward)
	}
}

// driftAgain tries other tolls from both ends, looking as far ahead as the time allows. Each move of
// look-ahead about doubles the time, and beyond five it gains little.
func (s *Shortener) driftAgain(ctx context.Context, deadline time.Time) {
	for s.driftTime > 0 && s.free == nil && time.Until(deadline) > s.driftTime && s.mayGoOn(ctx) {
		depth := min(5, 2+int(math.Log2(max(1, float64(time.Until(deadline))/float64(s.driftTime)))))
		s.onEachCore(ctx, func(core int, r limits) {
			s.drift(ctx, core%2 == 1, driftParameters{depth: depth, toll: 4 + float64(r.noise%64)/16})
		})
	}
}
