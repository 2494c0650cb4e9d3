package puzzle

import (
	"fmt"
	"iter"
	"slices"
)

// A Metric is a way to count the moves of a path.
type Metric string

// The metrics.
const (
	SingleTile Metric = "single" // each tile slid is a move
	MultiTile  Metric = "multi"  // a run of steps in one direction is a move
)

// Check says so if there is no such metric. The empty one stands for [SingleTile].
func (m Metric) Check() error {
	if m != "" && m != SingleTile && m != MultiTile {
		return fmt.Errorf("no metric is named %q: choose single or multi", m)
	}
	return nil
}

// Suits says why the metric does not apply to a shape, unless it does.
func (m Metric) Suits(s *Shape) error {
	if m == MultiTile && !s.IsRectangle() {
		return fmt.Errorf("the multi-tile metric needs a rectangle, and this is a %v board", s)
	}
	return nil
}

// Runs yields each run of steps in one direction: the way that the blank goes, and how many tiles
// slide. The moves must be a legal path on this grid.
func (s *Shape) Runs(moves []Move) iter.Seq2[Direction, int] {
	return func(yield func(Direction, int) bool) {
		for rest := moves; len(rest) > 0; {
			direction, count := s.Direction(rest[0]), 1
			for count < len(rest) && s.Direction(rest[count]) == direction {
				count++
			}
			if !yield(direction, count) {
				return
			}
			rest = rest[count:]
		}
	}
}

// Ray returns the cells where a move in the metric m can leave the blank if it begins with a legal step,
// nearest first.
func (s *Shape) Ray(first Move, m Metric) []int {
	if m != MultiTile || !s.IsGrid() {
		return []int{first.To}
	}
	return s.appendRay(nil, first)
}

// Reach returns the cells where one move in the metric m can take the blank from cell, in ascending
// order on a grid. The caller must not change the slice.
func (s *Shape) Reach(cell int, m Metric) []int {
	if m != MultiTile || !s.IsGrid() {
		return s.neighbors[cell]
	}
	cells := make([]int, 0, s.width+s.height)
	for _, next := range s.neighbors[cell] {
		cells = s.appendRay(cells, Move{cell, next})
	}
	slices.Sort(cells)
	return cells
}

func (s *Shape) appendRay(cells []int, first Move) []int {
	x, y := s.Position(first.To)
	dx, dy := s.Direction(first).offset()
	for cell, ok := first.To, true; ok; cell, ok = s.CellAt(x, y) {
		cells, x, y = append(cells, cell), x+dx, y+dy
	}
	return cells
}

// Steps returns the steps of the one move in the metric m that takes the blank from one cell to another, or nil if none does.
func (s *Shape) Steps(from, to int, m Metric) []Move { return s.AppendSteps(nil, from, to, m) }

// AppendSteps appends to path what [Shape.Steps] returns.
func (s *Shape) AppendSteps(path []Move, from, to int, m Metric) []Move {
	if slices.Contains(s.Neighbors(from), to) {
		return append(path, Move{from, to})
	}
	if m != MultiTile || !s.IsGrid() || to < 0 || to >= s.Cells() {
		return path
	}
	x, y := s.Position(from)
	dx, dy := s.Direction(Move{from, to}).offset()
	longer := path
	for from != to {
		x, y = x+dx, y+dy
		next, ok := s.CellAt(x, y)
		if !ok {
			return path
		}
		longer, from = append(longer, Move{from, next}), next
	}
	return longer
}

// Length returns the length of a legal path in the metric m. Off a grid there are no directions, so
// every step is a move in either metric.
func (s *Shape) Length(moves []Move, m Metric) (length int) {
	if m != MultiTile || !s.IsGrid() {
		return len(moves)
	}
	for range s.Runs(moves) {
		length++
	}
	return length
}

// LowerBound returns a length in the metric m that no path from b to goal is shorter than.
// The multi-tile metric needs a rectangle.
func (b Board) LowerBound(goal Board, m Metric) int {
	if m != MultiTile {
		return b.Manhattan(goal)
	}
	// A move takes each tile of at most one line one step, and moves go across and down by turns.
	sum, most := b.axisTravel(goal)
	for axis, side := range [2]int{b.shape.width, b.shape.height} {
		if side > 1 {
			most[axis] = max(most[axis], (sum[axis]+side-2)/(side-1))
		}
	}
	return max(most[0]+most[1], 2*max(most[0], most[1])-1)
}

// axisTravel returns, for columns and for rows, how many the tiles must cross in all, and the most that one must.
func (b Board) axisTravel(goal Board) (sum, most [2]int) {
	if goal.IsPattern() {
		kinds := b.Kinds(goal)
		for axis := range sum {
			gap := func(from, to int) int { return b.shape.gaps(from, to)[axis] }
			homes := make([][]int, kinds.Free) // one on each line is enough
			for kind := range homes {
				homes[kind] = slices.SortedFunc(slices.Values(kinds.Cells[kind]), func(x, y int) int { return gap(0, x) - gap(0, y) })
				homes[kind] = slices.CompactFunc(homes[kind], func(x, y int) bool { return gap(x, y) == 0 })
			}
			sum[axis], most[axis] = kinds.travel(b, func(cell, tile int) int { return kinds.nearest(cell, tile, homes, gap) })
		}
		return sum, most
	}
	homes := goal.Places()
	for cell, tile := range b.tiles {
		for axis, gap := range b.shape.gaps(cell, homes[tile]) {
			if tile != Blank {
				sum[axis], most[axis] = sum[axis]+gap, max(most[axis], gap)
			}
		}
	}
	return sum, most
}
