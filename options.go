package slide

import (
	"slices"
	"time"

	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/internal/solve"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/search"
	"github.com/slide/slide/work"
)

// DefaultMemory is the memory budget of a [Solver] whose [Config] names none.
const DefaultMemory = 1 << 30

// Config says what a [Solver] may use. The zero Config uses all cores and leaves the disk alone.
type Config struct {
	// CacheDir is the folder where tables and the checkpoints of long searches are kept between runs.
	// If it is empty, tables live in memory only.
	CacheDir string
	// Jobs is the number of cores to use; 0 means all.
	Jobs int
	// Memory is the budget in bytes, for tables and searches together; 0 means DefaultMemory.
	Memory int64
	// Notify receives rare one-line messages: the cache cannot be written, a damaged table is being
	// rebuilt, another process is building a table that this one waits for, or a checkpoint is taken up.
	Notify func(message string)
}

// Options says what to solve for. The zero Options asks for the shortest path to [puzzle.Last] that the
// default effort finds.
type Options struct {
	// Goal is the board to reach, or a pattern to meet: see [puzzle.NewNamedBoard] and [puzzle.Board.Only].
	Goal puzzle.Board
	// Metric is how to count moves: single-tile by default. The multi-tile metric needs a rectangle.
	Metric puzzle.Metric
	// Effort is how long to work on shortening and proving a solution; the search for a first one goes on
	// beyond it. 0 means a minute on rectangles of up to 16 cells, and a second on other boards.
	Effort time.Duration
	// Optimal accepts only a solution that is proven shortest, however long that takes.
	Optimal bool
	// TimeLimit and NodeLimit stop the search; 0 means no limit. Nodes are those examined.
	TimeLimit time.Duration
	NodeLimit int64
	// Progress is called a few times a second during long work, by one goroutine at a time.
	Progress func(Progress)
	// Improved is called with each solution that the algorithm auto finds on the way, shorter than any before.
	// It must not change the moves, and should return at once.
	Improved func([]puzzle.Move)

	// Stages makes [Solver.Solve] work as a person does, a part of a rectangle at a time. The effort is shared among the stages.
	Stages Staging
	// Explain makes [Solver.Verify] find the mistakes. That takes up to three quarters of the effort again.
	Explain bool

	// Algorithm chooses a textbook search instead of the fastest. The fields below apply only then,
	// and [search.Options] gives their defaults.
	Algorithm search.Algorithm
	// Heuristic names a built-in heuristic, and Estimator is one of the caller's own. Set one at most.
	Heuristic  heuristic.Name
	Estimator  heuristic.Heuristic
	Weight     float64
	Order      string
	Duplicates search.Duplicates
	Ties       search.Ties
	GoalTest   search.GoalTest
	// DepthLimit is for [search.DLS], Width for [search.Beam], and Seed for the local searches.
	DepthLimit, Width int
	Seed              uint64
	// Cost says what a move costs. Optimal then asks for a solution that is proven cheapest.
	Cost search.Cost
	// NoCheck leaves it to the search to find out that a board is unsolvable.
	NoCheck bool
	Trace   func(search.Event)
}

// A Staging is a way to solve a rectangle a part at a time.
type Staging = solve.Staging

// The ways. Both work from the sides that are away from the blank's home.
const (
	ByRows   = solve.ByRows   // a row at a time, and then the last two together
	ByFringe = solve.ByFringe // a row and a column at a time, and then the last four cells
)

// FirstFound is the Effort that takes the first solution found.
const FirstFound time.Duration = -1

// Auto is the name of the default algorithm, which picks an engine to suit the board.
const Auto search.Algorithm = "auto"

// Progress is a snapshot of long work.
type Progress = work.Progress

func (o Options) searchOptions() search.Options {
	if !o.textbook() {
		return search.Options{}
	}
	return search.Options{
		Algorithm: o.Algorithm, Metric: o.Metric, Heuristic: o.Estimator, Weight: o.Weight, Order: o.Order, Duplicates: o.Duplicates,
		Ties: o.Ties, GoalTest: o.GoalTest, DepthLimit: o.DepthLimit, Width: o.Width, Seed: o.Seed, Cost: o.Cost, Trace: o.Trace,
	}
}

func (o Options) textbook() bool { return o.Algorithm != "" && o.Algorithm != Auto }

// Check says which option, if any, is unknown or does not apply. The error wraps [ErrInvalid].
func (o Options) Check() error {
	switch named := o.Heuristic != ""; {
	case o.TimeLimit < 0 || o.NodeLimit < 0:
		return solve.Invalid("a limit cannot be negative")
	case o.Metric.Check() != nil:
		return solve.Invalid("%v", o.Metric.Check())
	case o.Optimal && o.Effort != 0:
		return solve.Invalid("an optimal search takes as long as it must, so it has no effort: set a time limit instead")
	case o.Stages != "" && o.Stages != ByRows && o.Stages != ByFringe:
		return solve.Invalid("no stages are named %q: choose rows or fringe", o.Stages)
	case o.Stages != "" && (o.Optimal || o.textbook()):
		return solve.Invalid("stages are found by the algorithm auto, and the whole is not a shortest solution: ask for one or the other")
	case o.textbook() && o.Effort != 0:
		return solve.Invalid("an effort applies to the algorithm auto, not to %s", o.Algorithm)
	case !o.textbook():
		if named || o.Estimator != nil || o.Weight != 0 || o.Order != "" || o.Duplicates != "" || o.NoCheck || o.Trace != nil {
			return solve.Invalid("a heuristic, weight, order, rule for duplicates, trace or unchecked search " +
				"needs a textbook algorithm: set the algorithm to one such as astar")
		} else if o.Ties != "" || o.GoalTest != "" || o.DepthLimit != 0 || o.Width != 0 || o.Seed != 0 || o.Cost != "" {
			return solve.Invalid("a rule for ties, goal test, depth limit, width, seed or cost needs a textbook algorithm: set the algorithm to one that takes it")
		}
		return nil
	case named && o.Estimator != nil:
		return solve.Invalid("give a heuristic by name or your own, not both")
	case named && o.Heuristic != heuristic.SimilarityName && !slices.Contains(heuristic.Names(), o.Heuristic):
		return solve.Invalid("no heuristic is named %q: choose one of %v, or similarity", o.Heuristic, heuristic.Names())
	case o.Heuristic == heuristic.SimilarityName && o.Algorithm != search.Best:
		return solve.Invalid("similarity is a score for the algorithm best, not a distance that %s could use", o.Algorithm)
	}
	if err := o.searchOptions().Check(); err != nil {
		return solve.Invalid("%v", err)
	}
	if o.Heuristic != "" && o.Heuristic != heuristic.SimilarityName && !o.Algorithm.Informed() {
		return solve.Invalid("the algorithm %s takes no heuristic such as %s", o.Algorithm, o.Heuristic)
	}
	return nil
}
