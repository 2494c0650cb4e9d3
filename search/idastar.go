package search

import (
	"math"
	"slices"

	"github.com/slide/slide/internal/states"
	"github.com/slide/slide/puzzle"
)

// A deepening is IDA* (Korf, 1985): depth-first searches that cut off where f = g + h passes a bound,
// with each bound the least f that the last search cut off. With h = 0 it is iterative deepening.
type deepening struct {
	*searcher
	dropsParent bool
	bound, next float64
	cutOff      bool // the last search left some node beyond its bound
	path        []puzzle.Move
	visits      *states.Store[visit] // only under DropAll
	traced      []int                // the trace's numbers for the nodes on the path
	nodes       int
}

// A visit records the least g at which a state has been reached, and the last bound at which it was.
type visit struct{ g, bound float64 }

// bytesPerMove is about what each level of the recursion takes. Go ends a program whose stack passes
// 1 GB, so the depth counts against a limit of its own too.
const (
	bytesPerMove = 512
	maxDepth     = 1 << 18
)

func (s *searcher) deepen() {
	d := &deepening{searcher: s, dropsParent: s.Duplicates == DropParent}
	if s.Duplicates == DropAll {
		d.visits = states.New[visit](s.ctx, s.start)
	}
	h := s.estimate()
	for d.bound, d.cutOff = s.Weight*distance(h), true; !s.result.Found && s.result.Stop == nil && d.cutOff; d.bound = d.next {
		if math.IsInf(d.bound, 1) && !s.start.Meets(s.goal) {
			// One that is admissible for this very goal is infinite only where there is no path.
			if !s.trusted {
				s.result.Stop = ErrInfinite
			}
			return
		}
		d.next, d.cutOff = math.Inf(1), false
		s.prove(d.bound)
		if s.hasShownEnough() {
			return
		}
		d.trace(Iteration, 0, h)
		d.repeats(0)
		d.search(0, h, noCell)
		s.result.Memory = max(s.result.Memory, d.memory())
	}
}

// search looks below the board in hand, which is g moves from the start and has the estimate h.
// The blank may not go to the cell back. It reports whether the whole search is over.
func (d *deepening) search(g, h float64, back int) (over bool) {
	isGoal := d.examine()
	d.trace(Examine, g, h)
	if isGoal {
		d.trace(Goal, g, h)
		return d.arrive()
	}
	if d.result.Examined >= d.nextCheck && d.checkLimits(d.memory()) {
		return true
	}
	if g+1 > d.bound { // no successor could be within the bound
		d.next, d.cutOff = min(d.next, g+1), true
		return false
	}

	d.result.Expanded++
	d.trace(Expand, g, h)
	blank := d.cursor.Board().Blank()
	for _, to := range d.successors[blank] {
		if to == back {
			continue
		}
		move := puzzle.Move{From: blank, To: to}
		g, h := g+1, d.generate(move, h)
		switch f := g + d.Weight*h; {
		case f > d.bound:
			d.cutOff = true
			if f < d.next {
				d.next = f
			}
			d.trace(Cutoff, g, h)
		case d.repeats(g):
			d.trace(Drop, g, h)
		default:
			d.trace(Generate, g, h)
			d.path = append(d.path, move)
			if d.search(g, h, d.forbidden(blank)) {
				return true
			}
			d.path = d.path[:len(d.path)-1]
		}
		if d.multiTile {
			d.slideLine(blank)
		} else { // calling move would cost a tenth of the time
			d.cursor.Slide(blank)
		}
	}
	return false
}

// forbidden returns the cell that the blank may not go back to, if there is one.
func (d *deepening) forbidden(from int) int {
	if d.dropsParent {
		return from
	}
	return noCell
}

// arrive records a solution, and reports whether one is enough.
func (d *deepening) arrive() bool {
	if !d.result.Found {
		d.result.Found, d.result.Moves = true, slices.Clone(d.path)
	}
	if d.Every != nil {
		d.Every(d.steps(slices.Clone(d.path)))
	}
	return d.Every == nil
}

// repeats reports whether the board in hand is a duplicate to drop, and otherwise records the visit.
func (d *deepening) repeats(g float64) bool { return d.visits != nil && d.revisit(g) }

// revisit keeps what it learns across iterations, since a path within one bound is within all later ones.
func (d *deepening) revisit(g float64) bool {
	key := d.visits.Pack(d.cursor.Board())
	id := d.visits.Find(key)
	if id == states.None {
		d.visits.Index(d.visits.Add(key, visit{g, d.bound}))
		return false
	}
	last := d.visits.Value(id)
	if last.g < g || *last == (visit{g, d.bound}) {
		return true
	}
	*last = visit{g, d.bound}
	return false
}

func (d *deepening) memory() int64 {
	switch bytes := bytesPerMove * int64(len(d.path)); {
	case len(d.path) > maxDepth:
		return d.MemoryLimit + 1
	case d.visits != nil:
		return bytes + d.visits.Bytes()
	default:
		return bytes
	}
}

// trace reports an event about the board in hand. Nodes are not stored, so it numbers them itself.
func (d *deepening) trace(kind EventKind, g, h float64) {
	if d.Trace != nil {
		d.report(kind, int(g), h)
	}
}

func (d *deepening) report(kind EventKind, g int, h float64) {
	if kind != Examine && kind != Expand && kind != Goal {
		d.traced = append(d.traced[:g], d.nodes)
		d.nodes++
	}
	at := step{node: d.traced[g], parent: -1, g: g, h: h, f: float64(g) + d.Weight*h}
	if g > 0 {
		at.parent = d.traced[g-1]
	}
	if kind == Iteration {
		at.f = d.bound
	}
	d.searcher.report(kind, &at)
}
