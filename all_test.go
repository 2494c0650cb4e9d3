package slide_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/search"
)

// The number of shortest paths from a board is the sum of those from its neighbours one level down.
func TestAllShortestSolutions(t *testing.T) {
	solver, random := slide.NewSolver(slide.Config{}), rand.New(rand.NewPCG(1, 3))
	for _, shape := range []*puzzle.Shape{truth.Must(puzzle.Rectangle(4, 2)), truth.Must(puzzle.Walled(3, 3, []int{0}))} {
		goal := truth.Any(random, shape)
		below := map[string]int64{}
		for distance, level := range truth.Levels(goal) {
			ways := map[string]int64{goal.String(): 1 - min(1, int64(distance))}
			for _, board := range level {
				for _, move := range board.Moves() {
					ways[board.String()] += below[truth.Must(board.Apply(move)).String()]
				}
			}
			below = ways
			for _, algorithm := range []search.Algorithm{slide.Auto, search.IDAStar} {
				board, distinct := level[random.IntN(len(level))], map[string]bool{}
				r := truth.Must(solver.All(t.Context(), board, slide.Options{Goal: goal, Algorithm: algorithm}, func(moves []puzzle.Move) {
					distinct[fmt.Sprint(moves)] = true
				}))
				if want := ways[board.String()]; r.Count != want || len(distinct) != int(want) || !r.Optimal || len(r.Moves) != distance {
					t.Fatalf("%s, %v to %v: %d solutions, %d distinct, want %d; %+v", algorithm, board, goal, r.Count, len(distinct), want, r)
				}
			}
		}
	}
}
