package search

import (
	"math"

	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/puzzle"
)

// best is the exercise of 1990, with its program's habits: a high score is good, a node is charged its parent's
// depth, the limit lets one more node through, and a search that is stopped tells how far it got.
func (s *searcher) best() {
	s.Heuristic, s.tabulated = score(heuristic.Similarity(s.goal)), false
	if s.NodeLimit < math.MaxInt64 {
		s.NodeLimit++
	}
	priority := func(g, score float64) float64 { return g - 1 - s.Weight*score }
	path := s.bestFirst(strategy{priority: priority, lazy: true})
	if s.result.Stop != nil {
		s.stopAt(path)
	}
}

// A score stands in for h, in the one algorithm that knows what to do with it.
type score heuristic.Score

func (s score) Estimate(board puzzle.Board) float64 { return float64(s(board)) }
