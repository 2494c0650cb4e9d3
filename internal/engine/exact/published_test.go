package exact

import (
	"math/rand/v2"
	"testing"

	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/puzzle"
)

// The boards and lengths are from Korf (1985) and from Korf and Felner (2002).
func TestPublishedLengths(t *testing.T) {
	e := newEngine(2)
	for _, c := range []struct {
		name, board string
		length      int
	}{
		{"Korf 1", "14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3", 57},
		{"Korf 2", "13 5 4 10/9 12 8 14/2 3 7 1/0 15 11 6", 55},
		{"Korf 12", "14 1 9 6/4 8 12 5/7 2 3 0/10 11 13 15", 45},
		{"Korf 55", "13 8 14 3/9 1 0 7/15 5 4 10/12 2 6 11", 41},
		{"Korf 79", "0 1 9 7/11 13 5 3/14 12 4 2/8 6 10 15", 42},
		{"Korf 88", "15 2 12 11/14 13 9 5/1 3 8 7/0 10 6 4", 65},
		{"Korf and Felner 38", "10 3 24 12 0/7 8 11 14 21/22 23 2 1 9/17 18 6 20 4/13 15 5 19 16", 96},
		{"Korf and Felner 40", "2 17 4 13 7/12 10 3 0 16/21 24 8 5 18/20 15 19 14 9/22 11 6 1 23", 82},
	} {
		t.Run(c.name, func(t *testing.T) {
			start := truth.Board(c.board)
			if testing.Short() && c.length > 60 {
				t.Skip("it takes large tables")
			}
			goal := truth.Must(start.Shape().Goal(puzzle.First))
			r := truth.Must(e.Solve(t.Context(), start, goal, Options{}))
			if len(r.Moves) != c.length || r.LowerBound != c.length || !truth.Must(start.Apply(r.Moves...)).Equal(goal) {
				t.Errorf("%d moves and a bound of %d, want a solution of %d", len(r.Moves), r.LowerBound, c.length)
			}
		})
	}
}

// The counts are the same with every kernel, and change only if the search does. A change that is
// meant to alter them updates them here.
func TestSignature(t *testing.T) {
	small, large := truth.Goal(4, 4, puzzle.First), truth.Goal(5, 5, puzzle.First)
	walk := func(steps int) func(*rand.Rand, puzzle.Board) puzzle.Board {
		return func(random *rand.Rand, board puzzle.Board) puzzle.Board {
			for range steps {
				board = truth.Must(board.Apply(board.Moves()[random.IntN(len(board.Moves()))]))
			}
			return board
		}
	}
	for _, c := range []struct {
		name   string
		engine *Engine
		goal   puzzle.Board
		metric puzzle.Metric
		draw   func(*rand.Rand, puzzle.Board) puzzle.Board
		want   [3]int64
	}{
		{"4x4", pinned(small, recipe{6, 2, 12}, 1), small, puzzle.SingleTile, truth.Solvable, [3]int64{1036, 701984, 1418062}},
		{"5x5", pinned(large, recipe{4, 4, 8}, 1), large, puzzle.SingleTile, walk(150), [3]int64{920, 4409270, 9953843}},
		{"multi-tile", pinnedMulti(small, colourRecipes(small.Shape())[1], 1), small, puzzle.MultiTile, walk(100), [3]int64{387, 217732, 652836}},
	} {
		random := rand.New(rand.NewPCG(7, 7))
		var got [3]int64
		for range 20 {
			r := truth.Must(c.engine.Solve(t.Context(), c.draw(random, c.goal), c.goal, Options{Metric: c.metric}))
			got = [3]int64{got[0] + int64(r.LowerBound), got[1] + r.Expanded, got[2] + r.Generated}
		}
		if got != c.want {
			t.Errorf("%s: moves, expanded and generated are %v, want %v", c.name, got, c.want)
		}
	}
}
