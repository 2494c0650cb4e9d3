package heuristic_test

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/puzzle"
)

func ExampleNew() {
	shape, _ := puzzle.Rectangle(3, 3)
	goal, _ := shape.Goal(puzzle.Last)
	board, _ := puzzle.NewBoard(shape, []int{8, 6, 7, 2, 5, 4, 3, 0, 1}) // 31 moves away
	for _, name := range heuristic.Names() {
		h, _ := heuristic.New(context.Background(), name, goal)
		fmt.Printf("%s %.4g\n", name, h.Estimate(board))
	}
	// Output:
	// misplaced 7
	// gaschnig 9
	// euclidean 15.55
	// manhattan 21
	// linear-conflict 23
	// walking-distance 25
	// pattern 29
	// nilsson 51
}

// wantSound checks the bound, consistency and the update by difference at one board.
func wantSound(t *testing.T, name heuristic.Name, h heuristic.Heuristic, board puzzle.Board, atMost int) {
	t.Helper()
	here := h.Estimate(board)
	if here < 0 || here > float64(atMost) {
		t.Fatalf("%s gives %v for %v, which is within %d moves", name, here, board, atMost)
	}
	for _, move := range board.Moves() {
		change := h.Estimate(truth.Must(board.Apply(move))) - here
		if incremental, ok := h.(heuristic.Incremental); math.Abs(change) > 1 || ok && incremental.Change(board, move) != change {
			t.Fatalf("%s changes by %v on move %v from %v, or says otherwise", name, change, move, board)
		}
	}
}

func TestAdmissibleAndConsistentForAnyGoal(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, size := range [][2]int{{2, 1}, {5, 1}, {2, 2}, {3, 2}, {2, 4}, {4, 2}} {
		goal := truth.Any(random, truth.Must(puzzle.Rectangle(size[0], size[1])))
		levels := truth.Levels(goal)
		for _, info := range heuristic.Table() {
			if info.Overestimates {
				continue
			}
			name, h := info.Name, truth.Must(heuristic.New(t.Context(), info.Name, goal))
			for distance, level := range levels {
				for _, board := range level {
					wantSound(t, name, h, board, distance)
				}
			}
		}
	}
}

func TestLargerBoardsAlongAWalk(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for shape, served := range map[*puzzle.Shape]int{
		truth.Must(puzzle.Rectangle(4, 4)): 7, truth.Must(puzzle.Rectangle(8, 2)): 6,
		truth.Must(puzzle.Rectangle(9, 20)): 5, truth.Must(puzzle.Walled(4, 4, []int{5})): 4,
	} {
		goal := truth.Any(random, shape)
		for _, name := range heuristic.Names() {
			h, err := heuristic.New(t.Context(), name, goal)
			if err != nil {
				continue
			}
			served--
			for steps, board := 0, goal; steps < 500; steps++ {
				wantSound(t, name, h, board, steps)
				board = truth.Must(board.Apply(board.Moves()[random.IntN(len(board.Moves()))]))
			}
		}
		if served != 0 {
			t.Errorf("%v: %d too few heuristics serve it", shape, served)
		}
	}
}

func TestKnownValues(t *testing.T) {
	first, last := truth.Goal(3, 3, puzzle.First), truth.Goal(3, 3, puzzle.Last)
	conflict := truth.Must(heuristic.LinearConflict(last))
	similarity := heuristic.Similarity(truth.Board("1 8 7/2 0 6/3 4 5"))
	for i, c := range [][2]float64{
		{heuristic.Misplaced(first).Estimate(truth.Board("1 0 2/3 4 5/6 7 8")), 1},
		{heuristic.Manhattan(first).Estimate(truth.Board("1 0 2/3 4 5/6 7 8")), 1},
		{conflict.Estimate(truth.Board("3 1 2/4 5 6/7 8 0")), 4 + 2},
		{conflict.Estimate(truth.Board("3 2 1/4 5 6/7 8 0")), 4 + 4},
		{truth.Must(heuristic.Gaschnig(last)).Estimate(truth.Board("2 1 3/4 5 6/8 7 0")), 3 + 3},
		{truth.Must(heuristic.Nilsson(truth.Goal(3, 3, puzzle.Snail))).Estimate(truth.Board("2 1 6/4 0 8/7 5 3")), 12 + 3*16},
		{float64(similarity(last)), 18},
		{float64(similarity(truth.Board("1 8 7/2 0 6/3 4 5"))), 47},
	} {
		if c[0] != c[1] {
			t.Errorf("case %d: got %v, want %v", i, c[0], c[1])
		}
	}
}

func TestOnlyDeclaredHeuristicsAreTrusted(t *testing.T) {
	zero := heuristic.Func(func(puzzle.Board) int { return 0 })
	if heuristic.IsAdmissible(zero) || !heuristic.IsAdmissible(heuristic.Admissible(zero)) {
		t.Error("a function must be admissible exactly when declared so")
	}
}
