// Package solve does one job with the engines: a plan (plan.go) says which, and with what share of time and
// memory (memory.go), and an incumbent (incumbent.go) holds the best path, the bound and the work done.
// The shares add up to no more than the budget.
package solve

import (
	"context"
	"fmt"
	"path/filepath"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/internal/engine/beam"
	"github.com/slide/slide/internal/engine/exact"
	"github.com/slide/slide/internal/engine/tables/tablecache"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/search"
	"github.com/slide/slide/work"
)

// A Job is one board to solve. Its fields are those of slide.Options, with no defaults left to fill in but for Effort.
type Job struct {
	Board, Goal puzzle.Board
	Metric      puzzle.Metric
	Effort      time.Duration
	Optimal     bool
	TimeLimit   time.Duration
	NodeLimit   int64
	Progress    func(work.Progress)
	Improved    func([]puzzle.Move)
	// Textbook has an Algorithm if one of package search is to run, with the Heuristic named unless it has its own.
	Textbook  search.Options
	Heuristic heuristic.Name
	// Every, if set, is called with each shortest solution. Known, if not nil, is a solution to start from.
	Every func([]puzzle.Move)
	Known []puzzle.Move
	// Stages, if set, has the board solved a part at a time. Explain says that [Solver.Explain] will follow.
	Stages  Staging
	Explain bool
}

// A Solver keeps what its jobs share. It is safe for concurrent use.
type Solver struct {
	jobs         int
	budget, lent int64 // for tables and searches together; and, if positive, for each search apart from that
	exact        *exact.Engine
	farm         exact.Farm
	heuristics   *recent[madeHeuristic]
	patterns     *recent[*patternTiers]
	checkpoints  *checkpoints
	reserved     *semaphore.Weighted // the parts of the memory that searches have set aside
}

// New returns a Solver with so many cores and bytes. If dir is empty, it leaves the disk alone.
func New(dir string, jobs int, memory int64, notify func(string)) *Solver {
	s := &Solver{
		jobs: jobs, budget: memory, exact: exact.New(tablecache.New(dir, jobs, notify), jobs, tableMemory(memory)),
		heuristics: new(recent[madeHeuristic]), patterns: new(recent[*patternTiers]),
		checkpoints: &checkpoints{notify: notify}, reserved: semaphore.NewWeighted(memoryParts),
	}
	if dir != "" {
		s.checkpoints.dir = filepath.Join(dir, "checkpoints")
	}
	return s
}

// Lend returns a Solver for the requests of others. It uses the tables of s, but keeps no checkpoints,
// and gives each search at most so many bytes, and so many cores for shortening.
func (s Solver) Lend(jobs int, memory int64) *Solver {
	s.jobs, s.lent = max(1, min(jobs, s.jobs)), max(1, memory)
	return s.withoutCheckpoints()
}

func (s Solver) withoutCheckpoints() *Solver {
	s.checkpoints = new(checkpoints)
	return &s
}

// WithFarm returns s, but that it has the large iterations of the exact engine searched elsewhere.
// The node limit is then checked only as reports come in.
func (s Solver) WithFarm(farm exact.Farm) *Solver {
	s.farm = farm
	return &s
}

// Exact returns the engine that holds the tables.
func (s *Solver) Exact() *exact.Engine { return s.exact }

// Close deletes the checkpoints of the long searches that finished, unless one was stopped.
func (s *Solver) Close() error { return s.checkpoints.close() }

// Solve does a job. An error means that its options do not suit its board.
func (s *Solver) Solve(ctx context.Context, j *Job) (Outcome, error) {
	p := j.plan()
	if j.Metric == puzzle.MultiTile && !p.usesTables && j.Textbook.Algorithm == "" && !j.Goal.IsPattern() && (j.Optimal || j.Every != nil) {
		return Outcome{}, fmt.Errorf("in the multi-tile metric, solutions are proven shortest only up to %d cells", exact.MaxMultiTileCells)
	}
	if j.Stages != "" && !j.Board.Shape().IsRectangle() {
		return Outcome{}, fmt.Errorf("stages need a rectangle, and this is a %v board", j.Board.Shape())
	}
	memory, release := s.reserve(ctx, j, p)
	defer release()
	if j.TimeLimit > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeoutCause(ctx, j.TimeLimit, work.ErrTimeLimit)
		defer cancel()
	}
	return s.run(ctx, j, p, memory)
}

func (s *Solver) run(ctx context.Context, j *Job, p plan, memory int64) (Outcome, error) {
	floor, stop := lowerBound(ctx, j)
	r := &run{solver: s, job: j, plan: p, best: newIncumbent(j, floor), memory: memory}
	if j.Known != nil {
		r.best.Offer(j.Known, "")
	}
	switch {
	case stop != nil || j.Known != nil && r.best.gap() <= 0: // it is its own proof
	case j.Stages != "":
		return r.inStages(ctx)
	case p.engine == textbookEngine:
		outcome, err := r.textbook(ctx)
		if outcome.Found || outcome.Stop != nil {
			outcome.LowerBound = max(outcome.LowerBound, floor)
		}
		return outcome, err
	case j.Every != nil && j.Goal.IsPattern():
		return r.listPattern(ctx), nil
	case j.Every != nil:
		outcome := r.searchTables(ctx, exact.Options{NodeLimit: j.NodeLimit})
		outcome.LowerBound = max(outcome.LowerBound, floor)
		return outcome, nil
	case p.engine == exactEngine:
		stop = r.exactThenFirst(ctx)
	default:
		stop = r.anytime(ctx)
	}
	return r.best.outcome(stop), nil
}

// A run is a job in progress.
type run struct {
	solver *Solver
	job    *Job
	plan   plan
	best   *incumbent
	memory int64

	shortener  *beam.Shortener // made when first needed
	lastProof  int64           // the nodes that the last exact search took
	lastBudget int64           // and those that it was allowed
}

func (r *run) shorten() *beam.Shortener {
	if r.shortener == nil {
		r.shortener = beam.New(r.job.Board, r.job.Goal, r.best, beam.Config{Metric: r.job.Metric, Jobs: r.solver.jobs, Memory: r.memory})
	}
	return r.shortener
}

// lowerBound returns the one that takes no search among boards. On a large shape that is not a rectangle each misplaced
// tile takes one among cells, which adds up to seconds in a huge maze, so there it obeys ctx. The sum so far is still a bound.
func lowerBound(ctx context.Context, j *Job) (bound int, stop error) {
	if hasQuickDistances(j.Board.Shape()) {
		return j.Board.LowerBound(j.Goal, j.Metric), nil
	}
	if j.Goal.IsPattern() {
		return j.Board.Kinds(j.Goal).Misplaced(j.Board), nil
	}
	homes := j.Goal.Places()
	for cell, tile := range j.Board.Tiles() {
		if ctx.Err() != nil {
			return bound, context.Cause(ctx)
		}
		if tile != puzzle.Blank {
			bound += j.Board.Shape().Distance(cell, homes[tile])
		}
	}
	return bound, nil
}

func hasQuickDistances(shape *puzzle.Shape) bool {
	return shape.IsRectangle() || shape.Cells() <= puzzle.MappedCells
}
