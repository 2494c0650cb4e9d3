package search

import "github.com/slide/slide/puzzle"

// An EventKind says what a search has just done.
type EventKind string

// The kinds of event. Every successor causes exactly one of Generate, Drop and Cutoff.
const (
	Iteration EventKind = "iteration" // DLS, IDS or IDAStar begins from the start, with F as its bound
	Examine   EventKind = "examine"   // a node is tested against the goal
	Expand    EventKind = "expand"    // it is not the goal, and its successors follow
	Generate  EventKind = "generate"  // a successor is kept
	Drop      EventKind = "drop"      // a successor is a duplicate
	Cutoff    EventKind = "cutoff"    // a successor is beyond the bound, or Annealing turns it down
	Forget    EventKind = "forget"    // a node that was kept is given up, with all below it. In RBFS, F is its backed-up value
	Goal      EventKind = "goal"      // the node just examined is the goal, or where two searches meet
)

// An Event is one step of a search. The events so far are enough to draw its tree and its frontier.
type Event struct {
	Kind EventKind
	// Node and Parent number the nodes of the tree. A root's parent is -1, as is a dropped successor's
	// own number. In a bidirectional search, the tree from the goal has the odd numbers.
	Node, Parent int
	Board        puzzle.Board
	// G is the number of moves from the root, and H the estimate (for Best, the score).
	// F is the priority or, in IDS and IDAStar, what is compared with the bound. Lower comes first.
	G    int
	H, F float64
	// Cost is that of the moves from the root: the g of the textbook. It is G unless moves have costs.
	Cost float64
	// Counters includes this step.
	Counters
}

// A step is a node as the trace sees it.
type step struct {
	node, parent, depth int
	g, h, f             float64
}

// trace reports an event about the board in hand.
func (s *searcher) trace(kind EventKind, at *step) {
	if s.Trace != nil {
		s.report(kind, at)
	}
}

// traceAfter reports an event about the board that a move would make of the one in hand.
func (s *searcher) traceAfter(kind EventKind, at *step, to int) {
	if s.Trace != nil {
		s.reportAfter(kind, at, to)
	}
}

func (s *searcher) reportAfter(kind EventKind, at *step, to int) {
	blank := s.cursor.Board().Blank()
	s.move(to)
	s.report(kind, at)
	s.move(blank)
}

func (s *searcher) report(kind EventKind, at *step) {
	e := Event{kind, at.node, at.parent, s.cursor.Board().Clone(), at.depth, at.h, at.f, at.g, s.result.Counters}
	if kind == Drop {
		e.Node = -1
	}
	s.Trace(e)
}
