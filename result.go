package slide

import (
	"errors"
	"time"

	"github.com/slide/slide/internal/solve"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/search"
)

// A Status is the outcome of a search.
type Status string

// The three outcomes. Reaching a limit never proves a board unsolvable.
const (
	Solved     Status = "solved"
	Unsolvable Status = "unsolvable"
	Stopped    Status = "stopped"
)

// ErrNotProven stops a search that was asked for a shortest solution, and has one that it cannot prove.
var ErrNotProven = errors.New("the solution found is not proven shortest")

// A Stage is one part of a solution: its Aim in words, the Goal that it meets, its Moves and their Length, and the Board after them.
type Stage = solve.Stage

// A Result is what a [Solver] found out about one board.
type Result struct {
	Status Status
	// Reason says why the board is unsolvable or the search stopped.
	Reason string
	// Stop is that reason as an error, if the search stopped: one of the limits of package work, [ErrNotProven],
	// or the cause of the context's end. Test it with [errors.Is].
	Stop error
	// Goal is the board that was searched for.
	Goal puzzle.Board
	// Moves leads from the board to Goal, or to Closest if that is set. It has been replayed.
	Moves []puzzle.Move
	// Length is that of Moves in the Metric, which is also the unit of LowerBound.
	Length int
	Metric puzzle.Metric
	// Cost is what Moves costs, where each costs as MoveCost says. By default that is their Length.
	Cost     float64
	MoveCost search.Cost
	// Stages holds the parts of Moves, if they were asked for. The whole is then never called Optimal.
	Stages []Stage
	// Closest is the board that [search.Best] or a local search had in hand when it was stopped.
	Closest puzzle.Board
	// Count is the number of shortest solutions that [Solver.All] found.
	Count int64
	// Optimal is true only if Moves is proven shortest or, where moves have costs, cheapest.
	Optimal bool
	// LowerBound is a length that no solution is shorter than.
	LowerBound int
	// Algorithm and Heuristic name what did the search.
	Algorithm, Heuristic string
	// Examined counts the nodes tested against the goal, Expanded those whose successors were made,
	// and Generated those successors.
	Examined, Expanded, Generated int64
	// Peaks say how large a textbook algorithm grew, and Memory is the most bytes that its structures took.
	search.Peaks
	Memory  int64
	Elapsed time.Duration

	unproven error // what ended the proof of a solution that stands without one
}

// HasPath reports whether Moves leads to the goal, as it may although the search was stopped.
func (r *Result) HasPath() bool { return r.Status == Solved || len(r.Moves) > 0 && r.Closest.IsZero() }
