// Package batch answers a stream of inputs on several cores, in order and in bounded memory.
package batch

import (
	"context"
	"io"
	"iter"
	"sync"

	"golang.org/x/sync/semaphore"
)

const (
	// window is how many inputs may be between input and output. It bounds memory, and lets the
	// other workers run that far ahead of a slow one.
	window = 1024
	// flushBytes is how much output is gathered for one write while more rows are ready.
	flushBytes = 64 << 10
	// jobBytes is how much the inputs between input and output may hold, for each job. Two always fit.
	jobBytes = 32 << 20
	// keptBytes is the largest buffer that a task keeps for its next row.
	keptBytes = 4 << 10
)

// A Batch answers a stream of inputs on several cores, and writes the rows in input order.
type Batch[In, Out any] struct {
	// Jobs is the number of inputs to work on at once, at least 1.
	Jobs int
	// Answer and Encode are called by Jobs goroutines at once.
	Answer func(context.Context, In) (Out, error)
	Encode func([]byte, *Out) []byte
	// Parallel reports whether an input may be answered beside others. If it is nil, all may.
	Parallel func(In) bool
	// Chunks, if set, answers the inputs that are Parallel, and leaves only the others to Answer.
	Chunks *Chunks[In, Out]
	// Bytes, if set, returns how much memory an input and its row may come to hold. Large ones narrow the window.
	Bytes func(In) int64
	// InTurn holds each input back until the row before it is written, so Answer may write too.
	InTurn bool
	// Observe sees each row in order, just before it is written. It must not keep the row.
	Observe func(*Out)
}

// A task is one input on its way through the batch. Tasks are reused, and so are their buffers.
type task[In, Out any] struct {
	input In
	row   Out
	text  []byte
	begun bool  // false if the batch ended first
	bytes int64 // that it holds of the window
	err   error
	done  chan struct{}
}

// clear lets go of all but a small buffer, since an input or its row may hold megabytes.
func (t *task[In, Out]) clear() {
	if cap(t.text) > keptBytes {
		t.text = nil
	}
	*t = task[In, Out]{text: t.text[:0], done: t.done}
}

// Run writes each row as soon as it and those before it are ready. It stops at the first error of
// inputs, Answer or output. If ctx ends, it writes the rows of the inputs that were begun and returns
// nil, even while inputs is blocked. No call of Answer outlasts it.
//
// Workers take inputs one at a time, so a slow one never holds others back. The channels are deep
// enough that on quick inputs each goroutine handles hundreds between one sleep and the next.
func (b Batch[In, Out]) Run(ctx context.Context, inputs iter.Seq2[In, error], output io.Writer) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	if b.Bytes == nil {
		b.Bytes = func(In) int64 { return 0 }
	}
	ordered := make(chan *task[In, Out], b.window())
	written := make(chan struct{}, 1)
	room := semaphore.NewWeighted(int64(b.Jobs) * jobBytes)
	go b.dispatch(ctx, inputs, ordered, written, room)

	out := gatherer{output: output, failed: cancel}
	for {
		t := receive(ordered, ctx.Done(), out.flush)
		if t == nil {
			out.flush()
			return out.err
		}
		receive(t.done, nil, out.flush)
		if t.err != nil {
			out.flush()
			out.fail(t.err)
		}
		if out.err == nil && t.begun {
			b.Observe(&t.row)
			out.add(t.text)
		}
		if t.bytes > 0 {
			room.Release(t.bytes)
		}
		t.clear()
		if b.InTurn {
			out.flush()
			written <- struct{}{}
		}
	}
}

func (b Batch[In, Out]) window() int {
	if b.Chunks != nil {
		return chunkWindow
	}
	return window
}

// dispatch sends every task to ordered and then to the workers, so each one in ordered gets done.
func (b Batch[In, Out]) dispatch(ctx context.Context, inputs iter.Seq2[In, error], ordered chan<- *task[In, Out], written <-chan struct{}, room *semaphore.Weighted) {
	// Run holds one task and this loop another, so a task is free again when the ring comes round.
	ring := make([]*task[In, Out], b.window()+2)
	work := make(chan *task[In, Out], len(ring))
	defer close(work)
	defer close(ordered)
	var busy sync.WaitGroup
	var chunked chan *task[In, Out]
	if b.Chunks != nil {
		chunked = make(chan *task[In, Out], len(ring))
		defer close(chunked)
		go b.gather(ctx, chunked, &busy)
	}
	index := 0
	for input, err := range inputs {
		if index < b.Jobs {
			go b.work(ctx, work, &busy)
		}
		if ring[index%len(ring)] == nil {
			ring[index%len(ring)] = &task[In, Out]{done: make(chan struct{}, 1)}
		}
		t := ring[index%len(ring)]
		t.input, t.err = input, err
		index++

		if bytes := b.Bytes(input); bytes > jobBytes/window {
			t.bytes = min(bytes, jobBytes/2)
			if err := room.Acquire(ctx, t.bytes); err != nil {
				return
			}
		}
		alone := err == nil && b.Parallel != nil && !b.Parallel(input)
		if alone {
			busy.Wait()
		}
		if ctx.Err() != nil || !send(ordered, t, ctx.Done()) {
			return
		}
		busy.Add(1)
		if chunked != nil && err == nil && !alone {
			chunked <- t
		} else {
			work <- t
		}
		if alone {
			busy.Wait()
		}
		if b.InTurn {
			select {
			case <-written:
			case <-ctx.Done():
				return
			}
		}
	}
}

func (b Batch[In, Out]) work(ctx context.Context, tasks <-chan *task[In, Out], busy *sync.WaitGroup) {
	for t := range tasks {
		if t.err == nil && ctx.Err() == nil {
			row, err := b.Answer(ctx, t.input)
			b.record(t, row, err)
		}
		finish(busy, t)
	}
}

func (b Batch[In, Out]) record(t *task[In, Out], row Out, err error) {
	t.row, t.err = row, err
	if err == nil {
		t.text, t.begun = b.Encode(t.text, &t.row), true
	}
}

// finish hands the tasks to Run, after which they may be reused.
func finish[In, Out any](busy *sync.WaitGroup, tasks ...*task[In, Out]) {
	for _, t := range tasks {
		t.done <- struct{}{}
		busy.Done()
	}
}

// receive returns the next value, and calls idle first if it has to wait. Once stop is closed and
// no value is left, it returns the zero value.
func receive[T any](values <-chan T, stop <-chan struct{}, idle func()) (value T) {
	select {
	case value = <-values:
		return value
	default:
		idle()
	}
	select {
	case value = <-values:
	case <-stop:
		if len(values) > 0 {
			value = <-values
		}
	}
	return value
}

// send reports whether t was sent before stop was closed. A select with one case is much the cheaper.
func send[T any](tasks chan<- T, t T, stop <-chan struct{}) bool {
	select {
	case tasks <- t:
		return true
	default:
	}
	select {
	case tasks <- t:
		return true
	case <-stop:
		return false
	}
}

// A gatherer joins rows into few writes. Unlike a bufio.Writer it never splits one.
type gatherer struct {
	output io.Writer
	failed func()
	text   []byte
	err    error
}

func (g *gatherer) add(row []byte) {
	if len(g.text)+len(row) > flushBytes {
		g.flush()
	}
	if len(row) > flushBytes {
		g.write(row)
	} else {
		g.text = append(g.text, row...)
	}
}

func (g *gatherer) flush() {
	g.write(g.text)
	g.text = g.text[:0]
}

func (g *gatherer) write(text []byte) {
	if len(text) == 0 || g.err != nil {
		return
	}
	if _, err := g.output.Write(text); err != nil {
		g.fail(err)
	}
}

// fail keeps the first error.
func (g *gatherer) fail(err error) {
	if g.err == nil {
		g.err = err
		g.failed()
	}
}
