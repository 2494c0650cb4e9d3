package puzzle_test

import (
	"fmt"

	"github.com/slide/slide/puzzle"
)

func Example() {
	shape, _ := puzzle.Rectangle(3, 3)
	board, _ := puzzle.NewBoard(shape, []int{1, 3, 4, 8, 0, 2, 7, 6, 5})
	goal, _ := shape.Goal(puzzle.Last)

	solvable, _ := board.CanReach(goal)
	fmt.Println(solvable, board.ReachableGoals())

	board, _ = board.Apply(board.Moves()[0])
	fmt.Println(board)
	// Output:
	// false [snail]
	// 1 0 4/8 3 2/7 6 5
}
