package notation

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/slide/slide/puzzle"
)

// The limits of one solution. They leave room for a path on the largest board.
const (
	MaxSolutionBytes = 64 << 20
	MaxSolutionMoves = 1 << 24
)

var errTooManyMoves = fmt.Errorf("the solution is too long: the limit is %d moves", MaxSolutionMoves)

// A Reading is what a solution's text means in one style.
type Reading struct {
	Style MoveStyle
	// Moves is the path. If Fault is set, it ends with the first move that cannot be made, which
	// [puzzle.Board.Apply] refuses.
	Moves []puzzle.Move
	// Fault says why the last move cannot be made. It is empty if all are legal.
	Fault string
	// End is the board after the legal moves.
	End puzzle.Board
}

// Reaches reports whether the moves are legal and end at goal.
func (r Reading) Reaches(goal puzzle.Board) bool { return r.Fault == "" && r.End.Equal(goal) }

// A Solution holds the readings of one text. Letters have two, the blank's and then the tile's, unless
// a style was given; all other forms have one.
type Solution []Reading

// Best returns the readings that fare best: those that reach goal, else those that are legal, else
// those that get furthest. It returns more than one only if nothing tells them apart.
func (s Solution) Best(goal puzzle.Board) (best Solution) {
	merit := func(r Reading) int {
		switch {
		case r.Reaches(goal):
			return MaxSolutionMoves + 3
		case r.Fault == "":
			return MaxSolutionMoves + 2
		}
		return len(r.Moves)
	}
	for _, reading := range s {
		switch {
		case best == nil || merit(reading) > merit(best[0]):
			best = Solution{reading}
		case merit(reading) == merit(best[0]):
			best = append(best, reading)
		}
	}
	return best
}

// SolutionText returns all of input, which is UTF-8 or else UTF-16 with a byte order mark. It stops
// just past [MaxSolutionBytes], which is enough for [ParseSolution] to refuse the text.
func SolutionText(input io.Reader) (string, error) {
	var text strings.Builder
	_, err := io.Copy(&text, io.LimitReader(transform.NewReader(input, unicode.BOMOverride(transform.Nop)), MaxSolutionBytes+1))
	return text.String(), err
}

// ParseSolution reads a path from start in any form: letters, words or arrows, with or without
// counts; tile numbers; the blank's pairs of cells; the boards along the way; or a JSON row with
// "moves" or "tiles". If style is empty, the text shows which it is.
//
// An error means that the text is not a list of moves. A move that cannot be made is not an error,
// but the Fault of a reading.
func ParseSolution(text string, start puzzle.Board, style MoveStyle) (Solution, error) {
	return Options{}.ParseSolution(text, start, style)
}

// ParseSolution is [ParseSolution] with a name for errors, and a format for the boards along the way.
func (o Options) ParseSolution(text string, start puzzle.Board, style MoveStyle) (Solution, error) {
	name := o.Name
	o = o.forCells()
	o.Shape = start.Shape()
	solution, err := o.parseSolution(text, start, style)
	if err == nil {
		return solution, nil
	}
	if placed, ok := errors.AsType[*Error](err); ok {
		return nil, &Error{Name: name, Line: placed.Line, Cause: placed.Cause}
	}
	return nil, &Error{Name: name, Cause: err}
}

// forCells returns the options for boards inside some larger text, without what describes a file of boards.
func (o Options) forCells() Options {
	if o.Format == Base9 {
		return Options{Shape: o.Shape, Format: Base9}
	}
	return Options{Shape: o.Shape}
}

func (o Options) parseSolution(text string, start puzzle.Board, style MoveStyle) (Solution, error) {
	if style != "" {
		if _, err := ParseMoveStyle(string(style)); err != nil {
			return nil, err
		}
	}
	switch {
	case len(text) > MaxSolutionBytes:
		return nil, errors.New("the solution is longer than 64 MiB")
	case isSolutionRow(text):
		return o.readSolutionRow(text, start, style)
	}
	return o.readMoves(text, start, style)
}

// readMoves tells the forms apart. Boards come first: they hold a blank, which no list of tiles does.
func (o Options) readMoves(text string, start puzzle.Board, style MoveStyle) (Solution, error) {
	text = withoutHeading(text)
	outline, err := outlineMoves(text)
	if err == nil && outline.empty() {
		return Solution{{Style: style, End: start}}, nil
	}
	pairs := err == nil && outline.pairs()
	if style == States || style == "" && !pairs {
		if boards, ok := o.pathBoards(text, start, outline); ok || style == States {
			return oneReading(readStates(boards, start))
		}
	}
	switch {
	case err != nil:
		return nil, err
	case outline.directions > 0:
		return readLetters(text, start, style, outline)
	case style.NeedsGrid():
		return nil, fmt.Errorf("the notation %s is letters, but the solution is numbers: leave out --moves", style)
	case style == CellPairs || style == "" && pairs:
		return oneReading(readPairs(text, start, outline))
	}
	return oneReading(readTiles(text, start))
}

func oneReading(reading Reading, err error) (Solution, error) {
	if err != nil {
		return nil, err
	}
	return Solution{reading}, nil
}

// A walk makes a Reading move by move, and ends at the first that cannot be made.
type walk struct {
	reading Reading
	cursor  puzzle.Cursor
	err     error
}

func newWalk(start puzzle.Board, style MoveStyle) *walk {
	return &walk{reading: Reading{Style: style}, cursor: start.Cursor()}
}

func (w *walk) board() puzzle.Board { return w.cursor.Board() }

func (w *walk) ended() bool { return w.reading.Fault != "" || w.err != nil }

// beside returns the cells that the blank can go to.
func (w *walk) beside() []int { return w.board().Shape().Neighbors(w.board().Blank()) }

// slide takes the blank to a cell, and reports whether that is legal.
func (w *walk) slide(to int) bool {
	switch {
	case !slices.Contains(w.beside(), to):
		return false
	case len(w.reading.Moves) == MaxSolutionMoves:
		w.err = errTooManyMoves
	default:
		w.reading.Moves = append(w.reading.Moves, puzzle.Move{From: w.board().Blank(), To: to})
		w.cursor.Slide(to)
	}
	return true
}

// refuse ends the walk with a move to no cell at all.
func (w *walk) refuse(format string, args ...any) {
	w.reading.Moves = append(w.reading.Moves, puzzle.Move{From: w.board().Blank(), To: -1})
	w.reading.Fault = fmt.Sprintf(format, args...)
}

func (w *walk) finish() (Reading, error) {
	w.reading.End = w.board()
	return w.reading, w.err
}
