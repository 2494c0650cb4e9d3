package search_test

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/search"
)

var (
	korfGoal   = truth.Goal(4, 4, puzzle.First)
	korf1      = truth.Board("14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3")
	incomplete = []search.Algorithm{search.DLS, search.Beam, search.HillClimbing, search.Annealing}
	wheel      = truth.Must(puzzle.NewShape([][]int{{1, 4, 5}, {0, 2, 5}, {1, 3, 5}, {2, 4}, {3, 0}, {0, 1, 2}}))
)

// erratic is admissible but far from consistent: Manhattan distance on about half of the boards, else 0.
func erratic(goal puzzle.Board) heuristic.Heuristic {
	return heuristic.Admissible(heuristic.Func(func(b puzzle.Board) int {
		return b.Manhattan(goal) * int(crc32.ChecksumIEEE([]byte(b.String()))>>9&1)
	}))
}

func TestEveryAlgorithmAgainstBreadthFirstTruth(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, shape := range []*puzzle.Shape{truth.Must(puzzle.Rectangle(3, 2)), truth.Must(puzzle.Walled(3, 3, []int{4})), wheel} {
		goal := truth.Any(random, shape)
		third := heuristic.Admissible(heuristic.Func(func(b puzzle.Board) float64 { return float64(b.Manhattan(goal)) / 1.1 }))
		for _, c := range []struct {
			search.Options
			shortest bool
			upTo     int
		}{
			{search.Options{Algorithm: search.BFS}, true, 99},
			{search.Options{Algorithm: search.BFS, Duplicates: search.DropNone}, true, 6},
			{search.Options{Algorithm: search.BFS, GoalTest: search.OnGenerate, Ties: search.Newest}, true, 99},
			{search.Options{Algorithm: search.UCS, Ties: search.ByState}, true, 99},
			{search.Options{Algorithm: search.DLS, DepthLimit: 12}, false, 12},
			{search.Options{Algorithm: search.DLS, DepthLimit: 21, Duplicates: search.DropAll}, false, 21},
			{search.Options{Algorithm: search.RBFS}, true, 18},
			{search.Options{Algorithm: search.RBFS, Heuristic: erratic(goal), Duplicates: search.DropNone}, true, 7},
			{search.Options{Algorithm: search.Beam}, false, 99},
			{search.Options{Ties: search.Oldest, Heuristic: erratic(goal)}, true, 99},
			{search.Options{GoalTest: search.OnGenerate}, false, 99},
			{search.Options{Algorithm: search.IDS}, true, 12},
			{search.Options{Algorithm: search.IDS, Duplicates: search.DropAll}, true, 99},
			{search.Options{Algorithm: search.Bidirectional}, true, 99},
			{search.Options{Algorithm: search.Bidirectional, Duplicates: search.DropParent}, true, 14},
			{search.Options{}, true, 99},
			{search.Options{Heuristic: erratic(goal)}, true, 99},
			{search.Options{Heuristic: third, Duplicates: search.DropParent}, true, 14},
			{search.Options{Algorithm: search.IDAStar}, true, 99},
			{search.Options{Algorithm: search.IDAStar, Heuristic: third}, true, 12},
			{search.Options{Algorithm: search.IDAStar, Heuristic: erratic(goal), Duplicates: search.DropAll}, true, 99},
			{search.Options{Algorithm: search.IDAStar, Weight: 1.5}, false, 99},
			{search.Options{Weight: 3}, false, 99},
			{search.Options{Algorithm: search.DFS}, false, 99},
			{search.Options{Algorithm: search.Greedy}, false, 99},
			{search.Options{Algorithm: search.Best}, false, 99},
		} {
			for distance, level := range truth.Levels(goal) {
				for i := 0; i < len(level) && distance <= c.upTo; i += 1 + len(level)/8 {
					r := truth.Must(search.Run(t.Context(), level[i], goal, c.Options))
					if !r.Found || !truth.Must(level[i].Apply(r.Moves...)).Equal(goal) || r.Optimal != c.shortest ||
						r.LowerBound > distance || c.shortest && len(r.Moves) != distance ||
						c.Weight > 1 && float64(len(r.Moves)) > c.Weight*float64(distance) {
						t.Fatalf("%+v: %v is %d from %v, but got %+v", c.Options, level[i], distance, goal, r)
					}
				}
			}
		}
	}
}

func TestThe1990Run(t *testing.T) {
	start, goal := truth.Board("1 2 3/4 5 6/7 8 0"), truth.Board("1 8 7/2 0 6/3 4 5")
	for weight, want := range map[float64][4]int64{1: {7429, 7428, 20722, 26}, 0: {2136, 2135, 6038, 32}, 3: {852, 851, 2422, 36}} {
		r := truth.Must(search.Run(t.Context(), start, goal, search.Options{Algorithm: search.Best, Weight: weight}))
		if got := [4]int64{r.Examined, r.Expanded, r.Generated, int64(len(r.Moves))}; got != want {
			t.Errorf("weight %v: got %v, want %v", weight, got, want)
		}
		cells := []int{start.Blank()}
		for _, move := range r.Moves {
			cells = append(cells, move.To)
		}
		if got := fmt.Sprint(cells); weight == 1 && got != "[8 7 4 1 2 5 8 7 6 3 0 1 4 3 0 1 4 7 6 3 0 1 4 5 2 1 4]" {
			t.Errorf("the blank visits %s", got)
		}
	}
	r := truth.Must(search.Run(t.Context(), start, goal, search.Options{Algorithm: search.Best, Weight: 1, NodeLimit: 100}))
	if r.Counters != (search.Counters{Examined: 101, Expanded: 100, Generated: 291}) || r.Closest.String() != "1 2 3/8 6 7/0 4 5" ||
		!truth.Must(start.Apply(r.Moves...)).Equal(r.Closest) {
		t.Errorf("at the limit: %+v", r)
	}
}

func TestPublishedCounts(t *testing.T) {
	start, goal := truth.Board("1 2 5/3 4 0/6 7 8"), truth.Goal(3, 3, puzzle.First)
	for algorithm, want := range map[search.Algorithm]int64{search.BFS: 10, search.DFS: 181437} {
		if r := truth.Must(search.Run(t.Context(), start, goal, search.Options{Algorithm: algorithm})); r.Expanded != want || len(r.Moves) != 3 {
			t.Errorf("%s expanded %d for %d moves, want %d for 3", algorithm, r.Expanded, len(r.Moves), want)
		}
	}
	if testing.Short() {
		return
	}
	r := truth.Must(search.Run(t.Context(), korf1, korfGoal, search.Options{Algorithm: search.IDAStar, Order: "ULRD"}))
	if r.Generated != 276_361_932 || len(r.Moves) != 57 {
		t.Errorf("Korf's board 1: generated %d for %d moves", r.Generated, len(r.Moves))
	}
}

func TestSearchFindsOutThatABoardIsUnsolvable(t *testing.T) {
	for _, algorithm := range search.Algorithms() {
		options := search.Options{Algorithm: algorithm}
		if slices.Contains(incomplete, algorithm) || algorithm == search.RBFS { // that one goes round for ever
			options.NodeLimit = 100_000
			if r := truth.Must(search.Run(t.Context(), truth.Board("2 1 3/4 5 0"), truth.Goal(3, 2, puzzle.Last), options)); r.Found || r.Stop == nil {
				t.Errorf("%s cannot know: %+v", algorithm, r)
			}
			continue
		} else if algorithm.Deepens() {
			options.Duplicates = search.DropAll
		}
		if r := truth.Must(search.Run(t.Context(), truth.Board("2 1 3/4 5 0"), truth.Goal(3, 2, puzzle.Last), options)); r.Found || r.Stop != nil {
			t.Errorf("%s: %+v", algorithm, r)
		}
	}
}

func TestLimits(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, algorithm := range search.Algorithms() {
		r := truth.Must(search.Run(t.Context(), korf1, korfGoal, search.Options{Algorithm: algorithm, NodeLimit: 2}))
		if want := map[bool]int64{false: 2, true: 3}[algorithm == search.Best]; !errors.Is(r.Stop, search.ErrNodeLimit) || r.Examined != want || r.LowerBound > 57 {
			t.Errorf("%s at a node limit of 2: %+v", algorithm, r)
		}
		if r := truth.Must(search.Run(cancelled, korf1, korfGoal, search.Options{Algorithm: algorithm})); !errors.Is(r.Stop, context.Canceled) {
			t.Errorf("%s when cancelled: %+v", algorithm, r)
		}
	}
	for _, algorithm := range []search.Algorithm{search.BFS, search.DFS, search.AStar, search.Bidirectional} {
		r := truth.Must(search.Run(t.Context(), korf1, korfGoal, search.Options{Algorithm: algorithm, MemoryLimit: 1e6}))
		if !errors.Is(r.Stop, search.ErrMemoryLimit) || r.Examined < 5000 {
			t.Errorf("%s in 1 MB: %+v", algorithm, r)
		}
	}
}

func TestTraceAgreesWithTheCounters(t *testing.T) {
	start, goal := truth.Board("4 1 3/2 0 5"), truth.Goal(3, 2, puzzle.Last)
	for _, algorithm := range search.Algorithms() {
		var counted search.Counters
		var last search.Event
		boards := map[int]puzzle.Board{}
		r := truth.Must(search.Run(t.Context(), start, goal, search.Options{Algorithm: algorithm, Trace: func(e search.Event) {
			switch last = e; e.Kind {
			case search.Examine:
				counted.Examined++
			case search.Expand:
				counted.Expanded++
				boards[e.Node] = e.Board
			case search.Generate, search.Drop, search.Cutoff:
				counted.Generated++
				parent := boards[e.Parent]
				if !truth.Must(parent.Apply(puzzle.Move{From: parent.Blank(), To: e.Board.Blank()})).Equal(e.Board) {
					t.Fatalf("%s: %v is not a successor of %v", algorithm, e.Board, parent)
				}
			}
			if e.Counters != counted {
				t.Fatalf("%s: event %+v, but the events add up to %+v", algorithm, e, counted)
			}
		}}))
		if (last.Kind == search.Goal) != r.Found || !r.Found && !slices.Contains(incomplete, algorithm) || r.Counters != counted {
			t.Errorf("%s ended on %+v with %+v", algorithm, last, r.Counters)
		}
	}
}

func TestOptionsThatDoNotApply(t *testing.T) {
	goal := truth.Must(wheel.Goal(puzzle.Last))
	h := heuristic.Manhattan(goal)
	cases := []search.Options{
		{Algorithm: "magic"}, {Algorithm: search.BFS, Heuristic: h}, {Algorithm: search.Best, Heuristic: h},
		{Algorithm: search.Greedy, Weight: 2}, {Weight: -1}, {Order: "UDLL"}, {Order: "UDLR"}, {Duplicates: "some"},
		{Algorithm: search.Best, Duplicates: search.DropAll}, {Every: func([]puzzle.Move) {}},
		{Ties: "any"}, {GoalTest: "never"}, {Algorithm: search.IDS, Ties: search.Oldest}, {Algorithm: search.RBFS, GoalTest: search.OnGenerate},
		{DepthLimit: 3}, {Width: 3}, {Seed: 3}, {Cost: "dear"}, {Algorithm: search.RBFS, Duplicates: search.DropAll},
	}
	if i := slices.IndexFunc(cases, func(o search.Options) bool { _, err := search.Run(t.Context(), goal, goal, o); return err == nil }); i >= 0 {
		t.Errorf("%+v was accepted", cases[i])
	}
}

func BenchmarkAStar3x3(b *testing.B) {
	goal, random := truth.Goal(3, 3, puzzle.Last), rand.New(rand.NewPCG(2, 2))
	for b.Loop() {
		truth.Must(search.Run(b.Context(), truth.Solvable(random, goal), goal, search.Options{}))
	}
}

func BenchmarkAStarKorf(b *testing.B) {
	for b.Loop() {
		for _, board := range []string{"13 5 4 10/9 12 8 14/2 3 7 1/0 15 11 6", "4 7 14 13/10 3 9 12/11 5 6 15/1 2 8 0", "14 7 1 9/12 3 6 15/8 11 2 5/10 0 4 13"} {
			r := truth.Must(search.Run(b.Context(), truth.Board(board), korfGoal, search.Options{}))
			b.ReportMetric(float64(r.Memory)/1e6, fmt.Sprintf("MB/%d-moves", len(r.Moves)))
		}
	}
}

func BenchmarkIDAStarKorf(b *testing.B) {
	for b.Loop() {
		truth.Must(search.Run(b.Context(), korf1, korfGoal, search.Options{Algorithm: search.IDAStar, Order: "ULRD"}))
	}
}

func TestEstimatesBelowZeroCannotSpoilAProof(t *testing.T) {
	board, goal := truth.Board("4 5 0/1 2 3"), truth.Goal(3, 2, puzzle.Last)
	want := len(truth.Must(search.Run(t.Context(), board, goal, search.Options{Algorithm: search.BFS})).Moves)
	for name, estimate := range map[string]func(puzzle.Board) float64{
		"negative":     func(b puzzle.Board) float64 { return -float64(crc32.ChecksumIEEE([]byte(b.String())) % 1000) },
		"lowest last":  func(b puzzle.Board) float64 { return float64(100*b.Manhattan(goal) - 10_000) },
		"not a number": func(puzzle.Board) float64 { return math.NaN() },
	} {
		for _, algorithm := range []search.Algorithm{search.AStar, search.IDAStar} {
			options := search.Options{Algorithm: algorithm, Heuristic: heuristic.Admissible(heuristic.Func(estimate))}
			if r := truth.Must(search.Run(t.Context(), board, goal, options)); !r.Optimal || len(r.Moves) != want {
				t.Errorf("%s, %s: %d moves, optimal %v, want %d", name, algorithm, len(r.Moves), r.Optimal, want)
			}
		}
	}
}

func TestAHeuristicProvesNothingAboutAnotherGoal(t *testing.T) {
	goal, other := truth.Goal(3, 3, puzzle.Last), truth.Goal(3, 3, puzzle.First)
	for _, name := range heuristic.Names() {
		h := truth.Must(heuristic.New(t.Context(), name, other))
		for _, algorithm := range []search.Algorithm{search.AStar, search.IDAStar} {
			options := search.Options{Algorithm: algorithm, Heuristic: heuristic.Admissible(h), NodeLimit: 3}
			if got := truth.Must(search.Run(t.Context(), goal.Swap(7, 8), goal, options)); got.LowerBound > 1 || got.Optimal {
				t.Errorf("%s with %s: %+v on a board of one move", algorithm, name, got)
			}
			small := truth.Goal(2, 2, puzzle.Last)
			if _, err := search.Run(t.Context(), small, small, options); err == nil {
				t.Errorf("%s for a 3x3 was taken on a 2x2", name)
			}
		}
	}
}

func TestInfiniteEstimatesProveNothing(t *testing.T) {
	goal := truth.Goal(3, 3, puzzle.Last)
	start := goal.Swap(7, 8).Swap(6, 7)
	for _, finite := range []puzzle.Board{goal, start} {
		h := heuristic.Func(func(b puzzle.Board) float64 {
			if b.Equal(finite) {
				return 0
			}
			return math.Inf(1)
		})
		for _, h := range []heuristic.Heuristic{h, withGoal{h, goal}} {
			if got := truth.Must(search.Run(t.Context(), start, goal, search.Options{Algorithm: search.IDAStar, Heuristic: h})); !errors.Is(got.Stop, search.ErrInfinite) {
				t.Errorf("got %+v, want a stop", got)
			}
		}
	}
}

type withGoal struct {
	heuristic.Heuristic
	goal puzzle.Board
}

func (h withGoal) Goal() puzzle.Board { return h.goal }
