package batch

import (
	"context"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// chunkWindow takes the place of window, since many chunks are under way at once.
	chunkWindow = 16 * window
	// A chunk should be chunkTime of work: enough to make sending it cheap, and little to lose or wait for.
	chunkTime   = 250 * time.Millisecond
	chunkInputs = 1024
)

// Chunks answers inputs several at a time, where each call has a cost of its own.
type Chunks[In, Out any] struct {
	// Answer returns a row for each input. Several goroutines call it at once.
	Answer func(context.Context, []In) ([]Out, error)
	// Width returns how many calls are worth having under way now.
	Width func() int
	// Share returns the part of a chunk that an input's size takes up, from 0 to 1.
	Share func(In) float64
	// Took returns the time that a row's own work took.
	Took func(*Out) time.Duration
}

// gather makes chunks of the tasks that are waiting, and never waits to fill one. Chunks start at one input,
// and follow the time that inputs turn out to take.
func (b Batch[In, Out]) gather(ctx context.Context, tasks <-chan *task[In, Out], busy *sync.WaitGroup) {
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
		chunk, most := []*task[In, Out]{first}, min(int(size.Load()), chunkWindow/b.Chunks.Width())
		for share := b.Chunks.Share(first.input); len(chunk) < most && share < 1 && len(tasks) > 0; {
			chunk = append(chunk, <-tasks)
			share += b.Chunks.Share(chunk[len(chunk)-1].input)
		}
		if ctx.Err() != nil {
			finish(busy, chunk...)
			continue
		}
		underWay.Add(1)
		go func() {
			if spent := b.answerChunk(ctx, chunk); spent > 0 {
				size.Store(min(int64(len(chunk))*int64(chunkTime)/int64(spent), 2*size.Load(), chunkInputs))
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

// answerChunk returns the time that the work took.
func (b Batch[In, Out]) answerChunk(ctx context.Context, chunk []*task[In, Out]) (spent time.Duration) {
	inputs := make([]In, len(chunk))
	for i, t := range chunk {
		inputs[i] = t.input
	}
	rows, err := b.Chunks.Answer(ctx, inputs)
	for i, t := range chunk {
		t.err = err
		if err == nil {
			b.record(t, rows[i], nil)
			spent += b.Chunks.Took(&rows[i])
		}
	}
	return spent
}
