package exact

import (
	"errors"
	"testing"

	"github.com/slide/slide/internal/engine/exact/checkpoint"
	"github.com/slide/slide/internal/engine/exact/ledger"
	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/work"
)

var (
	korfGoal = truth.Goal(4, 4, puzzle.First)
	korf1    = truth.Board("14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3")
)

// No run is allowed enough nodes for the largest iteration, so only going on from the last can finish.
func TestStoppedAgainAndAgain(t *testing.T) {
	e := pinned(korfGoal, recipe{tiles: 3, partitions: 2, depth: 8}, 1)
	e.fringes.nodes = 0 // or one run would be far shorter than several
	whole := truth.Must(e.Solve(t.Context(), korf1, korfGoal, Options{}))
	var state checkpoint.State
	for runs := 1; runs < 100; runs++ {
		r, err := e.Solve(t.Context(), korf1, korfGoal, Options{
			NodeLimit: whole.Expanded / 4, Resume: state, Save: func(s checkpoint.State) { state = s },
		})
		if err == nil {
			if len(r.Moves) != 57 || runs < 3 {
				t.Fatalf("%d moves after %d runs, want 57", len(r.Moves), runs)
			}
			return
		}
		if !errors.Is(err, work.ErrNodeLimit) || state.Bound > 57 || state.Bound != r.LowerBound {
			t.Fatalf("run %d: error %v, bound %d, saved %d", runs, err, r.LowerBound, state.Bound)
		}
	}
	t.Fatal("it makes no headway")
}

// Were these subtrees believed, the search would pass over the solutions of 57 moves.
func TestOtherRulesKeepOnlyTheBound(t *testing.T) {
	state := checkpoint.State{Bound: 57, Rules: "others", Open: []ledger.Subtree{{Name: "0000000", Share: 0.1}}}
	e := pinned(korfGoal, recipe{tiles: 5, partitions: 2, depth: 10}, 2)
	if r, err := e.Solve(t.Context(), korf1, korfGoal, Options{Resume: state}); err != nil || len(r.Moves) != 57 {
		t.Errorf("%d moves and error %v, want 57", len(r.Moves), err)
	}
	state.Rules = e.frameFor(korfGoal, singleTile).tiers.digest(0)
	if r, err := e.Solve(t.Context(), korf1, korfGoal, Options{Resume: state}); !errors.Is(err, errForeignSubtree) || r.LowerBound != 57 {
		t.Errorf("a subtree that is not in the tree gave bound %d and error %v", r.LowerBound, err)
	}
}
