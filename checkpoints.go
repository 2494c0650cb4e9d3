package slide

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/slide/slide/internal/engine/beam"
	"github.com/slide/slide/internal/engine/exact"
	"github.com/slide/slide/internal/engine/exact/checkpoint"
	"github.com/slide/slide/puzzle"
)

// checkpoints looks after the saved states of a Solver's long searches.
//
// A finished search keeps its checkpoint, with the solution in it, until the Solver is closed with nothing
// left unfinished. So a batch that is cut short does not solve its first boards again.
type checkpoints struct {
	dir    string
	notify func(string)
	warned sync.Once

	mu         sync.Mutex
	finished   []*checkpoint.File
	unfinished bool
}

// worthSaving is the least forecast, in nodes, of a search whose state is worth a file.
const worthSaving = 1e6

// solveWithCheckpoints is [Solver.exact] for a search that may be long: it goes on from a checkpoint, and saves them.
// The best solution known, from there or from the search, ends up in best.
func (s *Solver) solveWithCheckpoints(ctx context.Context, j *job, options exact.Options, best *beam.Shortener) (Result, error) {
	c := &s.checkpoints
	file, onDisk := checkpoint.For(c.dir, j.board, j.Goal, j.Metric), false
	defer file.Close()
	if c.dir != "" {
		options.Resume, onDisk = c.load(file, j, best)
		options.Save = func(state checkpoint.State) {
			if onDisk = onDisk || state.Forecast >= worthSaving; onDisk {
				c.save(file, state, best)
			}
		}
	}
	if _, length, ok := best.Best(); ok {
		options.Upper = length
	}
	result, stop := s.exact(ctx, j, options)
	if len(result.Moves) > 0 {
		best.Offer(result.Moves)
	}
	if onDisk && stop == nil {
		c.save(file, checkpoint.State{Bound: result.LowerBound}, best)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.unfinished = c.unfinished || stop != nil; onDisk && stop == nil {
		c.finished = append(c.finished, file)
	}
	return result, stop
}

// load returns the saved state, and offers the solution in it once that has been replayed. It also
// reports whether there is a file, of use or not.
func (c *checkpoints) load(file *checkpoint.File, j *job, best *beam.Shortener) (_ checkpoint.State, onDisk bool) {
	state, err := file.Load()
	var moves []puzzle.Move
	blank := j.board.Blank()
	for _, cell := range state.Best {
		moves, blank = append(moves, puzzle.Move{From: blank, To: cell}), cell
	}
	if moves != nil && replay(j.board, moves, j.Goal) != nil {
		err = errors.New("a checkpoint holds a wrong solution")
	}
	if err != nil {
		c.notify(err.Error() + "; starting afresh")
		return checkpoint.State{}, true
	}
	if moves != nil {
		best.Offer(moves)
	}
	if state.Bound > 0 {
		c.notify(fmt.Sprintf("going on from a checkpoint: no solution of %v is shorter than %d moves", j.board, state.Bound))
	}
	return state, state.Bound > 0
}

func (c *checkpoints) save(file *checkpoint.File, state checkpoint.State, best *beam.Shortener) {
	moves, _, _ := best.Best()
	state.Best = make([]int, len(moves))
	for i, move := range moves {
		state.Best[i] = move.To
	}
	if err := file.Save(state); err != nil {
		c.warned.Do(func() { c.notify(fmt.Sprintf("cannot save a checkpoint: %v; the search goes on without", err)) })
	}
}

func (c *checkpoints) close() (err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, file := range c.finished {
		if !c.unfinished {
			err = errors.Join(err, file.Remove())
		}
	}
	c.finished = nil
	return err
}
