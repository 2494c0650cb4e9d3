package puzzle

import (
	"errors"
	"fmt"
	"slices"
)

// A grid gives cells columns and rows. It is empty for a shape made from an adjacency table.
// A spot is a place in the grid, counted in reading order, which holds a cell or a wall.
type grid struct {
	width, height int
	spots, cells  []int // the spot of each cell, and the cell at each spot or -1; nil without walls
}

// Rectangle returns the shape with the given number of columns and rows. A single row or column
// is a rectangle too.
func Rectangle(width, height int) (*Shape, error) { return Walled(width, height, nil) }

// Walled returns a rectangle with walls at the given places, which are counted from 0 in reading
// order. Walls are not cells, so the numbers of the cells skip them.
func Walled(width, height int, walls []int) (*Shape, error) {
	if width < 1 || height < 1 || width == 1 && height == 1 {
		return nil, fmt.Errorf("a %dx%d board is too small: it needs at least 2 cells", width, height)
	}
	if width > MaxCells/height {
		return nil, fmt.Errorf("a %dx%d board is too large: the limit is %d cells", width, height, MaxCells)
	}
	s, cells := &Shape{grid: grid{width: width, height: height}}, width*height
	if len(walls) > 0 {
		if err := s.raise(walls); err != nil {
			return nil, err
		}
		cells = len(s.spots)
	}
	s.neighbors = make([][]int, cells)
	all := make([]int, 0, 4*cells)
	for cell := range s.neighbors {
		first := len(all)
		for _, d := range [...]Direction{Up, Left, Right, Down} {
			if next, ok := s.Step(cell, d); ok {
				all = append(all, next)
			}
		}
		s.neighbors[cell] = slices.Clip(all[first:])
	}
	if len(walls) > 0 || min(width, height) == 1 {
		if cell := s.prepare(); cell >= 0 {
			x, y := s.Position(cell)
			return nil, fmt.Errorf("the walls cut the board in two: row %d, column %d is cut off", y+1, x+1)
		}
	}
	return s, nil
}

func (g *grid) raise(walls []int) error {
	g.cells = make([]int, g.width*g.height)
	for _, spot := range walls {
		if spot < 0 || spot >= len(g.cells) {
			return fmt.Errorf("a %dx%d board has no place %d for a wall", g.width, g.height, spot)
		}
		g.cells[spot] = -1
	}
	for spot := range g.cells {
		if g.cells[spot] == 0 {
			g.cells[spot] = len(g.spots)
			g.spots = append(g.spots, spot)
		}
	}
	if len(g.spots) < 2 {
		return errors.New("the walls leave fewer than 2 cells")
	}
	return nil
}

// IsGrid reports whether the cells have columns and rows, and so moves have directions.
func (s *Shape) IsGrid() bool { return s.width > 0 }

// IsRectangle reports whether the shape is a grid without walls.
func (s *Shape) IsRectangle() bool { return s.IsGrid() && s.spots == nil }

// Size returns the number of columns and rows, which are 0 unless the shape is a grid.
func (s *Shape) Size() (width, height int) { return s.width, s.height }

// Position returns the column and row of a grid's cell, counted from the top left corner.
func (s *Shape) Position(cell int) (x, y int) {
	if s.spots != nil {
		cell = s.spots[cell]
	}
	return cell % s.width, cell / s.width
}

// CellAt returns the cell in column x and row y, if there is one.
func (s *Shape) CellAt(x, y int) (cell int, ok bool) {
	if x < 0 || x >= s.width || y < 0 || y >= s.height {
		return -1, false
	}
	cell = y*s.width + x
	if s.cells != nil {
		cell = s.cells[cell]
	}
	return cell, cell >= 0
}

// Step returns the cell next to a grid's cell in direction d, if there is one.
func (s *Shape) Step(cell int, d Direction) (next int, ok bool) {
	x, y := s.Position(cell)
	dx, dy := d.offset()
	return s.CellAt(x+dx, y+dy)
}

// Symmetries returns the reflections and rotations that take a rectangle onto itself, the identity
// first. Each gives the new cell of every cell. For any other shape it returns nil.
func (s *Shape) Symmetries() [][]int {
	if !s.IsRectangle() {
		return nil
	}
	width, height := s.Size()
	count := 4
	if width == height {
		count = 8
	}
	all := make([][]int, count)
	for flips := range all {
		all[flips] = make([]int, s.Cells())
		for cell := range s.Cells() {
			x, y := s.Position(cell)
			if flips&1 != 0 {
				x = width - 1 - x
			}
			if flips&2 != 0 {
				y = height - 1 - y
			}
			if flips&4 != 0 {
				x, y = y, x
			}
			all[flips][cell], _ = s.CellAt(x, y)
		}
	}
	return all
}
