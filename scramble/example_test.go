package scramble_test

import (
	"context"
	"fmt"
	"log"

	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/scramble"
)

func Example() {
	shape, _ := puzzle.Rectangle(3, 3)
	goal, _ := shape.Goal(puzzle.Last)
	for board, err := range scramble.New(goal, 1, nil).AtDistance(context.Background(), 2, 31) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(board)
	}
	// Unordered output:
	// 8 6 7/2 5 4/3 0 1
	// 6 4 7/8 5 0/3 2 1
}
