package operation

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/slide/slide/internal/report"
	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/internal/solve"
	"github.com/slide/slide/puzzle"
)

// A CompareRequest is the request of [Call.Compare].
type CompareRequest struct {
	OptionFields
	Algorithm List    `json:"algorithm,omitempty" doc:"A list from {algorithms}"`
	Heuristic List    `json:"heuristic,omitempty" doc:"A list from {heuristics}, similarity"`
	Weight    List    `json:"weight,omitempty" doc:"A list of weights for astar, idastar, rbfs and best"`
	Distance  List    `json:"distance,omitempty" doc:"A list of the distances to make boards at, as in 8,12,20-24 or 2-24:2"`
	Count     int     `json:"count,omitempty" minimum:"1" doc:"How many boards to make at each distance"`
	Seed      *uint64 `json:"seed,omitempty" doc:"The number that decides the boards, and the choices of a local search: 1 by default"`
	Runs      bool    `json:"runs,omitempty" doc:"Also list each run"`
}

// A CompareReply is the reply of [Call.Compare].
type CompareReply struct {
	Status request.Status      `json:"status" enum:"solved,stopped" doc:"stopped if a limit left some runs undone"`
	Reason string              `json:"reason,omitempty"`
	Rows   []report.CompareRow `json:"rows"`
	Runs   []report.RunRow     `json:"runs,omitempty"`
	SVG    string              `json:"svg" doc:"The plot, which is empty if there is nothing to draw, and in WebAssembly"`
}

// Compare returns the reply as a line of JSON.
func (c *Call) Compare(body *CompareRequest) ([]byte, error) {
	options, err := c.compareOptions(body)
	if err != nil {
		return nil, err
	}
	if body.Goal+body.Size+body.Table == "" && options.IsClassic() {
		body.Goal = string(puzzle.Snail)
	}
	shape, err := c.shape(body.OptionFields)
	if err != nil {
		return nil, err
	}
	goal, err := c.goal(request.Options{Goal: body.Goal}, shape)
	if err != nil {
		return nil, err
	}
	comparison, err := request.NewComparison(body.Options, options)
	if err != nil {
		return nil, solve.Invalid("%v", err)
	}
	if runs := comparison.Runs(0); runs > c.Caps.Runs {
		return nil, solve.Invalid("that makes %d runs, and up to %d are allowed here", runs, c.Caps.Runs)
	}
	// Each run may have a board to itself.
	if err := c.allowMemory("the list of boards", comparison.Runs(0)*int64(goal.Shape().Cells())*8); err != nil {
		return nil, err
	}
	if err := c.admit(comparison.Span(goal)); err != nil {
		return nil, err
	}
	comparison.Progress = func(doing string, done float64) { c.report(progress{Doing: doing, Done: done}) }
	trials, err := comparison.Run(c.ctx, c.solver, goal, nil, nil)
	reply := CompareReply{Status: request.Solved, Rows: report.CompareRows(trials)}
	if body.Runs {
		reply.Runs = report.RunRows(trials)
	}
	if c.stopped(err) {
		reply.Status, reply.Reason = request.Stopped, err.Error()+c.capOf(err)
	} else if err != nil {
		return nil, err
	}
	if c.Plot != nil {
		if reply.SVG, err = c.Plot(goal, reply.Rows); err != nil {
			return nil, err
		}
	}
	return encode(reply)
}

func (c *Call) compareOptions(body *CompareRequest) (request.CompareOptions, error) {
	options := request.CompareOptions{
		Algorithms: body.Algorithm.items(), Heuristics: body.Heuristic.items(), Memory: c.Caps.Memory / 2,
		Distances: string(body.Distance), Count: body.Count, Seed: *cmp.Or(body.Seed, new(uint64(1))),
	}
	for _, item := range body.Weight.items() {
		weight, err := strconv.ParseFloat(strings.TrimSpace(item), 64)
		if err != nil {
			return options, solve.Invalid("%.24q is not a weight", item)
		}
		options.Weights = append(options.Weights, weight)
	}
	return options, nil
}
