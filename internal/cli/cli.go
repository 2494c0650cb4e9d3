// Package cli is the command line, a file for each command. It holds no search logic.
package cli

import (
	"context"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/engine/kernel"
	"github.com/slide/slide/internal/report"
)

// The exit codes. Where several apply, the lowest non-zero one is used, but an interrupt overrides all.
const (
	exitFailure = 1
	exitUsage   = 2
	exitNo      = 3
	exitLimit   = 4
	// ExitInterrupted is the exit code after Ctrl-C.
	ExitInterrupted = 130
)

// An app is one run of the program.
type app struct {
	stdin   io.Reader
	console *console
	code    int
}

// A usageError is the user's mistake, found after cobra accepted the command line.
type usageError struct{ error }

// Run runs the command that args names and returns its exit code. Ending ctx interrupts it.
func Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	a := &app{stdin: stdin, console: newConsole(stdout, stderr)}
	defer a.console.clear()

	accepted := false
	root := a.rootCommand()
	root.PersistentPreRun = func(*cobra.Command, []string) { accepted = true }
	root.SetArgs(asText(root, args))
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	addCompletion(root)
	command, err := root.ExecuteContextC(ctx)

	switch {
	case ctx.Err() != nil:
		return ExitInterrupted
	case err == nil:
	case !accepted || errors.As(err, new(usageError)) || errors.Is(err, slide.ErrInvalid):
		a.console.warn(err.Error() + "\nSee '" + command.CommandPath() + " --help'.")
		a.exitWith(exitUsage)
	default:
		a.console.warn(err.Error())
		a.exitWith(exitFailure)
	}
	return a.code
}

// exitWith notes that a non-zero exit code applies.
func (a *app) exitWith(code int) {
	if a.code == 0 || code < a.code {
		a.code = code
	}
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "slide",
		Short: "Solve sliding-tile puzzles of any size and shape",
		Long: `Solve sliding-tile puzzles of any size and shape.

Exit codes: 0 yes, 1 the program failed, 2 bad usage or input, 3 no (unsolvable, or a
damaged table), 4 a limit was reached, 130 interrupted.`,
		Example: `  slide solve "8 6 7/2 5 4/3 0 1"
  slide check "1 3 4/8 0 2/7 6 5"
  slide tables build 4x4`,
		Version:       report.Version + " (" + kernel.Best.Name + " kernels)",
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(a.solveCommand(), a.checkCommand(), a.verifyCommand(), a.convertCommand(),
		a.generateCommand(), a.compareCommand(), a.auditCommand(), a.tablesCommand(), a.serveCommand(), a.clusterCommand())
	return root
}
