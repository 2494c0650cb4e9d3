package search

import "github.com/slide/slide/puzzle"

// A strategy turns best-first search into one of the classic algorithms.
type strategy struct {
	// priority ranks a node by the cost g of the way to it and its estimate h. The lowest goes first.
	priority func(g, h float64) float64
	// reopens keeps a repeated state if it is reached at a lower g. With it, A* needs a heuristic
	// to be admissible only, and not consistent (Hart, Nilsson and Raphael, 1968).
	reopens bool
	// lazy counts a state as reached once it is expanded, rather than generated, so it can be open twice.
	lazy bool
}

func (s *searcher) breadthFirst() {
	s.bestFirst(strategy{priority: func(g, _ float64) float64 { return g }})
}

func (s *searcher) depthFirst() {
	s.bestFirst(strategy{priority: func(_, _ float64) float64 { return 0 }})
}

func (s *searcher) greedy() {
	s.bestFirst(strategy{priority: func(_, h float64) float64 { return rounded(h) }})
}

// aStar is also uniform-cost search, whose h is zero.
func (s *searcher) aStar() { s.bestFirst(strategy{priority: s.f, reopens: true}) }

// bestFirst takes the best node of the frontier, tests it, and adds its successors, until it takes the goal.
// If a limit stops it first, it returns the moves to the last node that it took.
func (s *searcher) bestFirst(how strategy) (stoppedAfter []puzzle.Move) {
	reached := s.newReached(how)
	early := s.GoalTest == OnGenerate

	var node, child step
	for reached.next(&node) {
		s.prove(node.f)
		if s.hasShownEnough() {
			return nil
		}
		if (!early || node.depth == 0) && s.test(&node) {
			s.result.Moves = reached.pathTo(&node)
			return nil
		}
		if s.mustStop(reached.bytes()) {
			return reached.pathTo(&node)
		}
		reached.expand(&node)
		for i := range reached.edges {
			e := &reached.edges[i]
			if e.to == reached.forbidden {
				continue
			}
			s.generate(&child, &node, e)
			child.f = how.priority(child.g, child.h)
			if reached.add(&child, e.to) && early && reached.testEarly(&child, e.to) {
				return nil
			}
		}
	}
	return nil
}
