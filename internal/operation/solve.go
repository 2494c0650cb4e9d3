package operation

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/slide/slide/internal/report"
	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/internal/solve"
	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
)

// A SolveRequest is the request of [Call.Solve].
type SolveRequest struct {
	BoardFields
	Trace bool   `json:"trace,omitempty" doc:"Stream each step of a textbook algorithm"`
	Tree  string `json:"tree,omitempty" enum:"svg,dot" doc:"Draw the search tree in this format. The algorithm then defaults to astar"`
}

// A SolveReply is the reply of [Call.Solve].
type SolveReply struct {
	report.SolveRow
	Tree string `json:"tree,omitempty" doc:"The picture of the search tree, if one was asked for and there was a search"`
}

// Solve returns the reply as a line of JSON.
func (c *Call) Solve(body *SolveRequest) (_ []byte, err error) {
	options := &body.Options
	options.Listed = c.Caps.Count
	if body.Trace {
		if !c.streams {
			return nil, solve.Invalid("a trace is a stream: send the header Accept: application/x-ndjson, or give the module an onLine")
		}
		options.Trace, options.NodeLimit = c.trace, min(cmp.Or(options.NodeLimit, c.Caps.Trace), c.Caps.Trace)
	}
	var tree *report.Tree
	if body.Tree != "" {
		if tree, err = report.NewTree(body.Tree, options); err != nil {
			return nil, solve.Invalid("%v", err)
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
		checked.Improved = func(moves []puzzle.Move) {
			c.improve(checked.Pose(input), moves, cmp.Or(puzzle.Metric(options.Metric), puzzle.SingleTile))
		}
	}
	ctx := c.ctx
	if tree != nil {
		watched, release := tree.Watch(ctx)
		defer release()
		ctx = watched
	}
	row, err := checked.Solve(ctx, c.solver, input)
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
		row.Reason += fmt.Sprintf(": a trace here has up to %d nodes", c.Caps.Trace)
	}
	reply := report.AppendRow(make([]byte, 0, 512), &row)
	if tree == nil {
		return reply, nil
	}
	picture, err := tree.Picture(&row)
	if err != nil {
		return nil, solve.Invalid("%v", err)
	}
	return withTree(reply, picture), nil
}

// withTree makes a [SolveReply] of a row's line of JSON.
func withTree(row []byte, picture string) []byte {
	if picture == "" {
		return row
	}
	quoted, _ := json.Marshal(picture) // a string always encodes
	return fmt.Appendf(bytes.TrimSuffix(row, []byte("}\n")), `,"tree":%s}`+"\n", quoted)
}

// A VerifyRequest is the request of [Call.Verify].
type VerifyRequest struct {
	BoardFields
	Solution string `json:"solution" doc:"The moves, in any notation"`
}

// Verify returns the reply as a line of JSON.
func (c *Call) Verify(body *VerifyRequest) ([]byte, error) {
	checked, submission, err := c.submission(body.BoardFields, body.Solution)
	if err == nil {
		err = c.admit(checked.Span(submission.Input))
	}
	if err != nil {
		return nil, err
	}
	grade, err := checked.Verify(c.ctx, c.solver, submission)
	return report.AppendGrade(nil, &grade), err
}

func (c *Call) submission(f BoardFields, solution string) (*request.Request, request.Submission, error) {
	checked, input, err := c.read(f)
	if err == nil {
		err = c.allowSolution(solution, input.Board)
	}
	return checked, request.Submission{Input: input, Solution: solution, SolutionSource: "the solution"}, err
}
