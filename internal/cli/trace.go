package cli

import (
	"bufio"
	"context"
	"fmt"
	"io"

	"github.com/slide/slide/internal/report"
	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/search"
)

// A tracer prints the steps of one search at a time, ahead of the board's row.
type tracer struct {
	output *bufio.Writer
	json   bool
	begun  bool               // a board has been traced before
	abort  context.CancelFunc // ends the search in progress
}

func newTracer(output io.Writer, json bool) *tracer {
	return &tracer{output: bufio.NewWriterSize(output, 64<<10), json: json}
}

// follow returns the batch changed so that each board's steps and row come out together.
func (t *tracer) follow(batch request.Batch) request.Batch {
	answer := batch.Answer
	batch.InTurn, batch.Encode = true, appendRow
	batch.Answer = func(ctx context.Context, input request.Input) (request.Row, error) {
		ctx, t.abort = context.WithCancel(ctx)
		defer t.abort()
		if t.begun && !t.json {
			_ = t.output.WriteByte('\n') // Flush reports any failure
		}
		t.begun = true
		row, err := answer(ctx, input)
		if failure := t.output.Flush(); failure != nil {
			err = failure
		}
		return row, err
	}
	return batch
}

func (t *tracer) print(event search.Event) {
	encode := appendEvent
	if t.json {
		encode = report.AppendEvent
	}
	if _, err := t.output.Write(encode(t.output.AvailableBuffer(), event)); err != nil {
		t.abort()
	}
}

// appendEvent appends a step for people to read.
func appendEvent(text []byte, event search.Event) []byte {
	if event.Kind == search.Iteration {
		return fmt.Appendf(text, "iteration with bound %.6g\n", event.F)
	}
	node := "" // a dropped successor never becomes one
	if event.Node >= 0 {
		node = fmt.Sprint("#", event.Node)
	}
	text = fmt.Appendf(text, "%-8s %6s  %v  g=%.6g h=%.6g f=%.6g", event.Kind, node, event.Board, event.Cost, event.H, event.F)
	if event.Parent >= 0 {
		text = fmt.Appendf(text, "  from #%d", event.Parent)
	}
	return append(text, '\n')
}
