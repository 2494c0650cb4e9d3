// Package search holds the textbook search algorithms, on any shape and with any heuristic. A result is
// marked optimal only where the algorithm, its weight and its heuristic together guarantee that.
//
// The algorithms are rows of a table (table.go), and there are few loops. Breadth-first, depth-first, uniform-cost, A*,
// weighted A*, greedy and the 1990 best-first search differ only in which node they take next (astar.go,
// best.go). Depth-limited search, iterative deepening and IDA* differ only in their bounds (idastar.go). The others have
// a file each. All count nodes the same way, obey the same limits, and can report each step to a trace.
package search

import (
	"context"
	"errors"

	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/work"
)

// The limits that can stop a search, besides the end of its context.
var (
	ErrNodeLimit   = work.ErrNodeLimit
	ErrMemoryLimit = work.ErrMemoryLimit
)

// Why an algorithm may give up. None of these shows that there is no solution.
var (
	ErrInfinite   = errors.New("the heuristic's estimate is infinite on every path that is left")
	ErrDepthLimit = errors.New("the search was cut off at the depth limit")
	ErrEmptyBeam  = errors.New("every successor of the beam had been in it before")
	ErrStuck      = errors.New("the search is stuck: no move leads to a lower estimate")
	ErrFrozen     = errors.New("the search is stuck: its temperature has fallen to nothing")
)

// Counters measure the work of a search.
type Counters = work.Counters

// Peaks measure how large a search grew.
type Peaks struct {
	// MaxDepth is the most moves from a root to a node that was kept.
	MaxDepth int64
	// MaxFrontier is the most nodes that waited to be examined at once, and Stored the most that were held, waiting or not.
	MaxFrontier, Stored int64
}

// A Result is what a search found. If Found is false and Stop is nil, there is no solution.
type Result struct {
	Found bool
	// Stop is why the search ended early: one of this package's errors, or the cause of the context's end.
	Stop error
	// Moves leads to the goal if Found is true, and otherwise to Closest if there is one.
	Moves []puzzle.Move
	// Optimal is true only if no solution is shorter than Moves or, where moves have costs, cheaper.
	Optimal bool
	// LowerBound is a length that the search has shown no solution to be shorter than.
	LowerBound int
	// Closest is the board that Best or a local search had in hand when it stopped.
	Closest puzzle.Board
	Counters
	Peaks Peaks
	// Memory is the most bytes that the search's own structures took.
	Memory int64
}

// Run searches for a path from start to goal. It does not ask first whether there is one: see
// [puzzle.Board.CanReach]. If the goal is a pattern and the search minds no costs, a state is a board as [puzzle.Board.Masked]
// shows it, so tiles that the goal does not tell apart make no new states. An error means that the options do
// not fit each other or the boards.
func Run(ctx context.Context, start, goal puzzle.Board, options Options) (Result, error) {
	s, err := newSearcher(ctx, start, goal, options)
	if err != nil {
		return Result{}, err
	}
	s.Algorithm.Info().run(s)
	s.result.Optimal = s.result.Found && s.exact
	if s.result.Optimal && s.Cost == UnitCost {
		s.result.LowerBound = len(s.result.Moves)
	}
	s.result.Moves = s.steps(s.result.Moves)
	return s.result, nil
}
