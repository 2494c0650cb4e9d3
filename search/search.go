// Package search holds the textbook search algorithms, on any shape and with any heuristic. A result is
// marked optimal only where the algorithm, its weight and its heuristic together guarantee that.
//
// The algorithms are rows of a table (table.go), and make three loops. Breadth-first, depth-first, A*,
// weighted A*, greedy and the 1990 best-first search differ only in which node they take next (astar.go,
// best.go). Iterative deepening and IDA* differ only in h (idastar.go). The third is bidirectional search.
// All count nodes the same way, obey the same limits, and can report each step to a trace.
package search

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/internal/machine"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/work"
)

// The limits that can stop a search, besides the end of its context.
var (
	ErrNodeLimit   = work.ErrNodeLimit
	ErrMemoryLimit = work.ErrMemoryLimit
)

// ErrInfinite stops IDA* when every path that is left has an infinite estimate, so that no bound would admit one.
var ErrInfinite = errors.New("the heuristic's estimate is infinite on every path that is left")

// Counters measure the work of a search.
type Counters = work.Counters

// A Result is what a search found. If Found is false and Stop is nil, there is no solution.
type Result struct {
	Found bool
	// Stop is why the search ended early: ErrNodeLimit, ErrMemoryLimit, ErrInfinite or the cause of the context's end.
	Stop error
	// Moves leads to the goal if Found is true, and otherwise to Closest if there is one.
	Moves []puzzle.Move
	// Optimal is true only if no solution is shorter than Moves.
	Optimal bool
	// LowerBound is a length that the search has shown no solution to be shorter than.
	LowerBound int
	// Closest is the board that Best had in hand when it was stopped.
	Closest puzzle.Board
	Counters
	// Memory is the most bytes that the search's own structures took.
	Memory int64
}

// Run searches for a path from start to goal. It does not ask first whether there is one: see
// [puzzle.Board.CanReach]. If the goal is a pattern, a state is a board as [puzzle.Board.Masked] shows it, so tiles
// that the goal does not tell apart make no new states. An error means that the options do not fit each other or the boards.
func Run(ctx context.Context, start, goal puzzle.Board, options Options) (Result, error) {
	s, err := newSearcher(ctx, start, goal, options)
	if err != nil {
		return Result{}, err
	}
	s.Algorithm.Info().run(s)
	s.result.Optimal = s.result.Found && s.exact
	if s.result.Optimal {
		s.result.LowerBound = len(s.result.Moves)
	}
	s.result.Moves = s.steps(s.result.Moves)
	return s.result, nil
}

// A searcher is what the algorithms share.
type searcher struct {
	Options
	result      Result
	ctx         context.Context
	given       puzzle.Board // the start, before it was masked
	start, goal puzzle.Board
	kinds       *puzzle.Kinds // nil unless the goal is a pattern
	multiTile   bool
	cursor      puzzle.Cursor         // the board in hand
	successors  [][]int               // for each cell, where the blank goes from there, in order
	incremental heuristic.Incremental // the heuristic, if it is one
	exact       bool                  // whether the first solution found is a shortest one
	trusted     bool                  // whether the heuristic is admissible for this very goal

	nextCheck, reported int64 // values of Examined
}

func newSearcher(ctx context.Context, start, goal puzzle.Board, options Options) (*searcher, error) {
	if start.IsZero() || goal.IsZero() || !start.Shape().Equal(goal.Shape()) {
		return nil, errors.New("the start and the goal must be boards of one shape")
	}
	if err := options.Check(); err != nil {
		return nil, err
	}
	s := &searcher{Options: options.withDefaults(goal), ctx: ctx, given: start, start: start.Masked(goal), goal: goal}
	s.cursor, s.multiTile = s.start.Cursor(), s.Metric == puzzle.MultiTile
	if goal.IsPattern() || start.IsPattern() {
		s.kinds = start.Kinds(goal)
		if err := s.kinds.Err(); err != nil {
			return nil, err
		}
	}
	made := heuristic.GoalOf(s.Heuristic)
	ownGoal := made.IsZero() || made.Equal(goal)
	if !ownGoal && (s.Every != nil || !made.Shape().Equal(goal.Shape())) {
		return nil, fmt.Errorf("the heuristic was made for the goal %v, not for %v", made, goal)
	}
	s.exact = ownGoal && s.guaranteesShortest()
	s.trusted = heuristic.IsAdmissible(s.Heuristic) && made.Equal(goal)
	if s.multiTile && s.Heuristic != nil {
		s.Heuristic = heuristic.MultiTile(s.Heuristic, start.Shape())
	}
	s.incremental, _ = s.Heuristic.(heuristic.Incremental)
	var err error
	s.successors, err = s.successorsOn(start.Shape())
	return s, err
}

// estimate returns h for the board in hand. An uninformed algorithm's h is zero.
func (s *searcher) estimate() float64 {
	if s.Heuristic == nil {
		return 0
	}
	return s.Heuristic.Estimate(s.cursor.Board())
}

// distance reads an estimate that is negative, or not a number, as zero. Either would let a long path
// reach the goal before a short one, though the heuristic never overestimates.
func distance(h float64) float64 {
	if h > 0 {
		return h
	}
	return 0
}

// generate makes a move on the board in hand, whose estimate is h, and returns the new estimate.
func (s *searcher) generate(move puzzle.Move, h float64) float64 {
	s.result.Generated++
	if s.incremental == nil {
		s.move(move.To)
		return s.estimate()
	}
	change := s.incremental.Change(s.cursor.Board(), move)
	s.cursor.Slide(move.To)
	return h + change
}

// move takes the blank of the board in hand to a cell that is one move away.
func (s *searcher) move(to int) {
	if !s.multiTile {
		s.cursor.Slide(to)
		return
	}
	s.slideLine(to)
}

func (s *searcher) slideLine(to int) {
	board := s.cursor.Board()
	for _, step := range board.Shape().AppendSteps(make([]puzzle.Move, 0, 8), board.Blank(), to, puzzle.MultiTile) {
		s.cursor.Slide(step.To)
	}
}

// steps returns a path as single steps. Within a search, a multi-tile move is one jump of the blank.
func (s *searcher) steps(path []puzzle.Move) (steps []puzzle.Move) {
	if !s.multiTile {
		return path
	}
	for _, jump := range path {
		steps = s.start.Shape().AppendSteps(steps, jump.From, jump.To, puzzle.MultiTile)
	}
	return steps
}

// examine tests the board in hand against the goal.
func (s *searcher) examine() (isGoal bool) {
	s.result.Examined++
	if s.kinds != nil {
		return s.kinds.Met(s.cursor.Board())
	}
	return s.cursor.Board().Blank() == s.goal.Blank() && s.cursor.Board().Equal(s.goal)
}

// mustStop checks the limits, given the memory in use, and records which one was reached.
func (s *searcher) mustStop(memory int64) bool {
	return (memory > s.result.Memory || s.result.Examined >= s.nextCheck) && s.checkLimits(memory)
}

// checkLimits is called when the memory grows, and otherwise after a number of nodes that takes a
// millisecond or so: fewer on large boards, and with a heuristic that may be slow.
func (s *searcher) checkLimits(memory int64) bool {
	machine.Yield()
	s.result.Memory = max(s.result.Memory, memory)
	interval := int64(16)
	if s.incremental != nil || s.Heuristic == nil {
		interval += int64(puzzle.MaxCells / len(s.successors))
	}
	s.nextCheck = min(s.result.Examined+interval, s.NodeLimit)
	if s.Progress != nil && s.result.Examined >= s.reported+1<<20 {
		s.reported = s.result.Examined
		s.Progress(s.result.LowerBound, s.result.Counters)
	}
	switch {
	case s.result.Examined >= s.NodeLimit:
		s.result.Stop = ErrNodeLimit
	case memory > s.MemoryLimit:
		s.result.Stop = ErrMemoryLimit
	case s.ctx.Err() != nil:
		s.result.Stop = context.Cause(s.ctx)
	default:
		return false
	}
	return true
}

// hasShownEnough reports whether no solution can be shorter than was asked for.
func (s *searcher) hasShownEnough() bool {
	return 0 < s.ShorterThan && s.ShorterThan <= s.result.LowerBound
}

// prove records that no solution has an f below the given one, if the search is exact.
func (s *searcher) prove(f float64) {
	const rounding = 1e-9 // what adding up decimals may have added
	if s.exact && f > float64(s.result.LowerBound) && f < math.MaxInt32 {
		s.result.LowerBound = int(math.Ceil(f - rounding))
	}
}
