package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/cluster"
	"github.com/slide/slide/internal/request"
)

type solveFlags struct {
	boardFlags
	trace   bool
	tree    string
	cluster string
	access  accessFlags
}

func (a *app) solveCommand() *cobra.Command {
	var f solveFlags
	command := &cobra.Command{
		Use:   "solve [BOARD...] [-- PROGRAM...]",
		Short: "Find a shortest solution, or on large boards a short one",
		Long: `Solve each board in the fewest moves that --effort can find, and say whether that is proven
shortest; if not, give a length that no solution is shorter than. Rectangles of up to 16 cells
come out proven, and so do larger boards near their goal. --optimal waits for the proof. A limit
or Ctrl-C prints the best so far. --algorithm runs a textbook search instead.` + "\n\n" + boardHelp + "\n\n" +
			"PROGRAM is your own heuristic. It reads a board a line and writes a number a line.\n" +
			"The algorithm then defaults to astar, or with --all to idastar.",
		Example: `  slide solve "8 6 7/2 5 4/3 0 1"
  slide solve --goal first --moves tile "7 2 4/5 0 6/8 3 1"
  slide solve --size 3x2 4,1,2,5,0,3
  slide solve --json --time-limit 10s boards.txt
  slide solve --metric multi "8 6 7/2 5 4/3 0 1"
  slide solve --optimal "1 2 3/4 = 5/0 6 7"
  slide generate --size 10x10 | slide solve --effort 5s
  slide solve --only row "8 6 7/2 5 4/3 0 1"
  slide solve --goal "3 3 2/2 2 1/1 1 0" "1 1 1/2 2 2/3 3 0"
  slide solve --stages rows "8 6 7/2 5 4/3 0 1"
  slide solve --all 2,4,3,1,5,6,7,8,0
  slide solve --algorithm astar --heuristic misplaced --trace "1 2 3/4 0 6/7 5 8"
  slide solve --algorithm astar --ties oldest --csv boards.txt
  slide solve --cost tile "2 3 6/1 0 7/4 8 5"
  slide solve --tree tree.svg "1 2 3/4 0 6/7 5 8"
  slide solve --algorithm ids --format base9 --moves pairs 247860892
  slide solve --cluster nats://127.0.0.1:4222 --optimal boards.txt
  slide solve --shape ring.txt 2,3,1,0
  slide solve "8 6 7/2 5 4/3 0 1" -- python3 h.py`,
		RunE: func(command *cobra.Command, args []string) error {
			if command.Flags().Changed("weight") && f.options.Weight == 0 {
				return usageError{errors.New("the weight must be more than 0")}
			}
			if f.csv && (f.json || f.trace || f.options.All || f.options.Stages != "") {
				return usageError{errors.New("--csv has a line for each board, so it cannot go with --json, --trace, --all or --stages")}
			}
			if dash := command.ArgsLenAtDash(); dash == len(args) {
				return usageError{errors.New("a program must follow --")}
			} else if dash >= 0 {
				program := newProgramHeuristics(args[dash:])
				defer program.close()
				args, f.options.Estimator = args[:dash], program.forGoal
			}
			return a.solve(command.Context(), &f, args)
		},
	}
	f.addBoardFlags(command)
	flags := command.Flags()
	flags.BoolVar(&f.csv, "csv", false, "print a line of CSV for each board, under a header")
	flags.BoolVar(&f.trace, "trace", false, "print each step of the algorithm")
	flags.StringVar(&f.tree, "tree", "", "draw one board's search tree in a `FILE` named .svg or .dot; the algorithm then defaults to astar")
	f.addFlags(command)
	flags.StringVar(&f.cluster, "cluster", "", "have the workers at this broker's `URL` do the searching: see 'slide cluster'")
	f.access.addFlags(command)
	return command
}

func (a *app) solve(ctx context.Context, f *solveFlags, args []string) (err error) {
	var steps *tracer
	if f.trace {
		steps = newTracer(a.console, f.json)
		f.options.Trace = steps.print
	}
	var tree *treeFile
	if f.command.Flags().Changed("tree") {
		if tree, err = newTreeFile(f); err != nil {
			return usageError{err}
		}
	}
	access, err := a.clusterAccess(f)
	if err != nil {
		return err
	}
	checked, err := f.request()
	if err != nil {
		return err
	}
	checked.Progress = a.console.progress()
	cache, err := cacheDir()
	if err != nil {
		a.console.warn(err.Error() + "; solving from memory")
	}
	err = a.withSolver(f.resources, cache, func(solver *slide.Solver) error {
		batch := request.Batch{
			Answer: func(ctx context.Context, input request.Input) (request.Row, error) {
				return checked.Solve(ctx, solver, input)
			},
			Parallel: checked.Parallel,
		}
		if steps != nil {
			batch = steps.follow(batch)
		}
		if tree != nil {
			batch = tree.follow(batch)
		}
		if access != nil {
			coordinator, err := cluster.Coordinate(ctx, *access)
			if err != nil {
				return err
			}
			defer coordinator.Close()
			batch, a.console.workers = coordinator.Batch(checked, solver), coordinator.Workers
		}
		return a.answer(ctx, &f.boardFlags, checked, args, batch)
	})
	if err != nil || tree == nil || ctx.Err() != nil {
		return err
	}
	return a.saveTree(tree)
}
