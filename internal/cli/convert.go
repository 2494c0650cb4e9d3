package cli

import (
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"iter"
	"slices"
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
		Short: "Write boards, or a solution, in another notation",
		Long: "Write each board in another form, or a board's solution in another notation. Whatever is\n" +
			"written reads back the same. Labels and goals are kept, but tatham and princeton\n" +
			"are for other programs, and hold neither. --scramble gives the board that some moves make of the goal.\n\n" +
			"Boards: rows, flat, nested, digits, hex, tatham, base9, grid, box, princeton, csv or json.\n" +
			"Solutions: blank, tile, numbers, pairs or states.\n\n" + boardHelp,
		Example: `  slide convert 812043765
  slide convert --to princeton "8 6 7/2 5 4/3 0 1"
  slide convert --to csv --goal first boards.txt
  slide convert --scramble "D2 R3 U L" --size 4x4
  slide convert --to numbers --moves blank "1 2 3/4 0 6/7 5 8" DR
  slide convert --to tile --metric multi "1 2 3/0 5 6/4 7 8" DRR`,
		RunE: func(command *cobra.Command, args []string) error {
			_, notMoves := notation.ParseMoveStyle(to)
			scrambles := command.Flags().Changed("scramble")
			switch {
			case scrambles && (notMoves == nil || len(args) > 0):
				return usageError{errors.New("--scramble makes a board: give no other, put the moves in quotes, and let --to be a form of board")}
			case notMoves == nil:
				return a.convertSolution(command.Context(), &f, to, args)
			case !scrambles && (f.options.Moves != "" || f.options.Metric != ""):
				return usageError{errors.New("--moves and --metric describe a solution, so --to must be blank, tile, numbers, pairs or states")}
			case f.json && to != "json" && command.Flags().Changed("to"):
				return usageError{errors.New("--json and --to both give the form: choose one")}
			case f.json:
				to = "json"
			}
			checked, err := f.request()
			if err != nil {
				return err
			}
			inputs := a.inputs(checked, args)
			if scrambles {
				if inputs, err = a.scrambled(checked, scramble); err != nil {
					return err
				}
			}
			return a.convertBoards(command.Context(), checked, to, inputs)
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
func (a *app) convertBoards(ctx context.Context, checked *request.Request, to string, inputs iter.Seq2[request.Input, error]) error {
	style := notation.BoardStyle(to)
	if to != "csv" && to != "json" && !slices.Contains(notation.BoardStyles(), style) {
		return usageError{fmt.Errorf("no form is named %q: choose one of %v", to, flagValues("convert", "to"))}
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
				} else if own := row.GoalComment(); own != goal && (checked.Options().Goal != "" || checked.Options().Only != "" || !input.Goal.IsZero() || goal != request.DefaultGoalComment) {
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
	}.Run(ctx, inputs, a.console)
}

func csvLine(fields ...string) string {
	var line bytes.Buffer
	_ = csv.NewWriter(&line).WriteAll([][]string{fields}) // a buffer takes any write
	return line.String()
}
