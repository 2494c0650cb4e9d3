package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"text/tabwriter"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/slide/slide"
	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
)

func (a *app) tablesCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "tables",
		Short: "Manage the cached pattern tables",
		Long: `Manage the pattern tables that make the search fast. Nothing needs preparing: solve builds
what it needs as it goes. Building the tables of a size beforehand makes its boards faster still.

Tables live in the folder that SLIDE_CACHE names, or else in slide under the user's cache folder.`,
		Example: `  slide tables build 4x4
  slide tables list
  slide tables verify
  slide tables remove 4x4`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	var r resources
	add := func(use, short, example string, args cobra.PositionalArgs, run tablesAction) *cobra.Command {
		sub := &cobra.Command{Use: use, Short: short, Example: example, Args: args, RunE: func(sub *cobra.Command, args []string) error {
			cache, err := cacheDir()
			if err != nil {
				return err
			}
			return a.withSolver(r, cache, func(solver *slide.Solver) error { return run(sub.Context(), solver, args) })
		}}
		sub.ValidArgsFunction = cobra.FixedCompletions(commonSizes, cobra.ShellCompDirectiveNoFileComp)
		command.AddCommand(sub)
		return sub
	}
	list := add("list", "List the cached tables", "  slide tables list", cobra.NoArgs, a.listTables)
	list.ValidArgsFunction = cobra.NoFileCompletions
	var metric, disk string
	build := add("build SIZE", "Build the recommended tables for a size such as 4x4", `  slide tables build 4x4
  slide tables build 4x4 --metric multi
  slide tables build 5x5 --disk-limit 4GB`, oneSize,
		func(ctx context.Context, solver *slide.Solver, args []string) error {
			return a.buildTables(ctx, solver, args[0], puzzle.Metric(metric), disk)
		})
	build.Flags().StringVar(&metric, "metric", string(puzzle.SingleTile), "the `METRIC` that the tables are for: single or multi")
	build.Flags().StringVar(&disk, "disk-limit", "1GB", "the most `BYTES` that the set may take; more buys stronger tables above 16 cells")
	r.addFlags(build)
	r.addFlags(add("verify [NAME|SIZE...]", "Check every entry of the tables named, or of all",
		"  slide tables verify\n  slide tables verify 4x4", cobra.ArbitraryArgs, a.verifyTables))
	add("remove [NAME|SIZE...]", "Delete the tables named, or all",
		"  slide tables remove 5x5\n  slide tables remove", cobra.ArbitraryArgs, a.removeTables)
	return command
}

func oneSize(_ *cobra.Command, args []string) error {
	if len(args) != 1 {
		return errors.New("give one size, such as 4x4")
	}
	return nil
}

type tablesAction func(ctx context.Context, solver *slide.Solver, args []string) error

func (a *app) listTables(_ context.Context, solver *slide.Solver, _ []string) error {
	tables, err := solver.Tables()
	if err != nil {
		return err
	}
	return a.printTables(tables, "No tables are cached.")
}

func (a *app) buildTables(ctx context.Context, solver *slide.Solver, size string, metric puzzle.Metric, disk string) error {
	shape, err := notation.ParseSize(size)
	if err != nil {
		return usageError{err}
	}
	bytes, err := parseBytes(disk, "disk")
	if err != nil {
		return err
	}
	tables, err := solver.BuildTables(ctx, shape, slide.TableOptions{Metric: metric, Disk: bytes, Progress: a.console.progress()})
	if err != nil {
		return err
	}
	return a.printTables(tables, fmt.Sprintf("A %v board needs no tables on disk, or none fit the limits.", shape))
}

func (a *app) verifyTables(ctx context.Context, solver *slide.Solver, args []string) error {
	return a.eachTable(solver, args, func(name string) (string, error) {
		err := solver.VerifyTable(ctx, name, a.console.progress())
		if errors.Is(err, slide.ErrDamaged) {
			a.exitWith(exitNo)
			return err.Error(), nil
		}
		return "ok", err
	})
}

func (a *app) removeTables(_ context.Context, solver *slide.Solver, args []string) error {
	return a.eachTable(solver, args, func(name string) (string, error) { return "removed", solver.RemoveTable(name) })
}

func (a *app) printTables(tables []slide.Table, ifNone string) error {
	if len(tables) == 0 {
		_, err := fmt.Fprintln(a.console, ifNone)
		return err
	}
	text := []byte("NAME\tSIZE\tDISK\n")
	for _, table := range tables {
		text = fmt.Appendf(text, "%s\t%s\t%s\n", table.Name, table.Shape, humanize.Bytes(uint64(table.Bytes)))
	}
	columns := tabwriter.NewWriter(a.console, 0, 0, 2, ' ', 0)
	_, err := columns.Write(text)
	return errors.Join(err, columns.Flush())
}

// eachTable does something to the tables that args selects, and prints each outcome.
func (a *app) eachTable(solver *slide.Solver, args []string, do func(name string) (outcome string, err error)) error {
	tables, err := solver.Tables()
	if err != nil {
		return err
	}
	if tables, err = selectTables(tables, args); err != nil {
		return err
	}
	if len(tables) == 0 {
		return a.printTables(nil, "No such tables are cached.")
	}
	for _, table := range tables {
		outcome, err := do(table.Name)
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintf(a.console, "%s: %s\n", table.Name, outcome); err != nil {
			return err
		}
	}
	return nil
}

// selectTables returns the tables with the names or sizes in args, or all if there are none.
// A size and its transpose share their tables.
func selectTables(tables []slide.Table, args []string) ([]slide.Table, error) {
	if len(args) == 0 {
		return tables, nil
	}
	wanted := map[string]bool{}
	for _, arg := range args {
		if shape, err := notation.ParseSize(arg); err == nil {
			width, height := shape.Size()
			wanted[shape.String()], wanted[fmt.Sprintf("%dx%d", height, width)] = true, true
			continue
		}
		if !slices.ContainsFunc(tables, func(table slide.Table) bool { return table.Name == arg }) {
			return nil, usageError{fmt.Errorf("%q is neither a size nor the name of a cached table", arg)}
		}
		wanted[arg] = true
	}
	return slices.DeleteFunc(tables, func(table slide.Table) bool { return !wanted[table.Name] && !wanted[table.Shape] }), nil
}
