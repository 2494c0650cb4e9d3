package scramble

import (
	"context"
	"fmt"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/optimal"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/search"
)

// Solution returns a shortest solution for an answer key: one that does not depend on the solver's
// tables or cores. It has the limits of one board. Call it as each board is yielded, for on large shapes
// the way in which the latest was made may be the only quick way to solve it.
func (g *Generator) Solution(ctx context.Context, board puzzle.Board) ([]puzzle.Move, error) {
	if !g.trail.end.IsZero() && board.Equal(g.trail.end) {
		return g.trail.back(), nil
	}
	t := g.begin(ctx)
	defer t.end()
	moves, err := t.solve(board)
	if err != nil || !hasTables(board.Shape()) {
		return moves, err // the textbook algorithms always find the same path
	}
	// Turn the path into the first of the shortest ones, in the order of the adjacency table.
	for i := range moves {
		for _, move := range board.Moves() {
			if move == moves[i] {
				break
			}
			next, _ := board.Apply(move)
			if i > 0 && move == moves[i-1].Reverse() || next.Manhattan(g.goal) >= len(moves)-i {
				continue
			}
			rest, err := t.solve(next)
			if err != nil {
				return nil, err
			}
			if len(rest) < len(moves)-i {
				moves[i] = move
				copy(moves[i+1:], rest)
				break
			}
		}
		board, _ = board.Apply(moves[i])
	}
	return moves, nil
}

func hasTables(shape *puzzle.Shape) bool {
	return shape.IsRectangle() && shape.Cells() <= optimal.MaxCells
}

// solve returns a path that is proven shortest. Only its length may decide what is generated.
func (t *task) solve(board puzzle.Board) ([]puzzle.Move, error) {
	options := slide.Options{Goal: t.goal, Progress: t.Progress}
	switch {
	case hasTables(board.Shape()):
	case t.census.whole():
		options.Algorithm = search.AStar
	default:
		options.Algorithm = search.IDAStar
	}
	if t.Limits.Nodes > 0 {
		options.NodeLimit = t.Limits.Nodes - t.nodes + 1 // so that spend notices
	}
	result, err := t.solver.Solve(t.ctx, board, options)
	if err == nil {
		err = t.spend(result.Examined)
	}
	switch {
	case err != nil:
		return nil, err
	case result.Status == slide.Unsolvable:
		return nil, fmt.Errorf("%w: %s", ErrImpossible, result.Reason)
	case !result.Optimal:
		return nil, fmt.Errorf("%w: %s", ErrStopped, result.Reason)
	}
	return result.Moves, nil
}
