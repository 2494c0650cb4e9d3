// Package beam finds short solutions for boards that are too large to solve exactly. It finds one for any solvable board,
// and the more time it is given, the shorter that is on average.
//
// It is a beam search (beam.go) under a fitted evaluation (features.go), whose weights come from tools/fit.
// An attempt (attempt.go) leads the beam over the board, and has package placing do what the beam cannot.
package beam

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/slide/slide/internal/engine/placing"
	"github.com/slide/slide/internal/machine"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/work"
)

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
	givenStart, givenGoal puzzle.Board // the start and the goal as they were given
	start, goal           puzzle.Board // the goal is no pattern
	free                  []bool       // the cells where any tile may end; nil unless one way ignores them
	// There are two ways to pose the problem: forwards and backwards or, with free cells, forwards under two layouts.
	layouts   [2]func() *layout
	manhattan int
	methods   []method // those that suit the board, the likeliest first
	plans     sync.Map // by the blank's home
	random    *rand.Rand
	exhausted atomic.Bool // a beam has kept every node, so no wider one can do better
}

// New returns a Shortener.
func New(start, goal puzzle.Board, best Incumbent, config Config) *Shortener {
	s := &Shortener{Config: config, best: best, givenStart: start, givenGoal: goal, start: start, goal: goal, random: rand.New(rand.NewPCG(1, 1))}
	ignoring := -1
	if goal.IsPattern() {
		s.start, s.goal = start.Unlabelled(), start.Completion(goal).Unlabelled()
		s.free, ignoring = freeCells(start, goal)
	}
	whole := sync.OnceValue(func() *layout { return layoutFor(start.Shape(), nil, config) })
	s.layouts = [2]func() *layout{whole, whole}
	if ignoring >= 0 {
		s.layouts[ignoring] = sync.OnceValue(func() *layout { return layoutFor(start.Shape(), s.free, config) })
	}
	b := newBoard(s.layouts[0](), s.start, s.goal)
	s.manhattan, s.methods = b.manhattan(), b.methods()
	return s
}

// smallCells is the size of the largest rectangle that the beam does well on without being led.
const smallCells = 170

// methods returns those that suit a board, the likeliest first.
func (b *board) methods() []method {
	width, height := b.shape.Size()
	cells := len(b.spots)
	switch dense := 2*b.misplaced() > cells; {
	case cells <= smallCells && max(width, height) <= 16 && b.shape.IsRectangle() || cells <= 100 && !b.shape.IsRectangle():
		return []method{roaming}
	case b.hasFree && b.manhattan() < 4*b.misplaced():
		return []method{roaming}
	case b.hasFree || b.manhattan() > 2*sweepDistance*cells || dense && !b.shape.IsGrid() && !b.hasDistances:
		return []method{circulating}
	case dense:
		return []method{circulating, mending}
	}
	return []method{mending}
}

// First finds a solution as fast as it can or, if that would take much of the time until a deadline, by about then.
// An error is the limit that kept it from doing so.
func (s *Shortener) First(ctx context.Context, deadline time.Time) error {
	if s.givenStart.Meets(s.givenGoal) {
		s.best.Offer(nil, algorithm)
		return nil
	}
	r := limits{width: max(leastWidth, min(firstWidth, firstNodes/(s.manhattan+1))), nodes: s.best.NodesLeft()}
	if s.start.Shape().Cells() > smallCells && !deadline.IsZero() && time.Duration(2*s.manhattan*r.width)*nodeTime > time.Until(deadline)/16 {
		return s.onEachCore(ctx, s.methods, 0, limits{width: math.MaxInt, deadline: deadline})
	}
	return s.attempt(ctx, 0, s.methods[0], r, nil, s.Memory)
}

// A first solution has a beam of this width, or of less if it would otherwise take more than so many nodes.
const (
	firstWidth = 12
	firstNodes = 60_000
)

// Try spends about so many nodes on each core, in a way that repeats exactly.
func (s *Shortener) Try(ctx context.Context, nodes int) {
	if _, length, _ := s.best.Best(); s.mayGoOn(ctx) && nodes/max(1, length) > 2*firstWidth {
		_ = s.onEachCore(ctx, s.methods, 0, limits{width: nodes / max(1, length)}) // there is a solution already
	}
}

// Improve works until about the deadline, or until enough returns true between two rounds.
func (s *Shortener) Improve(ctx context.Context, deadline time.Time, enough func() bool) {
	least := max(time.Until(deadline)/16, time.Duration(4*s.manhattan*leastWidth)*nodeTime)
	for round := 0; time.Until(deadline) > least && s.mayGoOn(ctx) && (round == 0 || !enough()); round++ {
		r, methods := limits{width: math.MaxInt, deadline: deadline}, s.methods
		// What a shuffle leads the beam to do is good in most places and poor in a few, so most of the time goes to those.
		if slices.Contains(methods, mending) && s.Metric != puzzle.MultiTile && !s.givenGoal.IsPattern() {
			r.spare = time.Until(deadline) / 2
			r.deadline = deadline.Add(-r.spare)
			if round > 0 {
				methods = []method{polishing}
			}
		}
		_ = s.onEachCore(ctx, methods, round, r) // there is a solution already
	}
}

func (s *Shortener) mayGoOn(ctx context.Context) bool {
	return ctx.Err() == nil && s.best.NodesLeft() > int64(100*s.Jobs) && !s.exhausted.Load()
}

// Beyond meetingCells two attempts do better to share the way, and so have twice the width, than to go it each alone.
const meetingCells = 900

// onEachCore makes an attempt on each core, with a share of the nodes and the memory, and its own noise. Half of them
// pose it in the second way: the best of two is worth about as much as one beam of twice the width, and they need not wait for each other.
// It returns an error if there is still no solution.
func (s *Shortener) onEachCore(ctx context.Context, methods []method, round int, r limits) error {
	// Each holds its own path, and on a huge board those take more than the beams.
	cores := int(max(1, min(int64(s.Jobs), s.Memory/int64(1+2*s.manhattan*bytesPerMove))))
	shares, meetings, errs := make([]limits, cores), make([]*meeting, cores), make([]error, cores)
	if !r.deadline.IsZero() {
		r.deadline = r.deadline.Add(-time.Until(r.deadline)/50 - time.Duration(s.manhattan)*placingTime/16)
	}
	for i := range shares {
		shares[i] = r
		shares[i].nodes, shares[i].noise = s.best.NodesLeft()/int64(cores), s.random.Uint64()
		if i%2 == 1 && !r.deadline.IsZero() && s.free == nil && slices.Equal(methods, []method{circulating}) && s.start.Shape().Cells() > meetingCells {
			meetings[i-1] = new(meeting)
			meetings[i] = meetings[i-1]
		}
	}
	// Once there is a solution, the other attempts may be a little late, since they are of no use unless they finish.
	working, cancel := context.WithCancel(ctx)
	defer cancel()
	late := r.deadline.Add(max(r.spare, time.Until(r.deadline)/4) + time.Millisecond)
	limit := func() {
		if _, _, ok := s.best.Best(); ok && !r.deadline.IsZero() {
			timer := time.AfterFunc(time.Until(late), cancel)
			context.AfterFunc(working, func() { timer.Stop() })
		}
	}
	limit()
	stop := machine.Share(ctx, cores, cores, 1, func(i, _ int) {
		defer limit()
		errs[i] = s.attempt(working, (i+round)%2, methods[(i+round/2)%len(methods)], shares[i], meetings[i], s.Memory/int64(cores))
	})
	if _, _, ok := s.best.Best(); ok {
		return nil
	}
	return cmp.Or(stop, errs[0])
}

// algorithm names what finds the solutions.
const algorithm = "beam"

// attempt tries the problem as it is posed in one of the two ways, and offers what it finds.
func (s *Shortener) attempt(ctx context.Context, way int, how method, r limits, m *meeting, memory int64) error {
	from, to, backward := s.start, s.goal, way == 1 && s.free == nil
	if backward {
		from, to = to, from
	}
	if int64(s.manhattan)*bytesPerMove > memory {
		return work.ErrMemoryLimit
	}
	known, length, _ := s.best.Best()
	r.length = length
	if s.givenGoal.IsPattern() && r.length < math.MaxInt {
		r.length += r.length / 4 // it may meet the pattern before its end
	}
	r.pathMemory, r.width = memory, int(max(1, min(int64(r.width), memory/2/bytesPerNode)))
	if !r.deadline.IsZero() {
		// No core expands a node in under 40 ns, so a wider beam would only make its tables larger.
		r.width = min(r.width, leastWidth+int(max(0, time.Until(r.deadline))/40)/max(1, min(r.length, s.manhattan)))
	}
	a := newAttempt(newBoard(s.layouts[way](), from, to), r, s.plan)
	a.meeting, a.end = m, way
	if s.free != nil { // the two ways are different boards
		how = a.methods()[0]
	}
	for i := 0; how == polishing && i < len(known); i++ {
		if backward {
			a.move(a.spots[known[len(known)-1-i].From])
		} else {
			a.move(a.spots[known[i].To])
		}
	}
	trail, err := a.solve(ctx, how)
	s.best.Spend(a.counters)
	if how == roaming && !a.narrowed && (a.hasFree || s.free == nil) && ctx.Err() == nil {
		s.exhausted.Store(true)
	}
	trail = reduce(trail)
	if _, length, _ := s.best.Best(); trail == nil || len(trail) > length && !a.multiTile && !s.givenGoal.IsPattern() {
		return err
	}
	if backward {
		slices.Reverse(trail)
	}
	moves := a.moves(trail)
	if s.givenGoal.IsPattern() {
		moves = s.givenStart.MovesUntil(s.givenGoal, moves)
	}
	s.best.Offer(moves, algorithm)
	return nil
}

func (s *Shortener) plan(blankHome int) *placing.Plan {
	plan, _ := s.plans.LoadOrStore(blankHome, sync.OnceValue(func() *placing.Plan { return placing.NewPlan(s.start.Shape(), blankHome, s.free) }))
	return plan.(func() *placing.Plan)()
}
