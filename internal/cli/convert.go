package cli

import (
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/slide/slide/internal/report"
	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/notation"
)

func (a *app) convertCommand() *cobra.Command {
	var f boardFlags
	var to string
	command := &cobra.Command{
		Use:   "convert [BOARD...] | convert --to NOTATION BOARD SOLUTION",
		Short: "Write boards, or a solution, in another notation",
		Long: "Write each board in another form, or a board's solution in another notation. Whatever is\n" +
			"written reads back the same. Labels and goals are kept, but tatham and princeton\n" +
			"are for other programs, and hold neither.\n\n" +
			"Boards: rows, flat, nested, digits, hex, tatham, base9, grid, box, princeton, csv or json.\n" +
			"Solutions: blank, tile, numbers, pairs or states.\n\n" + boardHelp,
		Example: `  slide convert 812043765
  slide convert --to princeton "8 6 7/2 5 4/3 0 1"
  slide convert --to csv --goal first boards.txt
  slide convert --to numbers --moves blank "1 2 3/4 0 6/7 5 8" DR
  slide convert --to tile --metric multi "1 2 3/0 5 6/4 7 8" DRR`,
		RunE: func(command *cobra.Command, args []string) error {
			if _, err := notation.ParseMoveStyle(to); err == nil {
				return a.convertSolution(command.Context(), &f, to, args)
			}
			switch {
			case f.options.Moves != "" || f.options.Metric != "":
				return usageError{errors.New("--moves and --metric describe a solution, so --to must be blank, tile, numbers, pairs or states")}
			case f.json && to != "json" && command.Flags().Changed("to"):
				return usageError{errors.New("--json and --to both give the form: choose one")}
			case f.json:
				to = "json"
			}
			return a.convertBoards(command.Context(), &f, to, args)
		},
	}
	command.Flags().StringVar(&to, "to", string(notation.AsRows), "the `FORM` to write")
	f.addBoardFlags(command)
	return command
}

// convertBoards writes the good boards, and reports the others on standard error.
func (a *app) convertBoards(ctx context.Context, f *boardFlags, to string, args []string) error {
	style := notation.BoardStyle(to)
	if to != "csv" && to != "json" && !slices.Contains(notation.BoardStyles(), style) {
		return usageError{fmt.Errorf("no form is named %q: choose one of %v", to, flagValues("convert", "to"))}
	}
	checked, err := f.request()
	if err != nil {
		return err
	}
	var text string // one job answers a board and then encodes it
	written, goal := false, request.DefaultGoalComment
	return request.Batch{
		Jobs: 1,
		Answer: func(_ context.Context, input request.Input) (request.Row, error) {
			row := checked.Pose(input)
			if row.Status == request.Invalid {
				return row, nil
			}
			switch to {
			case "json":
				text = string(report.AppendRow(nil, &row))
			case "csv":
				text = csvLine(report.CSVText(row.Label), report.CSVText(row.Board.String()), report.CSVText(row.Goal.String()))
			default:
				board, err := notation.FormatBoard(row.Board, row.Label, style)
				if text = board + "\n"; err != nil {
					input.Err = &notation.Error{Name: input.Source, Line: input.Line, Cause: err}
					row = checked.Pose(input)
				} else if own := row.GoalComment(); own != goal && (f.options.Goal != "" || !input.Goal.IsZero() || goal != request.DefaultGoalComment) {
					goal = own
					if style.IsForeign() {
						a.console.warn(fmt.Sprintf("%s: line %d: the form %s cannot hold the goal", input.Source, input.Line, style))
					} else {
						text = own + text
					}
				}
			}
			return row, nil
		},
		Encode: func(out []byte, row *request.Row) []byte {
			switch {
			case row.Status == request.Invalid:
				return out
			case !written && to == "csv":
				out = append(out, csvLine("label", "board", "goal")...)
			case written && style.IsParagraph():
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
	}.Run(ctx, a.inputs(checked, args), a.console)
}

func csvLine(fields ...string) string {
	var line bytes.Buffer
	_ = csv.NewWriter(&line).WriteAll([][]string{fields}) // a buffer takes any write
	return line.String()
}
