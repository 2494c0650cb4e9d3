package search

import (
	"github.com/slide/slide/internal/states"
	"github.com/slide/slide/puzzle"
)

// Duplicates says which repeated states a search drops.
type Duplicates string

// The choices. Under DropAll, A*, IDA* and iterative deepening still revisit a state at a lower g.
const (
	DropNone   Duplicates = "none"
	DropParent Duplicates = "parent" // the move back is never made
	DropAll    Duplicates = "all"
)

// reached is the tree of a best-first search, with its rule for states that it has met before.
type reached struct {
	tree
	search *searcher
	how    strategy
	back   int // the blank's cell in the parent of the node in hand
}

func (s *searcher) newReached(how strategy) *reached {
	return &reached{tree: newTree(s.ctx, s.start, s.estimate()), search: s, how: how}
}

func (r *reached) h(id states.ID) float64 { return float64(r.Value(id).h) }

// visit takes a node's board in hand, unless a shorter way to it has been found.
func (r *reached) visit(id states.ID, f float64) (_ step, current bool) {
	n := r.Value(id)
	if n.superseded {
		return step{}, false
	}
	r.Load(id, &r.search.cursor)
	r.back = int(n.back)
	return step{int(id), int(n.parent), int(n.g), float64(n.h), f}, true
}

// pathTo returns the moves to the node in hand.
func (r *reached) pathTo(at step) []puzzle.Move {
	return r.path(states.ID(at.node), r.search.cursor.Board().Blank())
}

func (r *reached) expand(at *step) {
	r.search.result.Expanded++
	r.search.trace(Expand, at)
	if r.how.lazy {
		r.Index(states.ID(at.node))
	}
}

// forbids reports whether the move is one that is never made.
func (r *reached) forbids(move puzzle.Move) bool {
	return r.search.Duplicates == DropParent && move.To == r.back
}

// keyAfter returns the key of the board in hand, which a move has made of its parent's.
func (r *reached) keyAfter(parent states.ID, move puzzle.Move) states.Key {
	if r.search.multiTile {
		return r.Pack(r.search.cursor.Board())
	}
	return r.After(parent, move)
}

// add stores the successor that a move has made, unless it is a duplicate to drop.
func (r *reached) add(child *step, move puzzle.Move) states.ID {
	s, dropsAll := r.search, r.search.Duplicates == DropAll
	if dropsAll && move.To == r.back {
		s.trace(Drop, child) // the parent's board, as a look-up would show
		return states.None
	}
	key := r.keyAfter(states.ID(child.parent), move)
	if dropsAll || r.how.lazy {
		if earlier := r.Find(key); earlier != states.None {
			if !r.how.reopens || int(r.Value(earlier).g) <= child.g {
				s.trace(Drop, child)
				return states.None
			}
			r.Value(earlier).superseded = true
		}
	}
	id := r.Add(key, node{parent: states.ID(child.parent), g: int32(child.g), h: float32(child.h), back: int16(move.From)})
	if dropsAll {
		r.Index(id)
	}
	child.node = int(id)
	s.trace(Generate, child)
	return id
}
