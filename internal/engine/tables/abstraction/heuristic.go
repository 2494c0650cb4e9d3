package abstraction

import (
	"math"

	"github.com/slide/slide/internal/machine"
	"github.com/slide/slide/puzzle"
)

// A Heuristic is the largest of what some tables say, and of the Manhattan distance. It is consistent.
// One search at a time may use it.
type Heuristic struct {
	goal   puzzle.Board
	kinds  *puzzle.Kinds
	metric puzzle.Metric
	views  []view
	tables [][]uint8
	cells  [MaxPlaces + 1]uint64 // of each kind, on the board in hand
	slides int                   // the most tiles that one move slides
}

// NewHeuristic returns the heuristic of some tables that are not exact, given the words of each.
func NewHeuristic(goal puzzle.Board, kinds *puzzle.Kinds, metric puzzle.Metric, parts []Part, tables [][]uint64) *Heuristic {
	h := &Heuristic{goal: goal, kinds: kinds, metric: metric, slides: 1}
	if width, height := goal.Shape().Size(); metric == puzzle.MultiTile {
		h.slides = max(width, height) - 1
	}
	for i, p := range parts {
		h.views, h.tables = append(h.views, newView(p, kinds)), append(h.tables, machine.Cast[uint8](tables[i]))
	}
	return h
}

// Goal returns the pattern that it estimates for.
func (h *Heuristic) Goal() puzzle.Board { return h.goal }

// Metric returns that of the estimates.
func (h *Heuristic) Metric() puzzle.Metric { return h.metric }

// Estimate is infinite where a table knows that the goal cannot be reached.
func (h *Heuristic) Estimate(board puzzle.Board) float64 {
	most := 0
	if len(h.views) > 0 {
		clear(h.cells[:h.kinds.Free+1])
		for cell := range h.kinds.OfCell {
			h.cells[h.kinds.OfTile[board.Tile(cell)]] |= 1 << (cell & 63)
		}
	}
	for i := range h.views {
		row, order := h.views[i].locate(&h.cells)
		most = max(most, int(h.tables[i][row*h.views[i].orders+order]-1))
	}
	if most == math.MaxUint8 {
		return math.Inf(1)
	}
	return float64(max(most, (h.kinds.Manhattan(board)+h.slides-1)/h.slides))
}
