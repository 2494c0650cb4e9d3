package experiment_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"testing"

	"github.com/slide/slide"
	"github.com/slide/slide/experiment"
	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/scramble"
	"github.com/slide/slide/search"
)

func ExampleComparison() {
	ctx, solver := context.Background(), slide.NewSolver(slide.Config{})
	shape, _ := puzzle.Rectangle(3, 3)
	goal, _ := shape.Goal(puzzle.Snail)
	cases, _ := experiment.Generate(ctx, scramble.New(goal, 1, solver), 100, 8)

	trials, _ := experiment.Comparison{Goal: goal, Contenders: experiment.Textbook(), Cases: cases}.Run(ctx, solver)
	for _, trial := range trials {
		fmt.Printf("%s: branching factor %.1f\n", trial.Contender.Name, trial.Summary().Branching.Mean)
	}
	// Output:
	// ids: branching factor 2.0
	// astar misplaced: branching factor 1.3
	// astar manhattan: branching factor 1.2
}

// everyBoard returns a comparison on all 360 boards of the 3x2, and those boards by distance.
func everyBoard(contenders ...experiment.Contender) (experiment.Comparison, [][]puzzle.Board) {
	c := experiment.Comparison{Goal: truth.Goal(3, 2, puzzle.Snail), Contenders: contenders}
	levels := truth.Levels(c.Goal)
	for distance, level := range levels {
		for _, board := range level {
			c.Cases = append(c.Cases, experiment.Case{Board: board, Distance: distance})
		}
	}
	return c, levels
}

func TestComparisonFindsTrueLengths(t *testing.T) {
	c, levels := everyBoard(experiment.Textbook()...)
	trials := truth.Must(c.Run(t.Context(), slide.NewSolver(slide.Config{})))
	if len(trials) != 3*len(levels) {
		t.Fatalf("%d trials for %d distances", len(trials), len(levels))
	}
	for _, trial := range trials {
		name, d, summary := trial.Contender.Name, float64(trial.Distance), trial.Summary()
		if name == "ids" && trial.Distance > trial.Contender.MaxDistance {
			if trial.LeftOut == "" || summary != (experiment.Summary{}) {
				t.Errorf("ids ran at distance %v", d)
			}
			continue
		}
		if len(trial.Runs) != len(levels[trial.Distance]) || *summary.Length != (experiment.Spread{Mean: d, Min: d, Median: d, Max: d, P10: d, P90: d}) {
			t.Errorf("%s at %v: %d runs of length %+v", name, d, len(trial.Runs), summary.Length)
		}
		if (summary.Branching == nil) != (d == 0) {
			t.Errorf("%s at %v: branching factor %+v", name, d, summary.Branching)
		}
	}
}

func TestCasesHaveTrueDistances(t *testing.T) {
	c, levels := everyBoard()
	solver := slide.NewSolver(slide.Config{})
	generator := scramble.New(c.Goal, 1, solver)
	for distance := 1; distance < len(levels); distance++ {
		cases := truth.Must(experiment.Generate(t.Context(), generator, 10, distance))
		if len(cases) != min(10, len(levels[distance])) {
			t.Errorf("%d cases of the %d at distance %d", len(cases), len(levels[distance]), distance)
		}
		if got := truth.Must(experiment.Measure(t.Context(), solver, levels[distance][0], c.Goal)); got.Distance != distance {
			t.Errorf("%v measures %d, want %d", got.Board, got.Distance, distance)
		}
	}
}

func TestStoppedRunsAreNotAveragedAway(t *testing.T) {
	const limit = 40
	c, levels := everyBoard(experiment.Contender{Options: slide.Options{Algorithm: search.BFS, NodeLimit: limit}})
	mixed := false
	trials := truth.Must(c.Run(t.Context(), slide.NewSolver(slide.Config{})))
	for _, trial := range trials {
		if summary := trial.Summary(); trial.Stopped() > 0 {
			mixed = mixed || trial.Stopped() < len(trial.Runs)
			if len(trial.Runs) != len(levels[trial.Distance]) || summary.Examined.Max < limit || summary.Length != nil || summary.Branching != nil {
				t.Errorf("distance %d: %d runs, summary %+v", trial.Distance, len(trial.Runs), summary)
			}
		}
	}
	if !mixed || trials[len(trials)-1].LeftOut == "" {
		t.Errorf("want a trial that is partly stopped (%v), and the last left out: %+v", mixed, trials[len(trials)-1])
	}
}

func TestInterruptedComparisonKeepsFinishedRuns(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	c, _ := everyBoard(experiment.Textbook()[2])
	begun := 0
	c.Progress = func(experiment.Trial, float64) {
		if begun++; begun == 21 {
			cancel()
		}
	}
	trials, err := c.Run(ctx, slide.NewSolver(slide.Config{}))
	runs := 0
	for _, trial := range trials {
		runs += len(trial.Runs) - trial.Stopped()
	}
	if runs != 20 || !errors.Is(err, context.Canceled) {
		t.Errorf("%d runs and error %v", runs, err)
	}
}

func TestSpread(t *testing.T) {
	var trial experiment.Trial
	for _, n := range []int64{7, 1, 9, 3} {
		trial.Runs = append(trial.Runs, experiment.Run{Result: slide.Result{Status: slide.Solved, Generated: n}})
	}
	want := experiment.Spread{Mean: 5, Deviation: math.Sqrt(40.0 / 3), Min: 1, Median: 5, Max: 9, P10: 1, P90: 9}
	if got := *trial.Summary().Generated; got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestEffectiveBranching(t *testing.T) {
	for _, test := range []struct {
		generated int64
		length    int
		want      float64
	}{{3, 1, 3}, {14, 3, 2}, {1110, 3, 10}, {1<<41 - 2, 40, 2}, {100_000, 100_000, 1}} {
		if got := experiment.EffectiveBranching(test.generated, test.length); math.Abs(got-test.want) > 1e-9 {
			t.Errorf("%+v: got %v", test, got)
		}
	}
}
