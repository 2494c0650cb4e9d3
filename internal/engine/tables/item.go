package tables

import (
	"context"

	"github.com/slide/slide/internal/engine/tables/abstraction"
	"github.com/slide/slide/internal/engine/tables/colour"
	"github.com/slide/slide/internal/engine/tables/pattern"
	"github.com/slide/slide/puzzle"
)

// An Item is something that a tier needs and the cache can hold: a table or pruning rules.
type Item interface {
	Name() string
	Estimate() Estimate
	Build(ctx context.Context, s *Store, progress func(done float64)) ([]uint64, error)
}

// An Estimate gives an item's size, and the cost of building or loading it in nodes searched.
// The factors come from package exact's benchmarks; being out by two costs little.
type Estimate struct {
	Bytes, BuildBytes     int64
	BuildNodes, LoadNodes int64
}

// WorthStoring tells items that belong on disk from those that are built about as fast as read.
func (e Estimate) WorthStoring() bool { return e.BuildNodes > 100_000 }

// ParseItem returns the table that has a name.
func ParseItem(name string) (it Item, ok bool) {
	if key, ok := pattern.ParseKey(name); ok {
		return PatternKey(key), true
	}
	if key, ok := colour.ParseKey(name); ok {
		return ColourKey(key), true
	}
	if key, ok := abstraction.ParseKey(name); ok {
		return AbstractionKey(key), true
	}
	return nil, false
}

// shapeOf returns the rectangle of an item's key, whose size is known to be good.
func shapeOf(width, height int) *puzzle.Shape {
	shape, _ := puzzle.Rectangle(width, height)
	return shape
}

// A PatternKey is the Item of a pattern table.
type PatternKey pattern.Key

// Name is that of its file.
func (k PatternKey) Name() string { return pattern.Key(k).String() }

// Estimate sizes it up without building it.
func (k PatternKey) Estimate() Estimate {
	cohorts, words := pattern.Estimate(shapeOf(k.Width, k.Height), pattern.Key(k).Size())
	return Estimate{
		Bytes: 8 * words, BuildBytes: pattern.BuildMemory(cohorts, pattern.Key(k).Size()),
		BuildNodes: words + 20*cohorts, LoadNodes: words/24 + cohorts/4,
	}
}

// Build makes its words.
func (k PatternKey) Build(ctx context.Context, s *Store, progress func(float64)) ([]uint64, error) {
	return s.layout(pattern.Key(k)).Build(ctx, pattern.Key(k), s.jobs, progress)
}

// A ColourKey is the Item of a colour table.
type ColourKey colour.Key

// Name is that of its file.
func (k ColourKey) Name() string { return colour.Key(k).String() }

// Estimate sizes it up without building it.
func (k ColourKey) Estimate() Estimate {
	bytes, buildBytes := colour.Memory(colour.Key(k))
	return Estimate{Bytes: bytes, BuildBytes: buildBytes, BuildNodes: colour.Key(k).Tracks() / 3, LoadNodes: bytes / 200}
}

// Build makes its words.
func (k ColourKey) Build(ctx context.Context, s *Store, progress func(float64)) ([]uint64, error) {
	return colour.Build(ctx, colour.Key(k), s.jobs, progress)
}

// An AbstractionKey is the Item of a table for a pattern. Such a table is spare.
type AbstractionKey abstraction.Key

// Name is that of its file.
func (k AbstractionKey) Name() string { return abstraction.Key(k).String() }

// Estimate sizes it up without building it.
func (k AbstractionKey) Estimate() Estimate {
	bytes := int64(abstraction.Key(k).Bytes())
	return Estimate{Bytes: bytes, BuildBytes: abstraction.BuildMemory(abstraction.Key(k)), BuildNodes: int64(abstraction.Key(k).Cost() / 8), LoadNodes: bytes / 200}
}

// Build makes its words.
func (k AbstractionKey) Build(ctx context.Context, s *Store, progress func(float64)) ([]uint64, error) {
	return abstraction.Build(ctx, abstraction.Key(k), s.jobs, progress)
}
