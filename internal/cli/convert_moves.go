package cli

import (
	"cmp"
	"context"
	"fmt"

	"github.com/slide/slide/internal/report"
	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
)

// convertSolution writes the solution of args, which are BOARD SOLUTION, in the form given.
// The moves must be legal, but may end anywhere.
func (a *app) convertSolution(ctx context.Context, checked *request.Request, form report.Form, json bool, args []string) error {
	submission, err := a.submission(ctx, checked, args)
	if err != nil {
		return err
	}
	row, path := checked.Path(submission, "--moves")
	if row.Status == request.Invalid || row.Status == request.Wrong {
		if _, notBoard := checked.Notation().Parse(submission.Solution); form == report.SVG && notBoard == nil && !row.Board.IsZero() {
			return usageError{fmt.Errorf("%w. Read as a solution: %s", report.ErrOneBoard, row.Reason)}
		}
		a.exitAfter(row.Status)
		a.console.warn(row.Reason)
		return nil
	}
	style, metric := notation.MoveStyle(form), puzzle.Metric(checked.Options().Metric)
	if err := cmp.Or(form.Suits(row.Board.Shape()), request.FitsMemory(checked.Options().Memory, len(path), row.Board, style)); err != nil {
		return usageError{err}
	}
	if json {
		_, err = a.console.Write(report.AppendPath(nil, &row, path, notation.AppendMovesIn(nil, row.Board, path, style, metric)))
		return err
	}
	text, err := form.Solution(&row, path, metric)
	if err != nil {
		return a.refuseForm(err)
	}
	_, err = fmt.Fprintln(a.console, text)
	return err
}
