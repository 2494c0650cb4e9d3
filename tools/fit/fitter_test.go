package main

import (
	"math/rand/v2"
	"testing"

	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/puzzle"
)

func TestFittingShortensSolutions(t *testing.T) {
	random, goal := rand.New(rand.NewPCG(5, 5)), truth.Goal(5, 5, puzzle.Last)
	tasks := make([][2]puzzle.Board, 60)
	for i := range tasks {
		tasks[i] = [2]puzzle.Board{truth.Solvable(random, goal), goal}
	}
	f, totals := newFitter(puzzle.SingleTile), make([]int, 4)
	for round := range totals {
		for _, length := range truth.Must(f.round(t.Context(), tasks, 60, 2)) {
			if totals[round] += length; length == 0 {
				totals[round] += 300
			}
		}
	}
	if totals[3] > totals[0]*9/10 {
		t.Errorf("total lengths by round: %v", totals)
	}
}
