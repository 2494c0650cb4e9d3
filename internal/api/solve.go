package api

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/slide/slide/internal/report"
	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/notation"
)

type solveRequest struct {
	BoardFields
	Trace bool   `json:"trace,omitempty" doc:"Stream each step of a textbook algorithm"`
	Tree  string `json:"tree,omitempty" enum:"svg,dot" doc:"Draw the search tree in this format. The algorithm then defaults to astar"`
}

type solveReply struct {
	report.SolveRow
	Tree string `json:"tree,omitempty" doc:"The picture of the search tree, if one was asked for and there was a search"`
}

func (c *call) solve(body *solveRequest) (_ []byte, err error) {
	options := &body.Options
	options.Listed = c.Caps.Count
	if body.Trace {
		if !c.streams {
			return nil, unfit("a trace is a stream: send the header Accept: %s", linesType)
		}
		options.Trace, options.NodeLimit = c.trace, min(cmp.Or(options.NodeLimit, c.Caps.Trace), c.Caps.Trace)
	}
	var tree *report.Tree
	if body.Tree != "" {
		if tree, err = report.NewTree(body.Tree, options); err != nil {
			return nil, unfit("%v", err)
		}
	}
	checked, input, err := c.read(body.BoardFields)
	if err != nil {
		return nil, err
	}
	if err := c.admit(checked.Span(input)); err != nil {
		return nil, err
	}
	if c.streams {
		checked.Progress = c.reportSearch
	}
	ctx := c.ctx
	if tree != nil {
		watched, release := tree.Watch(ctx)
		defer release()
		ctx = watched
	}
	row, err := checked.Solve(ctx, c.Solver, input)
	if err != nil {
		return nil, err
	}
	if err := c.allowMoves(2*len(row.Result.Stages), row.Board, notation.States); err != nil {
		return nil, err
	}
	if err := c.allowMoves(len(row.Result.Moves)*(1+len(row.Solutions)+min(1, len(row.Result.Stages))), row.Board, row.Style); err != nil {
		return nil, err
	}
	if row.Status == request.Stopped {
		row.Reason += c.capOf(row.Result.Stop)
	}
	if body.Trace && row.Result.Examined >= c.Caps.Trace && row.Status == request.Stopped {
		row.Reason += fmt.Sprintf(": this server traces up to %d nodes", c.Caps.Trace)
	}
	reply := report.AppendRow(make([]byte, 0, 512), &row)
	if tree == nil {
		return reply, nil
	}
	picture, err := tree.Picture(&row)
	if err != nil {
		return nil, unfit("%v", err)
	}
	return withTree(reply, picture), nil
}

// withTree makes a [solveReply] of a row's line of JSON.
func withTree(row []byte, picture string) []byte {
	if picture == "" {
		return row
	}
	quoted, _ := json.Marshal(picture) // a string always encodes
	return fmt.Appendf(bytes.TrimSuffix(row, []byte("}\n")), `,"tree":%s}`+"\n", quoted)
}

type verifyRequest struct {
	BoardFields
	Solution string `json:"solution" doc:"The moves, in any notation"`
}

func (c *call) verify(body *verifyRequest) ([]byte, error) {
	checked, submission, err := c.submission(body.BoardFields, body.Solution)
	if err == nil {
		err = c.admit(checked.Span(submission.Input))
	}
	if err != nil {
		return nil, err
	}
	grade, err := checked.Verify(c.ctx, c.Solver, submission)
	return report.AppendGrade(nil, &grade), err
}

func (c *call) submission(f BoardFields, solution string) (*request.Request, request.Submission, error) {
	checked, input, err := c.read(f)
	if err == nil {
		err = c.allowSolution(solution, input.Board)
	}
	return checked, request.Submission{Input: input, Solution: solution, SolutionSource: "the solution"}, err
}
