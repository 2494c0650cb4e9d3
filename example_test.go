package slide_test

import (
	"context"
	"fmt"
	"log"

	"github.com/slide/slide"
	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/scramble"
)

// Parse a board, solve it, and print the moves of the blank.
func Example() {
	board, _ := notation.Parse("4 1 3/7 2 6/0 5 8")
	solver := slide.NewSolver(slide.Config{})
	result, _ := solver.Solve(context.Background(), board, slide.Options{})
	fmt.Println(notation.FormatMoves(board, result.Moves, notation.BlankLetters))
	// Output: UURDDR
}

// A game's shuffle is fair if every solvable board is equally likely. One seed always gives one board.
func Example_shuffle() {
	shape, _ := puzzle.Rectangle(4, 4)
	goal, _ := shape.Goal(puzzle.Last)
	const seed = 7 // rand.Uint64() for a new game, or the date for a daily puzzle
	for board, err := range scramble.New(goal, seed, nil).Uniform(context.Background(), 1) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(board.Tiles())
	}
	// Output: [14 11 10 0 4 12 1 6 3 9 7 15 2 8 13 5]
}

// A hint is the first move of a solution. The rest stays good for as long as the player follows it.
func Example_hint() {
	solver := slide.NewSolver(slide.Config{}) // one for the whole game
	board, _ := notation.Parse("4 1 3/7 2 6/0 5 8")
	result, err := solver.Solve(context.Background(), board, slide.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if result.Status == slide.Solved && len(result.Moves) > 0 {
		fmt.Printf("Slide tile %d: %d moves to go.\n", board.Tile(result.Moves[0].To), result.Length)
	}
	// Output: Slide tile 7: 6 moves to go.
}

// A large board gets the best solution found within the effort, and a bound on how much shorter one can be.
func Example_largeBoard() {
	ctx := context.Background()
	shape, _ := puzzle.Rectangle(10, 10)
	goal, _ := shape.Goal(puzzle.Last)
	solver := slide.NewSolver(slide.Config{})
	for board, err := range scramble.New(goal, 1, solver).Uniform(ctx, 1) {
		if err != nil {
			log.Fatal(err)
		}
		result, _ := solver.Solve(ctx, board, slide.Options{Effort: slide.FirstFound}) // or, say, time.Second
		fmt.Println(result.Status, "- proven shortest:", result.Optimal)
		fmt.Println("within twice the shortest:", result.Length <= 2*result.LowerBound)
	}
	// Output:
	// solved - proven shortest: false
	// within twice the shortest: true
}

// Verify accepts any path to the goal, and says how it compares with the shortest.
func ExampleSolver_Verify() {
	board, _ := notation.Parse("1 2 3/0 5 6/4 7 8")
	readings, _ := notation.ParseSolution("RL D R2", board, notation.BlankLetters)
	solver := slide.NewSolver(slide.Config{})
	verdict, _ := solver.Verify(context.Background(), board, readings[0].Moves, slide.Options{})
	fmt.Println("valid:", verdict.Valid, "in", verdict.Length, "moves, or", verdict.MultiLength, "multi-tile moves")
	fmt.Println("shortest:", verdict.LowerBound, "proven:", verdict.Proven)
	// Output:
	// valid: true in 5 moves, or 4 multi-tile moves
	// shortest: 3 proven: true
}
