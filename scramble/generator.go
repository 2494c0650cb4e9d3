package scramble

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/machine"
	"github.com/slide/slide/internal/states"
	"github.com/slide/slide/puzzle"
)

// ErrImpossible is wrapped by the error for a request that is known to have no answer.
// It comes before any board.
var ErrImpossible = errors.New("impossible request")

// A Generator makes boards for one goal. Its requests do not affect each other: the same one gives the
// same boards again. An error ends a sequence. A Generator is not safe for concurrent use.
type Generator struct {
	// Limits bounds the work. It decides how many boards come out, never which.
	Limits Limits
	// Progress, if set, hears of the solver's long work.
	Progress func(slide.Progress)

	rules
	goal    puzzle.Board // without labels
	example puzzle.Board // the same with them
	pattern puzzle.Board // zero unless that is what the boards are to meet
	seed    uint64
	solver  *slide.Solver
	space   *space
	census  *census
	packer  states.Packer
	// trail is the last board that was made together with its shortest solution.
	trail trail
}

// New returns a Generator with the default limits, which counts single-tile moves. The goal must not be
// the zero Board. For a pattern, boards have the tiles of its [puzzle.Board.Example]. If solver is nil, it uses one of its own.
func New(goal puzzle.Board, seed uint64, solver *slide.Solver) *Generator {
	g, _ := NewIn(puzzle.SingleTile, goal, seed, solver) // every shape has this metric
	return g
}

// NewIn is like [New], but walks, distances and solutions are in the metric. The multi-tile one needs a rectangle.
func NewIn(metric puzzle.Metric, goal puzzle.Board, seed uint64, solver *slide.Solver) (*Generator, error) {
	r := rules{goal.Shape(), metric}
	if err := (slide.Options{Metric: metric}).Check(); err != nil {
		return nil, err
	}
	if err := metric.Suits(r.shape); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrImpossible, err)
	}
	if solver == nil {
		solver = slide.NewSolver(slide.Config{})
	}
	example := goal.Example()
	space := newSpace(example.Unlabelled())
	if r.multi() {
		space.degree, space.bipartite = len(r.reach(0)), false
	}
	g := &Generator{
		Limits: Limits{Time: DefaultTimeLimit, Memory: slide.DefaultMemory, Rarity: DefaultRarityLimit},
		rules:  r, goal: space.goal, example: example, seed: seed, solver: solver, space: space,
		census: &census{space: space, counts: []int64{1}}, packer: states.NewPacker(example),
	}
	g.aimAt(goal)
	return g, nil
}

// Reseed makes later requests those of a new Generator with another seed, but keeps what has been learnt about the goal.
func (g *Generator) Reseed(seed uint64) { g.seed = seed }

// SeedFor returns a seed of a name's own. It depends on nothing else, and is the same in every release.
func SeedFor(seed uint64, name string) uint64 {
	sum := sha256.Sum256(append(binary.BigEndian.AppendUint64(nil, seed), name...))
	return binary.BigEndian.Uint64(sum[:])
}

// Uniform yields count boards, every solvable one being equally likely, on any shape. For a pattern that
// leaves the blank free, that is exact on rectangles only.
func (g *Generator) Uniform(ctx context.Context, count int) iter.Seq2[puzzle.Board, error] {
	return g.boards(ctx, count, func(t *task) (source, error) {
		d := g.dice(uniformStream, 0)
		most, err := t.unsolved(count)
		return func(t *task) (puzzle.Board, error) { return g.uniform(d), t.spend(1) },
			cmp.Or(err, enough(count, most, "that are solvable and not solved"))
	})
}

// Each kind of request has random streams of its own.
const (
	uniformStream = iota
	walkStream
	distanceStream
	streams
)

func (g *Generator) dice(stream, moves int) dice {
	return dice{rand.NewPCG(g.seed, uint64(moves)*streams+uint64(stream))}
}

// A source makes boards of the kind requested. They may repeat, or be the goal.
type source func(*task) (puzzle.Board, error)

// bytesPerBoard is about what it costs to remember a board, a growing map's slack included.
const bytesPerBoard = 64

// boards yields the first count new boards from the source that open returns.
func (g *Generator) boards(ctx context.Context, count int, open func(*task) (source, error)) iter.Seq2[puzzle.Board, error] {
	return func(yield func(puzzle.Board, error) bool) {
		var next source
		seen := map[fingerprint]bool{g.fingerprintOf(g.goal): true}
		for range max(count, 1) { // a count below 1 is still checked
			t := g.begin(ctx)
			var err error
			if next == nil {
				next, err = open(t)
			}
			if err == nil {
				err = t.fit(len(seen), bytesPerBoard)
			}
			var board puzzle.Board
			if err == nil && count > 0 {
				board, err = t.fresh(next, seen)
			}
			t.end()
			if err == nil && count == 0 || !yield(board, err) || err != nil {
				return
			}
		}
	}
}

// fresh returns the next board that has not been seen, and marks it.
func (t *task) fresh(next source, seen map[fingerprint]bool) (puzzle.Board, error) {
	for ; ; t.repeats++ {
		board, err := next(t)
		if err != nil {
			return puzzle.Board{}, err
		}
		if key := t.fingerprintOf(board); !seen[key] && (t.pattern.IsZero() || !board.Meets(t.pattern)) {
			seen[key] = true
			return board.LabelledLike(t.example), nil
		}
	}
}

// A fingerprint stands for a board of any size.
type fingerprint [16]byte

func (g *Generator) fingerprintOf(board puzzle.Board) fingerprint {
	sum := sha256.Sum256(machine.Cast[byte](g.packer.Pack(board)))
	return fingerprint(sum[:])
}

// enough refuses a count that is above the most boards there can be.
func enough(count int, most int64, which string) error {
	switch {
	case count < 0:
		return fmt.Errorf("%w: the count cannot be negative", ErrImpossible)
	case int64(count) <= most:
		return nil
	case most == 0:
		return fmt.Errorf("%w: there are no boards %s", ErrImpossible, which)
	}
	return fmt.Errorf("%w: the count is %d, but boards %s number no more than %d", ErrImpossible, count, which, most)
}

// boardOf returns the board for tiles that are known to be a permutation.
func boardOf(shape *puzzle.Shape, tiles []int) puzzle.Board {
	board, _ := puzzle.NewBoard(shape, tiles)
	return board
}
