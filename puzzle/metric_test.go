package puzzle_test

import (
	"fmt"

	"github.com/slide/slide/puzzle"
)

func ExampleShape_Length() {
	shape, _ := puzzle.Rectangle(3, 3)
	moves := []puzzle.Move{{From: 0, To: 1}, {From: 1, To: 2}, {From: 2, To: 1}, {From: 1, To: 4}, {From: 4, To: 7}}
	for direction, count := range shape.Runs(moves) {
		fmt.Printf("%c%d ", direction, count)
	}
	fmt.Println(shape.Length(moves, puzzle.SingleTile), shape.Length(moves, puzzle.MultiTile))
	// Output: R2 L1 D2 5 3
}
