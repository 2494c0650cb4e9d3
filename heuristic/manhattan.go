package heuristic

import "github.com/slide/slide/puzzle"

// Misplaced counts the tiles that are not on their goal cells. It serves any shape.
// For a pattern, it counts the named cells that lack their tile.
func Misplaced(goal puzzle.Board) Heuristic {
	if goal.IsPattern() {
		return byKinds{admissible{goal}, (*puzzle.Kinds).Misplaced}
	}
	return newTileSum(goal, func(cell, home int) int {
		if cell == home {
			return 0
		}
		return 1
	})
}

// Manhattan adds up each tile's distance from its goal cell. It serves any shape: off a rectangle,
// the distance is that in the graph of cells.
// For a pattern it is [puzzle.Kinds.Manhattan].
func Manhattan(goal puzzle.Board) Heuristic {
	if goal.IsPattern() {
		return byKinds{admissible{goal}, (*puzzle.Kinds).Manhattan}
	}
	return newTileSum(goal, goal.Shape().Distance)
}

// byKinds is an estimate for a pattern, where a tile has no one home.
type byKinds struct {
	admissible
	estimate func(*puzzle.Kinds, puzzle.Board) int
}

func (h byKinds) Estimate(board puzzle.Board) float64 {
	return float64(h.estimate(board.Kinds(h.goal), board))
}

// A tileSum adds up a cost for each tile that depends only on where the tile is.
type tileSum struct {
	admissible
	homes []int
	cost  func(cell, home int) int
	costs *[tabulated][tabulated]float32 // the same by tile and cell, on small boards
}

const tabulated = 32

func newTileSum(goal puzzle.Board, cost func(cell, home int) int) *tileSum {
	s := &tileSum{admissible: admissible{goal}, homes: goal.Places(), cost: cost}
	if cells := len(s.homes); cells <= tabulated {
		s.costs = new([tabulated][tabulated]float32)
		for tile, home := range s.homes {
			for cell := range cells {
				s.costs[tile][cell] = float32(cost(cell, home))
			}
		}
	}
	return s
}

func (s *tileSum) Estimate(board puzzle.Board) float64 {
	sum := 0
	for cell := range s.homes {
		if tile := board.Tile(cell); tile != puzzle.Blank {
			sum += s.cost(cell, s.homes[tile])
		}
	}
	return float64(sum)
}

// Change looks at one tile: the one that slides from move.To to move.From.
func (s *tileSum) Change(before puzzle.Board, move puzzle.Move) float64 {
	tile := before.Tile(move.To)
	if s.costs == nil {
		return float64(s.cost(move.From, s.homes[tile]) - s.cost(move.To, s.homes[tile]))
	}
	costs := &s.costs[uint(tile)%tabulated]
	return float64(costs[uint(move.From)%tabulated] - costs[uint(move.To)%tabulated])
}
