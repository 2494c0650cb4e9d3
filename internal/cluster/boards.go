package cluster

import (
	"cmp"
	"context"
	"errors"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/engine/exact"
	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/internal/solve"
	"github.com/slide/slide/puzzle"
)

// Batch returns a batch that answers the request through the cluster. A proof on a large rectangle is led
// by solver, one board at a time, with its subtrees farmed out. Any other board goes whole to a worker.
func (c *Coordinator) Batch(r *request.Request, solver *slide.Solver) request.Batch {
	solver = (*slide.Solver)((*solve.Solver)(solver).WithFarm(c))
	o := r.Options()
	proving := o.Optimal && !o.All && (o.Algorithm == "" || o.Algorithm == string(slide.Auto))
	return request.Batch{
		Parallel: func(input request.Input) bool {
			if !proving || input.Err != nil {
				return true
			}
			return !exact.Takes(input.Board.Shape(), puzzle.SingleTile) || r.Parallel(input)
		},
		Answer: func(ctx context.Context, input request.Input) (request.Row, error) {
			row, err := r.Solve(ctx, solver, input)
			row.Workers = new(c.Workers())
			return row, err
		},
		Chunks: request.Chunks(c.Width, func(ctx context.Context, inputs []request.Input) ([]request.Row, error) {
			return c.solve(ctx, r, inputs)
		}),
	}
}

// solve is [request.Request.Solve] for several boards, on one core of some worker.
func (c *Coordinator) solve(ctx context.Context, r *request.Request, inputs []request.Input) ([]request.Row, error) {
	rows, sent := make([]request.Row, len(inputs)), make([]int, 0, len(inputs))
	boards := chunk{Options: packOptions(r.Options())}
	for i, input := range inputs {
		if rows[i] = r.Check(input); !r.NeedsSearch(&rows[i]) {
			continue
		}
		p := problem{Tiles: pack(rows[i].Board.Tiles())}
		if len(sent) == 0 || !rows[i].Goal.Equal(rows[sent[len(sent)-1]].Goal) {
			p.Goal = packGoal(rows[i].Goal)
		}
		sent, boards.Boards = append(sent, i), append(boards.Boards, p)
	}
	if len(sent) == 0 {
		return rows, nil
	}
	var outcomes []outcome
	failed := c.call(ctx, boardsTask, boards, &outcomes)
	if ctx.Err() != nil && failed != nil {
		failed = errors.New("interrupted")
	} else if failed == nil && len(outcomes) != len(sent) {
		failed = errors.New("a worker answered the wrong number of boards")
	}
	workers, metric := c.Workers(), cmp.Or(puzzle.Metric(boards.Options.Metric), puzzle.SingleTile)
	for n, i := range sent {
		row, stop := &rows[i], failed
		var result slide.Result
		var invalid error
		if stop == nil && outcomes[n].Invalid {
			invalid = invalidError(outcomes[n].Reason)
		} else if stop == nil {
			result, stop = outcomes[n].validate(row, metric, boards.Options.All)
		}
		if stop != nil {
			result = slide.Result{Status: slide.Stopped, Reason: stop.Error(), Goal: row.Goal, Metric: metric}
			result.LowerBound, row.Solutions = row.Board.LowerBound(row.Goal, metric), nil
		}
		row.Workers = &workers
		if err := r.Conclude(inputs[i], row, result, invalid); err != nil {
			return nil, err
		}
	}
	return rows, nil
}

type invalidError string

func (e invalidError) Error() string { return string(e) }
func (invalidError) Unwrap() error   { return slide.ErrInvalid }

// validate returns the result once it has checked all that can be checked without searching.
// The row is that of a board that has only been checked for a solution. It gets any Solutions.
func (o *outcome) validate(row *request.Row, metric puzzle.Metric, all bool) (r slide.Result, err error) {
	r = slide.Result{
		Status: o.Status, Reason: o.Reason, Goal: row.Goal, Metric: metric, Count: o.Count, Optimal: o.Optimal, LowerBound: o.LowerBound,
		Algorithm: o.Algorithm, Heuristic: o.Heuristic, Examined: o.Examined, Expanded: o.Expanded, Generated: o.Generated, Elapsed: o.Elapsed,
	}
	solved := o.Status == slide.Solved || o.Optimal || len(o.Path) > 0 && !o.Closest
	if solved {
		r.Moves, _, err = o.Path.replay(row.Board, row.Goal)
	} else if o.Closest {
		r.Moves, r.Closest, err = o.Path.replay(row.Board, puzzle.Board{})
	}
	r.Length = row.Board.Shape().Length(r.Moves, metric)
	if all {
		row.Solutions = make([][]puzzle.Move, len(o.Solutions))
		for i := 0; i < len(o.Solutions) && err == nil; i++ {
			row.Solutions[i], _, err = o.Solutions[i].replay(row.Board, row.Goal)
		}
	}
	possible := o.Status == slide.Solved || o.Status == slide.Stopped || o.Status == slide.Unsolvable && row.Status == request.Unsolvable
	if err == nil && (!possible || solved && r.LowerBound > r.Length || r.Optimal && r.LowerBound != r.Length) {
		err = errors.New("a worker's answer cannot be true")
	}
	return r, err
}

// solve is the worker's side.
func (c chunk) solve(ctx context.Context, solver *slide.Solver, progress func(slide.Progress)) ([]outcome, error) {
	r, err := request.New(c.Options.unpack())
	if err != nil {
		return nil, refuse(err)
	}
	r.Progress = progress
	outcomes := make([]outcome, len(c.Boards))
	var row request.Row
	for i, p := range c.Boards {
		if p.Goal != nil {
			row.Goal, err = p.Goal.unpack()
		} else if i == 0 {
			err = errors.New("there is no goal")
		}
		if err == nil {
			row.Board, err = puzzle.NewBoard(row.Goal.Shape(), p.Tiles.unpack())
		}
		if err != nil {
			return nil, refuse(err)
		}
		result, err := r.Search(ctx, solver, &row)
		if errors.Is(err, slide.ErrInvalid) {
			outcomes[i] = outcome{Invalid: true, Reason: err.Error()}
			continue
		}
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		outcomes[i] = outcome{
			Status: result.Status, Reason: result.Reason, Path: packPath(result.Moves), Closest: !result.Closest.IsZero(), Count: result.Count,
			Optimal: result.Optimal, LowerBound: result.LowerBound, Algorithm: result.Algorithm, Heuristic: result.Heuristic,
			Examined: result.Examined, Expanded: result.Expanded, Generated: result.Generated, Elapsed: result.Elapsed,
		}
		for _, moves := range row.Solutions {
			outcomes[i].Solutions = append(outcomes[i].Solutions, packPath(moves))
		}
	}
	return outcomes, nil
}
