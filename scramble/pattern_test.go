package scramble

import (
	"errors"
	"testing"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/puzzle"
)

func TestPatternsAreExhausted(t *testing.T) {
	for _, text := range []string{"123/???", "AAB/BB0", "A?A/?0B", "1?/??", "12?3?", "1=2/???/3==", "1=/?2/0?", "??/??"} {
		goal := truth.Named(text)
		for _, metric := range []puzzle.Metric{puzzle.SingleTile, puzzle.MultiTile} {
			g, err := NewIn(metric, goal, 1, nil)
			if err != nil {
				continue
			}
			lengths, counts := map[string]int{}, map[int]int{}
			for board := range goal.Example().Completions(goal.Only(nil), true) {
				if length, _ := truth.Shortest(board, goal, metric); length > 0 {
					lengths[board.String()] = length
					counts[length]++
				}
			}
			seen := map[string]bool{}
			for board, err := range g.Uniform(t.Context(), len(lengths)) {
				if err != nil || lengths[board.String()] == 0 || seen[board.String()] {
					t.Fatalf("%s: %v: %v", text, board, err)
				}
				seen[board.String()] = true
			}
			for _, err := range g.Uniform(t.Context(), len(lengths)+1) {
				if !errors.Is(err, ErrImpossible) {
					t.Fatalf("%s has only %d boards: %v", text, len(lengths), err)
				}
			}
			for distance, count := range counts {
				for board, err := range g.AtDistance(t.Context(), count, distance) {
					if err != nil || lengths[board.String()] != distance || board.Shape().Length(truth.Must(g.Solution(t.Context(), board)), metric) != distance {
						t.Fatalf("%s at %d: %v: %v", text, distance, board, err)
					}
				}
				for board, err := range g.Walk(t.Context(), 1, distance) {
					if length := lengths[board.String()]; err != nil || length == 0 || length > distance {
						t.Fatalf("%s after %d steps: %v: %v", text, distance, board, err)
					}
				}
			}
		}
	}
}

func TestALargerPatternKeepsItsTilesAndSeeds(t *testing.T) {
	solver, whole := slide.NewSolver(slide.Config{}), truth.Named("AAAA/BBBB/CCCC/DDD0")
	g := New(whole, 7, solver)
	g.Only([]int{0, 1, 2, 3})
	got := ""
	for board, err := range g.AtDistance(t.Context(), 2, 12) {
		r := truth.Must(solver.Solve(t.Context(), truth.Must(board, err), slide.Options{Goal: whole.Only([]int{0, 1, 2, 3})}))
		if r.Length != 12 || board.Fits(whole) != nil {
			t.Errorf("%v takes %d moves", board, r.Length)
		}
		got += board.String() + "|"
	}
	for board, err := range g.Uniform(t.Context(), 1) {
		got += truth.Must(board, err).String()
	}
	if got != "B A C B/A A A 0/C B B C/D C D D|D A B A/A B B D/A B C 0/D C C C|C B D 0/A C A C/A B B C/A D B D" {
		t.Errorf("the seed gives %s", got)
	}
}
