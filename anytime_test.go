package slide_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/puzzle"
)

// With a minute of effort these end at once, and only because they are proven.
func TestOtherShapesComeOutProven(t *testing.T) {
	solver, random := slide.NewSolver(slide.Config{}), rand.New(rand.NewPCG(1, 5))
	hexagon := [][]int{{1, 5, 6}, {0, 2, 6}, {1, 3, 6}, {2, 4, 6}, {3, 5, 6}, {4, 0, 6}, {0, 1, 2, 3, 4, 5}}
	for _, shape := range []*puzzle.Shape{
		truth.Must(puzzle.NewShape(hexagon)), truth.Must(puzzle.Walled(3, 3, []int{2})),
		truth.Must(puzzle.Walled(4, 3, []int{5, 6})), truth.Must(puzzle.Rectangle(40, 1)),
	} {
		goal := truth.Any(random, shape)
		for distance, level := range truth.Levels(goal) {
			wantShortest(t, solver, level[0], slide.Options{Goal: goal, Effort: time.Minute}, distance)
			wantShortest(t, solver, level[len(level)-1], slide.Options{Goal: goal, Optimal: true}, distance)
		}
	}
}

// A 3x3 puzzle in the corner of a larger board is no harder, and the search must prove as much.
func TestShallowLargeBoardsComeOutProven(t *testing.T) {
	solver := slide.NewSolver(slide.Config{})
	for _, side := range []int{5, 10, 40} {
		goal := truth.Goal(side, side, puzzle.Last)
		last := side*side - 1
		board := goal.Swap(last-1, last-side).Swap(last-1, last-side-1) // one turn of the blank round a square
		wantShortest(t, solver, board, slide.Options{Effort: time.Minute}, 4)
	}
}

func TestAPathInHand(t *testing.T) {
	solver := slide.NewSolver(slide.Config{})
	board := truth.Solvable(rand.New(rand.NewPCG(2, 5)), truth.Goal(8, 8, puzzle.Last))
	interrupted, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	for name, c := range map[string]struct {
		ctx     context.Context
		board   puzzle.Board
		options slide.Options
		status  slide.Status
	}{
		"first found":     {t.Context(), board, slide.Options{Effort: slide.FirstFound}, slide.Solved},
		"multi-tile":      {t.Context(), board, slide.Options{Effort: time.Millisecond, Metric: puzzle.MultiTile}, slide.Solved},
		"node limit":      {t.Context(), board, slide.Options{NodeLimit: 30_000}, slide.Solved},
		"optimal":         {t.Context(), board, slide.Options{NodeLimit: 30_000, Optimal: true}, slide.Stopped},
		"interrupt":       {interrupted, board, slide.Options{Effort: 5 * time.Second, Progress: func(slide.Progress) { interrupt() }}, slide.Solved},
		"effort on a 4x4": {t.Context(), hardest, slide.Options{Effort: time.Microsecond}, slide.Solved},
	} {
		r, err := solver.Solve(c.ctx, c.board, c.options)
		if err != nil || r.Status != c.status || r.Optimal || r.LowerBound >= r.Length || r.LowerBound <= 0 ||
			!truth.Must(c.board.Apply(r.Moves...)).Equal(r.Goal) || c.options.NodeLimit > 0 && r.Examined > c.options.NodeLimit {
			t.Errorf("%s: %s, length %d, bound %d, %d nodes, error %v", name, r.Status, r.Length, r.LowerBound, r.Examined, err)
		}
	}
}

func TestMultiTileNeedsARectangle(t *testing.T) {
	goal := truth.Must(truth.Must(puzzle.Walled(3, 3, []int{0})).Goal(puzzle.Last))
	if _, err := slide.NewSolver(slide.Config{}).Solve(t.Context(), goal, slide.Options{Metric: puzzle.MultiTile}); !errors.Is(err, slide.ErrInvalid) {
		t.Errorf("error %v, want ErrInvalid", err)
	}
}

func TestMultiTileLowerBound(t *testing.T) {
	solver, random := slide.NewSolver(slide.Config{}), rand.New(rand.NewPCG(3, 5))
	goal := truth.Any(random, truth.Must(puzzle.Rectangle(4, 2)))
	for _, level := range truth.Levels(goal) {
		r := truth.Must(solver.Solve(t.Context(), level[0], slide.Options{Goal: goal, Metric: puzzle.MultiTile}))
		if bound := level[0].LowerBound(goal, puzzle.MultiTile); !r.Optimal || bound > r.Length {
			t.Errorf("%v: the bound is %d, and the length %d", level[0], bound, r.Length)
		}
	}
}
