package abstraction

import (
	"math"
	"math/bits"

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
	cells  [MaxPlaces + 1]uint64 // of each kind, on the board in hand
	// The Manhattan distance is divided by the most tiles that one move slides, or left out if that is 0.
	slides int
}

type view struct {
	kinds          []int
	table          []uint8
	vacant, orders int
}

// NewHeuristic returns the heuristic of a tier, given the words of each of its tables.
func NewHeuristic(goal puzzle.Board, kinds *puzzle.Kinds, metric puzzle.Metric, tier Tier, tables [][]uint64) *Heuristic {
	h := &Heuristic{goal: goal, kinds: kinds, metric: metric, slides: 1}
	if width, height := goal.Shape().Size(); tier.Exact {
		h.slides = 0
	} else if metric == puzzle.MultiTile {
		h.slides = max(width, height) - 1
	}
	for i, p := range tier.Parts {
		_, orders := p.Key.Size()
		h.views = append(h.views, view{p.Kinds, machine.Cast[uint8](tables[i]), len(kinds.OfCell) - len(p.Key.Tiles), int(orders)})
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
		most = max(most, int(h.views[i].entry(&h.cells)-1))
	}
	if most == math.MaxUint8 {
		return math.Inf(1)
	} else if h.slides > 0 {
		most = max(most, (h.kinds.Manhattan(board)+h.slides-1)/h.slides)
	}
	return float64(most)
}

func (v *view) entry(cells *[MaxPlaces + 1]uint64) uint8 {
	var occupied uint64
	for _, kind := range v.kinds {
		occupied |= cells[kind]
	}
	return v.table[rowOf(occupied, bits.TrailingZeros64(cells[0]), v.vacant)*v.orders+orderOf(cells, v.kinds, occupied)]
}
