package colour

import (
	"math/bits"

	"github.com/slide/slide/internal/engine/kernel"
	"github.com/slide/slide/puzzle"
)

// MaxViews is the most look-ups that a node can track.
const MaxViews = 4

// A View is a table, and the symmetry that turns the board onto it.
type View struct {
	Table    *Table
	Symmetry []int
}

// A Heuristic holds all that the searches for one goal share: the moves of the shape, and the views whose
// largest distance is h.
type Heuristic struct {
	views []view
	goal  uint64
	// By axis and the blank's cell, the junctions that it can slide to. A junction is the axis times
	// MaxCells, plus the cell where the blank stops.
	junctions [2][MaxCells][]uint8
	slides    [MaxCells][MaxCells]slide // by the blank's cell before and after
}

type view struct {
	View
	swap     int                    // 1 if the turn swaps the axes
	crossing [2 * MaxCells]crossing // by junction
}

// A slide is a move, as it acts on a board with four bits for each cell and zero for the blank.
type slide struct {
	kept, moved uint64
	rotation    int
}

func (s *slide) apply(board uint64) uint64 {
	return board&s.kept | bits.RotateLeft64(board, s.rotation)&s.moved
}

// NewHeuristic returns the heuristic for from one to MaxViews views of the goal whose blank is on a given cell.
func NewHeuristic(views []View, blank int) *Heuristic {
	g, key := &Heuristic{views: make([]view, len(views))}, views[0].Table.Key
	for i, from := range views {
		v := &g.views[i]
		v.View = from
		if key.Width > 1 && key.line(rows, v.Symmetry[0]) != key.line(rows, v.Symmetry[1]) {
			v.swap = 1
		}
		for axis := range g.junctions {
			for cell, turned := range v.Symmetry {
				v.crossing[axis*MaxCells+cell] = v.Table.crossing[axis^v.swap][turned]
			}
		}
	}
	for cell := range len(key.Goal) {
		g.goal |= uint64(cell^blank) << (4 * cell)
	}
	shape, _ := puzzle.Rectangle(key.Width, key.Height) // as valid as the one that the key was made for
	for from := range shape.Cells() {
		for _, to := range shape.Reach(from, puzzle.MultiTile) {
			axis := columns
			if key.line(rows, from) == key.line(rows, to) {
				axis = rows
			}
			g.junctions[axis][from] = append(g.junctions[axis][from], uint8(axis*MaxCells+to))
			g.slides[from][to] = newSlide(shape.Steps(from, to, puzzle.MultiTile))
		}
	}
	return g
}

func newSlide(steps []puzzle.Move) slide {
	s := slide{rotation: 4 * (steps[0].From - steps[0].To)}
	for _, step := range steps {
		s.moved |= 15 << (4 * step.From)
	}
	s.kept = ^(s.moved | 15<<(4*steps[len(steps)-1].To))
	return s
}

// Growth is about how many times a subtree doubles with each unit of its root's total slack.
func (g *Heuristic) Growth() float64 { return 0.5 }

// MaxParents returns the most nodes whose children are sure to fit in a batch.
func (g *Heuristic) MaxParents() int {
	return kernel.BatchSize / max(4, len(g.junctions[rows][0]), len(g.junctions[columns][0]))
}
