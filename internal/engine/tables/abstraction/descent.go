package abstraction

import (
	"math/bits"

	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/work"
)

// A Descent reads shortest solutions off an exact table. No search is needed: neighbours differ by at most
// one, so the residues show which of them are nearer.
type Descent struct {
	work.Counters
	view   view
	metric puzzle.Metric
	words  []uint64
	shape  *puzzle.Shape
	kindAt [MaxPlaces]uint8
	cells  [MaxPlaces + 1]uint64 // of each kind
	path   []puzzle.Move
}

// NewDescent returns the descent from a board that can reach the goal, given the words of the exact table.
func NewDescent(board puzzle.Board, kinds *puzzle.Kinds, p Part, words []uint64) *Descent {
	d := &Descent{view: newView(p, kinds), metric: p.Key.Metric, words: words, shape: board.Shape(), path: make([]puzzle.Move, 0, 64)}
	for cell := range kinds.OfCell {
		kind := kinds.OfTile[board.Tile(cell)]
		d.kindAt[cell], d.cells[kind] = uint8(kind), d.cells[kind]|1<<cell
	}
	return d
}

// Each calls visit with each shortest solution in turn, until it returns false. The path is valid until then.
func (d *Descent) Each(visit func([]puzzle.Move) bool) { d.descend(d.residue(), -1, visit) }

func (d *Descent) residue() uint64 {
	row, order := d.view.locate(&d.cells)
	pair := d.words[2*(row*wordsFor(d.view.orders)+order/64):]
	return pair[0]>>(order%64)&1 | pair[1]>>(order%64)&1<<1
}

// descend goes on from a board whose blank came from the cell back. Only a goal has no nearer neighbour.
func (d *Descent) descend(residue uint64, back int, visit func([]puzzle.Move) bool) (more bool) {
	blank, steps, isGoal := bits.TrailingZeros64(d.cells[0]), len(d.path), true
	d.Examined++
	for _, to := range d.shape.Reach(blank, d.metric) {
		if to == back {
			continue
		}
		d.Generated++
		d.path = d.shape.AppendSteps(d.path, blank, to, d.metric)
		for _, step := range d.path[steps:] {
			d.swap(step)
		}
		if lower := (residue + 2) % 3; d.residue() == lower {
			if isGoal {
				isGoal = false
				d.Expanded++
			}
			if !d.descend(lower, blank, visit) {
				return false
			}
		}
		for ; len(d.path) > steps; d.path = d.path[:len(d.path)-1] {
			d.swap(d.path[len(d.path)-1])
		}
	}
	return !isGoal || visit(d.path)
}

// swap makes a step, or takes it back.
func (d *Descent) swap(step puzzle.Move) {
	from, to := &d.kindAt[step.From%MaxPlaces], &d.kindAt[step.To%MaxPlaces]
	both := uint64(1)<<step.From | 1<<step.To
	d.cells[0], d.cells[*from|*to] = d.cells[0]^both, d.cells[*from|*to]^both
	*from, *to = *to, *from
}
