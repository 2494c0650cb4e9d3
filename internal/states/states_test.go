package states

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/puzzle"
)

func TestEveryEntryIsFoundWhetherOrNotTheIndexGrew(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	const entries = 800_000 // a little over what 2^20 slots take
	for ctx, slots := range map[context.Context]int{t.Context(): 1 << 21, ended: 1 << 20} {
		s := New[int](ctx, truth.Goal(4, 4, puzzle.Last))
		for i := range entries {
			s.Index(s.Add(Key{uint64(i)}, i))
		}
		for i := 0; i < entries; i += 7 {
			if id := s.Find(Key{uint64(i)}); id != ID(i) || *s.Value(id) != i {
				t.Fatalf("entry %d was found as %d", i, id)
			}
		}
		if s.Find(Key{entries}) != None || len(s.slots) != slots {
			t.Errorf("%d slots, want %d; or a key that was never added was found", len(s.slots), slots)
		}
	}
}

func TestASweepNumbersEveryBoardInBreadthFirstOrder(t *testing.T) {
	triangles := truth.Must(puzzle.NewShape([][]int{{1, 2}, {0, 2, 3}, {0, 1, 3}, {1, 2}}))
	for _, goal := range []puzzle.Board{truth.Board("1 0 2/3 4 5"), truth.Goal(30, 1, puzzle.Last), truth.Must(triangles.Goal(puzzle.First))} {
		levels := truth.Levels(goal)
		all, sweep, packer := slices.Concat(levels...), NewSweep(goal, goal, puzzle.SingleTile), NewPacker(goal)
		check := func(board int, successors []int) error {
			for i, move := range all[board].Moves() {
				if !all[successors[i]].Equal(truth.Must(all[board].Apply(move))) {
					t.Fatalf("%v does not take %v to %v", move, all[board], all[successors[i]])
				}
			}
			return nil
		}
		for distance, level := range levels {
			stopped := sweep.Advance(func(int, []int) error { return context.Canceled })
			same := func(key Key, board puzzle.Board) bool { return slices.Equal(key, packer.Pack(board)) }
			if !errors.Is(stopped, context.Canceled) || sweep.Distance() != distance || !slices.EqualFunc(sweep.Keys(), level, same) {
				t.Fatalf("goal %v: level %d is wrong after the error %v", goal, distance, stopped)
			}
			_ = sweep.Advance(check) // check returns no error
		}
		if sweep.Len() != 0 {
			t.Errorf("goal %v: %d boards beyond the last level", goal, sweep.Len())
		}
	}
}
