package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/slide/slide"
	"github.com/slide/slide/experiment"
	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/internal/chart"
	"github.com/slide/slide/internal/figure"
	"github.com/slide/slide/internal/report"
	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/scramble"
)

// compareFlags holds the flags and arguments of compare.
type compareFlags struct {
	boardFlags
	compare         request.CompareOptions
	runs            bool
	plot            string
	format          chart.Format
	boards, program []string
}

func (a *app) compareCommand() *cobra.Command {
	var f compareFlags
	command := &cobra.Command{
		Use:   "compare [BOARD...] [-- PROGRAM...]",
		Short: "Race algorithms and heuristics over the same boards",
		Long: `Race algorithms and heuristics over the same boards, and report nodes made and held, time, length
and effective branching factor at each distance from the goal.

With no arguments it runs the classic experiment: iterative deepening, and A* with misplaced
tiles and with Manhattan distance, on 3x3 boards made for the snail goal.

BOARD is a file, a board typed in place, or - for standard input. With none, boards are made.
PROGRAM is a heuristic of your own: it reads a board a line and prints a number a line.
Runs take turns on one core. One that reaches a limit is shown as such, and gives exit 4.`,
		Example: `  slide compare --plot experiment.svg
  slide compare --algorithm astar,idastar --heuristic manhattan,linear-conflict --distance 10-25:5
  slide compare --algorithm astar --weight 1,1.5,3 --csv boards.txt
  slide compare -- python3 h.py`,
		RunE: func(command *cobra.Command, args []string) error {
			if err := f.check(command, args); err != nil {
				return usageError{err}
			}
			return a.compare(command.Context(), &f)
		},
	}
	flags := command.Flags()
	flags.StringSliceVar(&f.compare.Algorithms, "algorithm", nil, request.WithNames("a `LIST` from {algorithms}"))
	flags.StringSliceVar(&f.compare.Heuristics, "heuristic", nil, request.WithNames("a `LIST` from {heuristics}, similarity"))
	flags.Float64SliceVar(&f.compare.Weights, "weight", nil, "a `LIST` of weights for astar, idastar, rbfs and best")
	flags.Lookup("weight").DefValue = ""
	flags.StringVar(&f.compare.Distances, "distance", "", "a `LIST` of the distances to make boards at, as in 8,12,20-24 (default "+request.DefaultCompareDistances+")")
	flags.IntVar(&f.compare.Count, "count", request.DefaultCompareCount, "boards to make at each distance, or all there are")
	flags.Uint64Var(&f.compare.Seed, "seed", 1, "the same seed makes the same boards, and the same random choices")
	f.options.TimeLimit, f.options.NodeLimit = request.Duration(experiment.DefaultTimeLimit), experiment.DefaultNodeLimit
	f.addBoardFlags(command)
	flags.StringVar(&f.options.Format, "format", "", "the `FORMAT` of your own boards, as for solve")
	flags.Lookup("json").Usage = "print one JSON object for each row"
	flags.BoolVar(&f.csv, "csv", false, "print the rows as CSV")
	flags.BoolVar(&f.runs, "runs", false, "give each run a row of its own")
	flags.StringVar(&f.plot, "plot", "", "also draw the results in a `FILE` named .svg or .png")
	f.addFlags(command)
	flags.Lookup("jobs").Usage = "cores for making boards and tables (default: all)"
	return command
}

// check sorts the arguments, and finds the mistakes that should not wait until the work is done.
func (f *compareFlags) check(command *cobra.Command, args []string) (err error) {
	f.boards = args
	if dash := command.ArgsLenAtDash(); dash >= 0 {
		f.boards, f.program, f.compare.Own = args[:dash], args[dash:], true
	}
	given := command.Flags().Changed
	switch {
	case f.compare.Own && len(f.program) == 0:
		return errors.New("a program must follow --")
	case f.json && f.csv:
		return errors.New("--json and --csv both use standard output: choose one")
	case len(f.boards) > 0 && slices.ContainsFunc([]string{"distance", "count"}, given), len(f.boards) > 0 && given("seed") && !f.compare.IsRandom():
		return errors.New("--distance, --count and --seed make boards, so they do not apply to your own")
	case f.compare.Count < 1:
		return errors.New("the count of boards must be at least 1")
	case f.options.TimeLimit == 0 || f.options.NodeLimit == 0:
		return errors.New("every run of a comparison has limits: give a large one instead of 0")
	}
	if len(f.boards) == 0 && f.compare.IsClassic() && !slices.ContainsFunc([]string{"goal", "size", "shape"}, given) {
		f.options.Goal = string(puzzle.Snail)
	}
	if !given("plot") {
		return nil
	}
	f.format, err = chart.FormatOf(f.plot)
	if err == nil {
		err = checkOutputFile(f.plot, "plot")
	}
	return err
}

func (a *app) compare(ctx context.Context, f *compareFlags) error {
	comparison, err := request.NewComparison(f.options, f.compare)
	if err != nil {
		return usageError{err}
	}
	if draw := a.console.progress(); draw != nil {
		comparison.Progress = func(doing string, done float64) {
			draw(slide.Progress{Table: "the comparison: " + doing, Done: done})
		}
	}
	goal, boards, err := a.compareBoards(ctx, f)
	if err != nil || goal.IsZero() {
		return err
	}
	var own heuristic.Heuristic
	if f.compare.Own {
		heuristics := newProgramHeuristics(f.program)
		defer heuristics.close()
		if own, err = heuristics.forGoal(ctx, goal); err != nil {
			return err
		}
		if _, unchecked := own.(askedHeuristic); !unchecked && !heuristic.IsAdmissible(own) {
			a.console.warn("the program overestimates, so its solutions may not be shortest: 'slide audit' shows where")
		}
	}
	cache, _ := cacheDir() // without one, tables live in memory
	return a.withSolver(f.resources, cache, func(solver *slide.Solver) error {
		trials, err := request.Guarded(ctx, own, func(ctx context.Context) ([]experiment.Trial, error) {
			return comparison.Run(ctx, solver, goal, boards, own)
		})
		switch {
		case len(trials) > 0:
			return errors.Join(err, a.reportTrials(ctx, f, goal, trials))
		case errors.Is(err, scramble.ErrStopped):
			a.console.warn(err.Error())
			a.exitWith(exitLimit)
			return nil
		}
		return err
	})
}

// compareBoards returns the goal and those of the user's boards that reach it, and warns of the others.
// The goal is zero if the user gave boards and none will do.
func (a *app) compareBoards(ctx context.Context, f *compareFlags) (goal puzzle.Board, boards []request.Row, err error) {
	reading := f.boardFlags // the searches' options suit the contenders, not the default algorithm
	reading.options = request.Options{Goal: f.options.Goal, Format: f.options.Format}
	checked, err := reading.request()
	if err != nil {
		return goal, nil, err
	}
	if len(f.boards) == 0 {
		if goal, err = checked.Goal(); err != nil {
			err = usageError{err}
		}
		return goal, nil, err
	}
	// A batch, unlike a plain loop, obeys an interrupt while it waits for input.
	err = request.Batch{
		Jobs:   1,
		Answer: func(_ context.Context, input request.Input) (request.Row, error) { return checked.Check(input), nil },
		Encode: func(text []byte, _ *request.Row) []byte { return text },
		Observe: func(row *request.Row) {
			switch {
			case row.Status == request.Invalid:
				a.console.warn(row.Reason)
				a.exitWith(exitUsage)
			case row.Status == request.Unsolvable:
				a.console.warn(fmt.Sprintf("%v is left out, being unsolvable: %s", row.Board, row.AppendReason(nil, ". ")))
				a.exitWith(exitNo)
			case !goal.IsZero() && !row.Goal.Equal(goal):
				a.console.warn(fmt.Sprintf("%v is left out: its size or goal is not that of the first board", row.Board))
				a.exitWith(exitUsage)
			case len(boards) <= request.MaxCompareRuns: // one more is enough to be refused
				goal, boards = row.Goal, append(boards, *row)
			}
		},
	}.Run(ctx, a.inputs(checked, f.boards), io.Discard)
	return goal, boards, errors.Join(err, ctx.Err())
}

// reportTrials prints the rows and draws the plot. An interrupted run leaves an older plot alone.
func (a *app) reportTrials(ctx context.Context, f *compareFlags, goal puzzle.Board, trials []experiment.Trial) (err error) {
	if slices.ContainsFunc(trials, func(t experiment.Trial) bool { return t.Stopped() > 0 }) {
		a.exitWith(exitLimit)
	}
	var text []byte
	switch {
	case !f.csv && !f.json:
		text = []byte(compareTable(goal, trials, f.runs))
	case f.runs:
		text = encodeRows(report.RunRows(trials), f.csv)
	default:
		text = encodeRows(report.CompareRows(trials), f.csv)
	}
	_, err = a.console.Write(text)
	if err != nil || f.plot == "" || ctx.Err() != nil {
		return err
	}
	var image bytes.Buffer
	if err := figure.Compare(goal, report.CompareRows(trials)).Write(&image, f.format); err != nil {
		return fmt.Errorf("%s: %w", f.plot, err)
	}
	return os.WriteFile(f.plot, image.Bytes(), 0o666)
}

func encodeRows[Row any](rows []Row, csv bool) (text []byte) {
	if csv {
		return report.AppendTable(nil, rows)
	}
	for i := range rows {
		text = report.AppendJSON(text, &rows[i])
	}
	return text
}
