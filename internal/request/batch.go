package request

import (
	"context"
	"io"
	"iter"
	"sync"
)

const (
	// window is how many boards may be between input and output. It bounds memory, and lets the
	// other workers run that far ahead of a slow board.
	window = 1024
	// flushBytes is how much output is gathered for one write while more rows are ready.
	flushBytes = 64 << 10
)

// A Batch answers a stream of boards on several cores, and writes the rows in input order.
type Batch struct {
	// Jobs is the number of boards to work on at once, at least 1.
	Jobs int
	// Answer and Encode are called by Jobs goroutines at once.
	Answer func(context.Context, Input) (Row, error)
	Encode func([]byte, *Row) []byte
	// Parallel reports whether a board may be answered beside others. If it is nil, all may.
	Parallel func(Input) bool
	// Chunks, if set, answers the boards that are Parallel, and leaves only the others to Answer.
	Chunks *Chunks
	// InTurn holds each board back until the row before it is written, so Answer may write too.
	InTurn bool
	// Observe sees each row in order, just before it is written. It must not keep the row.
	Observe func(*Row)
}

// A task is one board on its way through the batch. Tasks are reused, and so are their buffers.
type task struct {
	index int
	input Input
	row   Row
	text  []byte
	begun bool // false if the batch ended first
	err   error
	done  chan struct{}
}

// Run writes each row as soon as it and those before it are ready. It stops at the first error of
// inputs, Answer or output. If ctx ends, it writes the rows of the boards that were begun and returns
// nil, even while inputs is blocked. No call of Answer outlasts it.
//
// Workers take boards one at a time, so a slow board never holds others back. The channels are deep
// enough that on quick boards each goroutine handles hundreds between one sleep and the next.
func (b Batch) Run(ctx context.Context, inputs iter.Seq2[Input, error], output io.Writer) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	ordered := make(chan *task, b.window())
	written := make(chan struct{}, 1)
	go b.dispatch(ctx, inputs, ordered, written)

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
		if b.InTurn {
			out.flush()
			written <- struct{}{}
		}
	}
}

func (b Batch) window() int {
	if b.Chunks != nil {
		return chunkWindow
	}
	return window
}

// dispatch sends every task to ordered and then to the workers, so each one in ordered gets done.
func (b Batch) dispatch(ctx context.Context, inputs iter.Seq2[Input, error], ordered chan<- *task, written <-chan struct{}) {
	// Run holds one task and this loop another, so a task is free again when the ring comes round.
	ring := make([]*task, b.window()+2)
	work := make(chan *task, len(ring))
	defer close(work)
	defer close(ordered)
	var busy sync.WaitGroup
	var chunked chan *task
	if b.Chunks != nil {
		chunked = make(chan *task, len(ring))
		defer close(chunked)
		go b.gather(ctx, chunked, &busy)
	}
	index := 0
	for input, err := range inputs {
		if index < b.Jobs {
			go b.work(ctx, work, &busy)
		}
		if ring[index%len(ring)] == nil {
			ring[index%len(ring)] = &task{done: make(chan struct{}, 1)}
		}
		t := ring[index%len(ring)]
		t.index, t.input, t.err, t.text, t.begun = index, input, err, t.text[:0], false
		index++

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

func (b Batch) work(ctx context.Context, tasks <-chan *task, busy *sync.WaitGroup) {
	for t := range tasks {
		if t.err == nil && ctx.Err() == nil {
			var row Row
			if row, t.err = b.Answer(ctx, t.input); t.err == nil {
				b.record(t, row)
			}
		}
		finish(busy, t)
	}
}

func (b Batch) record(t *task, row Row) {
	t.row = row
	t.row.Index = t.index
	t.text, t.begun = b.Encode(t.text, &t.row), true
}

// finish hands the tasks to Run, after which they may be reused.
func finish(busy *sync.WaitGroup, tasks ...*task) {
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
func send(tasks chan<- *task, t *task, stop <-chan struct{}) bool {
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
	if g.text = append(g.text, row...); len(g.text) >= flushBytes {
		g.flush()
	}
}

func (g *gatherer) flush() {
	if len(g.text) == 0 {
		return
	}
	if _, err := g.output.Write(g.text); err != nil {
		g.fail(err)
	}
	g.text = g.text[:0]
}

// fail keeps the first error.
func (g *gatherer) fail(err error) {
	if g.err == nil {
		g.err = err
		g.failed()
	}
}
