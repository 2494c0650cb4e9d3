package solve_test

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/engine/exact"
	"github.com/slide/slide/internal/solve"
	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/puzzle"
)

type farmFunc func(context.Context, exact.Task) (exact.Report, error)

func (f farmFunc) Do(ctx context.Context, t exact.Task) (exact.Report, error) { return f(ctx, t) }
func (farmFunc) Width() int                                                   { return 3 }

func TestFarm(t *testing.T) {
	if testing.Short() {
		t.Skip()
	}
	// Small tables make a board of 65 moves long enough to be farmed out.
	board, goal := truth.Board("15 2 12 11/14 13 9 5/1 3 8 7/0 10 6 4"), truth.Goal(4, 4, puzzle.First)
	config := slide.Config{Memory: 4e6}
	worker := (*solve.Solver)(slide.NewSolver(config)).Exact()
	var tasks atomic.Int64
	for reason, farm := range map[string]farmFunc{
		"": func(ctx context.Context, task exact.Task) (exact.Report, error) {
			if tasks.Add(1) == 1 {
				return exact.Report{TooLarge: true}, nil
			}
			return worker.Work(ctx, task, nil)
		},
		"a worker reported a path that does not solve the board": func(_ context.Context, task exact.Task) (exact.Report, error) {
			return exact.Report{Path: task.Subtree + "9"}, nil
		},
		"it broke": func(context.Context, exact.Task) (exact.Report, error) { return exact.Report{}, errors.New("it broke") },
	} {
		r := truth.Must((*slide.Solver)((*solve.Solver)(slide.NewSolver(config)).WithFarm(farm)).Solve(t.Context(), board, slide.Options{Goal: goal, Optimal: true}))
		if r.Reason != reason || r.Optimal != (reason == "") || r.LowerBound > 65 || r.Optimal && r.Length != 65 {
			t.Errorf("got %s in %d, bound %d, reason %q; want reason %q", r.Status, r.Length, r.LowerBound, r.Reason, reason)
		}
	}
	if tasks.Load() < 2 {
		t.Errorf("only %d tasks were farmed out", tasks.Load())
	}
	for _, task := range []exact.Task{{}, {Width: 4, Board: board.Tiles(), Goal: goal.Tiles(), Bound: 65, Rules: "others"}} {
		if _, err := worker.Work(t.Context(), task, nil); !errors.Is(err, exact.ErrRefused) {
			t.Errorf("%+v: error %v, want ErrRefused", task, err)
		}
	}
}
