package eight_test

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/slide/slide/eight"
	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/puzzle"
)

const example eight.State = 247860892

func TestStates(t *testing.T) {
	for want, tiles := range map[eight.State][]int{247893796: {1, 2, 3, 8, 0, 4, 7, 6, 5}, example: {1, 0, 2, 8, 4, 3, 7, 6, 5}} {
		if got := truth.Must(eight.NewState(tiles...)); got != want {
			t.Errorf("%v is %d, want %d", tiles, got, want)
		}
		for square, tile := range tiles {
			if got := truth.Must(want.Tile(square)); got != tile {
				t.Errorf("square %d of %d holds %d, want %d", square, want, got, tile)
			}
		}
		if got := truth.Must(want.BlankSquare()); tiles[got] != 0 {
			t.Errorf("the blank of %d is not on %d", want, got)
		}
	}
	if !truth.Must(eight.Goal.Board()).Equal(truth.Goal(3, 3, puzzle.Snail)) {
		t.Error("the goal is not the snail")
	}
	var text strings.Builder
	if err := example.Print(&text); err != nil || text.String() != " 1 . 2\n 8 4 3\n 7 6 5\n" {
		t.Errorf("printed %q, %v", text.String(), err)
	}
}

func TestSquares(t *testing.T) {
	for square, want := range [][]int{{1, 3}, {0, 2, 4}, {1, 5}, {0, 4, 6}, {1, 3, 5, 7}, {2, 4, 8}, {3, 7}, {4, 6, 8}, {5, 7}} {
		if got := truth.Must(eight.Neighbors(square)); !slices.Equal(got, want) {
			t.Errorf("square %d has neighbours %v, want %v", square, got, want)
		}
		if x, y, err := eight.Location(square); err != nil || x != square%3 || y != 2-square/3 {
			t.Errorf("square %d is at (%d %d), %v", square, x, y, err)
		}
	}
}

func TestHeuristicsLeaveOutTheBlank(t *testing.T) {
	far := truth.Must(eight.NewState(5, 6, 7, 4, 0, 8, 3, 2, 1))
	for state, want := range map[eight.State][2]int{eight.Goal: {0, 0}, example: {3, 3}, far: {8, 24}, 0: {-1, -1}} {
		if got := [2]int{eight.NumWrongTiles(state), eight.ManhattanDistance(state)}; got != want {
			t.Errorf("%d: got %v, want %v", state, got, want)
		}
	}
}

func aStar[N int | float64](h func(eight.State) N) func(context.Context, eight.State) ([]eight.Move, error) {
	return func(ctx context.Context, state eight.State) ([]eight.Move, error) { return eight.AStar(ctx, state, h) }
}

func TestSearches(t *testing.T) {
	levels := truth.Levels(truth.Goal(3, 3, puzzle.Snail))
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for name, solve := range map[string]func(context.Context, eight.State) ([]eight.Move, error){
		"deepening": eight.IterativeDeepening,
		"misplaced": aStar(eight.NumWrongTiles),
		"manhattan": aStar(eight.ManhattanDistance),
		"own":       aStar(func(s eight.State) float64 { return float64(eight.ManhattanDistance(s)) / 2 }),
	} {
		want := []eight.Move{{From: 1, To: 2}, {From: 2, To: 5}, {From: 5, To: 4}}
		if got := truth.Must(solve(t.Context(), example)); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
		for distance, level := range levels[:19] {
			state := truth.Must(eight.NewState(level[len(level)/2].Tiles()...))
			moves := truth.Must(solve(t.Context(), state))
			for _, move := range moves {
				state = truth.Must(state.MoveBlank(move.From, move.To))
			}
			if state != eight.Goal || len(moves) != distance {
				t.Errorf("%s: %d moves to %d, want %d to the goal", name, len(moves), state, distance)
			}
		}
		if _, err := solve(t.Context(), truth.Must(eight.NewState(2, 1, 3, 8, 0, 4, 7, 6, 5))); !errors.Is(err, eight.ErrUnsolvable) {
			t.Errorf("%s: an unsolvable state gave %v", name, err)
		}
		if _, err := solve(cancelled, truth.Must(eight.NewState(levels[30][0].Tiles()...))); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: a cancelled search gave %v", name, err)
		}
	}
}

func TestRandom(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for steps := range 25 {
		moves := truth.Must(eight.AStar(t.Context(), eight.Random(steps, random), eight.ManhattanDistance))
		if len(moves) > steps || (steps-len(moves))%2 != 0 || steps < 6 && len(moves) != steps {
			t.Errorf("%d steps are undone in %d", steps, len(moves))
		}
	}
}

func TestErrors(t *testing.T) {
	_, _, location := eight.Location(-1)
	for name, err := range map[string]error{
		"duplicate tile": second(eight.NewState(1, 1, 3, 8, 0, 4, 7, 6, 5)),
		"eight tiles":    second(eight.NewState(1, 2, 3, 0, 4, 7, 6, 5)),
		"not the blank":  second(example.MoveBlank(0, 1)),
		"jump":           second(example.MoveBlank(1, 7)),
		"off the board":  second(example.MoveBlank(1, 9)),
		"tile":           second(example.Tile(9)),
		"neighbours":     second(eight.Neighbors(9)),
		"location":       location,
		"blank":          second(eight.State(-1).BlankSquare()),
		"print":          eight.State(5).Print(io.Discard),
		"search":         second(eight.IterativeDeepening(t.Context(), 5)),
		"no heuristic":   second(eight.AStar[int](t.Context(), example, nil)),
	} {
		if err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

func second[T any](_ T, err error) error { return err }
