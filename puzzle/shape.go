package puzzle

import (
	"fmt"
	"slices"
)

// MaxCells is the size of the largest shape, that of a 128x128 board.
const MaxCells = 128 * 128

// A Shape says which cells touch. Cells are numbered from 0, in reading order on a grid.
// A Shape never changes, so any number of boards and goroutines may share one.
type Shape struct {
	neighbors     [][]int
	width, height int
}

// Rectangle returns the shape with the given number of columns and rows. A single row or column
// is a rectangle too.
func Rectangle(width, height int) (*Shape, error) {
	if width < 1 || height < 1 || width == 1 && height == 1 {
		return nil, fmt.Errorf("a %dx%d board is too small: it needs at least 2 cells", width, height)
	}
	if width > MaxCells/height {
		return nil, fmt.Errorf("a %dx%d board is too large: the limit is %d cells", width, height, MaxCells)
	}
	s := &Shape{neighbors: make([][]int, width*height), width: width, height: height}
	all := make([]int, 0, 4*width*height)
	for cell := range s.neighbors {
		first := len(all)
		for _, d := range [...]Direction{Up, Left, Right, Down} {
			if next, ok := s.Step(cell, d); ok {
				all = append(all, next)
			}
		}
		s.neighbors[cell] = slices.Clip(all[first:])
	}
	return s, nil
}

// Cells returns the number of cells, the blank's included.
func (s *Shape) Cells() int { return len(s.neighbors) }

// Neighbors returns the cells that touch cell, in ascending order on a grid.
// The caller must not change the slice.
func (s *Shape) Neighbors(cell int) []int { return s.neighbors[cell] }

// Size returns the number of columns and rows.
func (s *Shape) Size() (width, height int) { return s.width, s.height }

// Position returns the column and row of cell, counted from the top left corner.
func (s *Shape) Position(cell int) (x, y int) { return cell % s.width, cell / s.width }

// CellAt returns the cell in column x and row y, if there is one.
func (s *Shape) CellAt(x, y int) (cell int, ok bool) {
	return y*s.width + x, 0 <= x && x < s.width && 0 <= y && y < s.height
}

// Step returns the cell next to cell in direction d, if there is one.
func (s *Shape) Step(cell int, d Direction) (next int, ok bool) {
	x, y := s.Position(cell)
	dx, dy := d.offset()
	return s.CellAt(x+dx, y+dy)
}

// Distance returns the fewest steps from one cell to another.
func (s *Shape) Distance(from, to int) int {
	x0, y0 := s.Position(from)
	x1, y1 := s.Position(to)
	return max(x0-x1, x1-x0) + max(y0-y1, y1-y0)
}

// Equal reports whether the two shapes have the same cells in the same places.
func (s *Shape) Equal(other *Shape) bool {
	return s.width == other.width && s.height == other.height
}

// String returns the size, width first, as in "4x3".
func (s *Shape) String() string { return fmt.Sprintf("%dx%d", s.width, s.height) }
