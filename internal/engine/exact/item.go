package exact

import (
	"context"
	"fmt"
	"math"

	"github.com/slide/slide/internal/engine/tables/colour"
	"github.com/slide/slide/internal/engine/tables/pattern"
	"github.com/slide/slide/internal/machine"
	"github.com/slide/slide/puzzle"
)

// An item is something that a tier needs and the cache can hold: a table or pruning rules.
type item interface {
	name() string
	estimate() estimate
	build(ctx context.Context, s *store, progress func(done float64)) ([]uint64, error)
}

// An estimate gives an item's size, and the cost of building or loading it in nodes searched.
// The factors come from this package's benchmarks; being out by two costs little.
type estimate struct {
	bytes, buildBytes     int64
	buildNodes, loadNodes int64
}

// worthStoring tells items that belong on disk from those that are built about as fast as read.
func (e estimate) worthStoring() bool { return e.buildNodes > 100_000 }

func parseItem(name string) (it item, ok bool) {
	if key, ok := pattern.ParseKey(name); ok {
		return patternKey(key), true
	}
	if key, ok := colour.ParseKey(name); ok {
		return colourKey(key), true
	}
	var k rulesKey
	_, err := fmt.Sscanf(name, rulesFormat, &k.width, &k.height, &k.depth)
	return k, err == nil && name == k.name() && min(k.width, k.height) > 0 && k.width*k.height <= MaxCells && k.depth >= 2
}

// shapeOf returns the rectangle of an item's key, whose size is known to be good.
func shapeOf(width, height int) *puzzle.Shape {
	shape, _ := puzzle.Rectangle(width, height)
	return shape
}

type patternKey pattern.Key

func (k patternKey) name() string { return pattern.Key(k).String() }

func (k patternKey) estimate() estimate {
	cohorts, words := pattern.Estimate(shapeOf(k.Width, k.Height), pattern.Key(k).Size())
	return estimate{
		bytes: 8 * words, buildBytes: pattern.BuildMemory(cohorts, pattern.Key(k).Size()),
		buildNodes: words + 20*cohorts, loadNodes: words/24 + cohorts/4,
	}
}

func (k patternKey) build(ctx context.Context, s *store, progress func(float64)) ([]uint64, error) {
	return s.layout(pattern.Key(k)).Build(ctx, pattern.Key(k), s.jobs, progress)
}

type colourKey colour.Key

func (k colourKey) name() string { return colour.Key(k).String() }

func (k colourKey) estimate() estimate {
	bytes, buildBytes := colour.Memory(colour.Key(k))
	return estimate{bytes: bytes, buildBytes: buildBytes, buildNodes: colour.Key(k).Tracks() / 3, loadNodes: bytes / 200}
}

func (k colourKey) build(ctx context.Context, s *store, progress func(float64)) ([]uint64, error) {
	return colour.Build(ctx, colour.Key(k), s.jobs, progress)
}

type rulesKey struct{ width, height, depth int }

const rulesFormat = "%dx%d-rules-%d"

func (k rulesKey) name() string { return fmt.Sprintf(rulesFormat, k.width, k.height, k.depth) }

func (k rulesKey) estimate() estimate {
	branching := 2.9 - 1.6/float64(k.width) - 1.6/float64(k.height)
	sequences := int64(2 * float64(k.width*k.height) * math.Pow(max(1, branching), float64(k.depth)))
	return estimate{bytes: sequences, buildBytes: 64 * sequences, buildNodes: 10 * sequences, loadNodes: sequences / 1000}
}

func (k rulesKey) build(ctx context.Context, s *store, _ func(float64)) ([]uint64, error) {
	r, err := buildRules(ctx, shapeOf(k.width, k.height), k.depth, s.jobs)
	return machine.Cast[uint64](r), err
}
