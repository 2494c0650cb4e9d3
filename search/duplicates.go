package search

import (
	"math"

	"github.com/slide/slide/internal/states"
	"github.com/slide/slide/puzzle"
)

// Duplicates says which repeated states a search drops.
type Duplicates string

// The choices. Under DropAll, the searches that find cheapest solutions, and DLS, still revisit a state at a lower g.
const (
	DropNone   Duplicates = "none"
	DropParent Duplicates = "parent" // the move back is never made
	DropAll    Duplicates = "all"
)

// reached is the tree and the frontier of a best-first search, with its rule for states that it has met before.
type reached struct {
	tree
	search   *searcher
	how      strategy
	dropsAll bool
	frontier frontier
	// These count the nodes that have been replaced while they waited: those still in the frontier, and all.
	stale, replaced int
	costs           []float64 // each node's g, unless that is its depth

	// Of the node in hand: its moves, the blank's cell in its parent, and the cell that the blank may not go to.
	edges           []edge
	back, forbidden int
}

func (s *searcher) newReached(how strategy) *reached {
	h := s.estimate()
	r := &reached{tree: newTree(s.ctx, s.start, h), search: s, how: how, dropsAll: s.Duplicates == DropAll}
	r.frontier = newFrontier(s.Ties, r.Store)
	r.frontier.push(root, how.priority(0, h), 0)
	if s.Cost != UnitCost {
		r.costs = []float64{0}
	}
	return r
}

func (r *reached) bytes() int64 { return r.Bytes() + r.frontier.bytes() + 8*int64(cap(r.costs)) }

func (r *reached) g(id states.ID) float64 {
	if r.costs != nil {
		return r.costs[id]
	}
	return float64(r.Value(id).depth)
}

// next takes the best node of the frontier in hand, if there is one. It passes over those to whose boards a cheaper way has been found.
func (r *reached) next(at *step) bool {
	for s := r.search; r.frontier.size > 0; r.stale-- {
		id, f := r.frontier.pop()
		if n := r.Value(id); !n.superseded {
			r.Load(id, &s.cursor)
			n.taken, r.edges, r.back = true, s.edges[s.cursor.Board().Blank()], int(n.back)
			r.forbidden = s.forbidden(r.back)
			h := float64(n.h)
			if math.IsNaN(h) && (s.incremental != nil || s.Trace != nil) {
				h = s.estimate()
			}
			at.node, at.parent, at.depth, at.g, at.h, at.f = int(id), int(n.parent), int(n.depth), r.g(id), h, f
			return true
		}
	}
	return false
}

// pathTo returns the moves to the node in hand.
func (r *reached) pathTo(at *step) []puzzle.Move {
	return r.path(states.ID(at.node), r.search.cursor.Board().Blank())
}

func (r *reached) expand(at *step) {
	r.search.expand(at)
	if r.how.lazy {
		r.Index(states.ID(at.node))
	}
}

// add puts a successor of the node in hand in the frontier, unless it is a duplicate to drop. It reports whether it did.
func (r *reached) add(child *step, to int) bool {
	s, blank := r.search, r.search.cursor.Board().Blank()
	if r.dropsAll && to == r.back {
		s.traceAfter(Drop, child, to) // the parent's board, as a look-up would show
		return false
	}
	key := r.keyAfter(states.ID(child.parent), puzzle.Move{From: blank, To: to})
	var place states.Place
	if r.dropsAll || r.how.lazy {
		var earlier states.ID
		earlier, place = r.Locate(key)
		if earlier != states.None && (!r.how.reopens || r.g(earlier) <= child.g) {
			s.traceAfter(Drop, child, to)
			return false
		} else if earlier != states.None {
			r.supersede(r.Value(earlier))
		}
	}
	id := r.Add(key, node{parent: states.ID(child.parent), depth: int32(child.depth), h: narrow(child.h), back: int16(blank)})
	if r.dropsAll {
		r.IndexAt(id, place)
	}
	if r.costs != nil {
		r.costs = append(r.costs, child.g)
	}
	child.node = int(id)
	r.frontier.push(id, child.f, child.depth)
	s.hold(child.depth, r.frontier.size-r.stale, r.Len()-r.replaced)
	s.traceAfter(Generate, child, to)
	return true
}

func (r *reached) supersede(n *node) {
	n.superseded = true
	if !n.taken {
		r.stale, r.replaced = r.stale+1, r.replaced+1
	}
}

// keyAfter returns the key of the board in hand after a move.
func (r *reached) keyAfter(parent states.ID, move puzzle.Move) states.Key {
	if s := r.search; s.multiTile {
		s.move(move.To)
		defer s.move(move.From)
		return r.Pack(s.cursor.Board())
	}
	return r.After(parent, move)
}

// testEarly examines a successor of the node in hand as soon as it is generated.
func (r *reached) testEarly(child *step, to int) (isGoal bool) {
	s, blank := r.search, r.search.cursor.Board().Blank()
	s.move(to)
	if s.test(child) {
		s.result.Moves = r.pathTo(child)
	} else if s.result.Examined >= s.NodeLimit {
		s.result.Stop = ErrNodeLimit
	}
	s.move(blank)
	return s.result.Found || s.result.Stop != nil
}
