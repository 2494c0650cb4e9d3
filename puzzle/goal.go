package puzzle

import "fmt"

// A GoalName names one of the customary goals.
type GoalName string

// The customary goals.
const (
	Last  GoalName = "last"  // the tiles in ascending order, then the blank
	First GoalName = "first" // the blank, then the tiles in ascending order
	Snail GoalName = "snail" // a clockwise spiral from the top left corner, ending in the blank
)

// GoalNames lists the customary goals.
func GoalNames() []GoalName { return []GoalName{Last, First, Snail} }

// Goal returns the named goal on this shape.
func (s *Shape) Goal(name GoalName) (Board, error) {
	tiles := make([]int, s.Cells())
	switch name {
	case Last:
		for cell := range len(tiles) - 1 {
			tiles[cell] = cell + 1
		}
	case First:
		for cell := range tiles {
			tiles[cell] = cell
		}
	case Snail:
		if !s.IsRectangle() {
			return Board{}, fmt.Errorf("the snail goal needs a rectangle, and this is a %v board", s)
		}
		s.spiral(tiles)
	default:
		return Board{}, fmt.Errorf("no goal is named %q: choose last, first or snail", name)
	}
	return newBoard(s, tiles), nil
}

// spiral lays the tiles clockwise, turning right at the edge and at tiles already laid.
func (s *Shape) spiral(tiles []int) {
	clockwise := [...]Direction{Right, Down, Left, Up}
	cell, turns := 0, 0
	for tile := 1; tile < len(tiles); tile++ {
		tiles[cell] = tile
		next, ok := s.Step(cell, clockwise[turns%4])
		if !ok || tiles[next] != Blank {
			turns++
			next, _ = s.Step(cell, clockwise[turns%4])
		}
		cell = next
	}
}
