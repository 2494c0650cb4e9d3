package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/request"
)

func (a *app) solveCommand() *cobra.Command {
	var f boardFlags
	command := &cobra.Command{
		Use:   "solve [BOARD...]",
		Short: "Find a shortest solution",
		Long: "Find a shortest solution for each board. At a limit or on Ctrl-C, print the length that no\n" +
			"solution is shorter than.\n\n" + boardHelp,
		Example: `  slide solve "8 6 7/2 5 4/3 0 1"
  slide solve --goal first --moves tile "7 2 4/5 0 6/8 3 1"
  slide solve --size 3x2 4,1,2,5,0,3
  slide solve --json --time-limit 10s boards.txt`,
		RunE: func(command *cobra.Command, args []string) error { return a.solve(command.Context(), &f, args) },
	}
	f.addBoardFlags(command)
	flags := command.Flags()
	flags.StringVar(&f.options.Moves, "moves", "blank",
		"the `NOTATION` of moves: blank or tile (letters for the way it goes), numbers, pairs or states")
	flags.StringVar(&f.options.Metric, "metric", "single", "the `METRIC` of length: single, where each tile slid is one move")
	flags.BoolVar(&f.options.Optimal, "optimal", false, "accept only a solution that is proven shortest")
	flags.DurationVar(&f.options.TimeLimit, "time-limit", 0, "stop each board after this long, as in 500ms or 2m")
	flags.Int64Var(&f.options.NodeLimit, "node-limit", 0, "stop each board after examining this many nodes")
	f.addFlags(command)
	return command
}

func (a *app) solve(ctx context.Context, f *boardFlags, args []string) error {
	checked, err := f.request()
	if err != nil {
		return err
	}
	checked.Progress = a.console.progress()
	cache, err := cacheDir()
	if err != nil {
		a.console.warn(err.Error() + "; solving from memory")
	}
	return a.withSolver(f.resources, cache, func(solver *slide.Solver) error {
		return a.answer(ctx, f, checked, args, request.Batch{
			Answer: func(ctx context.Context, input request.Input) (request.Row, error) {
				return checked.Solve(ctx, solver, input)
			},
			Parallel: func(input request.Input) bool { return checked.Parallel(solver, input) },
		})
	})
}
