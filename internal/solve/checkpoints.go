package solve

import (
	"errors"
	"fmt"
	"sync"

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

// attach has a search go on from its checkpoint, and save them. The caller must pass its outcome to done.
func (c *checkpoints) attach(j *Job, best *incumbent, options *exact.Options) (done func(Outcome)) {
	file, onDisk := checkpoint.For(c.dir, j.Board, j.Goal, j.Metric), false
	if c.dir != "" {
		options.Resume, onDisk = c.load(file, j, best)
		options.Save = func(state checkpoint.State) {
			onDisk = onDisk || state.Forecast >= worthSaving
			if onDisk {
				c.save(file, state, best)
			}
		}
	}
	return func(outcome Outcome) {
		defer file.Close()
		finished := onDisk && outcome.Stop == nil
		if finished {
			c.save(file, checkpoint.State{Bound: outcome.LowerBound}, best)
		}
		c.mu.Lock()
		defer c.mu.Unlock()
		c.unfinished = c.unfinished || outcome.Stop != nil
		if finished {
			c.finished = append(c.finished, file)
		}
	}
}

// load returns the saved state, and offers the solution in it once that has been replayed. It also
// reports whether there is a file, of use or not.
func (c *checkpoints) load(file *checkpoint.File, j *Job, best *incumbent) (_ checkpoint.State, onDisk bool) {
	state, err := file.Load()
	var moves []puzzle.Move
	blank := j.Board.Blank()
	for _, cell := range state.Best {
		moves, blank = append(moves, puzzle.Move{From: blank, To: cell}), cell
	}
	if end, illegal := j.Board.Apply(moves...); moves != nil && (illegal != nil || !end.Equal(j.Goal)) {
		err = errors.New("a checkpoint holds a wrong solution")
	}
	if err != nil {
		c.notify(err.Error() + "; starting afresh")
		return checkpoint.State{}, true
	}
	if moves != nil {
		best.Offer(moves, "")
	}
	if state.Bound > 0 {
		c.notify(fmt.Sprintf("going on from a checkpoint: no solution of %v is shorter than %d moves", j.Board, state.Bound))
	}
	return state, state.Bound > 0
}

func (c *checkpoints) save(file *checkpoint.File, state checkpoint.State, best *incumbent) {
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
