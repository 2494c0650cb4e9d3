package beam

import (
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

func TestPlacingSolvesEveryRectangle(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for width := 1; width <= 7; width++ {
		for height := 1; height <= 7; height++ {
			for i := 0; i < 40 && width*height > 1; i++ {
				start, goal := randomTask(random, truth.Must(puzzle.Rectangle(width, height)))
				f := newField(start, goal)
				f.place(t.Context())
				wantSolution(t, start, goal, f.moves())
			}
		}
	}
}

func TestEveryStepSolvesAndNeverLengthens(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	prism := [][]int{{1, 2, 3}, {0, 2, 4}, {0, 1, 5}, {0, 4, 5, 6}, {1, 3, 5}, {2, 3, 4}, {3}}
	for _, shape := range []*puzzle.Shape{
		truth.Must(puzzle.Rectangle(2, 2)), truth.Must(puzzle.Rectangle(30, 1)), truth.Must(puzzle.Rectangle(6, 5)),
		truth.Must(puzzle.Rectangle(2, 14)), truth.Must(puzzle.Rectangle(70, 2)), truth.Must(puzzle.Rectangle(33, 32)),
		truth.Must(puzzle.Walled(5, 4, []int{6, 13})), truth.Must(puzzle.NewShape(prism)),
	} {
		for _, metric := range []puzzle.Metric{puzzle.SingleTile, puzzle.MultiTile} {
			if metric == puzzle.MultiTile && !shape.IsRectangle() {
				continue
			}
			start, goal := randomTask(random, shape)
			s := New(start, goal, &incumbent{shape: start.Shape(), metric: metric, left: math.MaxInt64}, Config{Metric: metric, Jobs: 2, Memory: 1 << 28})
			if err := s.First(t.Context()); err != nil {
				t.Fatalf("%v: %v", shape, err)
			}
			_, first, _ := s.best.Best()
			s.Try(t.Context(), 20_000)
			s.Improve(t.Context(), time.Now().Add(20*time.Millisecond), func() bool { return false })
			moves, length, _ := s.best.Best()
			wantSolution(t, start, goal, moves)
			if length > first || length != shape.Length(moves, metric) || length < start.LowerBound(goal, metric) {
				t.Errorf("%v, %s: length %d after a first of %d", shape, metric, length, first)
			}
		}
	}
}

func TestALightShuffleOfAHugeBoard(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	for _, size := range [][2]int{{100, 100}, {2, 900}, {2000, 1}} {
		for steps := range 30 {
			goal := truth.Any(random, truth.Must(puzzle.Rectangle(size[0], size[1])))
			start := goal
			for range steps {
				start = truth.Must(start.Apply(start.Moves()[random.IntN(len(start.Moves()))]))
			}
			s := New(start, goal, &incumbent{shape: start.Shape(), left: math.MaxInt64}, Config{Jobs: 1, Memory: 1 << 28})
			if err := s.First(t.Context()); err != nil {
				t.Fatal(err)
			}
			s.Try(t.Context(), 50_000)
			moves, length, _ := s.best.Best()
			if wantSolution(t, start, goal, moves); length > steps {
				t.Errorf("%v: %d moves to undo %d", goal.Shape(), length, steps)
			}
		}
	}
}

// These bounds are loose, but a beam under plain weights, or placing without drifting, is far beyond them.
func TestQuality(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for _, c := range []struct {
		side, boards, nodes int
		most                float64
	}{{7, 8, 100_000, 1.48}, {40, 1, 0, 2.7}} {
		goal, length, manhattan := truth.Goal(c.side, c.side, puzzle.Last), 0, 0
		for range c.boards {
			start := truth.Solvable(random, goal)
			s := New(start, goal, &incumbent{shape: start.Shape(), left: math.MaxInt64}, Config{Jobs: 1, Memory: 1 << 28})
			if err := s.First(t.Context()); err != nil {
				t.Fatal(err)
			}
			s.Try(t.Context(), c.nodes)
			_, best, _ := s.best.Best()
			length, manhattan = length+best, manhattan+start.Manhattan(goal)
		}
		if ratio := float64(length) / float64(manhattan); ratio > c.most {
			t.Errorf("side %d: %.2f times Manhattan distance, want at most %v", c.side, ratio, c.most)
		}
	}
}

// The score that moves update, the score from scratch and the terms that are fitted must all agree.
func TestScoresAgree(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for class, shape := range map[string]*puzzle.Shape{
		"rectangles": truth.Must(puzzle.Rectangle(2, 9)), "multi-tile": truth.Must(puzzle.Rectangle(6, 5)), "walls": truth.Must(puzzle.Walled(5, 5, []int{7, 16})),
	} {
		weights, metric := load(class), map[string]puzzle.Metric{"multi-tile": puzzle.MultiTile}[class]
		if data := truth.Must(weightFiles.ReadFile("weights/" + class + ".bin")); len(data) != 2*len(weights) {
			t.Fatalf("%s does not hold exactly the model's weights", class)
		}
		start, goal := randomTask(rand.New(rand.NewPCG(random.Uint64(), 0)), shape)
		p, b := newProblem(start, goal, metric, modelFor(shape, metric)), new(beam)
		b.watch = func(stage int) {
			var offset float64
			for i, n := range b.nodes {
				if fresh := p.score(b.scorer, b.records, p.margin+i*p.size, int(n.blank), p.record(goal)); fresh != n.score {
					t.Fatalf("%s: the score is %d, but %d afresh", class, n.score, fresh)
				}
				sum := -float64(n.score) / scoreScale
				for _, term := range (Probe{p}).AppendTerms(nil, b.board(i)) {
					sum += float64(weights[stage*pairs().weights+int(term.Index)] * term.Times)
				}
				if i == 0 {
					offset = sum
				} else if math.Abs(sum-offset) > 0.15 { // the scorer rounds
					t.Fatalf("%s: the terms differ from the score by %v, and elsewhere by %v", class, sum, offset)
				}
			}
		}
		b.search(t.Context(), p, limits{width: 10, length: 80, nodes: math.MaxInt64})
	}
}

func TestLimits(t *testing.T) {
	start, goal := randomTask(rand.New(rand.NewPCG(6, 6)), truth.Must(puzzle.Walled(7, 7, []int{8, 24, 30})))
	s := New(start, goal, &incumbent{shape: start.Shape(), left: 500}, Config{Jobs: 2, Memory: 1 << 28})
	if err := s.First(t.Context()); !errors.Is(err, work.ErrNodeLimit) || s.best.NodesLeft() < 0 {
		t.Errorf("error %v after %d nodes, want the node limit", err, 500-s.best.NodesLeft())
	}
	if err := New(start, goal, &incumbent{shape: start.Shape(), left: math.MaxInt64}, Config{Jobs: 1, Memory: 100}).First(t.Context()); !errors.Is(err, work.ErrMemoryLimit) {
		t.Errorf("error %v, want the memory limit", err)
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
