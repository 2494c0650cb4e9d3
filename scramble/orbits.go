package scramble

import (
	"slices"

	"github.com/slide/slide/puzzle"
)

// findOrbits returns the orbits of more than one cell: the blocks that are not bridges, without their roots.
// Seeds depend on the order of the orbits, which is by their lowest cells, and on that of their cells.
func (s *space) findOrbits() (orbits []orbit) {
	shape := s.goal.Shape()
	for _, block := range shape.Blocks(s.goal.Blank()) {
		switch root, cells := block.Cells[0], block.Cells[1:]; {
		case block.IsRing():
			orbits = append(orbits, orbit{cells: s.orient(cells)})
		case len(cells) > 1:
			slices.Sort(cells)
			orbits = append(orbits, orbit{cells, localGoal(shape, cells, root), map[[exceptionalCells]int]bool{}})
		}
	}
	slices.SortFunc(orbits, func(a, b orbit) int { return slices.Min(a.cells) - slices.Min(b.cells) })
	return orbits
}

// orient turns the cells of a ring so that its one edge outside the tree goes from a lower cell to a higher.
func (s *space) orient(ring []int) []int {
	i := 1
	for s.parent[ring[i]] == ring[i-1] {
		i++
	}
	if ring[i-1] > ring[i] {
		slices.Reverse(ring)
	}
	return ring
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
	part, _ := puzzle.NewShape(adjacency) // a block is connected
	goal, _ := part.Goal(puzzle.Last)
	return goal
}
