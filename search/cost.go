package search

import (
	"fmt"
	"math"
	"slices"

	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/puzzle"
)

// A Cost says what a move costs.
type Cost string

// The costs. The last two need tiles with numbers from 1 up, and single-tile moves.
const (
	UnitCost    Cost = "unit"    // 1
	TileCost    Cost = "tile"    // the number on the tile that slides
	InverseCost Cost = "inverse" // one over that number
)

// Costs lists them all.
func Costs() []Cost { return []Cost{UnitCost, TileCost, InverseCost} }

// IsUnit reports whether every move costs 1, as it does by default.
func (c Cost) IsUnit() bool { return c == "" || c == UnitCost }

func (c Cost) of(label int) float64 {
	switch c {
	case TileCost:
		return float64(label)
	case InverseCost:
		return 1 / float64(label)
	}
	return 1
}

// Of returns the cost of some legal moves from a board, to twelve decimals. At unit cost that is their length in the metric.
func (c Cost) Of(board puzzle.Board, moves []puzzle.Move, metric puzzle.Metric) (sum float64) {
	if c.IsUnit() {
		return float64(board.Shape().Length(moves, metric))
	}
	for _, label := range board.Labels(board.Slid(moves)) {
		sum += c.of(label)
	}
	return math.Round(sum*1e12) / 1e12
}

// priceMoves gives each tile its cost, and weights the heuristic to match.
func (s *searcher) priceMoves() error {
	s.costs = slices.Repeat([]float64{1}, s.start.Shape().Cells())
	if s.Cost == UnitCost {
		return nil
	}
	for tile := 1; tile < len(s.costs); tile++ {
		label := s.given.Label(tile)
		if label < 1 || label > puzzle.MaxNumber {
			return fmt.Errorf("the cost %s needs tiles with numbers from 1 up, and one is %s", s.Cost, puzzle.LabelText(label))
		} else if s.Algorithm.Info().Costs {
			s.costs[tile] = heuristic.Summable(s.Cost.of(label))
		}
	}
	if s.Heuristic != nil {
		s.Heuristic = heuristic.Weighted(s.Heuristic, s.costs)
	}
	return nil
}
