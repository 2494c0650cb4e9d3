package main

import (
	"math/rand/v2"
	"testing"

	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/puzzle"
)

func TestFittingShortensSolutions(t *testing.T) {
	random, goal := rand.New(rand.NewPCG(5, 5)), truth.Goal(5, 5, puzzle.Last)
	tasks := make([]task, 60)
	for i := range tasks {
		tasks[i] = task{start: truth.Solvable(random, goal), goal: goal}
	}
	f, totals := newFitter(puzzle.SingleTile), make([]int, 5)
	for round := range totals {
		totals[round] = truth.Must(f.round(t.Context(), tasks, 60, 2))
	}
	if totals[4] > totals[0]*9/10 {
		t.Errorf("total lengths by round: %v", totals)
	}
}
