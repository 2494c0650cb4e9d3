package search

import (
	"math"
	"slices"

	"github.com/slide/slide/internal/states"
	"github.com/slide/slide/puzzle"
)

// A deepening is IDA* (Korf, 1985): depth-first searches that cut off where f = g + h passes a bound,
// with each bound the least f that the last search cut off. With h = 0 it is iterative deepening, and
// with one bound depth-limited search.
type deepening struct {
	*searcher
	bound, next float64
	cutOff      bool    // the last search left some node beyond its bound
	leastCost   float64 // of a move
	path        []puzzle.Move
	visits      *states.Store[visit] // only under DropAll
	traced      []int                // the trace's numbers for the nodes on the path
	nodes       int
	// plain is true where a move is just a slide, and nothing needs to hear of it. dropsParent is for Duplicates.
	plain, dropsParent bool
}

// A visit records the least g at which a state has been reached, and the last bound at which it was.
type visit struct{ g, bound float64 }

// bytesPerMove is about what each level of a recursion takes. Go ends a program whose stack passes
// 1 GB, so the depth counts against a limit of its own too.
const (
	bytesPerMove = 512
	maxDepth     = 1 << 18
)

func (s *searcher) newDeepening() *deepening {
	d := &deepening{searcher: s, leastCost: slices.Min(s.costs[1:]), dropsParent: s.Duplicates == DropParent}
	if s.Duplicates == DropAll {
		d.visits = states.New[visit](s.ctx, s.start)
	}
	d.plain = s.Trace == nil && d.visits == nil && !s.multiTile
	return d
}

func (s *searcher) depthLimited() {
	d := s.newDeepening()
	d.iterate(float64(s.DepthLimit), 0)
	if !s.result.Found && s.result.Stop == nil && d.cutOff {
		s.result.Stop = ErrDepthLimit
		if s.Cost == UnitCost {
			s.result.LowerBound = s.DepthLimit + 1
		}
	}
}

func (s *searcher) deepen() {
	d, h := s.newDeepening(), s.estimate()
	for bound, more := s.Weight*distance(h), true; more; bound, more = d.next, !s.result.Found && s.result.Stop == nil && d.cutOff {
		if math.IsInf(bound, 1) && !s.isGoal() {
			s.giveUpAtInfinity()
			return
		}
		s.prove(bound)
		if s.hasShownEnough() {
			return
		}
		d.iterate(bound, h)
	}
}

// iterate searches from the start, whose estimate is h, within a bound.
func (d *deepening) iterate(bound, h float64) {
	d.bound, d.next, d.cutOff = bound, math.Inf(1), false
	d.trace(Iteration, 0, h)
	d.repeats(0)
	d.search(0, h, noCell)
	d.result.Memory = max(d.result.Memory, d.memory())
	if d.visits != nil {
		d.hold(0, 1, d.visits.Len())
	}
}

// search looks below the board in hand, which costs g to reach and has the estimate h.
// The blank may not go to the cell back. It reports whether the whole search is over.
func (d *deepening) search(g, h float64, back int) (over bool) {
	s, board := d.searcher, d.cursor.Board()
	if depth := len(d.path); int64(depth) > s.result.Peaks.MaxDepth {
		s.hold(depth, 1, depth+1)
	}
	isGoal := s.examine()
	d.trace(Examine, g, h)
	if isGoal {
		d.trace(Goal, g, h)
		return d.arrive()
	}
	if s.result.Examined >= s.nextCheck && s.checkLimits(d.memory()) {
		return true
	}
	if g+d.leastCost > d.bound { // no successor could be within the bound
		d.next, d.cutOff = min(d.next, g+d.leastCost), true
		return false
	}

	s.result.Expanded++
	d.trace(Expand, g, h)
	blank := board.Blank()
	for i, edges := 0, s.edges[blank]; i < len(edges); i++ {
		e := &edges[i]
		if e.to == back {
			continue
		}
		// This is generate, written out: a call would take as long as all the rest.
		s.result.Generated++
		tile := board.Tile(e.to)
		childG, childH := g+s.costs[tile], h+e.change[tile]
		if !s.tabulated {
			childH = s.estimateAfter(e.to, h)
		}
		f := childG + s.Weight*childH
		if f > d.bound {
			d.cutOff = true
			if f < d.next {
				d.next = f
			}
			if d.plain {
				continue
			}
		}

		d.path = append(d.path, puzzle.Move{From: blank, To: e.to})
		if d.plain {
			s.cursor.Slide(e.to)
		}
		if (d.plain || d.enter(e.to, childG, childH, f)) && d.search(childG, childH, d.forbidden(blank)) {
			return true
		}
		d.path = d.path[:len(d.path)-1]
		if d.plain {
			s.cursor.Slide(blank)
		} else {
			s.move(blank)
		}
	}
	return false
}

// enter makes a move, and reports whether the board that it leads to is one to search.
func (d *deepening) enter(to int, g, h, f float64) bool {
	d.move(to)
	switch {
	case f > d.bound:
		d.trace(Cutoff, g, h)
	case d.repeats(g):
		d.trace(Drop, g, h)
	default:
		d.trace(Generate, g, h)
		return true
	}
	return false
}

// forbidden is the searcher's, without comparing strings at every node.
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
// It keeps what it learns across iterations, since a path within one bound is within all later ones.
func (d *deepening) repeats(g float64) bool {
	if d.visits == nil {
		return false
	}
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
	if d.visits == nil {
		return d.stackBytes(len(d.path))
	}
	return d.stackBytes(len(d.path)) + d.visits.Bytes()
}

// stackBytes returns what a recursion of some depth takes.
func (s *searcher) stackBytes(depth int) int64 {
	if depth > maxDepth {
		return s.MemoryLimit + 1
	}
	return bytesPerMove * int64(depth)
}

// trace reports an event about the board in hand. Nodes are not stored, so it numbers them itself.
func (d *deepening) trace(kind EventKind, g, h float64) {
	if d.Trace != nil {
		d.report(kind, g, h)
	}
}

func (d *deepening) report(kind EventKind, g, h float64) {
	depth := len(d.path)
	if kind != Examine && kind != Expand && kind != Goal {
		d.traced = append(d.traced[:depth], d.nodes)
		d.nodes++
	}
	at := step{node: d.traced[depth], parent: -1, depth: depth, g: g, h: h, f: g + d.Weight*h}
	if depth > 0 {
		at.parent = d.traced[depth-1]
	}
	if kind == Iteration {
		at.f = d.bound
	}
	d.searcher.report(kind, &at)
}
