package heuristic

import (
	"context"
	"math"
	"runtime"

	"github.com/slide/slide/internal/engine/tables/pattern"
	"github.com/slide/slide/puzzle"
)

// Pattern splits the tiles into groups of up to six, and adds up the moves that each group needs on its
// own, which it has tabulated (Korf and Felner, 2002). It serves rectangles of up to 25 cells.
// Building the tables takes milliseconds for 3x3 and 4x4, and most of a second for 5x5.
func Pattern(ctx context.Context, goal puzzle.Board) (Heuristic, error) {
	shape := goal.Shape()
	if !shape.IsRectangle() || shape.Cells() > pattern.MaxCells {
		return nil, cannotServe(PatternName, "a rectangle of at most 25 cells", goal)
	}
	p := &patternSum{admissible: admissible{goal}, homes: goal.Places()}
	for cell := range p.same {
		p.same[cell] = uint8(cell)
	}
	size := min(6, shape.Cells()/2)
	if width, height := shape.Size(); min(width, height) == 1 {
		size = min(size, 3) // tiles in a line never get in each other's way
	}
	var parts []pattern.Part
	tables := make(map[pattern.Key]*pattern.Table) // mirror images share one
	for _, tiles := range pattern.Partitions(shape, goal.Blank(), size, 1)[0] {
		key, turn := pattern.KeyFor(shape, tiles, goal.Blank())
		if tables[key] == nil {
			layout := pattern.NewLayout(shape, key.Size())
			words, err := layout.Build(ctx, key, runtime.GOMAXPROCS(0), func(float64) {})
			if err != nil {
				return nil, err
			}
			tables[key] = pattern.NewTable(layout, key, words)
		}
		parts = append(parts, pattern.Part{Table: tables[key], Symmetry: turn})
	}
	p.partition = pattern.NewAdditive(parts)
	return p, nil
}

type patternSum struct {
	admissible
	homes     []int
	same      [pattern.MaxCells]uint8 // the symmetry that turns nothing
	partition *pattern.Additive
}

func (p *patternSum) Estimate(board puzzle.Board) float64 {
	if ok, _ := board.CanReach(p.goal); !ok {
		return math.Inf(1) // the tables know only boards that can
	}
	node := pattern.NewNode(board, p.goal, &p.same)
	h, _ := p.partition.Measure(&node)
	return float64(h)
}

func (p *patternSum) Change(before puzzle.Board, move puzzle.Move) float64 {
	return float64(p.partition.Change(pattern.NewNode(before, p.goal, &p.same), p.homes[before.Tile(move.To)]))
}
