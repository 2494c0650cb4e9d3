package cluster

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/engine/exact"
	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/internal/solve"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/search"
)

// replyAfter is how long a worker spends on a chunk before it returns what it has.
const replyAfter = 250 * time.Millisecond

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

// A posting is a board that goes to a worker, and what comes back.
type posting struct {
	index   int // among the inputs
	row     *request.Row
	outcome outcome
	err     error // why there is no outcome
}

// solve is [request.Request.Solve] for several boards, each on one core of some worker.
func (c *Coordinator) solve(ctx context.Context, r *request.Request, inputs []request.Input) ([]request.Row, error) {
	rows, sent := make([]request.Row, len(inputs)), make([]posting, 0, len(inputs))
	for i, input := range inputs {
		rows[i] = r.Begin(input)
		if r.NeedsSearch(&rows[i]) {
			sent = append(sent, posting{index: i, row: &rows[i]})
		}
	}
	o := packOptions(r.Options())
	c.post(ctx, o, sent)
	workers, metric := c.Workers(), cmp.Or(puzzle.Metric(o.Metric), puzzle.SingleTile)
	for _, p := range sent {
		row, stop := p.row, p.err
		var result slide.Result
		var invalid error
		if stop == nil && p.outcome.Invalid {
			invalid = solve.Invalid("%s", p.outcome.Reason)
		} else if stop == nil {
			result, stop = p.outcome.validate(row, metric, &o.Options)
		}
		if o.Stages != "" && result.HasPath() {
			result.Stages = slide.Staging(o.Stages).Split(row.Board, row.Goal, result.Moves, metric)
		}
		if stop != nil {
			result = slide.Result{Status: slide.Stopped, Reason: stop.Error(), Goal: row.Goal, Metric: metric}
			result.LowerBound, row.Solutions = row.Board.LowerBound(row.Goal, metric), nil
		}
		row.Workers = &workers
		if err := r.Conclude(inputs[p.index], row, result, invalid); err != nil {
			return nil, err
		}
	}
	return rows, nil
}

// post gives each board an outcome or an error. The boards that a worker leaves go out again, divided
// among as many chunks as the cluster has room for: idle cores get work, and other jobs still get turns.
func (c *Coordinator) post(ctx context.Context, o options, boards []posting) {
	var others sync.WaitGroup
	defer others.Wait()
	for len(boards) > 0 {
		outcomes, err := c.askForOutcomes(ctx, o, boards)
		if err != nil {
			for i := range boards {
				boards[i].err = err
			}
			return
		}
		for i := range outcomes {
			boards[i].outcome = outcomes[i]
		}
		boards = boards[len(outcomes):]
		for chunks := min(c.Width()-c.waiting(), len(boards)); chunks > 1; chunks-- {
			size := len(boards) / chunks
			first := boards[:size]
			others.Go(func() { c.post(ctx, o, first) })
			boards = boards[size:]
		}
	}
}

// askForOutcomes sends the boards as one chunk, and returns the outcomes of the first one or more.
func (c *Coordinator) askForOutcomes(ctx context.Context, o options, boards []posting) ([]outcome, error) {
	task := chunk{Options: o, ReplyAfter: replyAfter, Boards: make([]problem, len(boards))}
	for i, p := range boards {
		task.Boards[i].arrangement = packTiles(p.row.Board, p.row.Goal)
		if i == 0 || !p.row.Goal.Equal(boards[i-1].row.Goal) {
			task.Boards[i].Goal = packGoal(p.row.Goal)
		}
	}
	var outcomes []outcome
	err := c.call(ctx, boardsTask, task, &outcomes)
	switch {
	case err != nil && ctx.Err() != nil:
		return nil, errors.New("interrupted")
	case err == nil && (len(outcomes) == 0 || len(outcomes) > len(boards)):
		return nil, errors.New("a worker answered the wrong number of boards")
	}
	return outcomes, err
}

// validate returns the result once it has checked all that can be checked without searching.
// The row is that of a board that has only been checked for a solution. It gets any Solutions.
func (o *outcome) validate(row *request.Row, metric puzzle.Metric, asked *request.Options) (r slide.Result, err error) {
	r = slide.Result{
		Status: o.Status, Reason: o.Reason, Goal: row.Goal, Metric: metric, Count: o.Count, Optimal: o.Optimal, LowerBound: o.LowerBound,
		Algorithm: o.Algorithm, Heuristic: o.Heuristic, Examined: o.Examined, Expanded: o.Expanded, Generated: o.Generated, Elapsed: o.Elapsed,
		Peaks: search.Peaks{MaxDepth: o.Peaks[0], MaxFrontier: o.Peaks[1], Stored: o.Peaks[2]}, MoveCost: search.Cost(asked.Cost),
	}
	solved := o.Status == slide.Solved || o.Optimal || len(o.Path) > 0 && !o.Closest
	if solved {
		r.Moves, _, err = o.Path.replay(row.Board, row.Goal)
	} else if o.Closest {
		r.Moves, r.Closest, err = o.Path.replay(row.Board, puzzle.Board{})
	}
	r.Length, r.Cost = row.Board.Shape().Length(r.Moves, metric), r.MoveCost.Of(row.Board, r.Moves, metric)
	if asked.All {
		row.Solutions = make([][]puzzle.Move, len(o.Solutions))
		for i := 0; i < len(o.Solutions) && err == nil; i++ {
			row.Solutions[i], _, err = o.Solutions[i].replay(row.Board, row.Goal)
		}
	}
	possible := o.Status == slide.Solved || o.Status == slide.Stopped || o.Status == slide.Unsolvable && row.Status == request.Unsolvable
	if err == nil && (!possible || solved && r.LowerBound > r.Length || r.Optimal && r.MoveCost.IsUnit() && r.LowerBound != r.Length) {
		err = errors.New("a worker's answer cannot be true")
	} else if asked.Cost+asked.Ties+asked.GoalTest != "" && r.Examined > 0 && r.Stored == 0 { // a worker that reads those reports its peaks
		err = errors.New("a worker is too old to know the cost, ties or goal test")
	}
	return r, err
}

// solve is the worker's side. It always finishes the first board, so every reply is progress. With ReplyAfter
// it begins no other once that time has passed, and abandons one at twice that time: a slow board must not
// hold back the outcomes before it, and one that takes less than ReplyAfter is never searched twice.
func (c chunk) solve(ctx context.Context, solver *slide.Solver, progress func(slide.Progress)) ([]outcome, error) {
	r, err := request.New(c.Options.unpack())
	if err != nil {
		return nil, refuse(err)
	}
	r.Progress = progress
	outcomes := make([]outcome, len(c.Boards))
	began := time.Now()
	hurried, abandon := context.WithCancel(ctx)
	defer abandon()
	if c.ReplyAfter > 0 {
		defer time.AfterFunc(2*c.ReplyAfter, abandon).Stop()
	}
	var row request.Row
	for i, p := range c.Boards {
		if i > 0 && c.ReplyAfter > 0 && time.Since(began) >= c.ReplyAfter {
			return outcomes[:i], nil
		}
		if p.Goal != nil {
			row.Goal, err = p.Goal.unpack()
		} else if i == 0 {
			err = errors.New("there is no goal")
		}
		if err == nil {
			row.Board, err = p.on(row.Goal.Shape())
		}
		if err != nil {
			return nil, refuse(err)
		}
		searching := hurried
		if i == 0 {
			searching = ctx
		}
		result, err := r.Search(searching, solver, &row)
		if searching.Err() != nil {
			return outcomes[:i], ctx.Err()
		}
		if errors.Is(err, slide.ErrInvalid) {
			outcomes[i] = outcome{Invalid: true, Reason: err.Error()}
			continue
		}
		if err != nil {
			return nil, err
		}
		outcomes[i] = outcome{
			Status: result.Status, Reason: result.Reason, Path: packPath(result.Moves), Closest: !result.Closest.IsZero(), Count: result.Count,
			Peaks:   [3]int64{result.MaxDepth, result.MaxFrontier, result.Stored},
			Optimal: result.Optimal, LowerBound: result.LowerBound, Algorithm: result.Algorithm, Heuristic: result.Heuristic,
			Examined: result.Examined, Expanded: result.Expanded, Generated: result.Generated, Elapsed: result.Elapsed,
		}
		for _, moves := range row.Solutions {
			outcomes[i].Solutions = append(outcomes[i].Solutions, packPath(moves))
		}
	}
	return outcomes, nil
}
