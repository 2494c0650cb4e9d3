package scramble

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/puzzle"
)

var solver = slide.NewSolver(slide.Config{})

// collect returns the boards, which must be distinct, solvable and unsolved, and the error that ends them.
func collect(t *testing.T, goal puzzle.Board, boards iter.Seq2[puzzle.Board, error]) (all []puzzle.Board, err error) {
	t.Helper()
	seen := map[string]bool{goal.String(): true}
	for board, err := range boards {
		if err != nil {
			return all, err
		}
		if ok, _ := board.CanReach(goal); !ok || seen[board.String()] {
			t.Fatalf("%v is unsolvable, solved or repeated, for the goal %v", board, goal)
		}
		seen[board.String()] = true
		all = append(all, board)
	}
	return all, nil
}

func take(t *testing.T, goal puzzle.Board, count int, boards iter.Seq2[puzzle.Board, error]) []puzzle.Board {
	t.Helper()
	all, err := collect(t, goal, boards)
	if err != nil || len(all) != count {
		t.Fatalf("goal %v: %d boards of %d: %v", goal, len(all), count, err)
	}
	return all
}

func refuse(t *testing.T, goal puzzle.Board, want error, boards iter.Seq2[puzzle.Board, error]) {
	t.Helper()
	if all, err := collect(t, goal, boards); len(all) > 0 || !errors.Is(err, want) {
		t.Fatalf("goal %v: %d boards and then %v, want only %v", goal, len(all), err, want)
	}
}

// graph returns the shape with edges written as "01 12".
func graph(cells int, edges string) *puzzle.Shape {
	adjacency := make([][]int, cells)
	for edge := range strings.FieldsSeq(edges) {
		a, b := int(edge[0]-'0'), int(edge[1]-'0')
		adjacency[a], adjacency[b] = append(adjacency[a], b), append(adjacency[b], a)
	}
	return truth.Must(puzzle.NewShape(adjacency))
}

// smallGoals returns random goals on lines, rings, Wilson's exception and random connected shapes.
func smallGoals() (goals []puzzle.Board) {
	random := rand.New(rand.NewPCG(1, 1))
	shapes := []*puzzle.Shape{
		graph(6, "01 12 23 34 45 50"), graph(7, "01 12 23 34 45 50 06 36"), graph(8, "01 12 23 34 45 50 06 36 67"),
		graph(7, "01 12 23 30 04 45 56 60"),
	}
	for _, size := range [][2]int{{2, 1}, {1, 5}, {2, 2}, {3, 2}} {
		shapes = append(shapes, truth.Must(puzzle.Rectangle(size[0], size[1])))
	}
	for range 24 {
		cells, edges := 3+random.IntN(4), ""
		for cell := 1; cell < cells; cell++ {
			edges += fmt.Sprintf("%d%d %d%d ", cell, random.IntN(cell), cell, random.IntN(cell))
		}
		shapes = append(shapes, graph(cells, edges))
	}
	if testing.Short() {
		shapes = shapes[4:20]
	}
	for _, shape := range shapes {
		goals = append(goals, truth.Any(random, shape))
	}
	return goals
}

func TestSmallShapesAreExhausted(t *testing.T) {
	for _, goal := range smallGoals() {
		g, levels, ctx := New(goal, 1, solver), truth.Levels(goal), t.Context()
		distances := map[string]int{}
		for distance, level := range levels {
			for _, board := range level {
				distances[board.String()] = distance
			}
		}
		take(t, goal, len(distances)-1, g.Uniform(ctx, len(distances)-1))
		refuse(t, goal, ErrImpossible, g.Uniform(ctx, len(distances)))
		refuse(t, goal, ErrImpossible, g.AtDistance(ctx, 1, len(levels)))
		for distance := len(levels) - 1; distance > 0; distance-- {
			n := len(levels[distance])
			if got, known := g.Population(distance); !known || got != int64(n) {
				t.Fatalf("goal %v: %d boards at distance %d, want %d", goal, got, distance, n)
			}
			refuse(t, goal, ErrImpossible, g.AtDistance(ctx, n+1, distance))
			for _, board := range take(t, goal, n, g.AtDistance(ctx, n, distance)) {
				if distances[board.String()] != distance {
					t.Fatalf("%v is not %d moves from %v", board, distance, goal)
				}
			}
		}
	}
}

func TestDrawsAreUniform(t *testing.T) {
	for _, goal := range smallGoals()[:16] {
		const expected = 20
		s, d, hits := newSpace(goal), dice{rand.NewPCG(3, 4)}, map[string]float64{}
		for range expected * s.size {
			hits[s.draw(d).String()]++
		}
		chiSquare, freedom := 0.0, float64(s.size-1)
		for _, n := range hits {
			chiSquare += (n - expected) * (n - expected) / expected
		}
		if int64(len(hits)) != s.size || chiSquare > freedom+5*math.Sqrt(2*freedom) {
			t.Errorf("goal %v: %d boards of %d, chi-square %.0f", goal, len(hits), s.size, chiSquare)
		}
	}
}

func TestLargestShapes(t *testing.T) {
	ring := make([][]int, puzzle.MaxCells)
	for cell := range ring {
		ring[cell] = []int{(cell + 1) % len(ring), (cell + len(ring) - 1) % len(ring)}
	}
	for _, goal := range []puzzle.Board{
		truth.Goal(128, 128, puzzle.Snail), truth.Goal(puzzle.MaxCells, 1, puzzle.Last),
		truth.Must(truth.Must(puzzle.NewShape(ring)).Goal(puzzle.First)),
	} {
		g := New(goal, 1, solver)
		take(t, goal, 3, g.Uniform(t.Context(), 3))
		take(t, goal, 2, g.Walk(t.Context(), 2, 1000))
		take(t, goal, 1, g.AtDistance(t.Context(), 1, 100))
	}
}

func TestWalks(t *testing.T) {
	for _, goal := range []puzzle.Board{truth.Goal(2, 2, puzzle.Last), truth.Goal(3, 2, puzzle.First), truth.Goal(6, 1, puzzle.Last)} {
		g, levels := New(goal, 1, solver), truth.Levels(goal)
		for steps := range 13 {
			var ends []puzzle.Board
			for distance := 2 - steps%2; distance <= min(steps, len(levels)-1); distance += 2 {
				ends = append(ends, levels[distance]...)
			}
			refuse(t, goal, ErrImpossible, g.Walk(t.Context(), len(ends)+1, steps))
			for _, board := range take(t, goal, len(ends), g.Walk(t.Context(), len(ends), steps)) {
				if !slices.ContainsFunc(ends, board.Equal) {
					t.Errorf("%v is not %d steps from %v", board, steps, goal)
				}
			}
		}
	}
}

// These boards are a promise to everyone who has written down a seed. Never update them.
func TestSeedsRepeatForEver(t *testing.T) {
	for _, test := range []struct {
		width, height, walk, distance int
		want                          string
	}{
		{3, 3, 0, 0, "6 4 1/7 5 8/3 0 2"},
		{4, 4, 0, 0, "5 3 12 7/6 4 9 13/2 10 8 0/14 1 15 11"},
		{4, 4, 40, 0, "5 3 8 12/2 15 4 10/6 7 0 11/9 1 13 14"},
		{3, 3, 0, 24, "2 4 7/8 0 6/5 1 3"},
		{4, 4, 0, 10, "1 2 3 4/9 0 6 8/13 5 7 12/14 10 11 15"},
		{4, 4, 0, 30, "1 2 0 5/7 6 8 4/13 14 3 11/9 10 15 12"},
		{4, 3, 0, 36, "7 11 5 8/2 10 9 6/1 4 3 0"},
		{4, 3, 0, 48, "7 10 5 9/0 8 6 11/4 3 2 1"},
		{6, 6, 0, 40, "1 2 3 4 6 12/7 8 21 9 16 5/14 19 0 11 10 17/13 26 20 15 22 18/32 33 31 29 23 24/25 27 34 28 35 30"},
	} {
		goal := truth.Goal(test.width, test.height, puzzle.Last)
		var keys [][]puzzle.Move
		for _, solver := range []*slide.Solver{solver, slide.NewSolver(slide.Config{Jobs: 1, Memory: 1})} {
			g := New(goal, 1, solver)
			boards := g.Uniform(t.Context(), 2)
			if test.walk > 0 {
				boards = g.Walk(t.Context(), 2, test.walk)
			} else if test.distance > 0 {
				boards = g.AtDistance(t.Context(), 2, test.distance)
			}
			board := take(t, goal, 2, boards)[1]
			if board.String() != test.want {
				t.Errorf("%+v: got %q", test, board)
			}
			if test.distance > 0 {
				key := truth.Must(g.Solution(t.Context(), board))
				keys = append(keys, key)
				if len(key) != test.distance || !truth.Must(board.Apply(key...)).Equal(goal) || !slices.Equal(key, keys[0]) {
					t.Errorf("%+v: the keys are %v", test, keys)
				}
			}
		}
	}
}

func TestDistancesAreExact(t *testing.T) {
	for _, test := range []struct{ width, height, distance int }{{4, 3, 22}, {3, 4, 38}, {4, 3, 46}, {4, 4, 25}, {5, 5, 30}, {5, 5, 54}} {
		goal := truth.Goal(test.width, test.height, puzzle.Snail)
		for _, board := range take(t, goal, 5, New(goal, 2, solver).AtDistance(t.Context(), 5, test.distance)) {
			if got := len(truth.Must(solver.Solve(t.Context(), board, slide.Options{Goal: goal})).Moves); got != test.distance {
				t.Errorf("%v is at distance %d, want %d", board, got, test.distance)
			}
		}
	}
}

func TestPublishedCounts(t *testing.T) {
	for size, counts := range published {
		g := New(truth.Goal(size[1], size[0], puzzle.First), 1, solver)
		var total int64
		for _, n := range counts {
			total += n
		}
		truth.Must(g.census.list(g.begin(t.Context()), 12))
		if total != g.space.size || !slices.Equal(g.census.counts, counts[:13]) {
			t.Errorf("%v: %d boards of %d, starting with %v", size, total, g.space.size, g.census.counts)
		}
	}
}

func TestRefusalsAndLimits(t *testing.T) {
	goal, ctx := truth.Goal(4, 4, puzzle.Last), t.Context()
	g := New(goal, 1, solver)
	for _, request := range [][2]int{{1, 81}, {18, 80}, {1, 0}, {1, -1}, {-1, 5}} {
		refuse(t, goal, ErrImpossible, g.AtDistance(ctx, request[0], request[1]))
	}
	refuse(t, goal, ErrStopped, g.AtDistance(ctx, 1, 79))
	for _, limits := range []Limits{{Time: time.Millisecond}, {Nodes: 1000}, {Memory: 1}} {
		g.Limits = limits
		refuse(t, goal, ErrStopped, g.AtDistance(ctx, 1, 79))
	}
	cancelled, cancel := context.WithCancel(ctx)
	cancel()
	refuse(t, goal, context.Canceled, New(goal, 1, solver).Walk(cancelled, 1, math.MaxInt))
}
