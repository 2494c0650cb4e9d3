package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/slide/slide"
	"github.com/slide/slide/experiment"
	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/internal/program"
	"github.com/slide/slide/internal/solve"
	"github.com/slide/slide/puzzle"
)

type auditFlags struct {
	boardFlags
	heuristic string
	seed      uint64
	timeout   time.Duration
}

func (a *app) auditCommand() *cobra.Command {
	var f auditFlags
	command := &cobra.Command{
		Use:   "audit [-- PROGRAM...]",
		Short: "Check whether a heuristic is admissible and consistent",
		Long: `Check whether a heuristic is admissible (never more than the true distance) and consistent (0 at
the goal, and no move lowers it by more than 1), and show the counterexamples nearest the goal.
An overestimate gives exit code 3.

The board is 3x3 unless --size, --shape or --goal says otherwise. On up to 9 cells every state is
checked; on more, a sample.

PROGRAM reads a board a line (the tiles in reading order, separated by spaces, 0 for the blank)
and prints a number a line. It may buffer its output. What it writes to standard error is shown.`,
		Example: `  slide audit -- python3 h.py
  slide audit --goal snail --json -- ./my-heuristic
  slide audit --heuristic linear-conflict --size 4x4`,
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) > 0 && command.ArgsLenAtDash() != 0 {
				return usageError{fmt.Errorf("%q is out of place: a program goes after --, and a built-in after --heuristic", args[0])}
			}
			return a.audit(command.Context(), &f, args)
		},
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.heuristic, "heuristic", "", fmt.Sprintf("the `NAME` of a built-in heuristic to check, one of %v", heuristic.Names()))
	flags.StringVar(&f.options.Goal, "goal", "last", "the `GOAL` that it estimates for: last, first, snail, a board, or a file that holds one")
	f.shapes.addFlags(command)
	flags.Uint64Var(&f.seed, "seed", 1, "which sample to take of a large board")
	flags.DurationVar(&f.timeout, "timeout", program.DefaultTimeout, "give up on a program that neither reads nor answers for this long")
	flags.BoolVar(&f.json, "json", false, "print one JSON object")
	return command
}

func (a *app) audit(ctx context.Context, f *auditFlags, argv []string) error {
	switch {
	case (f.heuristic == "") == (len(argv) == 0):
		return usageError{errors.New("give one heuristic to check: either --heuristic NAME, or -- and then a program")}
	case f.heuristic == "similarity":
		return usageError{errors.New("similarity is a score and not a distance, so it cannot be admissible or consistent")}
	case f.timeout <= 0:
		return usageError{errors.New("the timeout must be more than 0")}
	}
	checked, err := f.request()
	if err != nil {
		return err
	}
	goal, err := checked.Goal()
	if err != nil {
		return usageError{err}
	}
	var report experiment.AuditReport
	if len(argv) > 0 {
		report, err = auditProgram(ctx, program.Program{Argv: argv, Stderr: a.console.stderr, Timeout: f.timeout}, goal, f.seed)
	} else {
		cache, _ := cacheDir() // without one the tables live in memory
		err = a.withSolver(f.resources, cache, func(solver *slide.Solver) (err error) {
			report, err = auditBuiltIn(ctx, solver, heuristic.Name(f.heuristic), goal, f.seed)
			return err
		})
	}
	if err != nil {
		return err
	}
	if !report.Admissible() {
		a.exitWith(exitNo)
	}
	if f.json {
		return writeAuditJSON(a.console, report, goal)
	}
	_, err = a.console.Write(appendAudit(nil, report, goal))
	return err
}

func auditBuiltIn(ctx context.Context, solver *slide.Solver, name heuristic.Name, goal puzzle.Board, seed uint64) (experiment.AuditReport, error) {
	h, err := (*solve.Solver)(solver).Heuristic(ctx, name, &solve.Job{Goal: goal})
	if err != nil {
		return experiment.AuditReport{}, usageError{err}
	}
	return experiment.Audit(ctx, h, goal, seed)
}

func auditProgram(ctx context.Context, p program.Program, goal puzzle.Board, seed uint64) (experiment.AuditReport, error) {
	survey, err := experiment.NewSurvey(ctx, goal, seed)
	if err != nil {
		return experiment.AuditReport{}, err
	}
	estimates, err := p.Ask(ctx, survey.Boards())
	if errors.Is(err, program.ErrHung) {
		err = fmt.Errorf("%w; if it is only slow, raise --timeout", err)
	}
	if err != nil {
		return experiment.AuditReport{}, usageError{err}
	}
	return survey.Judge(ctx, estimates)
}
