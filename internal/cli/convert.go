package cli

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"strings"

	"github.com/spf13/cobra"

	"github.com/slide/slide/internal/report"
	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/notation"
)

func (a *app) convertCommand() *cobra.Command {
	var f boardFlags
	var to, scramble string
	command := &cobra.Command{
		Use:   "convert [BOARD...] | convert --to NOTATION BOARD SOLUTION | convert --scramble MOVES --size WxH",
		Short: "Write boards, or a solution, in another notation or as a picture",
		Long: "Write each board in another form, or a board's solution in another notation. Any text\n" +
			"that is written reads back the same. Labels and goals are kept, but tatham and princeton\n" +
			"are for other programs, and hold neither. --scramble gives the board that some moves make of the goal.\n\n" +
			"Boards: rows, flat, nested, digits, hex, tatham, base9, grid, box, princeton, csv or json.\n" +
			"Solutions: blank, tile, numbers, pairs or states.\n" +
			"Pictures: svg of a board or a solution, or html for a handout of boards with their goals.\n\n" + boardHelp,
		Example: `  slide convert 812043765
  slide convert --to princeton "8 6 7/2 5 4/3 0 1"
  slide convert --to csv --goal first boards.txt
  slide convert --scramble "D2 R3 U L" --size 4x4
  slide convert --to numbers --moves blank "1 2 3/4 0 6/7 5 8" DR
  slide convert --to tile --metric multi "1 2 3/0 5 6/4 7 8" DRR
  slide convert --to svg "1 2 3/4 0 6/7 5 8" DR > solution.svg
  slide generate --count 6 --json | slide convert --to html > handout.html`,
		RunE: func(command *cobra.Command, args []string) error {
			form, err := report.ParseForm(to)
			if err != nil {
				return usageError{err}
			}
			scrambles := command.Flags().Changed("scramble")
			switch {
			case scrambles && (!form.HoldsBoards() || len(args) > 0):
				return usageError{errors.New("--scramble makes a board: give no other, put the moves in quotes, and let --to be a form of board")}
			case f.json && form.HoldsBoards() && form != report.JSON && command.Flags().Changed("to"):
				return usageError{errors.New("--json and --to both give the form: choose one")}
			case f.json && form.HoldsBoards():
				form = report.JSON
			}
			checked, err := f.request()
			if err != nil {
				return err
			}
			switch {
			case !form.HoldsBoards(), form.HoldsSolution() && len(a.sourcesIn(checked.Notation(), args)) > 1:
				return a.convertSolution(command.Context(), checked, form, f.json, args)
			case !scrambles && (f.options.Moves != "" || f.options.Metric != ""):
				return usageError{fmt.Errorf("--moves and --metric describe a solution, so give one, and let --to be one of %v", report.SolutionForms())}
			}
			inputs := a.inputs(checked, args)
			if scrambles {
				if inputs, err = a.scrambled(checked, scramble); err != nil {
					return err
				}
			}
			if form.IsPicture() {
				return a.drawBoards(command.Context(), checked, form, inputs)
			}
			return a.convertBoards(command.Context(), checked, form, inputs)
		},
	}
	command.Flags().StringVar(&to, "to", string(notation.AsRows), "the `FORM` to write")
	command.Flags().StringVar(&scramble, "scramble", "", "make the board by these `MOVES` from the goal, typed in place or in a file")
	f.addBoardFlags(command)
	return command
}

// scrambled yields the one board that some moves make of the goal.
func (a *app) scrambled(checked *request.Request, moves string) (iter.Seq2[request.Input, error], error) {
	source, text, err := a.solutionText([]string{moves})
	if err != nil {
		return nil, err
	}
	input, err := checked.Scrambled(text, strings.Replace(source, "the solution", "the scramble", 1), "--moves")
	if err != nil {
		return nil, usageError{err}
	}
	return func(yield func(request.Input, error) bool) { yield(input, nil) }, nil
}

// convertBoards writes the good boards, and reports the others on standard error.
func (a *app) convertBoards(ctx context.Context, checked *request.Request, form report.Form, inputs iter.Seq2[request.Input, error]) error {
	style := notation.BoardStyle(form)
	holdsGoal := form == report.CSV || form == report.JSON
	var text string // one job answers a board and then encodes it
	written, goal := false, request.DefaultGoalComment
	return request.Batch{
		Jobs: 1,
		Answer: func(_ context.Context, input request.Input) (request.Row, error) {
			row := checked.Pose(input)
			if row.Status == request.Invalid {
				return row, nil
			}
			var err error
			if text, err = form.Board(&row); err != nil {
				input.Err = &notation.Error{Name: input.Source, Line: input.Line, Cause: err}
				return checked.Pose(input), nil
			}
			goalGiven := checked.Options().Goal != "" || checked.Options().Only != "" || !input.Goal.IsZero()
			if own := row.GoalComment(); !holdsGoal && own != goal && (goalGiven || goal != request.DefaultGoalComment) {
				goal = own
				if style.IsForeign() {
					a.console.warn(fmt.Sprintf("%s: line %d: the form %s cannot hold the goal", input.Source, input.Line, style))
				} else {
					text = own + text
				}
			}
			return row, nil
		},
		Encode: func(out []byte, row *request.Row) []byte {
			switch {
			case row.Status == request.Invalid:
				return out
			case !written:
				out = append(out, form.Header()...)
			case style.IsParagraph():
				out = append(out, '\n')
			}
			written = true
			return append(out, text...)
		},
		Observe: func(row *request.Row) {
			if row.Status == request.Invalid {
				a.console.warn(row.Reason)
				a.exitWith(exitUsage)
			}
		},
	}.Run(ctx, inputs, a.console)
}
