package cli

import (
	"context"
	"errors"
	"io"
	"iter"

	"github.com/slide/slide/internal/drawing"
	"github.com/slide/slide/internal/report"
	"github.com/slide/slide/internal/request"
)

// drawBoards writes one picture of the good boards, and reports the others on standard error.
// It returns when ctx ends, even while standard input keeps it waiting.
func (a *app) drawBoards(ctx context.Context, checked *request.Request, form report.Form, inputs iter.Seq2[request.Input, error]) error {
	var picture string
	var readErr, drawErr error
	var someInvalid bool
	rows := func(yield func(request.Row) bool) {
		for input, err := range inputs {
			if err != nil {
				readErr = err
				return
			}
			if row := checked.Pose(input); row.Status == request.Invalid {
				a.console.warn(row.Reason)
				someInvalid = true
			} else if !yield(row) {
				return
			}
		}
	}
	done := make(chan struct{})
	go func() {
		defer close(done)
		picture, drawErr = form.Draw(rows)
	}()
	select {
	case <-done:
	case <-ctx.Done():
		return ctx.Err()
	}
	if someInvalid {
		a.exitWith(exitUsage)
	}
	if readErr != nil {
		return readErr
	} else if drawErr != nil {
		return a.refuseForm(drawErr)
	}
	_, err := io.WriteString(a.console, picture)
	return err
}

// refuseForm reports why a form cannot hold what it was given: a limit, or else the user's mistake.
func (a *app) refuseForm(err error) error {
	if !errors.Is(err, drawing.ErrTooLarge) {
		return usageError{err}
	}
	a.console.warn(err.Error())
	a.exitWith(exitLimit)
	return nil
}
