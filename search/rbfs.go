package search

import (
	"cmp"
	"math"
	"slices"

	"github.com/slide/slide/puzzle"
)

// A recursion is recursive best-first search (Korf, 1993), as Russell and Norvig give it. It follows the best
// successor for as long as that is better than the best alternative above. Then it forgets what lies below,
// and keeps only the least f that it saw there.
type recursion struct {
	*searcher
	path        []puzzle.Move
	successors  []successor // of the nodes on the path, one after another
	nodes       int
	sawInfinite bool
}

// A successor is a node, and where the blank goes to make it.
type successor struct {
	step
	to int
}

func byF(a, b successor) int { return cmp.Compare(a.f, b.f) }

func (s *searcher) recursiveBestFirst() {
	r, h := &recursion{searcher: s, nodes: 1}, s.estimate()
	start := step{parent: -1, h: h, f: s.f(0, h)}
	if _, over := r.search(start, math.Inf(1), noCell); !over && (r.sawInfinite || math.IsInf(h, 1)) {
		s.giveUpAtInfinity()
	}
}

// search looks below a node, whose board is in hand, until every way on has an f beyond the limit, and returns the least of those.
// The blank may not go to the cell back.
func (r *recursion) search(node step, limit float64, back int) (backedUp float64, over bool) {
	if r.test(&node) {
		r.result.Moves = r.path
		return 0, true
	}
	if r.mustStop(r.stackBytes(2 * len(r.path))) {
		return 0, true
	}
	r.expand(&node)
	blank, first := r.cursor.Board().Blank(), len(r.successors)
	for i := range r.edges[blank] {
		if e := &r.edges[blank][i]; e.to != back {
			var child step
			r.generate(&child, &node, e)
			child.node, child.f = r.nodes, max(r.f(child.g, child.h), node.f)
			r.nodes, r.successors, r.sawInfinite = r.nodes+1, append(r.successors, successor{child, e.to}), r.sawInfinite || math.IsInf(child.h, 1)
			r.hold(child.depth, len(r.successors)-node.depth, len(r.successors)+1)
			r.traceAfter(Generate, &child, e.to)
		}
	}
	for backedUp = math.Inf(1); len(r.successors) > first; {
		own := r.successors[first:]
		slices.SortStableFunc(own, byF)
		best, alternative := own[0], math.Inf(1)
		if best.f > limit || math.IsInf(best.f, 1) {
			backedUp = best.f
			break
		} else if len(own) > 1 {
			alternative = own[1].f
		}
		if node.depth == 0 {
			r.prove(best.f)
		}
		r.move(best.to)
		r.path = append(r.path, puzzle.Move{From: blank, To: best.to})
		best.f, over = r.search(best.step, min(limit, alternative), r.forbidden(blank))
		if over {
			return 0, true
		}
		r.trace(Forget, &best.step)
		r.move(blank)
		r.path, r.successors[first].f = r.path[:len(r.path)-1], best.f
	}
	r.successors = r.successors[:first]
	return backedUp, false
}
