package request

import (
	"github.com/slide/slide"
	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
)

// An Input is one board to answer, or the reason why some text was not one.
type Input struct {
	notation.Entry
	// Index is the board's place in its batch, from 0.
	Index int
	// Source names where the board was read.
	Source string
	Err    error
}

// A Status is the answer to an Input in one word.
type Status string

// The statuses: those of a search, and two that need none.
const (
	Solved            = Status(slide.Solved)
	Unsolvable        = Status(slide.Unsolvable)
	Stopped           = Status(slide.Stopped)
	Solvable   Status = "solvable"
	Invalid    Status = "invalid"
)

// A Row is the answer to one Input.
type Row struct {
	// Index is that of the Input.
	Index int
	Label string
	// Board and Goal are zero if the input could not be read.
	Board, Goal puzzle.Board
	// GoalName is empty if the goal was given as a board.
	GoalName puzzle.GoalName
	Status   Status
	Reason   string
	// Reachable lists the named goals that an unsolvable board does reach, and Swap holds the two
	// tiles whose exchange would make it solvable, if two will do.
	Reachable []puzzle.GoalName
	Swap      []int
	// Result is set if there was a search. Style is how to write its moves.
	Result slide.Result
	Style  notation.MoveStyle
	// Textbook is true if the user chose the algorithm.
	Textbook bool
	// Solutions is nil unless all shortest solutions were asked for. It holds the first MaxListed.
	Solutions [][]puzzle.Move
	// Workers is nil unless a cluster was used. It counts those present when the search ended.
	Workers *int
}

// Searched reports whether the row has a Result. A board may be found unsolvable with or without one.
func (r *Row) Searched() bool {
	return r.Status == Solved || r.Status == Stopped || r.Result.Examined > 0
}

// AppendMoves appends a path from the row's board, in the row's style.
func (r *Row) AppendMoves(text []byte, moves []puzzle.Move) []byte {
	return notation.AppendMovesIn(text, r.Board, moves, r.Style, r.Result.Metric)
}

// AppendWholeMoves is AppendMoves for people, who count as the metric does.
func (r *Row) AppendWholeMoves(text []byte, moves []puzzle.Move) []byte {
	return notation.AppendWholeMoves(text, r.Board, moves, r.Style, r.Result.Metric)
}

// AppendReason appends the Reason and, for an unsolvable board, what can be done about it.
func (r *Row) AppendReason(text []byte, separator string) []byte {
	text = append(text, r.Reason...)
	if r.Status != Unsolvable || r.Board.IsPattern() {
		return text
	}
	if r.Swap != nil {
		text = puzzle.AppendLabel(append(append(text, separator...), "Swapping tiles "...), r.Swap[0])
		text = puzzle.AppendLabel(append(text, " and "...), r.Swap[1])
		text = append(text, " makes it solvable"...)
	}
	text = append(text, separator...)
	if len(r.Reachable) == 0 {
		return append(text, "It reaches none of the named goals"...)
	}
	text = append(text, "It can reach goal "...)
	for i, name := range r.Reachable {
		if i > 0 {
			text = append(text, " or "...)
		}
		text = append(text, name...)
	}
	return text
}

// refuse marks the row of a well-formed board that cannot be served.
func (r *Row) refuse(input Input, cause error) {
	r.Status = Invalid
	r.Reason = (&notation.Error{Name: input.Source, Line: input.Line, Cause: cause}).Error()
}
