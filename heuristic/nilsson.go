package heuristic

import "github.com/slide/slide/puzzle"

// Nilsson is the sequence score of Nilsson (1971): Manhattan distance, plus three times a sum. That has 2 for each
// tile on the rim that is not followed, clockwise, by what follows it in the goal, and 1 for a tile in the centre
// that does not belong there. It serves the 3x3, and was made for the snail goal. It is not admissible.
func Nilsson(goal puzzle.Board) (Heuristic, error) {
	if err := Serves(NilssonName, goal); err != nil {
		return nil, err
	}
	n := nilsson{goal: goal, manhattan: manhattanSum(goal)}
	n.follower[goal.Tile(centre)] = -1
	for i, cell := range rim {
		n.follower[goal.Tile(cell)] = goal.Tile(rim[(i+1)%len(rim)])
	}
	return n, nil
}

var rim = [...]int{0, 1, 2, 5, 8, 7, 6, 3}

const centre = 4

type nilsson struct {
	goal      puzzle.Board
	manhattan Heuristic
	follower  [9]int // by tile
}

func (n nilsson) Goal() puzzle.Board { return n.goal }

func (n nilsson) Estimate(board puzzle.Board) float64 {
	sequence := 0
	if tile := board.Tile(centre); tile != puzzle.Blank && tile != n.goal.Tile(centre) {
		sequence++
	}
	for i, cell := range rim {
		if tile := board.Tile(cell); tile != puzzle.Blank && board.Tile(rim[(i+1)%len(rim)]) != n.follower[tile] {
			sequence += 2
		}
	}
	return n.manhattan.Estimate(board) + float64(3*sequence)
}
