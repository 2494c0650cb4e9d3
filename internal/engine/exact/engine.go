// Package exact finds shortest solutions on rectangles: of up to 25 cells in single-tile moves, and
// of up to 16 in multi-tile moves. What it returns is shortest, and when it stops early its lower bound
// is proven.
//
// It is IDA* over additive pattern tables, tuned four ways. It handles nodes in blocks, so that cache
// misses overlap (worker.go). A small iteration goes on from the nodes that the last one cut off (fringe.go).
// An automaton refuses move sequences that have an equivalent (rules.go). And it starts on tables that take a
// millisecond, moving to larger ones as the work pays for them (tiers.go).
// The metrics share all but their tables and their moves (metric.go).
package exact

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"

	"github.com/slide/slide/internal/engine/exact/checkpoint"
	"github.com/slide/slide/internal/engine/tables"
	"github.com/slide/slide/internal/engine/tables/colour"
	"github.com/slide/slide/internal/engine/tables/pattern"
	"github.com/slide/slide/internal/engine/tables/tablecache"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/work"
)

// MaxCells is the size of the largest board that an Engine takes.
const MaxCells = pattern.MaxCells

// MaxMultiTileCells is the size of the largest board that an Engine takes in the multi-tile metric.
const MaxMultiTileCells = colour.MaxCells

// Takes reports whether an Engine can solve boards of a shape in a metric.
func Takes(shape *puzzle.Shape, metric puzzle.Metric) bool {
	return shape.IsRectangle() && shape.Cells() <= MaxCells && (metric != puzzle.MultiTile || shape.Cells() <= MaxMultiTileCells)
}

// An Engine holds the tables that its searches share. It is safe for concurrent use.
type Engine struct {
	jobs        int
	busy        atomic.Int32 // the goroutines that are searching
	store       *tables.Store
	fringes     fringeStock
	frames      sync.Map // by goalKey
	tiersByGoal sync.Map // by goalKey, once turned
}

// New returns an engine that uses so many cores, and keeps its tables and fringes within so many bytes.
func New(cache *tablecache.Cache, jobs int, memory int64) *Engine {
	fringeNodes := min(maxFringe, memory/16/fringeBytes/int64(jobs))
	return &Engine{
		jobs: jobs, store: tables.NewStore(cache, jobs, memory-fringeNodes*fringeBytes*int64(jobs)),
		fringes: fringeStock{nodes: int(fringeNodes), spare: make([][2]fringe, jobs)},
	}
}

// Tables returns the store of the engine's tables.
func (e *Engine) Tables() *tables.Store { return e.store }

// Options limits and watches one search.
type Options struct {
	// Metric is what the path is shortest in, and the unit of all bounds. Empty means single-tile.
	Metric puzzle.Metric
	// Upper, if positive, is the length of a known solution. The search ends as soon as its bound
	// reaches it, with no moves, no error and a lower bound of Upper.
	Upper int
	// Shorten, if set, is told the nodes expected in each iteration, and returns a new Upper.
	Shorten   func(forecast int64) (upper int)
	NodeLimit int64 // on nodes examined; 0 means none
	Progress  func(work.Progress)
	// Every, if set, is called with each shortest path in turn.
	Every func([]puzzle.Move)
	// Farm, if set, searches the subtrees of large iterations.
	Farm Farm
	// Resume is a state that a search of the same problem has saved, or zero. If that search had other
	// tables or pruning rules, only its bound is kept.
	Resume checkpoint.State
	// Save, if set, is called after a second, then at intervals that grow to a quarter of a minute, and
	// when the search stops early.
	Save func(checkpoint.State)
}

// A Result is what a search found. Nodes beyond the bound are generated but never examined.
type Result struct {
	Moves      []puzzle.Move // nil unless it found a path
	LowerBound int
	work.Counters
}

// Solve returns a shortest path from start to goal, as single steps. The board must be small enough
// for the metric, and able to reach the goal. An error is the cause of an early stop, [work.ErrNodeLimit]
// or that of ctx, and the rest of the result still holds.
func (e *Engine) Solve(ctx context.Context, start, goal puzzle.Board, options Options) (Result, error) {
	e.busy.Add(1)
	defer e.busy.Add(-1)
	f := e.frameFor(goal, metricFor(options.Metric))
	s := &search{engine: e, tiers: f.tiers, Options: options, ctx: ctx, start: pattern.NewNode(start, goal, &f.turn)}
	if options.Farm != nil {
		width, _ := start.Shape().Size()
		s.task = Task{Width: width, Board: start.Tiles(), Goal: goal.Tiles(), Metric: cmp.Or(options.Metric, puzzle.SingleTile)}
	}
	s.run()
	if s.solved && options.Every != nil {
		s.list(func(path []byte) { options.Every(f.moves(int(s.start.Blank), path)) })
	}
	if s.err != nil && s.Save != nil {
		s.Save(s.state())
	}
	result := Result{LowerBound: s.bound, Counters: work.Counters{Examined: s.expanded.Load(), Expanded: s.expanded.Load(), Generated: s.generated.Load()}}
	if s.solved {
		result.Moves = f.moves(int(s.start.Blank), s.path)
		result.Examined++
	}
	return result, s.err
}
