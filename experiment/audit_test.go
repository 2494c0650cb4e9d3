package experiment_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/slide/slide/experiment"
	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/puzzle"
)

func ExampleAudit() {
	shape, _ := puzzle.Rectangle(3, 2)
	goal, _ := shape.Goal(puzzle.Last)
	// A classic mistake: the blank is counted as a misplaced tile.
	misplaced := heuristic.Func(func(board puzzle.Board) (count int) {
		for cell, tile := range board.Tiles() {
			if tile != goal.Tile(cell) {
				count++
			}
		}
		return count
	})
	report, _ := experiment.Audit(context.Background(), misplaced, goal, 1)
	w := report.Overestimate
	fmt.Printf("%v: estimate %v, distance %d\n", w.Board, w.Estimate, len(w.Path))
	// Output: 1 2 0/4 5 3: estimate 2, distance 1
}

func judge(t *testing.T, survey *experiment.Survey, h func(puzzle.Board) float64) experiment.AuditReport {
	t.Helper()
	boards := survey.Boards()
	estimates := make([]float64, len(boards))
	for i, board := range boards {
		estimates[i] = h(board)
	}
	report := truth.Must(survey.Judge(t.Context(), estimates))

	var witnesses []experiment.Witness
	if w := report.Overestimate; w != nil {
		witnesses = append(witnesses, *w)
		if w.Estimate <= float64(len(w.Path)) {
			t.Errorf("%+v is no overestimate", w)
		}
	}
	if i := report.Inconsistency; i != nil {
		witnesses = append(witnesses, i.From, i.To)
		after, err := i.From.Board.Apply(puzzle.Move{From: i.From.Board.Blank(), To: i.To.Board.Blank()})
		if err != nil || !after.Equal(i.To.Board) || i.From.Estimate <= 1+i.To.Estimate {
			t.Errorf("%+v is no inconsistency", i)
		}
	}
	for _, w := range witnesses {
		if end, err := w.Board.Apply(w.Path...); err != nil || !end.Equal(boards[0]) || w.Estimate != h(w.Board) {
			t.Errorf("%+v has the wrong path or estimate", w)
		}
	}
	return report
}

func checkBuiltIns(t *testing.T, survey *experiment.Survey, goal puzzle.Board, names ...heuristic.Name) {
	t.Helper()
	for _, name := range names {
		if heuristic.Serves(name, goal) != nil {
			continue
		}
		r := judge(t, survey, truth.Must(heuristic.New(t.Context(), name, goal)).Estimate)
		if sound := name != heuristic.NilssonName; r.Admissible() != sound || r.Consistent() != sound || r.Negatives > 0 {
			t.Errorf("%s for %v: %+v", name, goal, r)
		}
	}
}

// conflictingPairs counts the pairs of tiles that are in their goal row or column in the wrong order.
func conflictingPairs(board puzzle.Board) (pairs int) {
	for i := range 9 {
		for j := i + 1; j < 9; j++ {
			a, b := board.Tile(i)-1, board.Tile(j)-1 // their homes
			inRow := i/3 == j/3 && a/3 == i/3 && b/3 == i/3
			inColumn := i%3 == j%3 && a%3 == i%3 && b%3 == i%3
			if a > b && b >= 0 && (inRow || inColumn) {
				pairs++
			}
		}
	}
	return pairs
}

func TestAuditOfTheEightPuzzle(t *testing.T) {
	if testing.Short() {
		t.Skip("it visits every state")
	}
	goal := truth.Goal(3, 3, puzzle.Last)
	survey := truth.Must(experiment.NewSurvey(t.Context(), goal, 1))
	checkBuiltIns(t, survey, goal, heuristic.Names()...)

	misplaced, manhattan := heuristic.Misplaced(goal).Estimate, heuristic.Manhattan(goal).Estimate
	blankAway := func(b puzzle.Board) float64 { return float64(b.Shape().Distance(b.Blank(), goal.Blank())) }
	withPairs := func(b puzzle.Board) float64 { return manhattan(b) + float64(2*conflictingPairs(b)) }
	for want, h := range map[int]func(puzzle.Board) float64{
		78:   func(b puzzle.Board) float64 { return misplaced(b) + min(1, blankAway(b)) },
		4650: func(b puzzle.Board) float64 { return manhattan(b) + blankAway(b) },
		7:    withPairs,
	} {
		r := judge(t, survey, h)
		if r.Overestimates != want || r.States != 181440 || r.Sampled || r.Radius != 31 || r.Admissible() || r.Consistent() {
			t.Errorf("want %d overestimates in all 181440 states: %+v", want, r)
		}
	}

	worst := truth.Board("0 8 7/6 5 4/3 2 1")
	w := judge(t, survey, func(b puzzle.Board) float64 {
		if b.Equal(worst) {
			return withPairs(b)
		}
		return 0
	}).Overestimate
	if w == nil || w.Estimate != 32 || len(w.Path) != 28 || !w.Shortest {
		t.Errorf("want 32 against 28: %+v", w)
	}
}

func TestAuditAgainstTrueDistances(t *testing.T) {
	goal := truth.Goal(3, 2, puzzle.Snail)
	levels := truth.Levels(goal)
	distance := func(b puzzle.Board) float64 {
		return float64(slices.IndexFunc(levels, func(level []puzzle.Board) bool { return slices.ContainsFunc(level, b.Equal) }))
	}
	survey := truth.Must(experiment.NewSurvey(t.Context(), goal, 1))
	checkBuiltIns(t, survey, goal, heuristic.Names()...)

	if r := judge(t, survey, func(b puzzle.Board) float64 { return distance(b) * (1 + 1e-15) }); !r.Consistent() {
		t.Errorf("rounding counts as a fault: %+v", r)
	}
	if r := judge(t, survey, func(b puzzle.Board) float64 { return distance(b) + 0.5 }); r.Overestimates != 360 ||
		!r.Overestimate.Board.Equal(goal) || r.Inconsistency != nil || r.Consistent() {
		t.Errorf("half a move too many everywhere: %+v", r)
	}
	if r := judge(t, survey, func(b puzzle.Board) float64 { return distance(b) - 1 }); !r.Admissible() || r.Negatives != 1 {
		t.Errorf("negative at the goal: %+v", r)
	}

	// Exact but for a hole at distance 7: every move into the hole is inconsistent.
	r := judge(t, survey, func(b puzzle.Board) float64 {
		if d := distance(b); d != 7 {
			return d
		}
		return 0
	})
	moves := 0
	for _, board := range levels[7] {
		moves += len(board.Moves())
	}
	if !r.Admissible() || r.Inconsistencies != moves || len(r.Inconsistency.From.Path) != 6 {
		t.Errorf("want %d inconsistencies, the nearest at distance 6: %+v", moves, r)
	}
}

func TestAuditOfASample(t *testing.T) {
	if testing.Short() {
		t.Skip("a sample is large")
	}
	goal := truth.Goal(4, 4, puzzle.First)
	survey := truth.Must(experiment.NewSurvey(t.Context(), goal, 1))
	checkBuiltIns(t, survey, goal, "misplaced", "manhattan", "linear-conflict", "walking-distance")

	// This one goes wrong only far beyond the reach of breadth-first search.
	manhattan := heuristic.Manhattan(goal).Estimate
	r := judge(t, survey, func(b puzzle.Board) float64 {
		h := manhattan(b)
		if h >= 35 {
			h += 2
		}
		return h
	})
	if !r.Sampled || r.Radius > 20 || r.Depth < 80 || r.Admissible() || r.Inconsistency == nil {
		t.Fatalf("want both faults, in a sample: %+v", r)
	}
	if w := r.Overestimate; len(w.Path) != 35 || !w.Shortest {
		t.Errorf("want the overestimate at distance 35: %+v", w)
	}
}

func TestSampleOfALargeBoardFollowsItsSeed(t *testing.T) {
	goal := truth.Goal(20, 20, puzzle.Last)
	sample := func(seed uint64) *experiment.Survey { return truth.Must(experiment.NewSurvey(t.Context(), goal, seed)) }
	first := sample(1)
	checkBuiltIns(t, first, goal, "misplaced")
	same := func(s *experiment.Survey) bool {
		return slices.EqualFunc(first.Boards(), s.Boards(), puzzle.Board.Equal)
	}
	if !same(sample(1)) || same(sample(2)) {
		t.Error("the seed does not decide the sample")
	}
}

func TestAuditErrors(t *testing.T) {
	goal := truth.Goal(2, 2, puzzle.Last)
	nan := heuristic.Func(func(puzzle.Board) float64 { return math.NaN() })
	if _, err := experiment.Audit(t.Context(), nan, goal, 1); err == nil {
		t.Error("NaN passed")
	}
	if _, err := experiment.Audit(t.Context(), nan, puzzle.Board{}, 1); err == nil {
		t.Error("no goal passed")
	}
	if _, err := truth.Must(experiment.NewSurvey(t.Context(), goal, 1)).Judge(t.Context(), nil); err == nil {
		t.Error("no estimates passed")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := experiment.Audit(ctx, heuristic.Manhattan(goal), goal, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("error %v after an interrupt", err)
	}
}
