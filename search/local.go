package search

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"

	"github.com/slide/slide/puzzle"
)

// A walk is a local search. It holds one board, and the way there only to report it.
type walk struct {
	*searcher
	node   step
	path   []puzzle.Move
	nodes  int
	random *rand.PCG // its raw output is the same in every release of Go
}

// local examines one board after another. It calls choose for the move to the next, until that reports none, and a reason.
func (s *searcher) local(choose func(*walk) (successor, error)) {
	h := s.estimate()
	w := &walk{searcher: s, node: step{parent: -1, h: h, f: h}, nodes: 1, random: rand.NewPCG(s.Seed, 0)}
	for !s.test(&w.node) {
		if s.mustStop(16 * int64(cap(w.path))) {
			s.stopAt(w.path)
			return
		}
		s.expand(&w.node)
		next, stuck := choose(w)
		if stuck != nil {
			s.result.Stop = stuck
			s.stopAt(w.path)
			return
		}
		w.node, w.path = next.step, append(w.path, puzzle.Move{From: s.cursor.Board().Blank(), To: next.to})
		s.hold(next.depth, 1, 2)
		s.move(next.to)
	}
	s.result.Moves = w.path
}

func (w *walk) successor(e *edge) successor {
	var child step
	w.generate(&child, &w.node, e)
	child.node, child.f, w.nodes = w.nodes, child.h, w.nodes+1
	return successor{child, e.to}
}

func (w *walk) below(n int) int { return int(w.random.Uint64() % uint64(n)) }

// hillClimbing goes to the successor of least h, one at random among equals, for as long as that is lower than its own.
func (s *searcher) hillClimbing() {
	s.local(func(w *walk) (best successor, _ error) {
		edges, equals := s.edges[s.cursor.Board().Blank()], 0
		all := make([]successor, len(edges))
		for i := range edges {
			all[i] = w.successor(&edges[i])
			s.traceAfter(Generate, &all[i].step, all[i].to)
			if i == 0 || all[i].h < best.h {
				best, equals = all[i], 1
			} else if all[i].h == best.h {
				equals++
				if w.below(equals) == 0 {
					best = all[i]
				}
			}
		}
		s.hold(best.depth, len(all), len(all)+1)
		improves := best.h < w.node.h
		for i := range all {
			if !improves || all[i].node != best.node {
				s.traceAfter(Forget, &all[i].step, all[i].to)
			}
		}
		if !improves {
			return best, ErrStuck
		}
		return best, nil
	})
}

// The temperature is in moves, and falls by a factor with each successor tried. That makes some 100,000 tries, most
// of them while a step away from the goal is neither sure nor hopeless.
const (
	firstTemperature = 1.5
	lastTemperature  = 0.2
	cooling          = 0.99998
)

// annealing tries random successors. It takes one that lowers h, and any other with the probability e^(-rise/temperature).
func (s *searcher) annealing() {
	temperature, meanCost := firstTemperature, 0.0
	for _, cost := range s.costs[1:] {
		meanCost += cost / float64(len(s.costs)-1)
	}
	s.local(func(w *walk) (successor, error) {
		for edges := s.edges[s.cursor.Board().Blank()]; temperature > lastTemperature && s.ctx.Err() == nil; {
			child := w.successor(&edges[w.below(len(edges))])
			rise, chance := (child.h-w.node.h)/meanCost, float64(w.random.Uint64()>>11)/(1<<53)
			temperature *= cooling
			if rise <= 0 || chance < math.Exp(-rise/temperature) {
				s.traceAfter(Generate, &child.step, child.to)
				return child, nil
			}
			s.traceAfter(Cutoff, &child.step, child.to)
		}
		return successor{}, cmp.Or(context.Cause(s.ctx), ErrFrozen)
	})
}
