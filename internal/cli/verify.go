package cli

import (
	"context"
	"errors"
	"iter"

	"github.com/spf13/cobra"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/report"
	"github.com/slide/slide/internal/request"
)

type verifyFlags struct {
	boardFlags
	batch string
	csv   bool
}

func (a *app) verifyCommand() *cobra.Command {
	var f verifyFlags
	command := &cobra.Command{
		Use:   "verify {BOARD SOLUTION | --batch FILE}",
		Short: "Check a solution, or grade a whole class",
		Long: `Say whether a solution is legal, whether it reaches the goal, and how far it is from the
shortest. Any shortest path is as good as any other.

BOARD and SOLUTION are each a file, text typed in place, or - for standard input. A solution is
letters, words or arrows, with counts or tiles if you like; tile numbers; the blank's (from to)
pairs, or its rows and columns; the boards along the path; a row of 'slide solve --json'; or the
word "unsolvable". It is wrong only if no reading of it is right, unless --moves allows just one.

A batch file has a row for each submission: a name if any, a board and a solution, with tabs
between them or as a spreadsheet saves them. Every submission gets a row, however broken.`,
		Example: `  slide verify "1 2 3/4 0 6/7 5 8" DR
  slide verify --optimal --moves tile "1 2 3/4 0 6/7 5 8" "up, left"
  slide verify --metric multi "1 2 3/0 5 6/4 7 8" DR2
  slide verify --explain "1 2 3/4 0 6/7 5 8" LRDLRR
  slide verify --goal first board.txt answer.txt
  slide verify --batch class.csv --csv > grades.csv`,
		RunE: func(command *cobra.Command, args []string) error { return a.verify(command.Context(), &f, args) },
	}
	f.addBoardFlags(command)
	flags := command.Flags()
	flags.BoolVar(&f.csv, "csv", false, "print a CSV record for each solution")
	flags.StringVar(&f.batch, "batch", "", "grade every row of `FILE`, or of standard input if it is -")
	f.addFlags(command)
	return command
}

func (a *app) verify(ctx context.Context, f *verifyFlags, args []string) error {
	switch {
	case f.json && f.csv:
		return usageError{errors.New("--json and --csv both choose the output: give one")}
	case f.csv && f.options.Explain:
		return usageError{errors.New("a CSV record has no room for a list of mistakes: give --json with --explain")}
	case f.batch != "" && len(args) > 0:
		return usageError{errors.New("--batch takes boards and solutions from its file: give no others")}
	}
	checked, err := f.request()
	if err != nil {
		return err
	}
	checked.Progress = a.console.progress()
	jobs, err := f.cores()
	if err != nil {
		return err
	}
	var submissions iter.Seq2[request.Submission, error]
	if f.batch != "" {
		submissions = a.readSubmissions(checked, f.batch)
	} else {
		submission, err := a.submission(ctx, checked, args)
		if err != nil {
			return err
		}
		submissions = func(yield func(request.Submission, error) bool) { yield(submission, nil) }
	}
	cache, err := cacheDir()
	if err != nil {
		a.console.warn(err.Error() + "; solving from memory")
	}
	return a.withSolver(f.resources, cache, func(solver *slide.Solver) error {
		grading := checked.Grading(solver)
		grading.Jobs, grading.Encode = jobs, a.gradeEncoder(f)
		grading.Observe = func(grade *request.Grade) {
			a.exitAfter(grade.Status)
			if grade.Status == request.Invalid && (f.json || f.csv || f.batch == "" && !a.console.joined) {
				a.console.warn(grade.Reason)
			}
		}
		return grading.Run(ctx, numbered(submissions, func(s *request.Submission) *int { return &s.Index }), a.console)
	})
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
	case request.Wrong, request.Longer, request.Unsolvable:
		a.exitWith(exitNo)
	case request.Stopped:
		a.exitWith(exitLimit)
	}
}
