package request

import (
	"context"
	"time"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/batch"
	"github.com/slide/slide/internal/program"
	"github.com/slide/slide/puzzle"
)

// A Batch answers boards with rows.
type Batch = batch.Batch[Input, Row]

// Chunks returns the way for a Batch to answer several boards in each call, with so many calls under way.
// A chunk is full at the cells of the largest board.
func Chunks(width func() int, answer func(context.Context, []Input) ([]Row, error)) *batch.Chunks[Input, Row] {
	return &batch.Chunks[Input, Row]{
		Width: width, Answer: answer,
		Took: func(row *Row) time.Duration { return row.Result.Elapsed },
		Share: func(input Input) float64 {
			if input.Board.IsZero() {
				return 0
			}
			return float64(input.Board.Shape().Cells()) / puzzle.MaxCells
		},
	}
}

// Grading returns a batch that grades submissions. It lacks only its Jobs and its output.
func (r *Request) Grading(solver *slide.Solver) batch.Batch[Submission, Grade] {
	return batch.Batch[Submission, Grade]{
		Bytes:    func(s Submission) int64 { return s.Bytes() + MoveBytes*int64(len(s.Solution)) },
		Parallel: func(s Submission) bool { return s.Board.IsZero() || r.Parallel(s.Input) },
		Answer:   func(ctx context.Context, s Submission) (Grade, error) { return r.Verify(ctx, solver, s) },
	}
}

// GradingProgram is like Grading, but each solution is what a program makes of the board.
func (r *Request) GradingProgram(solver *slide.Solver, p program.Program) batch.Batch[Submission, Grade] {
	grading := r.Grading(solver)
	grading.Answer = func(ctx context.Context, s Submission) (Grade, error) {
		attempt, err := p.Solve(ctx, s.Board)
		if err != nil {
			return Grade{}, err
		}
		s.Solution, s.SolutionSource = attempt.Solution, "the program's answer"
		if attempt.Fault != nil {
			s.Ruling = Ruling{Status: Failed, Reason: attempt.Fault.Error()}
		}
		g, err := r.Verify(ctx, solver, s)
		if g.Status != Solved {
			g.Stderr = attempt.Stderr
		}
		return g, err
	}
	return grading
}
