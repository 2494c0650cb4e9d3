package slide_test

import (
	"context"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/puzzle"
)

// wander returns the board after a random walk of the blank, and the same way back.
func wander(from puzzle.Board, steps int) (puzzle.Board, []puzzle.Move) {
	random, cursor, back := rand.New(rand.NewPCG(1, 2)), from.Cursor(), make([]puzzle.Move, steps)
	for i := range back {
		moves := cursor.Board().Moves()
		move := moves[random.IntN(len(moves))]
		cursor.Slide(move.To)
		back[steps-1-i] = move.Reverse()
	}
	return cursor.Board(), back
}

func walledGoal(side int, walls ...int) puzzle.Board {
	return truth.Must(truth.Must(puzzle.Walled(side, side, walls)).Goal(puzzle.Last))
}

func TestVerifyADetourFromTheGoal(t *testing.T) {
	solver := slide.NewSolver(slide.Config{})
	for _, goal := range []puzzle.Board{walledGoal(4), walledGoal(5), walledGoal(6), walledGoal(6, 7), walledGoal(128, 129)} {
		away := goal.Moves()[0]
		for _, optimal := range []bool{false, true} {
			v := truth.Must(solver.Verify(t.Context(), goal, []puzzle.Move{away, away.Reverse()}, slide.Options{Optimal: optimal}))
			if !v.Valid || !v.Longer || !v.Proven || v.Optimal || v.LowerBound != 0 {
				t.Errorf("%v: longer %v, proven %v, bound %d", goal.Shape(), v.Longer, v.Proven, v.LowerBound)
			}
		}
	}
}

func TestVerifyAWastefulPathBeyondTheBeam(t *testing.T) {
	for _, goal := range []puzzle.Board{walledGoal(33), walledGoal(33, 34)} {
		board, back := wander(goal, 100_000)
		v := truth.Must(slide.NewSolver(slide.Config{}).Verify(t.Context(), board, back, slide.Options{Effort: 100 * time.Millisecond}))
		if !v.Valid || v.Optimal || v.Proven || v.LowerBound < board.Manhattan(goal) || v.LowerBound >= len(back) {
			t.Errorf("%v: valid %v, proven %v, bound %d", goal.Shape(), v.Valid, v.Proven, v.LowerBound)
		}
	}
}

func TestLimitsApplyToTheDistancesOfAHugeShape(t *testing.T) {
	goal := walledGoal(40, 41)
	board, _ := wander(goal, 100_000)
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for reason, r := range map[string]slide.Result{
		"interrupted":                  truth.Must(slide.NewSolver(slide.Config{}).Solve(ended, board, slide.Options{})),
		"the memory limit was reached": truth.Must(slide.NewSolver(slide.Config{Memory: 100_000}).Solve(t.Context(), board, slide.Options{})),
	} {
		if r.Status != slide.Stopped || r.Reason != reason || r.LowerBound >= board.Manhattan(goal) {
			t.Errorf("%s (%s) with the bound %d, want a stop before the distances are known: %s", r.Status, r.Reason, r.LowerBound, reason)
		}
	}
}
