package puzzle

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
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
	s.blocks = sync.OnceValue(s.findBlocks)
	return slices.Index(s.distancesTo(0), unreached)
}

// Cells returns the number of cells, the blank's included.
func (s *Shape) Cells() int { return len(s.neighbors) }

// Neighbors returns the cells that touch cell, in ascending order on a grid.
// The caller must not change the slice.
func (s *Shape) Neighbors(cell int) []int { return s.neighbors[cell] }

// Distance returns the fewest steps from one cell to another.
func (s *Shape) Distance(from, to int) int {
	if !s.IsRectangle() {
		if from == to { // a tile at home needs no map of distances
			return 0
		}
		return int(s.distancesTo(to)[from])
	}
	gaps := s.gaps(from, to)
	return gaps[0] + gaps[1]
}

// gaps returns the columns and the rows between two cells of a grid.
func (s *Shape) gaps(from, to int) [2]int {
	x0, y0 := s.Position(from)
	x1, y1 := s.Position(to)
	return [2]int{max(x0-x1, x1-x0), max(y0-y1, y1-y0)}
}

const unreached = 0xffff

func (s *Shape) distancesTo(target int) []uint16 {
	if known := s.distances[target].Load(); known != nil {
		return *known
	}
	distances := s.distancesToNearest(target)
	s.distances[target].Store(&distances)
	return distances
}

func (s *Shape) distancesToNearest(targets ...int) []uint16 {
	distances := slices.Repeat([]uint16{unreached}, s.Cells())
	for _, target := range targets {
		distances[target] = 0
	}
	queue := append(make([]int, 0, s.Cells()), targets...)
	for i := 0; i < len(queue); i++ {
		for _, next := range s.neighbors[queue[i]] {
			if distances[next] == unreached {
				distances[next] = distances[queue[i]] + 1
				queue = append(queue, next)
			}
		}
	}
	return distances
}

// Route returns a shortest way for the blank from one cell to another.
func (s *Shape) Route(from, to int) (moves []Move) {
	for from != to {
		i := slices.IndexFunc(s.neighbors[from], func(next int) bool { return s.Distance(next, to) < s.Distance(from, to) })
		moves, from = append(moves, Move{from, s.neighbors[from][i]}), s.neighbors[from][i]
	}
	return moves
}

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
