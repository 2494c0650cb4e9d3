package tables

import (
	"context"
	"math"
	"slices"

	"github.com/slide/slide/internal/engine/kernel"
	"github.com/slide/slide/internal/engine/tables/pattern"
	"github.com/slide/slide/puzzle"
)

// A PatternSum is one partition's estimate, for a search that works on whole boards.
type PatternSum struct {
	goal     puzzle.Board
	homes    []int
	same     [pattern.MaxCells]uint8 // the symmetry that turns nothing
	additive *pattern.Additive
}

// PatternSum returns the sum over patterns of up to six tiles, or fewer if those do not fit in memory.
// The goal must be a rectangle of at most [pattern.MaxCells].
func (s *Store) PatternSum(ctx context.Context, goal puzzle.Board, progress BuildProgress) (*PatternSum, error) {
	shape, p := goal.Shape(), &PatternSum{goal: goal, homes: goal.Places()}
	for cell := range p.same {
		p.same[cell] = uint8(cell)
	}
	size := min(6, shape.Cells()/2)
	if width, height := shape.Size(); min(width, height) == 1 {
		size = min(size, 3) // tiles in a line never get in each other's way
	}
	for ; ; size-- {
		partition, items := pattern.Partitions(shape, goal.Blank(), size, 1)[0], []Item{}
		for _, tiles := range partition {
			if key, _ := pattern.KeyFor(shape, tiles, goal.Blank()); !slices.Contains(items, Item(PatternKey(key))) {
				items = append(items, PatternKey(key))
			}
		}
		if _, fits := s.Cost(items); fits || size <= 3 || (shape.Cells()-2)/(size-1) >= kernel.MaxPatterns {
			var err error
			p.additive, err = s.Additive(ctx, shape, goal.Blank(), partition, progress)
			return p, err
		}
	}
}

// Additive gets the tables of a partition.
func (s *Store) Additive(ctx context.Context, shape *puzzle.Shape, blank int, partition pattern.Partition, progress BuildProgress) (*pattern.Additive, error) {
	parts := make([]pattern.Part, len(partition))
	for i, tiles := range partition {
		key, symmetry := pattern.KeyFor(shape, tiles, blank)
		words, err := s.Get(ctx, PatternKey(key), progress)
		if err != nil {
			return nil, err
		}
		parts[i] = pattern.Part{Table: pattern.NewTable(s.layout(key), key, words), Symmetry: symmetry}
	}
	return pattern.NewAdditive(parts), nil
}

// Goal returns the board that the sum estimates for.
func (p *PatternSum) Goal() puzzle.Board { return p.goal }

// Estimate is infinite for a board that cannot reach the goal, since the tables know only those that can.
func (p *PatternSum) Estimate(board puzzle.Board) float64 {
	if ok, _ := board.CanReach(p.goal); !ok {
		return math.Inf(1)
	}
	node := pattern.NewNode(board, p.goal, &p.same)
	h, _ := p.additive.Measure(&node)
	return float64(h)
}

// Change looks at the one pattern whose tile moves.
func (p *PatternSum) Change(before puzzle.Board, move puzzle.Move) float64 {
	return float64(p.additive.Change(pattern.NewNode(before, p.goal, &p.same), p.homes[before.Tile(move.To)]))
}
