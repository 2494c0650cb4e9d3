package heuristic

import (
	"math"

	"github.com/slide/slide/puzzle"
)

// Misplaced counts the tiles that are not on their goal cells. It serves any shape.
// For a pattern, it counts the named cells that lack their tile.
func Misplaced(goal puzzle.Board) Heuristic {
	if goal.IsPattern() {
		return byKinds{admissible{goal}, (*puzzle.Kinds).Misplaced}
	}
	return newTileSum(goal, func(cell, home int) float64 {
		if cell == home {
			return 0
		}
		return 1
	})
}

// Manhattan adds up each tile's distance from its goal cell. It serves any shape: off a rectangle,
// the distance is that in the graph of cells. For a pattern it is [puzzle.Kinds.Manhattan].
func Manhattan(goal puzzle.Board) Heuristic {
	if goal.IsPattern() {
		return byKinds{admissible{goal}, (*puzzle.Kinds).Manhattan}
	}
	return manhattanSum(goal)
}

func manhattanSum(goal puzzle.Board) *tileSum {
	return newTileSum(goal, func(cell, home int) float64 { return float64(goal.Shape().Distance(cell, home)) })
}

// Euclidean adds up each tile's distance from its goal cell in a straight line. It serves grids.
func Euclidean(goal puzzle.Board) (Heuristic, error) {
	if err := Serves(EuclideanName, goal); err != nil {
		return nil, err
	}
	return newTileSum(goal, func(cell, home int) float64 {
		x, y := goal.Shape().Position(cell)
		homeX, homeY := goal.Shape().Position(home)
		return Summable(math.Hypot(float64(x-homeX), float64(y-homeY)))
	}), nil
}

// Summable rounds a number down to a multiple of 2^-40. Sums of those below 8,192 are exact, so they do not depend on the
// order of their terms, and an estimate that is kept up to date by differences does not drift.
func Summable(x float64) float64 { return math.Floor(x*(1<<40)) / (1 << 40) }

// byKinds is an estimate for a pattern, where a tile has no one home.
type byKinds struct {
	admissible
	estimate func(*puzzle.Kinds, puzzle.Board) int
}

func (h byKinds) Estimate(board puzzle.Board) float64 {
	return float64(h.estimate(board.Kinds(h.goal), board))
}

// A tileSum is [Additive].
type tileSum struct {
	admissible
	cells int
	term  func(tile, cell int) float64
	terms *[tabulated][tabulated]float64 // the same, on small boards
}

const tabulated = 32

func newTileSum(goal puzzle.Board, distance func(cell, home int) float64) *tileSum {
	homes := goal.Places()
	return sumOf(goal, func(tile, cell int) float64 { return distance(cell, homes[tile]) })
}

func sumOf(goal puzzle.Board, term func(tile, cell int) float64) *tileSum {
	s := &tileSum{admissible: admissible{goal}, cells: goal.Shape().Cells(), term: term}
	if s.cells <= tabulated {
		s.terms = new([tabulated][tabulated]float64)
		for tile := 1; tile < s.cells; tile++ {
			for cell := range s.cells {
				s.terms[tile][cell] = term(tile, cell)
			}
		}
	}
	return s
}

func (s *tileSum) Term(tile, cell int) float64 {
	if s.terms == nil {
		return s.term(tile, cell)
	}
	return s.terms[uint(tile)%tabulated][uint(cell)%tabulated]
}

func (s *tileSum) Estimate(board puzzle.Board) (sum float64) {
	for cell := range s.cells {
		if tile := board.Tile(cell); tile != puzzle.Blank {
			sum += s.Term(tile, cell)
		}
	}
	return sum
}

// Change looks at one tile: the one that slides from move.To to move.From.
func (s *tileSum) Change(before puzzle.Board, move puzzle.Move) float64 {
	tile := before.Tile(move.To)
	return s.Term(tile, move.From) - s.Term(tile, move.To)
}
