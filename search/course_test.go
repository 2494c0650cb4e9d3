package search_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/search"
)

// The counts are the calls of Problem.actions in aimacode/aima-python at f104e03f.
func TestCountsOfAimaPython(t *testing.T) {
	goal := truth.Goal(3, 3, puzzle.Last)
	searches := []search.Options{
		{Algorithm: search.BFS, GoalTest: search.OnGenerate},
		{Algorithm: search.UCS},
		{Algorithm: search.IDS, Duplicates: search.DropNone},
		{Algorithm: search.Greedy, Ties: search.Oldest},
		{Heuristic: heuristic.Misplaced(goal), Ties: search.Oldest},
		{Ties: search.Oldest},
		{Algorithm: search.RBFS, Duplicates: search.DropNone},
	}
	for board, counts := range map[string][]int64{
		"4 1 2/5 8 3/0 7 6": {134, 233, 1929, 8, 8, 8, 8},
		"0 3 6/2 1 8/4 5 7": {851, 1373, 94682, 13, 71, 19, 13},
		"2 5 3/6 8 0/1 4 7": {2005, 3338, 563594, 47, 126, 20, 22},
		"1 6 8/4 3 5/7 2 0": {715, 1118, 65376, 12, 96, 27, 12},
		"1 3 5/4 2 0/7 8 6": {22, 38, 73, 5, 7, 6, 5},
	} {
		for i, options := range searches {
			if r := truth.Must(search.Run(t.Context(), truth.Board(board), goal, options)); r.Expanded != counts[i] {
				t.Errorf("%s, %+v: expanded %d, want %d", board, options, r.Expanded, counts[i])
			}
		}
	}
	for want, options := range map[int64]search.Options{39278: searches[0], 282: searches[5], 123: {Ties: search.ByState}} {
		if r := truth.Must(search.Run(t.Context(), truth.Board("7 2 4/5 0 6/8 3 1"), goal, options)); r.Expanded != want || len(r.Moves) != 20 {
			t.Errorf("%+v: expanded %d for %d moves, want %d", options, r.Expanded, len(r.Moves), want)
		}
	}
}

func TestPeaksOfColumbiasAssignment(t *testing.T) {
	for algorithm, want := range map[search.Algorithm][2]int64{search.BFS: {4, 12}, search.DFS: {66125, 42913}} {
		r := truth.Must(search.Run(t.Context(), truth.Board("1 2 5/3 4 0/6 7 8"), truth.Goal(3, 3, puzzle.First), search.Options{Algorithm: algorithm}))
		if got := [2]int64{r.Peaks.MaxDepth, r.Peaks.MaxFrontier}; got != want || r.Peaks.Stored < r.Expanded {
			t.Errorf("%s: %+v, want the depth and frontier %v", algorithm, r.Peaks, want)
		}
	}
}

// dijkstra returns every board that reaches a goal, and what that costs.
func dijkstra(goal puzzle.Board, cost func(tile float64) float64) (boards []puzzle.Board, costs []float64) {
	best, open := map[string]float64{goal.String(): 0}, []puzzle.Board{goal}
	for len(open) > 0 {
		least := 0
		for i := range open {
			if best[open[i].String()] < best[open[least].String()] {
				least = i
			}
		}
		board := open[least]
		open, boards, costs = slices.Delete(open, least, least+1), append(boards, board), append(costs, best[board.String()])
		for _, move := range board.Moves() {
			next, g := truth.Must(board.Apply(move)), best[board.String()]+cost(float64(board.Tile(move.To)))
			if known, seen := best[next.String()]; !seen {
				best[next.String()], open = g, append(open, next)
			} else {
				best[next.String()] = min(known, g)
			}
		}
	}
	return boards, costs
}

func TestCostsAgainstDijkstra(t *testing.T) {
	random := rand.New(rand.NewPCG(16, 16))
	for cost, of := range map[search.Cost]func(float64) float64{
		search.TileCost: func(tile float64) float64 { return tile }, search.InverseCost: func(tile float64) float64 { return 1 / tile },
	} {
		for _, shape := range []*puzzle.Shape{truth.Must(puzzle.Rectangle(3, 2)), truth.Must(puzzle.Walled(3, 3, []int{4})), wheel} {
			goal := truth.Any(random, shape)
			searches := []search.Options{{Algorithm: search.UCS}, {Algorithm: search.IDAStar}, {Algorithm: search.RBFS}, {Algorithm: search.BFS}, {Algorithm: search.Greedy}}
			for _, name := range heuristic.Names() {
				if h, err := heuristic.New(t.Context(), name, goal); err == nil {
					searches = append(searches, search.Options{Algorithm: search.AStar, Heuristic: h})
				}
			}
			boards, want := dijkstra(goal, of)
			for _, options := range searches {
				options.Cost = cost
				info := options.Algorithm.Info()
				for i, board := range boards {
					if info.KeepsPath && i > 120 { // they take long where few costs are equal
						break
					}
					r := truth.Must(search.Run(t.Context(), board, goal, options))
					got := cost.Of(board, r.Moves, puzzle.SingleTile)
					if !truth.Must(board.Apply(r.Moves...)).Equal(goal) || r.Optimal != (info.Shortest && info.Costs) || r.Optimal && math.Abs(got-want[i]) > 1e-9 {
						t.Fatalf("%+v: %v to %v costs %v, but got %v: %+v", options, board, goal, want[i], got, r)
					}
				}
			}
		}
	}
	board := truth.Board("2 3 6/1 0 7/4 8 5")
	r := truth.Must(search.Run(t.Context(), board, truth.Goal(3, 3, puzzle.Last), search.Options{Cost: search.TileCost}))
	if got := search.TileCost.Of(board, r.Moves, puzzle.SingleTile); got != 63 {
		t.Errorf("%v costs 63, not %v", board, got)
	}
}

func TestACutoffIsNotAProof(t *testing.T) {
	board, goal := truth.Board("4 1 2/5 8 3/0 7 6"), truth.Goal(3, 3, puzzle.Last) // 8 moves
	for limit, found := range map[int]bool{search.OnlyTheStart: false, 7: false, 8: true} {
		r := truth.Must(search.Run(t.Context(), board, goal, search.Options{Algorithm: search.DLS, DepthLimit: limit}))
		if r.Found != found || errors.Is(r.Stop, search.ErrDepthLimit) == found || r.Peaks.MaxDepth != int64(max(0, limit)) || r.LowerBound > 8 {
			t.Errorf("within %d: %+v", limit, r)
		}
	}
}

func TestLocalSearchesRepeatAndSayWhereTheyStopped(t *testing.T) {
	goal, random := truth.Goal(3, 3, puzzle.Last), rand.New(rand.NewPCG(3, 3))
	solved := map[search.Algorithm]int{}
	for seed := range uint64(20) {
		board := truth.Solvable(random, goal)
		for algorithm, stuck := range map[search.Algorithm]error{search.HillClimbing: search.ErrStuck, search.Annealing: search.ErrFrozen} {
			options := search.Options{Algorithm: algorithm, Seed: seed}
			r, again := truth.Must(search.Run(t.Context(), board, goal, options)), truth.Must(search.Run(t.Context(), board, goal, options))
			end := truth.Must(board.Apply(r.Moves...))
			if !slices.Equal(r.Moves, again.Moves) || r.Found != end.Equal(goal) || r.Optimal || !r.Found && (!errors.Is(r.Stop, stuck) || !r.Closest.Equal(end)) {
				t.Fatalf("%s on %v: %+v", algorithm, board, r)
			}
			lower := func(m puzzle.Move) bool { return truth.Must(end.Apply(m)).Manhattan(goal) < end.Manhattan(goal) }
			if r.Found {
				solved[algorithm]++
			} else if algorithm == search.HillClimbing && slices.ContainsFunc(end.Moves(), lower) {
				t.Errorf("%v is no local minimum", end)
			}
		}
	}
	if solved[search.Annealing] < 10 || solved[search.HillClimbing] > 2 {
		t.Errorf("of 20 boards they solved %v", solved)
	}
}

func TestABeamKeepsNoMoreThanItsWidth(t *testing.T) {
	levels := map[int]int{}
	r := truth.Must(search.Run(t.Context(), korf1, korfGoal, search.Options{Algorithm: search.Beam, Width: 30, Trace: func(e search.Event) {
		if e.Kind == search.Examine {
			levels[e.G]++
		}
	}}))
	if !r.Found || levels[20] != 30 || r.Examined > int64(30*len(r.Moves)) {
		t.Errorf("%d at level 20: %+v", levels[20], r)
	}
}

func TestFractionsThatAreEqualTie(t *testing.T) {
	board, goal := truth.Board("8 6 7/2 5 4/3 0 1"), truth.Goal(3, 3, puzzle.Last)
	for _, options := range []search.Options{{Weight: 1.2}, {Heuristic: truth.Must(heuristic.Euclidean(goal))}, {Algorithm: search.UCS, Cost: search.InverseCost}} {
		var values []float64
		options.NodeLimit, options.Trace = 500, func(e search.Event) { values = append(values, e.F) }
		truth.Must(search.Run(t.Context(), board, goal, options))
		slices.Sort(values)
		for i := range values[1:] {
			if gap := values[i+1] - values[i]; gap > 0 && gap < 1e-7 {
				t.Fatalf("%+v: %v and %v do not tie", options, values[i], values[i+1])
			}
		}
	}
}
