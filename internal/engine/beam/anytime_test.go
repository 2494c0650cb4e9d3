package beam

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/work"
)

func wantSolution(t *testing.T, start, goal puzzle.Board, moves []puzzle.Move) {
	t.Helper()
	if end, err := start.Apply(moves...); err != nil || !end.Equal(goal) {
		t.Fatalf("%v to %v: the path ends at %v, error %v", start, goal, end, err)
	}
}

func randomTask(random *rand.Rand, shape *puzzle.Shape) (start, goal puzzle.Board) {
	goal = truth.Any(random, shape)
	cursor := goal.Cursor()
	for range 200*shape.Cells() + random.IntN(2) {
		neighbors := shape.Neighbors(cursor.Board().Blank())
		cursor.Slide(neighbors[random.IntN(len(neighbors))])
	}
	return cursor.Board(), goal
}

func shortener(start, goal puzzle.Board, metric puzzle.Metric, nodes int64) *Shortener {
	return New(start, goal, &incumbent{shape: start.Shape(), metric: metric, left: nodes}, Config{Metric: metric, Jobs: 2, Memory: 1 << 28})
}

func first(t *testing.T, s *Shortener) (length int) {
	t.Helper()
	if err := s.First(t.Context(), time.Time{}); err != nil {
		t.Fatalf("%v: %v", s.start.Shape(), err)
	}
	return best(t, s)
}

func best(t *testing.T, s *Shortener) (length int) {
	t.Helper()
	moves, length, _ := s.best.Best()
	wantSolution(t, s.start, s.goal, moves)
	return length
}

// walled returns a square with a wall wherever one is asked for.
func walled(side int, isWall func(x, y int) bool) *puzzle.Shape {
	var walls []int
	for spot := range side * side {
		if isWall(spot%side, spot/side) {
			walls = append(walls, spot)
		}
	}
	return truth.Must(puzzle.Walled(side, side, walls))
}

// torus returns an adjacency table for a square whose opposite sides touch.
func torus(side int) *puzzle.Shape {
	table := make([][]int, side*side)
	for cell := range table {
		x, y := cell%side, cell/side
		table[cell] = []int{y*side + (x+1)%side, y*side + (x+side-1)%side, (y+1)%side*side + x, (y+side-1)%side*side + x}
	}
	return truth.Must(puzzle.NewShape(table))
}

func TestEveryStepSolvesAndNeverLengthens(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	prism := [][]int{{1, 2, 3}, {0, 2, 4}, {0, 1, 5}, {0, 4, 5, 6}, {1, 3, 5}, {2, 3, 4}, {3}}
	shapes := []*puzzle.Shape{
		truth.Must(puzzle.Walled(5, 4, []int{6, 13})), truth.Must(puzzle.NewShape(prism)), torus(7), torus(47),
		walled(20, func(x, y int) bool { return x == 7 && y == 9 }), walled(47, func(x, y int) bool { return x == 20 && y != 5 }),
		walled(15, func(x, y int) bool { return x%2 == 1 && y%2 == 1 }), walled(12, func(x, y int) bool { return x%11 > 0 && y%11 > 0 }),
	}
	for _, size := range [][2]int{{2, 2}, {30, 1}, {1, 300}, {6, 5}, {2, 14}, {70, 2}, {33, 32}} {
		shapes = append(shapes, truth.Must(puzzle.Rectangle(size[0], size[1])))
	}
	for _, shape := range shapes {
		for _, metric := range []puzzle.Metric{puzzle.SingleTile, puzzle.MultiTile} {
			if metric.Suits(shape) != nil || testing.Short() && shape.Cells() > 2000 {
				continue
			}
			start, goal := randomTask(random, shape)
			s := shortener(start, goal, metric, math.MaxInt64)
			before := first(t, s)
			s.Try(t.Context(), 20_000)
			s.Improve(t.Context(), time.Now().Add(20*time.Millisecond), func() bool { return false })
			if length := best(t, s); length > before || length < start.LowerBound(goal, metric) {
				t.Errorf("%v, %s: length %d after a first of %d", shape, metric, length, before)
			}
		}
	}
}

// However few nodes the beam has, and wherever they run out, placing finishes.
func TestAnyNumberOfNodes(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	for i := range 150 {
		width, height := 2+random.IntN(20), 2+random.IntN(20)
		shape, err := puzzle.Walled(width, height, random.Perm(width * height)[:i%3*width*height/16])
		if err != nil {
			continue
		}
		start, goal := randomTask(random, shape)
		if i%2 == 0 {
			start = shuffle(random, goal, random.IntN(300))
		}
		s := shortener(start, goal, puzzle.SingleTile, int64(random.IntN(1<<random.IntN(15))))
		if first(t, s); s.best.NodesLeft() < 0 {
			t.Errorf("%v: %d nodes too many", shape, -s.best.NodesLeft())
		}
	}
}

// Two attempts that work towards each other take turns here, so that each surely finds its goal moved.
func TestMeeting(t *testing.T) {
	start, goal := randomTask(rand.New(rand.NewPCG(8, 8)), truth.Must(puzzle.Rectangle(30, 30)))
	s, m := shortener(start, goal, puzzle.SingleTile, math.MaxInt64), new(meeting)
	m.trails[1] = []spot{s.layouts[0]().spots[goal.Blank()]}
	for _, move := range goal.Shape().Route(goal.Blank(), start.Blank()) {
		m.trails[1] = append(m.trails[1], s.layouts[0]().spots[move.To])
	}
	if err := s.attempt(t.Context(), 0, circulating, limits{width: 4, nodes: math.MaxInt64}, m, s.Memory); err != nil || len(m.trails[0]) < 100 {
		t.Fatalf("error %v, with %d moves told", err, len(m.trails[0]))
	}
	best(t, s)
}

// shuffle walks without turning back, where it can.
func shuffle(random *rand.Rand, goal puzzle.Board, steps int) puzzle.Board {
	cursor := goal.Cursor()
	for back := -1; steps > 0; {
		blank := cursor.Board().Blank()
		neighbors := goal.Shape().Neighbors(blank)
		if to := neighbors[random.IntN(len(neighbors))]; to != back || len(neighbors) == 1 {
			cursor.Slide(to)
			back, steps = blank, steps-1
		}
	}
	return cursor.Board()
}

func TestAShuffleIsUndoneInAsManyMoves(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	for _, size := range [][2]int{{100, 100}, {33, 33}, {2, 900}, {2000, 1}} {
		for _, steps := range []int{0, 1, 2, 7, 30, 100, 400} {
			goal := truth.Any(random, truth.Must(puzzle.Rectangle(size[0], size[1])))
			s := shortener(shuffle(random, goal, steps), goal, puzzle.SingleTile, math.MaxInt64)
			first(t, s)
			s.Try(t.Context(), 200*steps)
			for way := range 2 {
				r := limits{width: 300, nodes: math.MaxInt64, deadline: time.Now().Add(time.Hour)}
				if err := s.attempt(t.Context(), way, polishing, r, nil, s.Memory); err != nil {
					t.Fatal(err)
				}
			}
			if length := best(t, s); length > steps {
				t.Errorf("%v: %d moves to undo %d", goal.Shape(), length, steps)
			}
		}
	}
}

// These bounds are loose, but a beam under plain weights, or one that is not led over a large board, is far beyond them.
func TestQuality(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for _, c := range []struct {
		width, height, boards, nodes int
		most                         float64
	}{{7, 7, 8, 100_000, 1.45}, {20, 20, 1, 400_000, 1.75}, {4, 64, 1, 500_000, 2.4}, {40, 40, 1, 0, 2.3}} {
		goal, length, manhattan := truth.Goal(c.width, c.height, puzzle.Last), 0, 0
		for range c.boards {
			s := shortener(truth.Solvable(random, goal), goal, puzzle.SingleTile, math.MaxInt64)
			first(t, s)
			s.Try(t.Context(), c.nodes)
			length, manhattan = length+best(t, s), manhattan+s.start.Manhattan(goal)
		}
		if ratio := float64(length) / float64(manhattan); ratio > c.most {
			t.Errorf("%v: %.2f times Manhattan distance, want at most %v", goal.Shape(), ratio, c.most)
		}
	}
}

// Among free tiles, boards that differ only in where the blank is must not pass for the same.
func TestARowAmongFreeTiles(t *testing.T) {
	random, whole, length := rand.New(rand.NewPCG(9, 9)), truth.Goal(7, 7, puzzle.Last), 0
	for range 8 {
		s := shortener(truth.Solvable(random, whole), whole.Only([]int{0, 1, 2, 3, 4, 5, 6}), puzzle.SingleTile, math.MaxInt64)
		if err := s.First(t.Context(), time.Time{}); err != nil {
			t.Fatal(err)
		}
		s.Try(t.Context(), 100_000)
		_, one, _ := s.best.Best()
		length += one
	}
	if length > 8*125 {
		t.Errorf("%d moves on average", length/8)
	}
}

func TestLimits(t *testing.T) {
	ring := walled(60, func(x, y int) bool { return x%59 > 0 && y%59 > 0 })
	goal := truth.Must(ring.Goal(puzzle.Last))
	start := shuffle(rand.New(rand.NewPCG(1, 1)), goal, 10_000)
	for _, memory := range []int64{100, 100_000} {
		s := New(start, goal, &incumbent{shape: ring, left: math.MaxInt64}, Config{Jobs: 1, Memory: memory})
		if err := s.First(t.Context(), time.Time{}); !errors.Is(err, work.ErrMemoryLimit) {
			t.Errorf("%d bytes: error %v, want the memory limit", memory, err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := shortener(start, goal, puzzle.SingleTile, math.MaxInt64).First(ctx, time.Time{}); !errors.Is(err, context.Canceled) {
		t.Errorf("error %v, want the context's", err)
	}
}

// An incumbent keeps the shortest path offered.
type incumbent struct {
	sync.Mutex
	shape  *puzzle.Shape
	metric puzzle.Metric
	left   int64
	paths  [][]puzzle.Move
}

func (in *incumbent) Best() (best []puzzle.Move, length int, ok bool) {
	in.Lock()
	defer in.Unlock()
	length = math.MaxInt
	for _, moves := range in.paths {
		if n := in.shape.Length(moves, in.metric); n < length {
			best, length, ok = moves, n, true
		}
	}
	return best, length, ok
}

func (in *incumbent) Offer(moves []puzzle.Move, _ string) {
	in.Lock()
	defer in.Unlock()
	in.paths = append(in.paths, moves)
}

func (in *incumbent) Spend(c work.Counters) { atomic.AddInt64(&in.left, -c.Examined) }
func (in *incumbent) NodesLeft() int64      { return atomic.LoadInt64(&in.left) }
