package operation

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/slide/slide/internal/report"
	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/internal/solve"
	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
)

// A ConvertRequest is the request of [Call.Convert].
type ConvertRequest struct {
	Board string `json:"board,omitempty" doc:"One board, in any form that the command line reads. For html, any number" example:"8 6 7/2 5 4/3 0 1"`
	OptionFields
	Scramble *string `json:"scramble,omitempty" doc:"In place of a board, the moves that make it of the goal"`
	To       string  `json:"to,omitempty" doc:"For the board: rows, flat, nested, digits, hex, tatham, base9, grid, box, princeton, csv, json, svg or html. For the solution: blank, tile, numbers, pairs, states or svg"`
	Solution string  `json:"solution,omitempty" doc:"Legal moves, which may end anywhere"`
}

// A ConvertReply is the reply of [Call.Convert].
type ConvertReply struct {
	Text string `json:"text"`
}

// Convert returns the reply as a line of JSON.
func (c *Call) Convert(body *ConvertRequest) ([]byte, error) {
	form, err := report.ParseForm(cmp.Or(body.To, string(notation.AsRows)))
	if err != nil {
		return nil, solve.Invalid("%v", err)
	}
	checked, submission, err := c.submission(BoardFields{body.Board, body.OptionFields}, body.Solution)
	if err == nil && body.Scramble != nil {
		submission.Input, err = c.scrambled(checked, form, body)
	}
	if err == nil && form.IsPicture() {
		err = c.admit(solve.Quick) // a few bytes of text can make megabytes of picture
	}
	if err != nil {
		return nil, err
	}
	var text string
	switch {
	case !form.HoldsBoards(), form.HoldsSolution() && body.Solution != "":
		text, err = c.solutionText(checked, form, submission)
	case form == report.HTML && body.Scramble == nil:
		text, err = c.handout(checked, body.Board)
	default:
		text, err = boardText(checked.Pose(submission.Input), form)
	}
	if err != nil {
		return nil, err
	}
	return encode(ConvertReply{text})
}

func (c *Call) solutionText(checked *request.Request, form report.Form, submission request.Submission) (string, error) {
	if err := form.Suits(checked.Shape()); err != nil {
		return "", solve.Invalid("%v", err)
	}
	row, path := checked.Path(submission, "moves")
	if row.Status == request.Invalid || row.Status == request.Wrong {
		return "", solve.Invalid("%s", row.Reason)
	}
	if err := c.allowMoves(len(path), row.Board, notation.MoveStyle(form)); err != nil {
		return "", err
	}
	text, err := form.Solution(&row, path, puzzle.Metric(checked.Options().Metric))
	if err != nil {
		return "", solve.Invalid("%v", err)
	}
	return text, nil
}

// handout draws all the boards that text holds. One that is bad spoils the whole, since the reply could not name it.
func (c *Call) handout(checked *request.Request, text string) (string, error) {
	options := checked.Notation()
	options.Name = "the boards"
	reader := notation.NewReader(strings.NewReader(text), options)
	var refusal error
	page, err := report.HTML.Draw(func(yield func(request.Row) bool) {
		for {
			entry, err := reader.Read()
			if errors.Is(err, io.EOF) {
				return
			}
			row := checked.Pose(request.Input{Entry: entry, Source: options.Name, Err: err})
			if row.Status == request.Invalid {
				refusal = solve.Invalid("%s", row.Reason)
			} else {
				refusal = c.allowShape(row.Board.Shape())
			}
			if refusal != nil || !yield(row) {
				return
			}
		}
	})
	switch {
	case refusal != nil:
		return "", refusal
	case err != nil:
		return "", solve.Invalid("%v", err)
	case page == "":
		return "", solve.Invalid("%s: there is no board", options.Name)
	}
	return page, nil
}

func (c *Call) scrambled(checked *request.Request, form report.Form, body *ConvertRequest) (input request.Input, err error) {
	if body.Board != "" || !form.HoldsBoards() {
		return input, solve.Invalid("a scramble makes a board: give no other, and let to be a form of board")
	}
	if goal, err := checked.Goal(); err == nil {
		if err := cmp.Or(c.allowShape(goal.Shape()), c.allowSolution(*body.Scramble, goal)); err != nil {
			return input, err
		}
	}
	if input, err = checked.Scrambled(*body.Scramble, "the scramble", "moves"); err != nil {
		return input, solve.Invalid("%v", err)
	}
	return input, nil
}

func boardText(row request.Row, form report.Form) (text string, err error) {
	switch {
	case row.Status == request.Invalid:
		return "", solve.Invalid("%s", row.Reason)
	case form.IsPicture():
		text, err = form.Draw(slices.Values([]request.Row{row}))
	default:
		text, err = form.Board(&row)
	}
	if err != nil {
		return "", solve.Invalid("%v", err)
	}
	return form.Header() + strings.TrimSuffix(text, "\n"), nil
}
