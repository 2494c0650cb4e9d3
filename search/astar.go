package search

import (
	"github.com/slide/slide/internal/states"
	"github.com/slide/slide/puzzle"
)

// A strategy turns best-first search into one of the classic algorithms.
type strategy struct {
	// priority ranks a node by its depth g and its estimate h. The lowest goes first.
	priority func(g, h float64) float64
	ties     ties
	// reopens keeps a repeated state if it is reached at a lower g. With it, A* needs a heuristic
	// to be admissible only, and not consistent (Hart, Nilsson and Raphael, 1968).
	reopens bool
	// lazy counts a state as reached once it is expanded, rather than generated, so it can be open twice.
	lazy bool
}

func (s *searcher) breadthFirst() {
	s.bestFirst(strategy{priority: func(g, _ float64) float64 { return g }, ties: oldest})
}

func (s *searcher) depthFirst() {
	s.bestFirst(strategy{priority: func(_, _ float64) float64 { return 0 }, ties: newest})
}

func (s *searcher) greedy() {
	s.bestFirst(strategy{priority: func(_, h float64) float64 { return h }, ties: newest})
}

func (s *searcher) aStar() {
	s.bestFirst(strategy{priority: func(g, h float64) float64 { return g + s.Weight*distance(h) }, ties: deepest, reopens: true})
}

// bestFirst takes the best node of the frontier, tests it, and adds its successors, until it takes the goal.
// If a limit stops it first, it returns the moves to the last node that it took.
func (s *searcher) bestFirst(how strategy) (stoppedAfter []puzzle.Move) {
	reached, frontier := s.newReached(how), newFrontier(how.ties)
	frontier.push(root, how.priority(0, reached.h(root)), 0)

	for frontier.size > 0 {
		node, current := reached.visit(frontier.pop())
		if !current {
			continue // a shorter way to its board has been found since
		}
		s.prove(node.f)
		if s.hasShownEnough() {
			return nil
		}
		s.result.Found = s.examine()
		s.trace(Examine, &node)
		if s.result.Found {
			s.trace(Goal, &node)
			s.result.Moves = reached.pathTo(node)
			return nil
		}
		if s.mustStop(reached.Bytes() + frontier.bytes()) {
			return reached.pathTo(node)
		}
		reached.expand(&node)
		blank := s.cursor.Board().Blank()
		for _, to := range s.successors[blank] {
			move := puzzle.Move{From: blank, To: to}
			if reached.forbids(move) {
				continue
			}
			child := step{parent: node.node, g: node.g + 1, h: s.generate(move, node.h)}
			child.f = how.priority(float64(child.g), child.h)
			if id := reached.add(&child, move); id != states.None {
				frontier.push(id, child.f, child.g)
			}
			s.move(blank)
		}
	}
	return nil
}
