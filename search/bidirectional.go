package search

import (
	"github.com/slide/slide/internal/states"
)

// A side is one of the two breadth-first searches. Its frontier is its newest level: the nodes from first on.
type side struct {
	tree
	first states.ID
	depth int
	odd   int // 1 for the search from the goal
}

func (s *side) width() int { return s.Len() - int(s.first) }

// step describes a node to the trace.
func (s *side) step(id states.ID) *step {
	n := s.Value(id)
	return &step{node: 2*int(id) + s.odd, parent: max(-1, 2*int(n.parent)+s.odd), depth: int(n.depth), g: float64(n.depth), f: float64(n.depth)}
}

// meet searches from both ends, each time deepening the side with the smaller frontier by a whole level
// (Pohl, 1971). The sides share no state before that level, so the first one they share is on a shortest path.
func (s *searcher) meet() {
	forward, backward := &side{tree: newTree(s.ctx, s.start, 0)}, &side{tree: tree{states.New[node](s.ctx, s.start)}, odd: 1}
	if s.test(forward.step(0)) {
		return
	}
	for goal := range s.start.Completions(s.goal, true) { // a pattern stands for several boards
		backward.addRoot(goal, 0)
		s.hold(0, 1+backward.Len(), 1+backward.Len())
		if backward.Len() > 1 && s.mustStop(backward.Bytes()) {
			return
		} else if int64(backward.Len()) > s.NodeLimit {
			s.result.Stop = ErrNodeLimit
			return
		}
	}
	for s.result.Stop == nil && !s.result.Found && forward.width() > 0 && backward.width() > 0 {
		s.prove(float64(forward.depth + backward.depth + 1))
		if forward.width() <= backward.width() {
			s.deepenSide(forward, backward)
		} else {
			s.deepenSide(backward, forward)
		}
	}
	if s.result.Found {
		middle := s.cursor.Board()
		key := forward.Pack(middle)
		s.result.Moves = append(forward.path(forward.Find(key), middle.Blank()), backward.wayBack(backward.Find(key), middle.Blank())...)
	}
}

// deepenSide expands one level, and examines each new node by looking for it on the other side.
// If it finds one there, it leaves that board in hand.
func (s *searcher) deepenSide(this, other *side) {
	end := states.ID(this.Len())
	for id := this.first; id < end; id++ {
		this.Load(id, &s.cursor)
		s.expand(this.step(id))
		blank := s.cursor.Board().Blank()
		for _, e := range s.edges[blank] {
			if e.to == s.forbidden(int(this.Value(id).back)) {
				continue
			}
			if s.mustStop(this.Bytes() + other.Bytes()) {
				return
			}
			s.result.Generated++
			s.move(e.to)
			key := this.Pack(s.cursor.Board())
			if s.Duplicates == DropAll && this.Find(key) != states.None {
				s.trace(Drop, &step{parent: this.step(id).node, depth: this.depth + 1, g: float64(this.depth + 1), f: float64(this.depth + 1)})
			} else {
				child := this.Add(key, node{parent: id, depth: int32(this.depth + 1), back: int16(blank)})
				this.Index(child)
				s.hold(this.depth+1, this.Len()-int(id)-1+other.width(), this.Len()+other.Len())
				s.trace(Generate, this.step(child))
				s.result.Examined++
				s.trace(Examine, this.step(child))
				s.result.Found = other.Find(key) != states.None
				if s.result.Found {
					s.trace(Goal, this.step(child))
					return
				}
			}
			s.move(blank)
		}
	}
	this.first, this.depth = end, this.depth+1
}
