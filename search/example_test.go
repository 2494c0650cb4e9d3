package search_test

import (
	"context"
	"fmt"

	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/search"
)

func ExampleRun() {
	start, _ := notation.Parse("1 0 2/8 4 3/7 6 5")
	goal, _ := start.Shape().Goal(puzzle.Snail)
	result, _ := search.Run(context.Background(), start, goal, search.Options{Algorithm: search.AStar})
	fmt.Printf("%s %+v\n", notation.FormatMoves(start, result.Moves, notation.BlankLetters), result.Counters)
	// Output: RDL {Examined:4 Expanded:3 Generated:8}
}

// Any function of a board can be the heuristic.
func ExampleRun_ownHeuristic() {
	start, _ := notation.Parse("1 0 2/8 4 3/7 6 5")
	goal, _ := start.Shape().Goal(puzzle.Snail)
	double := heuristic.Func(func(b puzzle.Board) int { return 2 * b.Manhattan(goal) })
	result, _ := search.Run(context.Background(), start, goal, search.Options{Heuristic: double})
	fmt.Println(len(result.Moves), "moves; proven shortest:", result.Optimal)
	// Output: 3 moves; proven shortest: false
}
