package cli

import (
	"context"
	"errors"
	"fmt"
	"net"
	"runtime/debug"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/api"
	"github.com/slide/slide/internal/report"
)

type serveFlags struct {
	listen, memory, body string
	config               api.Config
	tables               resources
}

func (a *app) serveCommand() *cobra.Command {
	var f serveFlags
	command := &cobra.Command{
		Use:   "serve",
		Short: "Serve a page to play, solve and watch searches, and an HTTP API",
		Long: `Serve a page to play, solve, watch a search and compare algorithms, and an HTTP API under /api,
which /api/openapi.json describes. Print the URL, and run until Ctrl-C. Both work offline.

There is no authentication, so only this machine can connect unless --listen says otherwise.`,
		Example: `  slide serve
  slide serve --listen 127.0.0.1:0 --max-time 10s
  curl --json '{"board": "8 6 7/2 5 4/3 0 1"}' http://127.0.0.1:8015/api/solve`,
		Args:              onlyFlags("--listen 127.0.0.1:8080"),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, _ []string) error {
			if err := f.check(); err != nil {
				return usageError{err}
			}
			return a.serve(command.Context(), &f)
		},
	}
	f.config.Caps = api.DefaultCaps()
	caps, flags := &f.config.Caps, command.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.listen, "listen", "127.0.0.1:8015", "the `ADDRESS` to listen on; port 0 takes a free one")
	flags.StringSliceVar(&f.config.Hosts, "allow-host", nil, "a `LIST` of names besides localhost that the server may be called by")
	flags.IntVar(&caps.Solves, "max-solves", caps.Solves, "run at most `N` long requests at once, and as many of each shorter kind; others queue")
	flags.DurationVar(&caps.Time, "max-time", caps.Time, "stop each request after this long")
	flags.StringVar(&f.memory, "max-memory", humanize.IBytes(uint64(caps.Memory)), "the `BYTES` that each search may use")
	flags.StringVar(&f.body, "max-body", humanize.IBytes(uint64(caps.Body)), "the `BYTES` that a request may hold")
	flags.IntVar(&caps.Cells, "max-cells", caps.Cells, "refuse boards of more than `N` cells")
	flags.IntVar(&caps.Count, "max-count", caps.Count, "make at most `N` boards, or list as many solutions, in one request")
	flags.Int64Var(&caps.Runs, "max-runs", caps.Runs, "refuse comparisons of more than `N` runs")
	flags.Int64Var(&caps.Trace, "max-trace", caps.Trace, "stop a traced search after examining `N` nodes")
	f.tables.addFlags(command)
	flags.Lookup("memory-limit").Usage = "memory for the tables that all requests share, as `BYTES` (default: half of what is available)"
	return command
}

func (f *serveFlags) check() (err error) {
	caps := &f.config.Caps
	if caps.Memory, err = parseBytes(f.memory, "memory"); err != nil {
		return err
	}
	if caps.Body, err = parseBytes(f.body, "size"); err != nil {
		return err
	}
	if caps.Time <= 0 || min(caps.Solves, caps.Cells, caps.Count) < 1 || min(caps.Runs, caps.Trace) < 1 {
		return errors.New("every cap must be more than 0")
	}
	if _, _, err := net.SplitHostPort(f.listen); err != nil {
		return fmt.Errorf("%q is not an address to listen on: write one like 127.0.0.1:8015", f.listen)
	}
	return nil
}

func (a *app) serve(ctx context.Context, f *serveFlags) error {
	cache, err := cacheDir()
	if err != nil {
		a.console.warn(err.Error() + "; solving from memory")
	}
	return a.withSolver(f.tables, cache, func(solver *slide.Solver) error {
		// The searches' memory comes on top of the tables'.
		total := float64(debug.SetMemoryLimit(-1)) + float64(f.config.Caps.Solves)*float64(f.config.Caps.Memory)
		debug.SetMemoryLimit(int64(min(total, 1<<62)))

		listener, err := net.Listen("tcp", f.listen)
		if err != nil {
			return fmt.Errorf("%w; --listen chooses another address", err)
		}
		defer func() { _ = listener.Close() }()
		if _, err := fmt.Fprintln(a.console, api.URL(listener.Addr())); err != nil {
			return err
		}
		f.config.Solver, f.config.Version, f.config.Warn = solver, report.Version, a.console.warn
		return api.Serve(ctx, listener, f.config)
	})
}
