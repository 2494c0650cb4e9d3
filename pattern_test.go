package slide_test

import (
	"errors"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/slide/slide"
	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/search"
	"github.com/slide/slide/work"
)

func anyMetric(random *rand.Rand, shape *puzzle.Shape) puzzle.Metric {
	if shape.IsRectangle() && random.IntN(2) == 0 {
		return puzzle.MultiTile
	}
	return puzzle.SingleTile
}

func wantMet(t *testing.T, board, goal puzzle.Board, moves []puzzle.Move) {
	t.Helper()
	if end, err := board.Apply(moves...); err != nil || !truth.LooksLike(end, goal) {
		t.Fatalf("the path from %v ends at %v, not at %v: %v", board, end, goal, err)
	}
}

func TestPatternsAgainstBreadthFirstSearch(t *testing.T) {
	random, solver := rand.New(rand.NewPCG(15, 3)), slide.NewSolver(slide.Config{})
	for i := range 600 {
		shape := truth.AnyShape(random, 8+i%8/7)
		if i%20 == 0 {
			shape = truth.Must(puzzle.Rectangle(3, 3))
		}
		board, goal := truth.AnyPattern(random, shape)
		options := slide.Options{Goal: goal, Metric: anyMetric(random, shape)}
		length, ways := truth.Shortest(board, goal, options.Metric)
		r := truth.Must(solver.Solve(t.Context(), board, options))
		if length < 0 {
			if r.Status != slide.Unsolvable {
				t.Fatalf("%v to %v is unsolvable: %+v", board, goal, r)
			}
			continue
		}
		wantMet(t, board, goal, r.Moves)
		if !r.Optimal || r.Length != length || r.LowerBound != length {
			t.Fatalf("%v to %v on %v takes %d: %+v", board, goal, shape, length, r)
		}
		if r = truth.Must(solver.All(t.Context(), board, options, nil)); r.Count != ways || r.Status != slide.Solved || !r.Optimal {
			t.Fatalf("%v to %v has %d shortest solutions: %+v", board, goal, ways, r)
		}
		for _, options.Algorithm = range search.Algorithms() {
			info := options.Algorithm.Info()
			options.Heuristic, options.NodeLimit = "", 20_000
			if info.Informed && i%2 == 0 {
				options.Heuristic = heuristic.MisplacedName
			}
			r = truth.Must(solver.Solve(t.Context(), board, options))
			if (errors.Is(r.Stop, work.ErrNodeLimit) || r.Stop != nil && (info.Random || info.DepthLimit+info.Width > 0)) && r.LowerBound <= length {
				continue
			}
			wantMet(t, board, goal, r.Moves)
			if r.Optimal != info.Shortest || r.Optimal && r.Length != length {
				t.Fatalf("%v to %v takes %d: %+v", board, goal, length, r)
			}
		}
	}
}

// The two proofs share nothing but the puzzle's rules, and each completion is an ordinary goal.
func TestPatternsAgainstTheirCompletions(t *testing.T) {
	random, solver := rand.New(rand.NewPCG(15, 4)), slide.NewSolver(slide.Config{})
	for _, text := range []string{"1234/567?/????", "AABB/CCDD/EEE0", "AAAB/BBCC/C???", "123/456/789/???", "AAAA/BBBB/CCC0"} {
		goal := truth.Named(text)
		for _, metric := range []puzzle.Metric{puzzle.SingleTile, puzzle.MultiTile} {
			board, best := truth.Any(random, goal.Shape()).LabelledLike(goal.Example()), 1000
			for end := range board.Completions(goal, false) {
				if end = end.Clone().Unlabelled(); board.Unlabelled().LowerBound(end, metric) < best {
					if r := truth.Must(solver.Solve(t.Context(), board.Unlabelled(), slide.Options{Goal: end, Metric: metric})); r.Optimal {
						best = min(best, r.Length)
					}
				}
			}
			if r := truth.Must(solver.Solve(t.Context(), board, slide.Options{Goal: goal, Metric: metric})); !r.Optimal || r.Length != best {
				t.Errorf("%v to %v takes %d: %+v", board, goal, best, r)
			}
			for _, limit := range []int64{1, 50, 2000} {
				r := truth.Must(solver.Solve(t.Context(), board, slide.Options{Goal: goal, Metric: metric, NodeLimit: limit}))
				if wantMet(t, board, goal, r.Moves); r.LowerBound > best || r.Optimal && r.Length != best {
					t.Errorf("%v to %v takes %d, but within %d nodes: %+v", board, goal, best, limit, r)
				}
			}
		}
	}
}

func TestRateYourMindPal(t *testing.T) {
	options := slide.Options{Goal: truth.Named("RATE/YOUR/MIND/PAL0")}
	r := truth.Must(slide.NewSolver(slide.Config{}).Solve(t.Context(), truth.Named("RATE/YOUR/MIND/PLA0"), options))
	if !r.Optimal || r.Length != 26 {
		t.Errorf("%+v", r)
	}
}

func TestLargePatternsAreSolved(t *testing.T) {
	random, solver := rand.New(rand.NewPCG(15, 5)), slide.NewSolver(slide.Config{})
	for i := range 120 {
		width, height := 2+random.IntN(9), 3+random.IntN(9)
		if i%10 == 0 {
			width, height = 2+random.IntN(40), 66
		}
		shape := truth.Must(puzzle.Rectangle(width, height))
		board, goal := truth.AnyPattern(random, shape)
		options := slide.Options{Goal: goal, Metric: anyMetric(random, shape), Effort: []time.Duration{slide.FirstFound, 5 * time.Millisecond}[i%2]}
		r := truth.Must(solver.Solve(t.Context(), board, options))
		if ok, _ := board.CanReach(goal); ok {
			wantMet(t, board, goal, r.Moves)
		}
		if r.LowerBound > r.Length {
			t.Fatalf("%v to %v: %+v", board, goal, r)
		}
	}
}

func TestStages(t *testing.T) {
	random, solver := rand.New(rand.NewPCG(15, 6)), slide.NewSolver(slide.Config{})
	for i := range 200 {
		shape := truth.Must(puzzle.Rectangle(1+random.IntN(3+i%2*5), 2+random.IntN(2+i%2*6)))
		goal := truth.Must(shape.Goal(puzzle.GoalNames()[i%3]))
		board := truth.Must(goal.Apply(shape.Route(goal.Blank(), 0)...))
		if width, _ := shape.Size(); i%5 == 0 {
			board, goal = truth.AnyPattern(random, shape)
		} else if width > 1 {
			board = truth.Solvable(random, goal)
		}
		options := slide.Options{Goal: goal, Metric: anyMetric(random, shape), Stages: []slide.Staging{slide.ByRows, slide.ByFringe}[i/2%2]}
		if shape.Cells() > 9 {
			options.Effort = 10 * time.Millisecond
		}
		r := truth.Must(solver.Solve(t.Context(), board, options))
		if ok, _ := board.CanReach(goal); r.Optimal || ok != (r.Status == slide.Solved) {
			t.Fatalf("%v to %v: %+v", board, goal, r)
		}
		steps, lengths, earlier := 0, 0, []puzzle.Board{}
		for _, stage := range r.Stages {
			if shape.Cells() <= 9 {
				if length, _ := truth.Shortest(board, stage.Goal, options.Metric); shape.Length(stage.Moves, options.Metric) != length {
					t.Fatalf("%v to %v takes %d, not %d", board, stage.Goal, length, stage.Length)
				}
			}
			earlier = append(earlier, stage.Goal)
			for _, goal := range earlier {
				wantMet(t, board, goal, stage.Moves)
			}
			board, steps = truth.Must(board.Apply(stage.Moves...)), steps+len(stage.Moves)
			lengths += stage.Length
			if !board.Equal(stage.Board) {
				t.Fatalf("the stage ends at %v, not at %v", board, stage.Board)
			}
		}
		if r.Status == slide.Solved && (steps != len(r.Moves) || lengths != r.Length || !truth.LooksLike(board, goal)) {
			t.Fatalf("the stages to %v take %d of %d steps, and end at %v", goal, steps, len(r.Moves), board)
		}
	}
}

func TestLimitsOnPatternsAndStages(t *testing.T) {
	random := rand.New(rand.NewPCG(15, 12))
	small, large := truth.Solvable(random, truth.Goal(4, 4, puzzle.Last)), truth.Solvable(random, truth.Goal(64, 64, puzzle.Last))
	solver := slide.NewSolver(slide.Config{Memory: 16 << 20})
	if r := truth.Must(solver.Solve(t.Context(), small, slide.Options{Stages: slide.ByRows, TimeLimit: 1})); r.Status != slide.Solved {
		t.Errorf("no time: %+v", r)
	}
	if r := truth.Must(solver.Solve(t.Context(), large, slide.Options{Stages: slide.ByRows})); !errors.Is(r.Stop, work.ErrMemoryLimit) {
		t.Errorf("no memory: %v", r.Status)
	}
	halves := truth.Named("AAAAAA/AAAAAA/AAAAAA/BBBBBB/BBBBBB/BBBBB0")
	options := slide.Options{Goal: halves.Only([]int{0}), Algorithm: search.Bidirectional, NodeLimit: 100}
	if r := truth.Must(solver.Solve(t.Context(), halves.Swap(0, 20), options)); !errors.Is(r.Stop, work.ErrNodeLimit) {
		t.Errorf("a billion goals: %+v", r)
	}
	if _, err := solver.All(t.Context(), large, slide.Options{Metric: puzzle.MultiTile}, nil); !errors.Is(err, slide.ErrInvalid) {
		t.Errorf("all multi-tile solutions of a large board: %v", err)
	}
}

func TestStagesKeepTheirOrder(t *testing.T) {
	for _, c := range []struct {
		how  slide.Staging
		goal puzzle.Board
		want string
	}{
		{slide.ByRows, truth.Goal(4, 4, puzzle.Last), "row 1; row 2; rows 3 and 4; "},
		{slide.ByRows, truth.Goal(3, 4, puzzle.First), "row 4; row 3; rows 1 and 2; "},
		{slide.ByFringe, truth.Goal(5, 3, puzzle.Last), "row 1 and column 1; column 2; column 3; the rest; "},
		{slide.ByRows, truth.Named("123/???/???"), "row 1; "},
	} {
		got := ""
		for _, stage := range truth.Must(slide.NewSolver(slide.Config{}).Solve(t.Context(), c.goal.Example(), slide.Options{Goal: c.goal, Stages: c.how})).Stages {
			got += stage.Aim + "; "
		}
		if got != c.want {
			t.Errorf("%v by %s: %s", c.goal, c.how, got)
		}
	}
}
