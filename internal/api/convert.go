package api

import (
	"cmp"
	"encoding/csv"
	"slices"
	"strings"

	"github.com/slide/slide/internal/report"
	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
)

type convertRequest struct {
	Board string `json:"board,omitempty" doc:"One board, in any form that the command line reads" example:"8 6 7/2 5 4/3 0 1"`
	OptionFields
	Scramble *string `json:"scramble,omitempty" doc:"In place of a board, the moves that make it of the goal"`
	To       string  `json:"to,omitempty" doc:"For the board: rows, flat, nested, digits, hex, tatham, base9, grid, box, princeton, csv or json. For the solution: blank, tile, numbers, pairs or states"`
	Solution string  `json:"solution,omitempty" doc:"Legal moves, which may end anywhere"`
}

type convertReply struct {
	Text string `json:"text"`
}

func (c *call) convert(body *convertRequest) ([]byte, error) {
	checked, submission, err := c.submission(BoardFields{body.Board, body.OptionFields}, body.Solution)
	if err == nil && body.Scramble != nil {
		submission.Input, err = c.scrambled(checked, body)
	}
	if err != nil {
		return nil, err
	}
	style, err := notation.ParseMoveStyle(body.To)
	if err != nil {
		text, err := boardText(checked.Pose(submission.Input), cmp.Or(body.To, string(notation.AsRows)))
		if err != nil {
			return nil, unfit("%v", err)
		}
		return encode(convertReply{strings.TrimSuffix(text, "\n")})
	}
	if _, err := request.New(request.Options{Shape: checked.Shape(), Moves: body.To}); err != nil {
		return nil, unfit("%v", err) // the notation does not suit the shape
	}
	row, path := checked.Path(submission, "moves")
	if row.Status == request.Invalid || row.Status == request.Wrong {
		return nil, unfit("%s", row.Reason)
	}
	if err := c.allowMoves(len(path), row.Board, style); err != nil {
		return nil, err
	}
	return encode(convertReply{string(notation.AppendWholeMoves(nil, row.Board, path, style, puzzle.Metric(body.Metric)))})
}

func (c *call) scrambled(checked *request.Request, body *convertRequest) (input request.Input, err error) {
	if _, notMoves := notation.ParseMoveStyle(body.To); body.Board != "" || notMoves == nil {
		return input, unfit("a scramble makes a board: give no other, and let to be a form of board")
	}
	if goal, err := checked.Goal(); err == nil {
		if err := cmp.Or(c.allowShape(goal.Shape()), c.allowSolution(*body.Scramble, goal)); err != nil {
			return input, err
		}
	}
	if input, err = checked.Scrambled(*body.Scramble, "the scramble", "moves"); err != nil {
		return input, unfit("%v", err)
	}
	return input, nil
}

func boardText(row request.Row, to string) (string, error) {
	switch {
	case row.Status == request.Invalid:
		return "", unfit("%s", row.Reason)
	case to == "json":
		return string(report.AppendRow(nil, &row)), nil
	case to == "csv":
		var text strings.Builder
		record := []string{report.CSVText(row.Label), report.CSVText(row.Board.String()), report.CSVText(row.Goal.String())}
		err := csv.NewWriter(&text).WriteAll([][]string{{"label", "board", "goal"}, record})
		return text.String(), err
	case !slices.Contains(notation.BoardStyles(), notation.BoardStyle(to)):
		return "", unfit("no form is named %.24q", to)
	}
	return notation.FormatBoard(row.Board, row.Label, notation.BoardStyle(to))
}
