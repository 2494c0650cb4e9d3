package slide_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/puzzle"
)

// randomMoves returns random moves from a board, and where they lead.
func randomMoves(random *rand.Rand, board puzzle.Board, steps int) (moves []puzzle.Move, end puzzle.Board) {
	for range steps {
		legal := board.Moves()
		moves = append(moves, legal[random.IntN(len(legal))])
		board = truth.Must(board.Apply(moves[len(moves)-1]))
	}
	return moves, board
}

func TestEveryMistakeHasItsTrueCost(t *testing.T) {
	random, solver := rand.New(rand.NewPCG(15, 7)), slide.NewSolver(slide.Config{})
	for i := range 150 {
		shape := truth.AnyShape(random, 7)
		solved, goal := truth.AnyPattern(random, shape)
		if i%2 == 0 {
			goal = solved
		}
		for solved = range solved.Completions(goal, true) {
			break
		}
		away, board := randomMoves(random, solved, 25)
		path, metric := puzzle.Reverse(away), anyMetric(random, shape)
		legal := len(path) - i%3/2*7
		given := path
		if legal < len(path) {
			given = append(slices.Clone(path[:legal]), puzzle.Move{From: -1})
		}
		v := truth.Must(solver.Verify(t.Context(), board, given, slide.Options{Goal: goal, Metric: metric, Explain: true}))
		distance := func(moves []puzzle.Move) int {
			length, _ := truth.Shortest(truth.Must(board.Apply(moves...)), goal, metric)
			return length
		}
		total := 0
		for _, m := range v.Mistakes {
			before := slices.Clip(path[:m.Step])
			if m.Cost != 1+distance(append(before, m.Played...))-distance(before) || m.Move != shape.Length(before, metric)+1 ||
				distance(append(before, m.Better...)) != max(0, distance(before)-1) || shape.Length(m.Played, metric) != 1 {
				t.Fatalf("%v to %v by %v: %+v", board, goal, path, m)
			}
			total += m.Cost
		}
		wantMet(t, board, goal, v.Improved)
		if want := v.Counted() + distance(path[:legal]) - distance(nil); total != want || shape.Length(v.Improved, metric) != distance(nil) {
			t.Fatalf("%v to %v by %v: the costs are %d, not %d: %+v", board, goal, path, total, want, v)
		}
	}
}

func TestWindowsImproveALargeBoard(t *testing.T) {
	random, solver := rand.New(rand.NewPCG(15, 8)), slide.NewSolver(slide.Config{})
	whole := truth.Goal(8, 8, puzzle.Last)
	for _, goal := range []puzzle.Board{whole, whole.Only([]int{0, 1, 2, 3, 4, 5, 6, 7, 8, 16})} {
		for _, metric := range []puzzle.Metric{puzzle.SingleTile, puzzle.MultiTile} {
			start := truth.Solvable(random, whole)
			detour, _ := randomMoves(random, start, 150)
			first := truth.Must(solver.Solve(t.Context(), start, slide.Options{Goal: goal, Effort: slide.FirstFound})).Moves
			after, _ := randomMoves(random, truth.Must(start.Apply(first...)), 40)
			path := slices.Concat(detour, puzzle.Reverse(slices.Clone(detour)), first, after, puzzle.Reverse(slices.Clone(after)))
			v := truth.Must(solver.Verify(t.Context(), start, path, slide.Options{Goal: goal, Metric: metric, Explain: true, Effort: 200 * time.Millisecond}))
			total, done := 0, 0
			for _, m := range v.Mistakes {
				before := truth.Must(start.Apply(path[:m.Step]...))
				played, better := truth.Must(before.Apply(m.Played...)), truth.Must(before.Apply(m.Better...))
				if m.Step < done || !played.Masked(goal).Equal(better.Masked(goal)) || m.Cost < 1 ||
					metric == puzzle.SingleTile && m.Cost != start.Shape().Length(m.Played, metric)-start.Shape().Length(m.Better, metric) {
					t.Fatalf("%+v", m)
				}
				total, done = total+m.Cost, m.Step+len(m.Played)
			}
			wantMet(t, start, goal, v.Improved)
			if metric == puzzle.SingleTile && len(v.Improved) != len(path)-total || total < start.Shape().Length(detour, metric) || start.Shape().Length(v.Improved, metric) > v.Counted()-total {
				t.Errorf("%d moves, less %d, became %d", v.Counted(), total, start.Shape().Length(v.Improved, metric))
			}
		}
	}
}

// The start is near its goal, but the path strays too far for proofs.
func TestCostsAddUpWhereOnlySomeDistancesAreProven(t *testing.T) {
	goal, solver := truth.Goal(7, 7, puzzle.Last), slide.NewSolver(slide.Config{})
	away, start := randomMoves(rand.New(rand.NewPCG(15, 9)), goal, 6)
	detour, _ := randomMoves(rand.New(rand.NewPCG(15, 10)), start, 1500)
	path := slices.Concat(detour, puzzle.Reverse(slices.Clone(detour)), puzzle.Reverse(away))
	v := truth.Must(solver.Verify(t.Context(), start, path, slide.Options{Explain: true, Effort: 200 * time.Millisecond}))
	total := 0
	for _, m := range v.Mistakes {
		total += m.Cost
	}
	if !v.Proven || total != len(path)-v.LowerBound {
		t.Errorf("the costs are %d, of %d moves and a bound of %d", total, len(path), v.LowerBound)
	}
}
