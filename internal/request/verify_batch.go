package request

import (
	"context"
	"io"
	"iter"
	"sync"

	"github.com/slide/slide"
)

// A Grading is a [Batch] of submissions.
type Grading struct {
	Request *Request
	Solver  *slide.Solver
	Jobs    int
	Encode  func([]byte, *Grade) []byte
	// Observe sees each grade in order, just before it is written.
	Observe func(*Grade)
}

// Run grades the submissions on all cores, with the promises of [Batch.Run].
func (g Grading) Run(ctx context.Context, submissions iter.Seq2[Submission, error], output io.Writer) error {
	// A Batch carries only boards and rows. The rest waits here, under the number that the batch
	// gives the row, which the board brings in place of its line.
	var pending sync.Map
	inputs := func(yield func(Input, error) bool) {
		index := 0
		for submission, err := range submissions {
			pending.Store(index, submission)
			input := submission.Input
			input.Line = index
			if index++; !yield(input, err) {
				return
			}
		}
	}
	load := func(index int) any {
		value, _ := pending.Load(index)
		return value
	}
	return Batch{
		Jobs:     g.Jobs,
		Parallel: func(input Input) bool { return input.Board.IsZero() || g.Request.Parallel(input) },
		Answer: func(ctx context.Context, input Input) (Row, error) {
			grade, err := g.Request.Verify(ctx, g.Solver, load(input.Line).(Submission))
			grade.Index = input.Line
			pending.Store(grade.Index, &grade)
			return grade.Row, err
		},
		Encode: func(text []byte, row *Row) []byte { return g.Encode(text, load(row.Index).(*Grade)) },
		Observe: func(row *Row) {
			g.Observe(load(row.Index).(*Grade))
			pending.Delete(row.Index)
		},
	}.Run(ctx, inputs, output)
}
