package scramble

import (
	"slices"

	"github.com/slide/slide/puzzle"
)

// findOrbits returns the orbits of more than one cell. Each edge outside the tree closes a loop, and
// taking the blank round it rotates the tiles on all of its cells but the one nearest home. Loops that
// share such a cell belong to one orbit.
func (s *space) findOrbits(depth []int) (orbits []orbit) {
	shape := s.goal.Shape()
	leader := indexes(shape.Cells())
	find := func(cell int) int {
		for ; leader[cell] != cell; cell = leader[cell] {
			leader[cell] = leader[leader[cell]]
		}
		return cell
	}
	var edges [][2]int
	var loop []int
	for a := range shape.Cells() {
		for _, b := range shape.Neighbors(a) {
			if a < b && s.parent[a] != b && s.parent[b] != a {
				edges = append(edges, [2]int{a, b})
				loop = s.appendLoop(loop[:0], a, b, depth)
				for _, cell := range loop {
					leader[find(cell)] = find(a)
				}
			}
		}
	}
	cells, closers := make([][]int, shape.Cells()), make([][][2]int, shape.Cells())
	for cell := range cells {
		cells[find(cell)] = append(cells[find(cell)], cell)
	}
	for _, edge := range edges {
		closers[find(edge[0])] = append(closers[find(edge[0])], edge)
	}
	for cell := range cells {
		switch members, own := cells[find(cell)], closers[find(cell)]; {
		case members[0] != cell || len(own) == 0:
		case len(own) == 1:
			orbits = append(orbits, orbit{cells: s.appendLoop(nil, own[0][0], own[0][1], depth)})
		default:
			top := slices.MinFunc(members, func(a, b int) int { return depth[a] - depth[b] })
			orbits = append(orbits, orbit{members, localGoal(shape, members, s.parent[top]), map[[exceptionalCells]int]bool{}})
		}
	}
	return orbits
}

// appendLoop appends the cells that the loop through a and b rotates, in their order round it.
func (s *space) appendLoop(loop []int, a, b int, depth []int) []int {
	top := a
	for other := b; top != other; top = s.parent[top] {
		if depth[top] < depth[other] {
			top, other = other, top
		}
	}
	for ; a != top; a = s.parent[a] {
		loop = append(loop, a)
	}
	slices.Reverse(loop)
	for ; b != top; b = s.parent[b] {
		loop = append(loop, b)
	}
	return loop
}

// localGoal returns a goal on the part of shape that is the cells and then the entrance, numbered in
// that order, with the blank on the entrance.
func localGoal(shape *puzzle.Shape, cells []int, entrance int) puzzle.Board {
	cells = append(slices.Clip(cells), entrance)
	index := make(map[int]int, len(cells))
	for i, cell := range cells {
		index[cell] = i
	}
	adjacency := make([][]int, len(cells))
	for i, cell := range cells {
		for _, next := range shape.Neighbors(cell) {
			if j, ok := index[next]; ok {
				adjacency[i] = append(adjacency[i], j)
			}
		}
	}
	part, _ := puzzle.NewShape(adjacency) // loops that overlap are connected
	goal, _ := part.Goal(puzzle.Last)
	return goal
}
