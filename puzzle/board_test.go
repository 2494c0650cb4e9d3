package puzzle_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/slide/slide/puzzle"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func board(width, height int, tiles ...int) puzzle.Board {
	return must(puzzle.NewBoard(must(puzzle.Rectangle(width, height)), tiles))
}

func TestRectangleLimits(t *testing.T) {
	for size, want := range map[[2]int]bool{
		{2, 1}: true, {1, 2}: true, {128, 128}: true,
		{1, 1}: false, {0, 3}: false, {-2, -2}: false, {129, 128}: false, {1 << 30, 1 << 30}: false,
	} {
		if _, err := puzzle.Rectangle(size[0], size[1]); (err == nil) != want {
			t.Errorf("Rectangle%v: error %v, want accepted: %v", size, err, want)
		}
	}
}

func TestNewBoardNamesTheFault(t *testing.T) {
	for want, tiles := range map[string][]int{
		"has 4 cells, not 3":                    {1, 2, 0},
		"tile 1 appears twice and 3 is missing": {1, 1, 2, 0},
		"the blank appears twice":               {0, 1, 2, 0},
		"tile 7 is out of range (1 to 3)":       {1, 2, 7, 0},
		"the blank is missing":                  {1, 2, 3, -1},
	} {
		_, err := puzzle.NewBoard(must(puzzle.Rectangle(2, 2)), tiles)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: error %v, want %q", tiles, err, want)
		}
	}
}

func TestNamedGoals(t *testing.T) {
	for _, test := range []struct {
		width, height int
		name          puzzle.GoalName
		want          string
	}{
		{3, 2, puzzle.Last, "1 2 3/4 5 0"},
		{2, 3, puzzle.First, "0 1/2 3/4 5"},
		{3, 3, puzzle.Snail, "1 2 3/8 0 4/7 6 5"},
		{4, 4, puzzle.Snail, "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7"},
		{2, 3, puzzle.Snail, "1 2/0 3/5 4"},
		{4, 1, puzzle.Snail, "4x1:1 2 3 0"},
		{1, 3, puzzle.Snail, "1x3:1/2/0"},
	} {
		if got := must(must(puzzle.Rectangle(test.width, test.height)).Goal(test.name)).String(); got != test.want {
			t.Errorf("goal %s is %s, want %s", test.name, got, test.want)
		}
	}
	if _, err := must(puzzle.Rectangle(2, 2)).Goal("middle"); err == nil {
		t.Error("an unknown goal was accepted")
	}
}

func TestApply(t *testing.T) {
	start, want := board(2, 2, 0, 1, 2, 3), board(2, 2, 1, 3, 2, 0)
	moves := []puzzle.Move{{From: 0, To: 1}, {From: 1, To: 3}}
	if got := must(start.Apply(moves...)); !got.Equal(want) || got.Blank() != 3 {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := start.Slid(moves); !slices.Equal(got, []int{1, 3}) {
		t.Errorf("slid %v, want [1 3]", got)
	}
	for _, bad := range []puzzle.Move{{From: 3, To: 0}, {From: 0, To: 1}, {From: 3, To: 4}} {
		got, err := start.Apply(moves[0], moves[1], bad)
		if illegal, ok := errors.AsType[*puzzle.IllegalMoveError](err); !ok || illegal.Index != 2 || !got.Equal(want) {
			t.Errorf("%v: got %v and error %v, want %v and the third move refused", bad, got, err, want)
		}
	}
	if start.String() != "0 1/2 3" {
		t.Errorf("the start changed to %v", start)
	}
}

func TestDirectionUndoesStep(t *testing.T) {
	for _, size := range [][2]int{{3, 2}, {1, 3}, {3, 1}} {
		shape := must(puzzle.Rectangle(size[0], size[1]))
		for cell := range shape.Cells() {
			for _, next := range shape.Neighbors(cell) {
				move := puzzle.Move{From: cell, To: next}
				direction := shape.Direction(move)
				if to, ok := shape.Step(cell, direction); !ok || to != next || shape.Direction(move.Reverse()) != direction.Opposite() {
					t.Errorf("%v: move %v has direction %c", shape, move, direction)
				}
			}
		}
	}
}
