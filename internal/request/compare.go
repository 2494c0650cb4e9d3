package request

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/slide/slide"
	"github.com/slide/slide/experiment"
	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/internal/solve"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/scramble"
	"github.com/slide/slide/search"
)

// The boards of a comparison that is given none.
const (
	DefaultCompareDistances = "2-24:2"
	DefaultCompareCount     = 100
)

const (
	// MaxCompareRuns bounds the memory that the results of a comparison take.
	MaxCompareRuns = 1_000_000
	maxDistance    = 10_000
	// OwnName stands for the user's heuristic.
	OwnName heuristic.Name = "program"
)

// CompareOptions are a user's choices for a comparison, beside its [Options]. The zero value of each, but Seed, is its default.
type CompareOptions struct {
	// Every algorithm is tried with every heuristic and weight that it can take.
	Algorithms, Heuristics []string
	Weights                []float64
	// Own adds a heuristic of the user's, which is to be given to [Comparison.Run].
	Own bool
	// Distances, Count and Seed say which boards to make. Distances is a list such as "4,8,10-20:2".
	// The local searches take the Seed too.
	Distances string
	Count     int
	Seed      uint64
	// Memory, unless it is 0, bounds the bytes spent on making boards, and those of the solutions kept.
	Memory int64
}

// A Comparison is CompareOptions that have been checked.
type Comparison struct {
	// Progress, if set, hears what is being done and what share of that step is finished.
	Progress func(doing string, done float64)

	options    CompareOptions
	contenders []experiment.Contender
	distances  []int
}

// NewComparison checks the options. Any error is the user's.
func NewComparison(shared Options, options CompareOptions) (c *Comparison, err error) {
	common, err := shared.library()
	if err != nil {
		return nil, err
	} else if options.Count < 0 || options.Count > MaxCompareRuns {
		return nil, fmt.Errorf("the count of boards must be from 1 to %d", MaxCompareRuns)
	}
	options.Count = cmp.Or(options.Count, DefaultCompareCount)
	c = &Comparison{options: options, Progress: func(string, float64) {}}
	if c.distances, err = parseDistances(cmp.Or(options.Distances, DefaultCompareDistances)); err != nil {
		return nil, err
	}
	if c.contenders, err = options.contenders(); err != nil {
		return nil, err
	}
	share(c.contenders, common, options.Seed)
	for _, contender := range c.contenders {
		if err := withOwn(contender.Options, heuristic.Func(func(puzzle.Board) int { return 0 })).Check(); err != nil {
			return nil, err
		}
	}
	return c, nil
}

// parseDistances returns the distances of a list, ascending and once each.
func parseDistances(list string) ([]int, error) {
	var distances []int
	for item := range strings.SplitSeq(list, ",") {
		span, stride, hasStride := strings.Cut(item, ":")
		from, to, isRange := strings.Cut(span, "-")
		if !isRange {
			to = from
		}
		if !hasStride {
			stride = "1"
		}
		number := func(text string) int { // what is no number becomes 0 or huge, and so is refused
			n, _ := strconv.Atoi(strings.TrimSpace(text))
			return n
		}
		first, last, step := number(from), number(to), number(stride)
		if first < 1 || last < first || step < 1 || max(last, step) > maxDistance {
			return nil, fmt.Errorf("%.24q is not a distance from 1 to %d, or a range like 10-20 or 2-24:2", item, maxDistance)
		}
		for distance := first; distance <= last; distance += step {
			distances = append(distances, distance)
		}
		slices.Sort(distances)
		distances = slices.Compact(distances)
	}
	return distances, nil
}

// withOwn returns options with own in the place that its name holds, if it has one.
func withOwn(options slide.Options, own heuristic.Heuristic) slide.Options {
	if options.Heuristic == OwnName {
		options.Heuristic, options.Estimator = "", own
	}
	return options
}

// Span returns how long the comparison can be expected to take on the boards that it makes.
func (c *Comparison) Span(goal puzzle.Board) solve.Span {
	const classicDistance, classicRuns = 24, 3600
	if c.options.IsClassic() && c.contenders[0].Options.Duplicates == "" && c.contenders[0].Options.Cost.IsUnit() &&
		solve.IsInstant(goal.Shape()) && slices.Max(c.distances) <= classicDistance && c.Runs(0) <= classicRuns {
		return solve.Short
	}
	return solve.Long
}

// Runs returns the most runs on so many boards or, with none, on those that it makes.
func (c *Comparison) Runs(boards int) int64 {
	return int64(len(c.contenders)) * cmp.Or(int64(boards), int64(c.options.Count)*int64(len(c.distances)))
}

// Run compares the contenders on the boards of rows, which must be solvable and lead to goal, or with no
// rows on boards that it makes. With an error it also returns the trials that were held.
// If the boards are too hard to make, the error wraps [scramble.ErrStopped].
func (c *Comparison) Run(ctx context.Context, solver *slide.Solver, goal puzzle.Board, rows []Row, own heuristic.Heuristic) ([]experiment.Trial, error) {
	if runs := c.Runs(len(rows)); runs > MaxCompareRuns {
		return nil, fmt.Errorf("%w: that makes %d runs, and a comparison takes up to %d", slide.ErrInvalid, runs, MaxCompareRuns)
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var kept int64
	comparison := experiment.Comparison{Goal: goal, Progress: func(trial experiment.Trial, done float64) {
		if n := len(trial.Runs); n > 0 && c.options.Memory > 0 {
			kept += MoveBytes * int64(cap(trial.Runs[n-1].Moves))
			if kept > c.options.Memory {
				stop(search.ErrMemoryLimit)
			}
		}
		c.Progress(trial.Contender.Name, done)
	}}
	for _, contender := range c.contenders {
		contender.Options = withOwn(contender.Options, own)
		comparison.Contenders = append(comparison.Contenders, contender)
	}
	err := comparison.Check(ctx, solver)
	switch {
	case err != nil:
	case len(rows) > 0:
		comparison.Cases, err = c.measure(ctx, solver, rows)
	default:
		comparison.Cases, err = c.generate(ctx, solver, goal)
	}
	if err != nil {
		return nil, err
	}
	return comparison.Run(ctx, solver)
}

func (c *Comparison) measure(ctx context.Context, solver *slide.Solver, rows []Row) (cases []experiment.Case, err error) {
	cases = make([]experiment.Case, len(rows))
	for i, row := range rows {
		c.Progress("finding distances", float64(i)/float64(len(rows)))
		if cases[i], err = experiment.Measure(ctx, solver, row.Board, row.Goal); err != nil {
			return nil, err
		}
		cases[i].Label = row.Label
	}
	return cases, nil
}

// generate passes over a default distance that the shape does not have, but not one that the user named.
func (c *Comparison) generate(ctx context.Context, solver *slide.Solver, goal puzzle.Board) (cases []experiment.Case, _ error) {
	generator := scramble.New(goal, c.options.Seed, solver)
	generator.Limits.Memory = cmp.Or(c.options.Memory, generator.Limits.Memory)
	for i, distance := range c.distances {
		c.Progress("making boards", float64(i)/float64(len(c.distances)))
		made, err := experiment.Generate(ctx, generator, c.options.Count, distance)
		switch {
		case err != nil && !errors.Is(err, scramble.ErrImpossible):
			return nil, fmt.Errorf("making boards at distance %d: %w", distance, err)
		case len(made) == 0 && (c.options.Distances != "" || i == 0):
			return nil, fmt.Errorf("%w: no board is %d moves from the goal", slide.ErrInvalid, distance)
		}
		cases = append(cases, made...)
	}
	return cases, nil
}
