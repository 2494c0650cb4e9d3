package puzzle

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/slide/slide/internal/route"
)

// MaxCells is the size of the largest shape, that of a 128x128 board.
const MaxCells = 128 * 128

// A Shape says which cells touch. Cells are numbered from 0, in reading order on a grid.
// A Shape never changes, so any number of boards and goroutines may share one.
type Shape struct {
	neighbors [][]int
	grid
	// These are worked out on first use. Rectangles, other than lines, need neither.
	distances []atomic.Pointer[[]uint16]
	mapped    atomic.Int64 // the distances that a large shape has worked out
	finders   sync.Pool
	blocks    func() []Block
}

// NewShape returns the shape in which cell i touches the cells adjacency[i], in that order.
// Repeated neighbours count once. Touching must be mutual, and all cells must be connected.
func NewShape(adjacency [][]int) (*Shape, error) {
	cells := len(adjacency)
	if cells < 2 || cells > MaxCells {
		return nil, fmt.Errorf("a shape needs 2 to %d cells, not %d", MaxCells, cells)
	}
	s := &Shape{neighbors: make([][]int, cells)}
	touches := make(map[Move]bool)
	for cell, row := range adjacency {
		for _, next := range row {
			switch {
			case next < 0 || next >= cells:
				return nil, fmt.Errorf("cell %d has neighbour %d, but the cells are 0 to %d", cell, next, cells-1)
			case next == cell:
				return nil, fmt.Errorf("cell %d is its own neighbour", cell)
			case !touches[Move{cell, next}]:
				touches[Move{cell, next}] = true
				s.neighbors[cell] = append(s.neighbors[cell], next)
			}
		}
	}
	for cell, row := range s.neighbors {
		for _, next := range row {
			if !touches[Move{next, cell}] {
				return nil, fmt.Errorf("cell %d has neighbour %d, but cell %d does not have neighbour %d", cell, next, next, cell)
			}
		}
	}
	if cell := s.prepare(); cell >= 0 {
		return nil, fmt.Errorf("cell %d is not connected to cell 0", cell)
	}
	return s, nil
}

// prepare readies the distances and blocks. It returns a cell that is cut off from cell 0, or -1.
func (s *Shape) prepare() (cutOff int) {
	s.distances = make([]atomic.Pointer[[]uint16], s.Cells())
	s.blocks, s.finders.New = sync.OnceValue(s.findBlocks), func() any { return route.NewFinder(s) }
	return slices.Index(s.distancesTo(0), unreached)
}

// Cells returns the number of cells, the blank's included.
func (s *Shape) Cells() int { return len(s.neighbors) }

// Neighbors returns the cells that touch cell, in ascending order on a grid.
// The caller must not change the slice.
func (s *Shape) Neighbors(cell int) []int { return s.neighbors[cell] }

// Equal reports whether the two shapes have the same cells in the same places.
func (s *Shape) Equal(other *Shape) bool {
	return s == other || s.width == other.width && s.height == other.height && slices.Equal(s.spots, other.spots) &&
		(s.IsGrid() || slices.EqualFunc(s.neighbors, other.neighbors, slices.Equal))
}

// String returns the size: "4x3", width first, for a rectangle; else "walled 4x3" or "7-cell".
func (s *Shape) String() string {
	switch {
	case s.IsRectangle():
		return fmt.Sprintf("%dx%d", s.width, s.height)
	case s.IsGrid():
		return fmt.Sprintf("walled %dx%d", s.width, s.height)
	}
	return fmt.Sprintf("%d-cell", s.Cells())
}
