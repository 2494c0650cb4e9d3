package experiment

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/slide/slide"
	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/search"
	"github.com/slide/slide/work"
)

// The limits on each run of a [Comparison] whose contender sets none.
const (
	DefaultNodeLimit = 10_000_000
	DefaultTimeLimit = 10 * time.Second
)

// A Contender is one way to search.
type Contender struct {
	Name string
	// Options chooses the algorithm, the heuristic and the limits. Its Goal is ignored.
	Options slide.Options
	// MaxDistance, unless it is 0, keeps the contender from boards further than this from the goal.
	MaxDistance int
}

// Textbook returns the contenders of the classic experiment on the 8-puzzle: iterative deepening,
// as far as it takes milliseconds a board, and A* with each of the two first heuristics.
func Textbook() []Contender {
	return []Contender{
		{Name: "ids", Options: slide.Options{Algorithm: search.IDS}, MaxDistance: 20},
		{Name: "astar misplaced", Options: slide.Options{Algorithm: search.AStar, Heuristic: heuristic.MisplacedName}},
		{Name: "astar manhattan", Options: slide.Options{Algorithm: search.AStar, Heuristic: heuristic.ManhattanName}},
	}
}

// A Comparison gives every contender the same boards.
type Comparison struct {
	Goal       puzzle.Board
	Contenders []Contender
	Cases      []Case
	// Progress, if set, is called before each run with the trial so far and the share of all runs done.
	Progress func(trial Trial, done float64)
}

// A Trial is one contender's work on the boards at one distance.
type Trial struct {
	Contender Contender
	Distance  int
	// Runs has a run for each board, unless the comparison was interrupted or LeftOut says why it has none.
	Runs    []Run
	LeftOut string
}

// A Run is one contender's work on one board. Its Status is Solved, or Stopped by a limit.
type Run struct {
	// Label, Board and Distance are those of its [Case].
	Label    string
	Board    puzzle.Board
	Distance int
	slide.Result
}

// Check reports, with an error that wraps [slide.ErrInvalid], a contender that cannot search for the goal.
// It also has the solver prepare each heuristic, so that no run is charged for that.
func (c Comparison) Check(ctx context.Context, solver *slide.Solver) error {
	if c.Goal.IsPattern() {
		return errPattern
	}
	for _, contender := range c.Contenders {
		options := contender.Options
		options.Goal, options.TimeLimit = c.Goal, 0
		if _, err := solver.Solve(ctx, c.Goal, options); err != nil {
			return fmt.Errorf("%s: %w", contender.Name, err)
		}
	}
	return context.Cause(ctx)
}

// Run returns a trial for each distance and contender, nearest first and [UnknownDistance] last.
// Runs take turns, so that they do not disturb each other's times. A contender that reaches a limit on all of five
// or more boards at one distance is left out at greater ones.
// If ctx ends, Run returns the runs that were over, and its cause.
func (c Comparison) Run(ctx context.Context, solver *slide.Solver) ([]Trial, error) {
	if err := c.Check(ctx, solver); err != nil {
		return nil, err
	}
	groups := map[int][]Case{}
	for _, one := range c.Cases {
		groups[one.Distance] = append(groups[one.Distance], one)
	}
	unknownLast := func(a, b int) int { return cmp.Compare(uint(a), uint(b)) }

	var trials []Trial
	leftOut := make([]string, len(c.Contenders))
	done := 0
	for _, distance := range slices.SortedFunc(maps.Keys(groups), unknownLast) {
		for i, contender := range c.Contenders {
			if contender.MaxDistance > 0 && distance > contender.MaxDistance && leftOut[i] == "" {
				leftOut[i] = fmt.Sprintf("too slow beyond distance %d", contender.MaxDistance)
			}
			trial := Trial{Contender: contender, Distance: distance, LeftOut: leftOut[i]}
			if trial.LeftOut == "" {
				if err := c.hold(ctx, solver, &trial, groups[distance], done); err != nil {
					if len(trial.Runs) > 0 {
						trials = append(trials, trial)
					}
					return trials, err
				}
				if len(trial.Runs) >= hopeless && trial.count(reachedLimit) == len(trial.Runs) {
					leftOut[i] = fmt.Sprintf("it finished no board at distance %d", distance)
				}
			}
			trials = append(trials, trial)
			done += len(groups[distance])
		}
	}
	return trials, nil
}

// hopeless is the fewest boards on which a contender must fail, at one distance, to be given up.
const hopeless = 5

// reachedLimit tells a run that was too much work from one that gave up, as a local search may within microseconds.
func reachedLimit(r Run) bool {
	return errors.Is(r.Stop, work.ErrNodeLimit) || errors.Is(r.Stop, work.ErrTimeLimit) || errors.Is(r.Stop, work.ErrMemoryLimit)
}

// hold adds to trial a run on each case. The comparison has done that many runs before.
func (c Comparison) hold(ctx context.Context, solver *slide.Solver, trial *Trial, cases []Case, done int) error {
	options := trial.Contender.Options
	options.Goal = c.Goal
	options.NodeLimit = cmp.Or(options.NodeLimit, DefaultNodeLimit)
	options.TimeLimit = cmp.Or(options.TimeLimit, DefaultTimeLimit)
	for i, one := range cases {
		if c.Progress != nil {
			c.Progress(*trial, float64(done+i)/float64(len(c.Cases)*len(c.Contenders)))
		}
		result, err := solver.Solve(ctx, one.Board, options)
		switch {
		case ctx.Err() != nil:
			return context.Cause(ctx)
		case err != nil:
			return fmt.Errorf("%s: %w", trial.Contender.Name, err)
		case result.Status == slide.Unsolvable:
			return fmt.Errorf("%w: %v cannot reach the goal: %s", slide.ErrInvalid, one.Board, result.Reason)
		}
		trial.Runs = append(trial.Runs, Run{one.Label, one.Board, one.Distance, result})
	}
	return nil
}
