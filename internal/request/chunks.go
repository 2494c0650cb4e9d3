package request

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/slide/slide/puzzle"
)

const (
	// chunkWindow takes the place of window, since many chunks are under way at once.
	chunkWindow = 16 * window
	// A chunk should be chunkTime of work: enough to make sending it cheap, and little to lose or wait for.
	chunkTime   = 250 * time.Millisecond
	chunkBoards = 1024
)

// Chunks answers boards several at a time, where each call has a cost of its own.
type Chunks struct {
	// Answer returns a row for each input. Several goroutines call it at once.
	Answer func(context.Context, []Input) ([]Row, error)
	// Width returns how many calls are worth having under way now.
	Width func() int
}

// gather makes chunks of the tasks that are waiting, and never waits to fill one. Chunks start at one board,
// and follow the time that boards turn out to take.
func (b Batch) gather(ctx context.Context, tasks <-chan *task, busy *sync.WaitGroup) {
	var size, underWay atomic.Int64
	size.Store(1)
	freed, ticks := make(chan struct{}, 1), time.Tick(chunkTime)
	for first := range tasks {
		for underWay.Load() >= int64(b.Chunks.Width()) && ctx.Err() == nil {
			select {
			case <-freed:
			case <-ticks: // the width may have grown
			}
		}
		chunk, most := []*task{first}, min(int(size.Load()), chunkWindow/b.Chunks.Width())
		for cells := first.cells(); len(chunk) < most && cells < puzzle.MaxCells && len(tasks) > 0; {
			chunk = append(chunk, <-tasks)
			cells += chunk[len(chunk)-1].cells()
		}
		if ctx.Err() != nil {
			finish(busy, chunk...)
			continue
		}
		underWay.Add(1)
		go func() {
			if spent := b.answerChunk(ctx, chunk); spent > 0 {
				size.Store(min(int64(len(chunk))*int64(chunkTime)/int64(spent), 2*size.Load(), chunkBoards))
				size.CompareAndSwap(0, 1)
			}
			finish(busy, chunk...)
			underWay.Add(-1)
			select {
			case freed <- struct{}{}:
			default:
			}
		}()
	}
}

// answerChunk returns the time that the searches took.
func (b Batch) answerChunk(ctx context.Context, chunk []*task) (spent time.Duration) {
	inputs := make([]Input, len(chunk))
	for i, t := range chunk {
		inputs[i] = t.input
	}
	rows, err := b.Chunks.Answer(ctx, inputs)
	for i, t := range chunk {
		if t.err = err; err == nil {
			b.record(t, rows[i])
			spent += rows[i].Result.Elapsed
		}
	}
	return spent
}

func (t *task) cells() int {
	if t.input.Board.IsZero() {
		return 0
	}
	return t.input.Board.Shape().Cells()
}
