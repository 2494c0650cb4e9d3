package notation

import (
	"testing"

	"github.com/slide/slide/puzzle"
)

func TestBase9(t *testing.T) {
	for state, want := range map[int]string{
		247893796: "1 2 3/8 0 4/7 6 5", 247860892: "1 0 2/8 4 3/7 6 5", 6053444: "8 7 6/5 4 3/2 1 0",
	} {
		board, err := FromBase9(state)
		if back, _ := ToBase9(board); err != nil || board.String() != want || back != state {
			t.Errorf("%d gives %v (%v) and then %d, want %s", state, board, err, back, want)
		}
	}
	for _, state := range []int{-1, 0, 247893797, 247893796 + maxBase9 + 1} {
		if board, err := FromBase9(state); err == nil {
			t.Errorf("%d was read as %v", state, board)
		}
	}
	line, _ := Parse("9x1:1 2 3 4 5 6 7 8 0")
	for _, board := range []puzzle.Board{{}, line} {
		if state, err := ToBase9(board); err == nil {
			t.Errorf("%q was written as %d", board, state)
		}
	}
}
