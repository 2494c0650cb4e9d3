package scramble

import (
	"context"
	"fmt"
	"slices"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/engine/exact"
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
	if err != nil || t.pattern.IsZero() && !hasTables(t.shape) || t.beyondSolver() {
		return moves, err // the textbook algorithms always find the same path
	}
	// Turn the path into the first of the shortest ones, in the order of reach.
	key, previous := []puzzle.Move{}, nowhere
	for left := t.length(moves); left > 0; left-- {
		for _, to := range t.reach(board.Blank()) {
			steps := t.appendSteps(nil, board.Blank(), to)
			next, _ := board.Apply(steps...)
			if t.wasted(previous, to) || next.LowerBound(g.target(), t.metric) >= left {
				continue
			}
			cut := min(len(steps), len(moves))
			rest := moves[cut:]
			if !slices.Equal(steps, moves[:cut]) || t.length(rest) >= left {
				if rest, err = t.solve(next); err != nil {
					return nil, err
				}
			}
			if t.length(rest) < left {
				key, previous, board, moves = append(key, steps...), board.Blank(), next, rest
				break
			}
		}
	}
	return key, nil
}

func (t *task) beyondSolver() bool {
	return t.multi() && t.pattern.IsZero() && t.shape.Cells() > exact.MaxMultiTileCells
}

func unsolvable(reason string) error { return fmt.Errorf("%w: %s", ErrImpossible, reason) }

func hasTables(shape *puzzle.Shape) bool {
	return exact.Takes(shape, puzzle.SingleTile)
}

// solve returns a path that is proven shortest. Only its length may decide what is generated.
func (t *task) solve(board puzzle.Board) ([]puzzle.Move, error) {
	options := slide.Options{Goal: t.goal, Metric: t.metric, Optimal: true, Progress: t.Progress}
	switch {
	case t.beyondSolver():
		return t.deepen(board)
	case !t.pattern.IsZero():
		options.Goal = t.pattern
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
		return nil, unsolvable(result.Reason)
	case !result.Optimal:
		return nil, fmt.Errorf("%w: %s", ErrStopped, result.Reason)
	}
	return result.Moves, nil
}
