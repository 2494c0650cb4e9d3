package api

import (
	"strings"
	"time"

	"github.com/slide/slide/internal/engine/beam"
	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/internal/solve"
	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
)

// quickBytes is how much text is read or written without a slot.
const quickBytes = 64 << 10

// shape returns the shape that the fields give, or nil if they give none.
func (c *call) shape(f GoalFields) (shape *puzzle.Shape, err error) {
	if err := c.allowText(len(f.Goal) + len(f.Shape)); err != nil {
		return nil, err
	}
	switch {
	case f.Size != "" && f.Shape != "":
		return nil, unfit("size and shape both give the shape: choose one")
	case f.Size != "":
		shape, err = notation.ParseSize(f.Size)
	case f.Shape != "":
		shape, err = notation.ReadShape(strings.NewReader(f.Shape), "the shape")
	}
	if err != nil {
		return nil, unfit("%v", err)
	}
	return shape, c.allowShape(shape)
}

// read checks the options, once the fields have completed them, and reads the board.
func (c *call) read(f BoardFields, options request.Options) (checked *request.Request, input request.Input, err error) {
	if err = c.allowText(len(f.Board)); err != nil {
		return nil, input, err
	}
	if options.Shape, err = c.shape(f.GoalFields); err != nil {
		return nil, input, err
	}
	options.Goal, options.Format = f.Goal, f.Format
	if checked, err = request.New(options); err != nil {
		return nil, input, unfit("%v", err)
	}
	if input = checked.Read(f.Board, "the board"); input.Err == nil {
		err = c.allowShape(input.Board.Shape())
	}
	return checked, input, err
}

// goal returns the goal of work that reads no board.
func (c *call) goal(text string, shape *puzzle.Shape) (goal puzzle.Board, err error) {
	checked, err := request.New(request.Options{Goal: text, Shape: shape})
	if err == nil {
		goal, err = checked.Goal()
	}
	if err != nil {
		return goal, unfit("%v", err)
	}
	return goal, c.allowShape(goal.Shape())
}

// searchOptions ends an effort a little before the time cap, so that its last round can finish.
func (c *call) searchOptions(m MoveFields, e EffortFields) request.Options {
	options := request.Options{
		Moves: m.Moves, Metric: m.Metric, Optimal: e.Optimal, TimeLimit: time.Duration(e.TimeLimit), NodeLimit: e.NodeLimit,
	}
	if e.Effort != nil {
		options.Effort = new(min(time.Duration(*e.Effort), c.Caps.Time/10*9))
	}
	return options
}

func (c *call) allowShape(shape *puzzle.Shape) error {
	most := c.Caps.Cells
	if shape != nil && !shape.IsRectangle() {
		most = min(most, beam.MaxCells) // other shapes keep the distance between every two cells
	}
	if shape != nil && shape.Cells() > most {
		return unfit("the board has %d cells, and this server takes up to %d of its kind", shape.Cells(), most)
	}
	return nil
}

func (c *call) allowText(bytes int) error {
	if bytes > quickBytes {
		return c.admit()
	}
	return nil
}

// allowMemory is for what is about to be built. That is copied a few times as it grows.
func (c *call) allowMemory(what string, bytes int64) error {
	switch {
	case bytes <= quickBytes:
		return nil
	case bytes > c.Caps.Memory/4:
		return unfit("%s is too long for this server's memory limit", what)
	}
	return c.admit()
}

// allowSolution bounds the moves that text can stand for: a letter and a count may cross the board.
func (c *call) allowSolution(text string, board puzzle.Board) error {
	if board.IsZero() {
		return nil
	}
	width, height := board.Shape().Size()
	return c.allowMemory("the solution", int64(len(text))*int64(max(2, width, height)/2)*request.MoveBytes)
}

// allowMoves is for moves that are about to be written. As states, each is a whole board.
func (c *call) allowMoves(moves int, board puzzle.Board, style notation.MoveStyle) error {
	each := len("(1023 1022) ")
	if style == notation.States {
		each = len(board.String()) + 2
	}
	return c.allowMemory("the reply", int64(moves)*int64(each))
}

// isQuick reports whether the default algorithm solves the input in microseconds.
func isQuick(input request.Input) bool {
	return input.Err != nil || solve.IsInstant(input.Board.Shape())
}
