package cli

import (
	"context"
	"errors"

	"github.com/slide/slide/internal/report"
	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
)

// convertSolution writes the solution of args, which are BOARD SOLUTION, in the notation named to.
// The moves must be legal, but may end anywhere.
func (a *app) convertSolution(ctx context.Context, f *boardFlags, to string, args []string) error {
	style, err := notation.ParseMoveStyle(to)
	if err != nil {
		return usageError{err}
	}
	checked, err := f.request()
	if err != nil {
		return err
	}
	submission, err := a.submission(ctx, checked, args)
	if err != nil {
		return err
	}
	row, path := checked.Path(submission, "--moves")
	if row.Status == request.Invalid || row.Status == request.Wrong {
		a.exitAfter(row.Status)
		a.console.warn(row.Reason)
		return nil
	}
	if style.NeedsGrid() && !row.Board.Shape().IsGrid() {
		return usageError{errors.New("an adjacency table has no directions to write as letters: choose numbers, pairs or states")}
	}
	if err := request.FitsMemory(checked.Options().Memory, len(path), row.Board, style); err != nil {
		return usageError{err}
	}
	if metric := puzzle.Metric(f.options.Metric); f.json {
		_, err = a.console.Write(report.AppendPath(nil, &row, path, notation.AppendMovesIn(nil, row.Board, path, style, metric)))
	} else {
		_, err = a.console.Write(append(notation.AppendWholeMoves(nil, row.Board, path, style, metric), '\n'))
	}
	return err
}
