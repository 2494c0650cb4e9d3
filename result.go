package slide

import (
	"time"

	"github.com/slide/slide/puzzle"
)

// A Status is the outcome of a search.
type Status string

// The three outcomes. Reaching a limit never proves a board unsolvable.
const (
	Solved     Status = "solved"
	Unsolvable Status = "unsolvable"
	Stopped    Status = "stopped"
)

// A Result is what a [Solver] found out about one board.
type Result struct {
	Status Status
	// Reason says why the board is unsolvable or the search stopped.
	Reason string
	// Goal is the board that was searched for.
	Goal puzzle.Board
	// Moves leads from the board to Goal, or to Closest if that is set. It has been replayed.
	Moves []puzzle.Move
	// Length is that of Moves in the Metric, which is also the unit of LowerBound.
	Length int
	Metric puzzle.Metric
	// Closest is the board that [search.Best] had in hand when it was stopped.
	Closest puzzle.Board
	// Count is the number of shortest solutions that [Solver.All] found.
	Count int64
	// Optimal is true only if Moves is proven shortest.
	Optimal bool
	// LowerBound is a length that no solution is shorter than.
	LowerBound int
	// Algorithm and Heuristic name what did the search.
	Algorithm, Heuristic string
	// Examined counts the nodes tested against the goal, Expanded those whose successors were made,
	// and Generated those successors.
	Examined, Expanded, Generated int64
	// Memory is the most bytes that a textbook algorithm's structures took.
	Memory  int64
	Elapsed time.Duration
}
