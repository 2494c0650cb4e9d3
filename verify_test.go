package slide_test

import (
	"slices"
	"testing"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/search"
)

func TestVerifyAcceptsEveryShortestPath(t *testing.T) {
	solver, board := slide.NewSolver(slide.Config{}), truth.Board("2 4 3/1 5 6/7 8 0")
	goal, valid := truth.Goal(3, 3, puzzle.Last), 0
	var try func(at puzzle.Board, moves []puzzle.Move)
	try = func(at puzzle.Board, moves []puzzle.Move) {
		if len(moves) < 8 {
			for _, move := range at.Moves() {
				try(truth.Must(at.Apply(move)), append(slices.Clip(moves), move))
			}
			return
		}
		v := truth.Must(solver.Verify(t.Context(), board, moves, slide.Options{}))
		if !v.Legal || v.Valid != at.Equal(goal) || v.Optimal != v.Valid || !v.Proven || v.LowerBound != 8 || v.Longer {
			t.Fatalf("%v: %+v", moves, v)
		}
		if v.Valid {
			valid++
		}
	}
	if try(board, nil); valid < 2 {
		t.Errorf("%d paths of 8 moves are valid, want several", valid)
	}
}

func TestVerifyNamesTheFirstBadMove(t *testing.T) {
	moves := []puzzle.Move{{From: 3, To: 6}, {From: 6, To: 8}, {From: 8, To: 99}}
	v := truth.Must(slide.NewSolver(slide.Config{}).Verify(t.Context(), truth.Board("1 2 3/0 5 6/4 7 8"), moves, slide.Options{}))
	if v.Legal || v.Valid || v.FirstBadMove != 2 || !v.End.Equal(truth.Board("1 2 3/4 5 6/0 7 8")) || v.LowerBound != 3 {
		t.Errorf("%+v", v)
	}
}

func TestVerifyClaimsOnlyWhatIsProven(t *testing.T) {
	solver, board := slide.NewSolver(slide.Config{}), truth.Board("8 6 7/2 5 4/3 0 1")
	moves := truth.Must(solver.Solve(t.Context(), board, slide.Options{})).Moves
	for _, options := range []slide.Options{{Algorithm: search.AStar, NodeLimit: 1}, {Algorithm: search.Greedy}} {
		v := truth.Must(solver.Verify(t.Context(), board, moves, options))
		if !v.Valid || !v.Solvable || v.Proven || v.Optimal || v.Longer || v.LowerBound >= 31 || v.Reason == "" {
			t.Errorf("%+v: %+v", options, v)
		}
	}
	v := truth.Must(solver.Verify(t.Context(), truth.Board("1 3 4/8 0 2/7 6 5"), nil, slide.Options{}))
	if v.Valid || v.Solvable || v.Proven || v.Reason == "" {
		t.Errorf("an unsolvable board: %+v", v)
	}
}
