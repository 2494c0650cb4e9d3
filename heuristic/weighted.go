package heuristic

import (
	"slices"

	"github.com/slide/slide/puzzle"
)

// Weighted returns h as an estimate of cost, given what a move of each tile costs.
//
// An additive heuristic has each tile's term multiplied by that tile's cost. Another built-in one is taken apart into such
// a sum and some more moves, which may be those of any tile and so count at the least cost. Both stay admissible.
// One of the caller's own is left as it is, and so counts as admissible only if no move costs less than 1.
func Weighted(h Heuristic, costs []float64) Heuristic {
	goal, least := GoalOf(h), slices.Min(costs[1:])
	weigh := func(sum Additive) *tileSum {
		return sumOf(goal, func(tile, cell int) float64 { return Summable(costs[tile] * sum.Term(tile, cell)) })
	}
	w := weighted{admissible: admissible{goal}, whole: h, least: least}
	switch own := h.(type) {
	case *tileSum:
		return weigh(own)
	case byKinds:
		return w
	case gaschnig:
		w.part = Misplaced(goal)
	default:
		if goal.IsZero() && least >= 1 {
			return h
		} else if goal.IsZero() || goal.IsPattern() {
			return struct{ Heuristic }{h}
		}
		w.part = Manhattan(goal)
	}
	w.weightedPart = weigh(w.part.(Additive))
	if !IsAdmissible(h) {
		return struct{ Heuristic }{w}
	}
	return w
}

type weighted struct {
	admissible
	whole, part, weightedPart Heuristic // the last two may be nil
	least                     float64
}

func (w weighted) Estimate(board puzzle.Board) float64 {
	if w.part == nil {
		return w.least * w.whole.Estimate(board)
	}
	return w.weightedPart.Estimate(board) + w.least*(w.whole.Estimate(board)-w.part.Estimate(board))
}
