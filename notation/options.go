package notation

import (
	"errors"
	"fmt"
	"slices"

	"github.com/slide/slide/puzzle"
)

// Options says what is known about the text beforehand.
type Options struct {
	// Name is what errors call the input, usually a file name.
	Name string
	// Shape, if not nil, is the shape of every board, but for the walls that a board shows.
	// Without it a flat list is taken for a square. Off a grid, a board lists its tiles in cell order.
	Shape *puzzle.Shape
	// Format settles what the text cannot show by itself.
	Format Format
	// Goal is that of the boards, if the text does not give it. Where it is a pattern, their tiles may repeat.
	Goal puzzle.Board
	// Metric is that of solutions. In [puzzle.MultiTile], one number, pair or board may slide several tiles.
	Metric puzzle.Metric
	// MaxMoves bounds the length of a solution, and so its memory. 0 means [MaxSolutionMoves].
	MaxMoves int
}

// A Format settles how to read text that could be read in two ways. The zero Format settles nothing.
type Format string

// The formats.
const (
	Base9     Format = "base9"      // a state a line, as [FromBase9] takes it
	Header    Format = "header"     // the first row names the columns, even if it is numbers
	Lines     Format = "lines"      // every line is a board
	Grid      Format = "grid"       // every paragraph is one board
	StartGoal Format = "start-goal" // every second board is the goal of the one before
)

// Formats lists the formats.
func Formats() []Format { return []Format{Base9, Header, Lines, Grid, StartGoal} }

// ParseFormat returns the format with the given name. The empty name is the zero Format.
func ParseFormat(name string) (Format, error) {
	if name != "" && !slices.Contains(Formats(), Format(name)) {
		return "", fmt.Errorf("no format is named %q: choose one of %v", name, Formats())
	}
	return Format(name), nil
}

// An Entry is one board of the input.
type Entry struct {
	Board puzzle.Board
	// Goal is zero unless the input gives one.
	Goal puzzle.Board
	// Label is the board's number or name, if it has one.
	Label string
	// Line is where the board starts, counted from 1.
	Line int
}

// An Error says why some text is not a board or a shape. Line is 0 if no one line is at fault.
type Error struct {
	Name  string
	Line  int
	Cause error
}

func (e *Error) Error() string {
	message := e.Cause.Error()
	if e.Line > 0 {
		message = fmt.Sprintf("line %d: %s", e.Line, message)
	}
	if e.Name != "" {
		message = e.Name + ": " + message
	}
	return message
}

func (e *Error) Unwrap() error { return e.Cause }

// placed returns err with the name of its input. It is on the given line, unless it has one of its own.
func placed(err error, name string, line int) *Error {
	if own, ok := errors.AsType[*Error](err); ok {
		return &Error{name, own.Line, own.Cause}
	}
	return &Error{name, line, err}
}
