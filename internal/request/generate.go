package request

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"strings"
	"time"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/solve"
	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/scramble"
)

// GenerateOptions are a user's choices of boards to make.
type GenerateOptions struct {
	// Options give the goal, the limits, the metric and the key's notation. Without a Shape, boards have the goal's, or else are 3x3.
	Options
	Count int
	Seed  uint64
	// Names, if there are any, get Count boards each. A name's boards do not depend on the others.
	Names []string
	// Walk and Distance are numbers of moves in the Metric. With neither, the boards are uniform.
	Walk, Distance *int
	// Key asks for a shortest solution wherever one is quick to find.
	Key bool
	// Rarity is that of [scramble.Limits].
	Rarity int64
}

// A Generation is GenerateOptions that have been checked.
type Generation struct {
	// Progress, if set, hears of the solver's long work.
	Progress func(slide.Progress)

	options     GenerateOptions
	whole, goal puzzle.Board // the second is the part of the first that counts
	cells       []int        // of that part, or nil
	metric      puzzle.Metric
	style       notation.MoveStyle
}

// NewGeneration checks the options. Any error is the user's.
func NewGeneration(options GenerateOptions) (*Generation, error) {
	switch moves := cmp.Or(options.Walk, options.Distance); {
	case options.Walk != nil && options.Distance != nil:
		return nil, errors.New("a walk and a distance are two ways to make boards: choose one")
	case moves != nil && *moves < 1:
		return nil, errors.New("a walk or distance must be at least 1, since boards are never already solved")
	case options.Count < 1:
		return nil, errors.New("the count must be at least 1")
	case options.TimeLimit < 0 || options.NodeLimit < 0 || options.Rarity < 0:
		return nil, errors.New("a limit cannot be negative")
	}
	checked, err := New(options.Options)
	if err != nil {
		return nil, err
	}
	goal, err := checked.Goal()
	if err != nil {
		return nil, err
	}
	metric := cmp.Or(puzzle.Metric(options.Metric), puzzle.SingleTile)
	g := &Generation{options: options, goal: goal, metric: metric, style: checked.style}
	g.whole, _ = checked.wholeGoal() // the goal came from it
	if !checked.goals.part.isWhole() {
		g.cells, _ = checked.goals.part.cells(g.whole)
	}
	return g, nil
}

// GoalComment returns the line that must stand above the boards in plain text, if their goal is not the default.
func (g *Generation) GoalComment() string {
	row := Row{Goal: g.goal}
	if last, _ := g.goal.Shape().Goal(puzzle.Last); last.Equal(g.goal) && !g.goal.IsNamed() {
		return ""
	} else if IsGoalName(g.options.Goal) && g.cells == nil {
		row.GoalName = puzzle.GoalName(strings.ToLower(g.options.Goal))
	}
	return row.GoalComment()
}

// A Generated is one board that was made.
type Generated struct {
	// Name says whose it is, if there are names.
	Name        string
	Board, Goal puzzle.Board
	// Moves is a shortest solution in the Metric, or nil if none is known. Style is how to write it.
	Moves  []puzzle.Move
	Metric puzzle.Metric
	Style  notation.MoveStyle
}

// Boards yields the boards, each as soon as it is ready. An error ends them: it wraps
// [scramble.ErrImpossible] if the request is refused, and [scramble.ErrStopped] at a limit.
func (g *Generation) Boards(ctx context.Context, solver *slide.Solver) iter.Seq2[Generated, error] {
	o := g.options
	generator, err := scramble.NewIn(g.metric, g.whole, o.Seed, solver)
	if err != nil {
		return func(yield func(Generated, error) bool) { yield(Generated{}, err) }
	}
	if g.cells != nil {
		generator.Only(g.cells)
	}
	generator.Limits = scramble.Limits{Time: time.Duration(o.TimeLimit), Nodes: o.NodeLimit, Memory: o.Memory, Rarity: o.Rarity}
	generator.Progress = g.Progress
	if len(o.Names) == 0 {
		return g.boardsFor(ctx, generator, "")
	}
	return func(yield func(Generated, error) bool) {
		for _, name := range o.Names {
			generator.Reseed(scramble.SeedFor(o.Seed, notation.FoldName(name)))
			for made, err := range g.boardsFor(ctx, generator, name) {
				if errors.Is(err, scramble.ErrStopped) {
					err = fmt.Errorf("%w for %q", err, name)
				}
				if !yield(made, err) || err != nil {
					return
				}
			}
		}
	}
}

func (g *Generation) boardsFor(ctx context.Context, generator *scramble.Generator, name string) iter.Seq2[Generated, error] {
	o := g.options
	boards := generator.Uniform(ctx, o.Count)
	if o.Walk != nil {
		boards = generator.Walk(ctx, o.Count, *o.Walk)
	} else if o.Distance != nil {
		boards = generator.AtDistance(ctx, o.Count, *o.Distance)
	}
	return func(yield func(Generated, error) bool) {
		done := 0
		for board, err := range boards {
			made := Generated{Name: name, Board: board, Goal: g.goal, Metric: g.metric, Style: g.style}
			if err == nil && g.keyed() {
				made.Moves, err = generator.Solution(ctx, board)
			}
			if errors.Is(err, scramble.ErrStopped) {
				err = fmt.Errorf("%w, with %d of %d boards made", err, done, o.Count)
			}
			if !yield(made, err) || err != nil {
				return
			}
			done++
		}
	}
}

// Span returns how long making the boards can be expected to take.
func (g *Generation) Span() solve.Span {
	const shortSteps, shortProofs, shortDistance = 1 << 20, 100, 40
	o, shape := g.options, g.goal.Shape()
	steps := o.Count * max(shape.Cells(), *cmp.Or(o.Walk, new(0)))
	searches := g.keyed() && !solve.IsInstant(shape)
	quickProofs := o.Count <= shortProofs && solve.IsSmall(shape) && g.metric == puzzle.SingleTile && *cmp.Or(o.Distance, new(0)) <= shortDistance
	switch {
	case steps > shortSteps || searches && !quickProofs:
		return solve.Long
	case o.Count > 1 || searches && o.Distance != nil:
		return solve.Short
	}
	return solve.Quick
}

// keyed reports whether the boards get solutions. That depends on the request alone, and not on a
// clock, so that a key repeats as its boards do.
func (g *Generation) keyed() bool {
	const smallShape, shortWalk = 9, 30
	o, shape := g.options, g.goal.Shape()
	return o.Key && (o.Distance != nil || o.Walk != nil && *o.Walk <= shortWalk && g.metric == puzzle.SingleTile ||
		shape.Cells() <= smallShape || solve.IsSmall(shape))
}
