package eight_test

import (
	"context"
	"fmt"
	"log"

	"github.com/slide/slide/eight"
)

func Example() {
	state, err := eight.NewState(1, 0, 2, 8, 4, 3, 7, 6, 5)
	if err != nil {
		log.Fatal(err)
	}
	moves, err := eight.AStar(context.Background(), state, eight.ManhattanDistance)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(state, moves)
	// Output: 247860892 [{1 2} {2 5} {5 4}]
}
