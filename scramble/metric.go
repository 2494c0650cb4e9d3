package scramble

import (
	"slices"

	"github.com/slide/slide/puzzle"
)

// rules say what one move is, on a shape and in a metric. A move is known by the cell where the blank ends.
type rules struct {
	shape  *puzzle.Shape
	metric puzzle.Metric
}

func (r rules) multi() bool { return r.metric == puzzle.MultiTile }

func (r rules) length(path []puzzle.Move) int { return r.shape.Length(path, r.metric) }

// reach returns the cells that are one move from a cell, in a fixed order.
func (r rules) reach(cell int) []int { return r.shape.Reach(cell, r.metric) }

func (r rules) aligned(a, b int) bool {
	ax, ay := r.shape.Position(a)
	bx, by := r.shape.Position(b)
	return ax == bx || ay == by
}

// nowhere is where the blank was before its first move.
const nowhere = -1

// wasted reports whether two moves that take the blank from one cell to another could be one, or none.
func (r rules) wasted(from, to int) bool {
	return from == to || r.multi() && from != nowhere && r.aligned(from, to)
}

// appendSteps appends the single-tile steps of a move.
func (r rules) appendSteps(path []puzzle.Move, from, to int) []puzzle.Move {
	return r.shape.AppendSteps(path, from, to, r.metric)
}

// deepen is IDA* in any metric, for the multi-tile boards that the solver cannot prove. Its heuristic
// is weak, so it serves only near the goal. It returns the first shortest path, in the order of reach.
func (t *task) deepen(board puzzle.Board) ([]puzzle.Move, error) {
	if ok, reason := board.CanReach(t.goal); !ok {
		return nil, unsolvable(reason)
	}
	for bound := 0; ; bound++ {
		if path, found, err := t.descend(board, nowhere, bound); found || err != nil {
			return path, err
		}
	}
}

func (t *task) descend(board puzzle.Board, previous, left int) (path []puzzle.Move, found bool, err error) {
	h := board.LowerBound(t.goal, t.metric)
	if err := t.spend(1); err != nil || h == 0 || h > left {
		return nil, h == 0, err
	}
	for _, to := range t.reach(board.Blank()) {
		if t.wasted(previous, to) {
			continue
		}
		path = t.appendSteps(path[:0], board.Blank(), to)
		next, _ := board.Apply(path...)
		if rest, found, err := t.descend(next, board.Blank(), left-1); found || err != nil {
			return slices.Concat(path, rest), found, err
		}
	}
	return nil, false, nil
}
