package search

import (
	"github.com/slide/slide/heuristic"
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

func (s *searcher) strategy() strategy {
	switch s.Algorithm {
	case BFS:
		return strategy{priority: func(g, _ float64) float64 { return g }, ties: oldest}
	case DFS:
		return strategy{priority: func(_, _ float64) float64 { return 0 }}
	case Greedy:
		return strategy{priority: func(_, h float64) float64 { return h }}
	case Best:
		// A high score is good. The 1990 program charges the parent's depth.
		s.Heuristic = score(heuristic.Similarity(s.goal))
		return strategy{priority: func(g, score float64) float64 { return g - 1 - s.Weight*score }, lazy: true}
	default:
		return strategy{priority: func(g, h float64) float64 { return g + s.Weight*distance(h) }, ties: deepest, reopens: true}
	}
}

// A score stands in for h, in the one algorithm that knows what to do with it.
type score heuristic.Score

func (s score) Estimate(board puzzle.Board) float64 { return float64(s(board)) }

// bestFirst takes the best node of the frontier, tests it, and adds its successors, until it takes the goal.
func (s *searcher) bestFirst(how strategy) {
	h := s.estimate()
	tree := newTree(s.ctx, s.start, h)
	frontier := frontier{ties: how.ties, byPriority: make(map[float64]*bucket)}
	frontier.push(0, how.priority(0, h), 0)

	for frontier.size > 0 {
		id, f := frontier.pop()
		n := *tree.Value(id)
		if n.superseded {
			continue
		}
		tree.Load(id, &s.cursor)
		here, blank := step{int(id), int(n.parent), int(n.g), float64(n.h), f}, s.cursor.Board().Blank()
		s.prove(f)

		s.Found = s.examine()
		s.trace(Examine, &here)
		if s.Found {
			s.trace(Goal, &here)
			s.Moves = tree.path(id, blank)
			return
		}
		if s.mustStop(tree.Bytes() + frontier.bytes()) {
			if s.Algorithm == Best {
				s.Closest, s.Moves = s.cursor.Board(), tree.path(id, blank)
			}
			return
		}

		s.Expanded++
		s.trace(Expand, &here)
		if how.lazy {
			tree.Index(id)
		}
		for _, to := range s.successors[blank] {
			if s.Duplicates == DropParent && to == int(n.back) {
				continue
			}
			move := puzzle.Move{From: blank, To: to}
			child := step{node: tree.Len(), parent: here.node, g: here.g + 1}
			child.h = s.generate(move, here.h)
			child.f = how.priority(float64(child.g), child.h)
			if s.Duplicates == DropAll && to == int(n.back) {
				s.trace(Drop, &child) // the parent's board, as a look-up would show
			} else if id := s.admit(tree, how, &child, move); id != states.None {
				frontier.push(id, child.f, child.g)
			}
			s.cursor.Slide(blank)
		}
	}
}

// admit adds the successor that a move has made to the tree, unless it is a duplicate to drop.
func (s *searcher) admit(tree tree, how strategy, child *step, move puzzle.Move) states.ID {
	key := tree.After(states.ID(child.parent), move)
	if s.Duplicates == DropAll || how.lazy {
		if earlier := tree.Find(key); earlier != states.None {
			if !how.reopens || int(tree.Value(earlier).g) <= child.g {
				s.trace(Drop, child)
				return states.None
			}
			tree.Value(earlier).superseded = true
		}
	}
	id := tree.Add(key, node{parent: states.ID(child.parent), g: int32(child.g), h: float32(child.h), back: int16(move.From)})
	if s.Duplicates == DropAll {
		tree.Index(id)
	}
	s.trace(Generate, child)
	return id
}
