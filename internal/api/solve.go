package api

import (
	"cmp"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/request"
)

type solveRequest struct {
	BoardFields
	MoveFields
	EffortFields
	All       bool     `json:"all,omitempty" doc:"Count the shortest solutions and list them"`
	Algorithm string   `json:"algorithm,omitempty" doc:"auto, bfs, dfs, ids, bidirectional, astar, idastar, greedy or best"`
	Heuristic string   `json:"heuristic,omitempty" doc:"misplaced, manhattan, linear-conflict, walking-distance, pattern or similarity"`
	Weight    *float64 `json:"weight,omitempty" exclusiveMinimum:"0" doc:"What the heuristic is multiplied by"`
	OrderFields
	NoCheck bool `json:"no_check,omitempty" doc:"Let the algorithm find out by searching that a board is unsolvable"`
	Trace   bool `json:"trace,omitempty" doc:"Stream each step of a textbook algorithm"`
}

func (c *call) solve(body *solveRequest) ([]byte, error) {
	options := c.searchOptions(body.MoveFields, body.EffortFields)
	options.All, options.Listed, options.NoCheck = body.All, c.Caps.Count, body.NoCheck
	options.Algorithm, options.Heuristic = body.Algorithm, body.Heuristic
	options.Order, options.Duplicates = body.Order, body.Duplicates
	if body.Weight != nil {
		options.Weight = *body.Weight
	}
	if body.Trace {
		if !c.streams {
			return nil, unfit("a trace is a stream: send the header Accept: %s", linesType)
		}
		options.Trace, options.NodeLimit = c.trace, min(cmp.Or(options.NodeLimit, c.Caps.Trace), c.Caps.Trace)
	}
	checked, input, err := c.read(body.BoardFields, options)
	if err != nil {
		return nil, err
	}
	if !isQuick(input) || body.All || body.Algorithm != "" && body.Algorithm != string(slide.Auto) {
		if err := c.admit(); err != nil {
			return nil, err
		}
	}
	if c.streams {
		checked.Progress = c.reportSearch
	}
	row, err := checked.Solve(c.ctx, c.Solver, input)
	if err != nil {
		return nil, err
	}
	if err := c.allowMoves(len(row.Result.Moves)*(1+len(row.Solutions)), row.Board, row.Style); err != nil {
		return nil, err
	}
	return request.AppendJSON(make([]byte, 0, 512), &row), nil
}

type verifyRequest struct {
	BoardFields
	Solution string `json:"solution" doc:"The moves, in any notation"`
	MoveFields
	EffortFields
}

func (c *call) verify(body *verifyRequest) ([]byte, error) {
	checked, submission, err := c.submission(body.BoardFields, body.Solution, c.searchOptions(body.MoveFields, body.EffortFields))
	if err == nil && !isQuick(submission.Input) {
		err = c.admit()
	}
	if err != nil {
		return nil, err
	}
	grade, err := checked.Verify(c.ctx, c.Solver, submission)
	return request.AppendGradeJSON(nil, &grade), err
}

func (c *call) submission(f BoardFields, solution string, options request.Options) (*request.Request, request.Submission, error) {
	checked, input, err := c.read(f, options)
	if err == nil {
		err = c.allowSolution(solution, input.Board)
	}
	return checked, request.Submission{Input: input, Solution: solution, SolutionSource: "the solution"}, err
}
