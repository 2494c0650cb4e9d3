package solve

import (
	"cmp"
	"time"

	"github.com/slide/slide/internal/engine/exact"
	"github.com/slide/slide/internal/engine/tables/abstraction"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/search"
)

// The sizes of rectangle at which the plan changes.
const (
	instantCells = 9  // the exact engine takes microseconds
	smallCells   = 16 // it can be expected to solve any board at once
	// Up to this size a multi-tile proof is over too soon to be worth a checkpoint.
	briefMultiTileCells = 12
	// Up to this size the paths of first solutions take little memory.
	besideCells = 1024
	// Up to this size a search that keeps every node is likely to fit in memory beside others.
	storableCells = 10
)

// IsInstant reports whether the default algorithm solves any board of the shape in microseconds.
func IsInstant(shape *puzzle.Shape) bool { return shape.IsRectangle() && shape.Cells() <= instantCells }

// IsSmall reports whether any board of the shape can be expected to be proven at once.
func IsSmall(shape *puzzle.Shape) bool { return shape.IsRectangle() && shape.Cells() <= smallCells }

// An engine is a way to go about a job.
type engine int

const (
	textbookEngine engine = iota // an algorithm of package search
	exactEngine                  // the exact engine, and a first solution if that runs out
	anytimeEngine                // a first solution, and then shortening and proving
)

// A plan says how to do a job: with which engine, for how long, and beside others or alone.
type plan struct {
	engine     engine
	usesTables bool          // the exact engine takes the board
	effort     time.Duration // negative for no longer than it must, and 0 for as long as it takes
	saves      bool          // the exact engine's search may be long enough for checkpoints
	beside     bool          // a batch goes faster with one such job on each core
}

func (j *Job) plan() plan {
	shape := j.Board.Shape()
	p := plan{engine: anytimeEngine, usesTables: exact.Takes(shape, j.Metric), effort: cmp.Or(j.Effort, time.Second)}
	switch {
	case j.Textbook.Algorithm != "" || j.Every != nil && !p.usesTables && !j.Goal.IsPattern():
		small := cmp.Or(j.Textbook.Algorithm, search.IDAStar).Info().KeepsPath
		return plan{engine: textbookEngine, beside: j.Textbook.Trace == nil && (shape.Cells() <= storableCells || small)}
	case j.Stages != "" && IsSmall(shape):
		p.engine, p.effort = exactEngine, cmp.Or(j.Effort, time.Minute)
	case j.Stages != "":
	case j.Every != nil || IsInstant(shape) || IsSmall(shape) && j.Optimal:
		p.engine, p.effort = exactEngine, 0
	case IsSmall(shape) && p.effort > 0:
		p.engine, p.effort = exactEngine, cmp.Or(j.Effort, time.Minute)
	case j.Effort == 0 && j.hasExactTable():
		p.engine, p.effort = exactEngine, time.Minute
		if j.Optimal {
			p.effort = 0
		}
	}
	p.saves = j.Every == nil && (!IsSmall(shape) || j.Metric == puzzle.MultiTile && shape.Cells() > briefMultiTileCells)
	p.beside = IsSmall(shape) || p.engine == exactEngine && j.Goal.IsPattern() || j.Effort < 0 && shape.Cells() <= besideCells
	return p
}

// hasExactTable reports whether the goal is a pattern on a rectangle that names so little that one table can know it all.
func (j *Job) hasExactTable() bool {
	return j.Goal.IsPattern() && j.Board.Shape().IsRectangle() && abstraction.HasExactTable(j.Board.Shape(), j.Board.Kinds(j.Goal))
}

// RunsBeside reports whether a batch goes faster with this job done beside others, one for each core,
// than alone. Either way a search borrows the cores that are idle.
func (j *Job) RunsBeside() bool { return j.plan().beside }

// A Span says how long some work can be expected to take.
type Span int

// The spans.
const (
	Instant Span = iota // microseconds
	Quick               // milliseconds, once the tables are there
	Short               // at most about shortTime
	Long
)

// shortTime is the most that short work takes, and shortNodes what the slowest algorithms examine in that time on a board that is not large.
const (
	shortTime  = 2 * time.Second
	shortNodes = 1_000_000
)

// Span returns how long the job can be expected to take.
func (j *Job) Span() Span {
	p, shape := j.plan(), j.Board.Shape()
	switch plain := !j.Goal.IsPattern() && j.Stages == "" && !j.Explain; {
	case p.engine == exactEngine && j.Every == nil && IsInstant(shape) && plain:
		return Instant
	case p.engine == exactEngine && (plain || IsInstant(shape)) && IsSmall(shape) && !p.saves && (j.Every == nil || IsInstant(shape)):
		return Quick
	case j.TimeLimit > 0 && j.TimeLimit <= shortTime, j.NodeLimit > 0 && j.NodeLimit <= shortNodes && shape.Cells() <= exact.MaxCells,
		p.engine != textbookEngine && j.Every == nil && !j.Optimal && p.effort <= shortTime && (shape.IsRectangle() || shape.Cells() <= besideCells),
		p.engine == exactEngine && j.Every == nil && j.Metric != puzzle.MultiTile && (IsSmall(shape) && !j.Optimal || !j.Explain):
		return Short
	}
	return Long
}

// firstSolutionTime is more than a first solution takes on a small board, the beam's weights included.
const firstSolutionTime = 20 * time.Millisecond

// exactTime returns how long the exact engine has on a small board, or 0 for no end. It leaves room in the
// time limit for a first solution, which it finds last. One takes no nodes if it must, so those need no room.
func (j *Job) exactTime(p plan) time.Duration {
	if j.TimeLimit == 0 {
		return p.effort
	}
	limit := j.TimeLimit - min(j.TimeLimit/2, firstSolutionTime)
	return min(cmp.Or(p.effort, limit), limit)
}
