// Package route finds shortest ways between the cells of a shape: by A* on a grid, where that costs no more than the way
// is long unless something is in the way, and otherwise breadth first.
package route

import "math"

// A Finder serves one shape and one goroutine.
type Finder struct {
	shape Shape
	cells []cellState
	// Each value of f in each search has a number, and the frontier is in two parts: at the least f, and at the next.
	number     uint32
	now, later []int
}

type cellState struct {
	x, y    int32
	number  uint32 // of the f with which it was last reached
	towards int32  // the next cell on the way
}

// A Shape is a puzzle.Shape.
type Shape interface {
	Cells() int
	Neighbors(cell int) []int
	IsGrid() bool
	Position(cell int) (x, y int)
}

// NewFinder returns a finder for a shape.
func NewFinder(shape Shape) *Finder {
	f := &Finder{shape: shape, cells: make([]cellState, shape.Cells())}
	for cell := 0; shape.IsGrid() && cell < len(f.cells); cell++ {
		x, y := shape.Position(cell)
		f.cells[cell].x, f.cells[cell].y = int32(x), int32(y)
	}
	return f
}

// Find returns the cells after from on a shortest way, which must exist, through those that are open. They are valid until the next.
// The way zigzags where it can, since a tile takes three moves to turn and five to go straight on.
func (f *Finder) Find(from, to int, open func(cell int) bool) []int {
	cells, end := f.cells, &f.cells[from]
	gap := func(cell int) int32 { // the square of the distance, which is least along the diagonal
		dx, dy := cells[cell].x-end.x, cells[cell].y-end.y
		return dx*dx + dy*dy
	}
	if f.number > math.MaxUint32/2 {
		for i := range cells {
			cells[i].number, f.number = 0, 0
		}
	}
	f.number += 2
	first := f.number
	cells[to].number = first
	now, later := append(f.now[:0], to), f.later[:0]
	for end.number < first {
		if len(now) == 0 {
			now, later, f.number = later, now, f.number+1
		}
		cell, top := now[len(now)-1], len(now)-1
		now = now[:top]
		for _, next := range f.shape.Neighbors(cell) {
			number := f.number
			if gap(next) >= gap(cell) {
				number++
			}
			if reached := cells[next].number; first <= reached && reached <= number || !open(next) {
				continue
			}
			cells[next].number, cells[next].towards = number, int32(cell)
			if number > f.number {
				later = append(later, next)
				continue
			}
			now = append(now, next)
			if len(now) > top+1 && gap(now[top]) < gap(next) {
				now[top], now[top+1] = next, now[top]
			}
		}
	}
	way := now[:0]
	for cell := from; cell != to; cell = int(cells[cell].towards) {
		way = append(way, int(cells[cell].towards))
	}
	f.now, f.later = way, later
	return way
}
