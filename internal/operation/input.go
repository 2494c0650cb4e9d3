package operation

import (
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/internal/solve"
	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
)

// quickBytes is how much text is read or written without a slot.
const quickBytes = 64 << 10

// shape returns the shape that the fields give, or nil if they give none.
func (c *Call) shape(f OptionFields) (shape *puzzle.Shape, err error) {
	if err := c.allowText(len(f.Goal) + len(f.Table)); err != nil {
		return nil, err
	}
	switch {
	case f.Size != "" && f.Table != "":
		return nil, solve.Invalid("size and shape both give the shape: choose one")
	case f.Size != "":
		shape, err = notation.ParseSize(f.Size)
	case f.Table != "":
		shape, err = notation.ReadShape(strings.NewReader(f.Table), "the shape")
	}
	if err != nil {
		return nil, solve.Invalid("%v", err)
	}
	return shape, c.allowShape(shape)
}

// read checks the options, once the fields have completed them, and reads the board.
func (c *Call) read(f BoardFields) (checked *request.Request, input request.Input, err error) {
	if err = c.allowText(len(f.Board)); err != nil {
		return nil, input, err
	}
	options := f.Options
	if options.Shape, err = c.shape(f.OptionFields); err != nil {
		return nil, input, err
	}
	if options.Effort != nil { // it ends a little before the time cap, so that its last round can finish
		options.Effort = new(min(*options.Effort, request.Duration(c.Caps.Time/10*9)))
	}
	if checked, err = request.New(options); err != nil {
		return nil, input, solve.Invalid("%v", err)
	}
	input = checked.Read(f.Board, "the board")
	if input.Err == nil {
		err = c.allowShape(input.Board.Shape())
	}
	return checked, input, err
}

// goal returns the goal of work that reads no board.
func (c *Call) goal(o request.Options, shape *puzzle.Shape) (goal puzzle.Board, err error) {
	checked, err := request.New(request.Options{Goal: o.Goal, Only: o.Only, Shape: shape})
	if err == nil {
		goal, err = checked.Goal()
	}
	if err != nil {
		return goal, solve.Invalid("%v", err)
	}
	return goal, c.allowShape(goal.Shape())
}

func (c *Call) allowShape(shape *puzzle.Shape) error {
	if shape != nil && shape.Cells() > c.Caps.Cells {
		return solve.Invalid("the board has %d cells, and up to %d are allowed here", shape.Cells(), c.Caps.Cells)
	}
	return nil
}

func (c *Call) allowText(bytes int) error {
	if bytes > quickBytes {
		return c.admit(solve.Quick)
	}
	return nil
}

// allowMemory is for what is about to be built. That is copied a few times as it grows.
func (c *Call) allowMemory(what string, bytes int64) error {
	switch {
	case bytes <= quickBytes:
		return nil
	case bytes > c.Caps.Memory/4:
		return solve.Invalid("%s is too long for a quarter of the memory limit of %s", what, humanize.IBytes(uint64(c.Caps.Memory)))
	}
	return c.admit(solve.Quick)
}

// allowSolution bounds the moves that text can stand for: a letter and a count may cross the board.
func (c *Call) allowSolution(text string, board puzzle.Board) error {
	if board.IsZero() {
		return nil
	}
	width, height := board.Shape().Size()
	return c.allowMemory("the solution", int64(len(text))*int64(max(2, width, height)/2)*request.MoveBytes)
}

// allowMoves is for moves that are about to be written.
func (c *Call) allowMoves(moves int, board puzzle.Board, style notation.MoveStyle) error {
	return c.allowMemory("the reply", request.TextBytes(moves, board, style))
}
