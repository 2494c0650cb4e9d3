package cli

import (
	"context"
	"fmt"
	"io"
	"iter"

	"github.com/spf13/cobra"

	"github.com/slide/slide/internal/report"
	"github.com/slide/slide/internal/request"
)

const boardHelp = `BOARD is a file, a board typed in place, or - for standard input, which is the default.
Write rows joined by / or a row a line, a flat or nested list, or digits, with 0 for the blank
and = for a wall. A file may hold many boards, also as CSV or as rows of --json, and a number or
name in front of a board becomes its label. One labelled "goal" is the goal of the board beside it.
Tiles may be letters. With a goal that is written out they may repeat, and ? in it takes any tile.`

// maxGoalBytes is as much of a goal's file as is read: the limit for one board's text.
const maxGoalBytes = 1 << 20

// boardFlags holds the flags of the commands that answer each board with a row.
type boardFlags struct {
	options   request.Options
	shapes    shapeFlags
	json, csv bool
	command   *cobra.Command
	resources
}

func (f *boardFlags) addBoardFlags(command *cobra.Command) {
	f.command = command
	addOptions(command, &f.options)
	f.shapes.addFlags(command)
	command.Flags().BoolVar(&f.json, "json", false, "print one JSON object for each board")
}

// request checks the flags.
func (f *boardFlags) request() (*request.Request, error) {
	options := f.options
	var err error
	if options.Shape, err = f.shapes.shape(); err != nil {
		return nil, err
	}
	if options.Goal, err = f.goalText(); err != nil {
		return nil, usageError{err}
	}
	if options.Memory, err = f.budget(); err != nil {
		return nil, err
	}
	checked, err := request.New(options)
	if err != nil {
		return nil, usageError{err}
	}
	return checked, nil
}

// goalText also takes "-" for standard input.
func (f *boardFlags) goalText() (string, error) {
	goal := f.options.Goal
	if goal == "-" && f.command != nil {
		// A pipe, unlike a read of standard input, can be interrupted.
		reader, writer := io.Pipe()
		go func() { _, err := io.Copy(writer, f.command.InOrStdin()); writer.CloseWithError(err) }()
		defer context.AfterFunc(f.command.Context(), func() { _ = reader.Close() })()
		return readGoal(reader, "standard input")
	}
	return goalText(goal)
}

// goalText returns the contents of the file that goal names, or else goal itself.
func goalText(goal string) (string, error) {
	if request.IsGoalName(goal) || !exists(goal) {
		return goal, nil
	}
	file, err := openFile(goal)
	if err != nil {
		return "", err
	}
	return readGoal(file, goal)
}

func readGoal(file io.ReadCloser, name string) (string, error) {
	defer func() { _ = file.Close() }()
	text, err := io.ReadAll(io.LimitReader(file, maxGoalBytes+1))
	if err == nil && (len(text) == 0 || len(text) > maxGoalBytes) {
		err = fmt.Errorf("%s: a goal's file must hold one board, in at most 1 MiB", name)
	}
	return string(text), err
}

// answer completes the batch from the flags, and runs it on the boards that args names.
func (a *app) answer(ctx context.Context, f *boardFlags, checked *request.Request, args []string, batch request.Batch) (err error) {
	if batch.Jobs, err = f.cores(); err != nil {
		return err
	}
	if batch.Chunks == nil { // or the work is done elsewhere
		batch.Bytes = request.Input.Bytes
	}
	switch {
	case f.json:
		batch.Encode = report.AppendRow
	case f.csv:
		batch.Encode = report.AppendRowCSV
	case batch.Encode == nil:
		batch.Encode = a.appendPlain
	}
	batch.Observe = func(row *request.Row) {
		switch row.Status {
		case request.Invalid:
			a.exitWith(exitUsage)
			if f.json || f.csv || !a.console.joined { // otherwise the row itself is the message
				a.console.warn(row.Reason)
			}
		case request.Unsolvable:
			a.exitWith(exitNo)
		case request.Stopped:
			a.exitWith(exitLimit)
		}
	}
	return batch.Run(ctx, numbered(a.inputs(checked, args), func(input *request.Input) *int { return &input.Index }), a.console)
}

// numbered gives the inputs their indices, from 0.
func numbered[T any](inputs iter.Seq2[T, error], index func(*T) *int) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		var input T // one for all, since it escapes
		var err error
		count := 0
		for input, err = range inputs {
			*index(&input) = count
			count++
			if !yield(input, err) {
				return
			}
		}
	}
}
