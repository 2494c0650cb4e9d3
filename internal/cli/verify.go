package cli

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/program"
	"github.com/slide/slide/internal/report"
	"github.com/slide/slide/internal/request"
)

type verifyFlags struct {
	boardFlags
	batch, key, gradescope string
	csv                    bool
	timeout                time.Duration
	args, program          []string
}

// solverTimeout is how long a program has for each board, unless the user says otherwise.
const solverTimeout = 10 * time.Second

func (a *app) verifyCommand() *cobra.Command {
	var f verifyFlags
	command := &cobra.Command{
		Use:   "verify {BOARD SOLUTION | --batch FILE [--key FILE | -- PROGRAM...]}",
		Short: "Check a solution, or grade a class or a program",
		Long: `Say whether a solution is legal, whether it reaches the goal, and how far it is from the
shortest. Any shortest path is as good as any other.

BOARD and SOLUTION are each a file, text typed in place, or - for standard input. A solution is
letters, words or arrows, with counts or tiles if you like; tile numbers; the blank's (from to)
pairs, or its rows and columns; the boards along the path; a row of 'slide solve --json'; or the
word "unsolvable". It is wrong only if no reading of it is right, unless --moves allows just one.

A batch file has a row for each submission: a name if any, a board and a solution, with tabs
between them or as a spreadsheet saves them. Every submission gets a row, however broken.

With --key, each answer is graded against the board that the key gives that name, so the sheet
needs no boards, and those who are missing get rows too. 'slide generate --roster' makes a key.

PROGRAM is a solver to grade on the boards of the batch file. It is run for each one: it reads
the board as a line of tiles, and prints a solution as a line. A crash or a hang fails that board.`,
		Example: `  slide verify "1 2 3/4 0 6/7 5 8" DR
  slide verify --optimal --moves tile "1 2 3/4 0 6/7 5 8" "up, left"
  slide verify --metric multi "1 2 3/0 5 6/4 7 8" DR2
  slide verify --explain "1 2 3/4 0 6/7 5 8" LRDLRR
  slide verify --goal first board.txt answer.txt
  slide verify --batch class.csv --csv > grades.csv
  slide verify --batch answers.csv --key key.jsonl
  slide verify --batch key.jsonl --optimal --gradescope results.json -- python3 solver.py`,
		RunE: func(command *cobra.Command, args []string) error {
			if err := f.check(command, args); err != nil {
				return usageError{err}
			}
			return a.verifyAndScore(command.Context(), &f)
		},
	}
	f.addBoardFlags(command)
	flags := command.Flags()
	flags.BoolVar(&f.csv, "csv", false, "print a CSV record for each solution")
	flags.StringVar(&f.batch, "batch", "", "grade every row of `FILE`, or of standard input if it is -")
	flags.StringVar(&f.key, "key", "", "grade the batch against the boards that `FILE` gives each name")
	flags.DurationVar(&f.timeout, "timeout", solverTimeout, "the `TIME` that a program has for each board; without it, --time-limit counts if given")
	flags.StringVar(&f.gradescope, "gradescope", "", "also write Gradescope's results.json to `FILE`")
	f.addFlags(command)
	return command
}

// check sorts the arguments, and finds the flags that do not go together.
func (f *verifyFlags) check(command *cobra.Command, args []string) error {
	f.args = args
	dash, given := command.ArgsLenAtDash(), command.Flags().Changed
	runs := dash >= 0 && (f.batch != "" || f.key != "") // otherwise -- only ends the flags
	if runs {
		f.args, f.program = args[:dash], args[dash:]
	}
	if !given("timeout") {
		f.timeout = cmp.Or(time.Duration(f.options.TimeLimit), f.timeout)
	}
	switch {
	case f.json && f.csv:
		return errors.New("--json and --csv both choose the output: give one")
	case f.csv && f.options.Explain:
		return errors.New("a CSV record has no room for a list of mistakes: give --json with --explain")
	case f.batch != "" && len(f.args) > 0:
		return errors.New("--batch takes boards and solutions from its file: give no others")
	case runs && len(f.program) == 0:
		return errors.New("a program must follow --")
	case runs && f.key != "":
		return errors.New("a program is graded on the boards of --batch: give the key there, and no --key")
	case given("key") && (f.key == "" || f.batch == ""):
		return errors.New("--key names the file that a sheet of answers is graded against: give both it and --batch")
	case f.key == "-" && f.batch == "-":
		return errors.New("standard input can hold the key or the answers, not both")
	case given("timeout") && !runs:
		return errors.New("--timeout is for a program: give --batch, and the program after --")
	case given("timeout") && f.timeout <= 0:
		return errors.New("the timeout must be more than 0")
	case given("gradescope"):
		return checkOutputFile(f.gradescope, "results", slices.Concat(f.args, f.program, []string{f.batch, f.key, f.options.Goal})...)
	}
	return nil
}

// verify calls observe with each grade, in order.
func (a *app) verify(ctx context.Context, f *verifyFlags, observe func(*request.Grade)) error {
	checked, err := f.request()
	if err != nil {
		return err
	}
	checked.Progress = a.console.progress()
	jobs, err := f.cores()
	if err != nil {
		return err
	}
	submissions, err := a.submissions(ctx, checked, f)
	if err != nil {
		return err
	}
	cache, err := cacheDir()
	if err != nil {
		a.console.warn(err.Error() + "; solving from memory")
	}
	err = a.withSolver(f.resources, cache, func(solver *slide.Solver) error {
		grading := checked.Grading(solver)
		if f.program != nil {
			grading = checked.GradingProgram(solver, program.Program{Argv: f.program, Timeout: f.timeout})
		}
		grading.Jobs, grading.Encode = jobs, a.gradeEncoder(f)
		grading.Observe = func(grade *request.Grade) {
			observe(grade)
			a.exitAfter(grade.Status)
			if grade.Status == request.Invalid && (f.json || f.csv || f.batch == "" && !a.console.joined) {
				a.console.warn(grade.Reason)
			}
		}
		return grading.Run(ctx, numbered(submissions, func(s *request.Submission) *int { return &s.Index }), a.console)
	})
	if errors.Is(err, program.ErrNotStarted) {
		return usageError{err}
	}
	return err
}

// submissions returns what is to be graded. For a program, they are boards without solutions.
func (a *app) submissions(ctx context.Context, checked *request.Request, f *verifyFlags) (iter.Seq2[request.Submission, error], error) {
	if f.batch != "" && f.key == "" && f.program == nil {
		return a.readSubmissions(checked, f.batch), nil
	}
	list, err := interruptibly(ctx, func() ([]request.Submission, error) {
		switch {
		case f.program != nil:
			return a.readQuestions(checked, f.batch)
		case f.key != "":
			return a.readAnswers(checked, f.batch, f.key)
		}
		one, err := a.submission(ctx, checked, f.args)
		return []request.Submission{one}, err
	})
	return func(yield func(request.Submission, error) bool) {
		for _, s := range list {
			if !yield(s, nil) {
				return
			}
		}
	}, err
}

func (a *app) gradeEncoder(f *verifyFlags) func([]byte, *request.Grade) []byte {
	switch {
	case f.json:
		return report.AppendGrade
	case f.csv:
		return report.AppendGradeCSV
	case f.batch != "":
		return appendGradeLine
	}
	return func(text []byte, g *request.Grade) []byte {
		if g.Status == request.Invalid {
			return a.appendPlain(text, &g.Row)
		}
		return appendGrade(text, g)
	}
}

// exitAfter notes the exit code that goes with a solution's status.
func (a *app) exitAfter(status request.Status) {
	switch status {
	case request.Invalid:
		a.exitWith(exitUsage)
	case request.Wrong, request.Longer, request.Unsolvable, request.Missing, request.Failed:
		a.exitWith(exitNo)
	case request.Stopped:
		a.exitWith(exitLimit)
	}
}
