package scramble

import (
	"math"
	"slices"

	"github.com/slide/slide/puzzle"
)

// many stands for any number of boards that is too large to count.
const many = math.MaxInt64

// times and plus stop at many.
func times(a, b int64) int64 {
	if b > 0 && a > many/b {
		return many
	}
	return a * b
}

func plus(a, b int64) int64 { return min(a, many-b) + b }

// A space is the set of boards that can reach a goal. Each of them is made in exactly one way by
// rearranging the tiles within each orbit and then sliding the blank from its home, along a fixed
// tree, to some cell (Wilson, 1974). So uniform choices of these give a uniform board.
type space struct {
	goal      puzzle.Board
	parent    []int // the next cell on the way to the blank's home
	orbits    []orbit
	size      int64
	degree    int  // the most moves that a board has
	bipartite bool // if so, every move changes the parity of the distance
}

// An orbit is a set of cells whose tiles can trade places while the blank ends up at home.
type orbit struct {
	cells []int
	// local is a goal on the orbit's cells alone, with one more cell at the end for the blank to enter
	// by. It is zero for a ring, whose cells are in order and whose tiles can only rotate.
	local puzzle.Board
	// verdicts remembers what an orbit of exceptionalCells allows, since CanReach searches to find out.
	verdicts map[[exceptionalCells]int]bool
}

// exceptionalCells is the size of the one orbit that no rule of parity describes.
const exceptionalCells = 6

func newSpace(goal puzzle.Board) *space {
	shape := goal.Shape()
	s := &space{goal: goal, parent: make([]int, shape.Cells()), size: int64(shape.Cells()), bipartite: true}
	depth := make([]int, shape.Cells())
	depth[goal.Blank()] = 1
	for queue := []int{goal.Blank()}; len(queue) > 0; queue = queue[1:] {
		cell := queue[0]
		s.degree = max(s.degree, len(shape.Neighbors(cell)))
		for _, next := range shape.Neighbors(cell) {
			if depth[next] == 0 {
				depth[next], s.parent[next] = depth[cell]+1, cell
				queue = append(queue, next)
			}
			s.bipartite = s.bipartite && depth[next] != depth[cell]
		}
	}
	s.orbits = s.findOrbits()
	for _, o := range s.orbits {
		s.size = times(s.size, o.arrangements())
	}
	return s
}

// draw returns a uniformly random board, which may be the goal.
func (s *space) draw(d dice) puzzle.Board {
	tiles := s.goal.Tiles()
	for _, o := range s.orbits {
		for i, from := range o.draw(d) {
			tiles[o.cells[i]] = s.goal.Tile(o.cells[from])
		}
	}
	carried := puzzle.Blank
	cell := d.below(len(tiles))
	for ; cell != s.goal.Blank(); cell = s.parent[cell] {
		tiles[cell], carried = carried, tiles[cell]
	}
	tiles[cell] = carried
	return boardOf(s.goal.Shape(), tiles)
}

// draw returns a uniformly random arrangement: for each of the cells, the index of the one whose tile
// it gets. Off a ring, at least one shuffle in six is reachable.
func (o orbit) draw(d dice) []int {
	order := indexes(len(o.cells))
	if o.local.IsZero() {
		turn := d.below(len(order))
		return slices.Concat(order[turn:], order[:turn])
	}
	for {
		for i := range order {
			draw(d, order, i)
		}
		if o.allows(order) {
			return order
		}
	}
}

// allows reports whether moves can make an arrangement.
func (o orbit) allows(order []int) bool {
	if len(order) != exceptionalCells {
		return o.canReach(order)
	}
	key := [exceptionalCells]int(order)
	if _, known := o.verdicts[key]; !known {
		o.verdicts[key] = o.canReach(order)
	}
	return o.verdicts[key]
}

func (o orbit) canReach(order []int) bool {
	tiles := make([]int, len(order)+1)
	for i, from := range order {
		tiles[i] = o.local.Tile(from)
	}
	ok, _ := boardOf(o.local.Shape(), tiles).CanReach(o.local)
	return ok
}

// arrangements returns how many there are: the rotations, every permutation, the even ones, or on
// Wilson's one exceptional shape a sixth of them.
func (o orbit) arrangements() int64 {
	if o.local.IsZero() {
		return int64(len(o.cells))
	}
	allowsStart := func(start ...int) bool { return o.allows(append(start, indexes(len(o.cells))[len(start):]...)) }
	var n int64 = 1
	first := 4 // the first factor of the factorial that is kept
	if allowsStart(1, 0) {
		first = 2
	} else if allowsStart(1, 2, 0) {
		first = 3
	}
	for factor := first; factor <= len(o.cells); factor++ {
		n = times(n, int64(factor))
	}
	return n
}

// indexes returns 0 to n-1.
func indexes(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}
