// Command slide solves sliding-tile puzzles in the fewest moves. Run "slide --help" for its commands.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/slide/slide/internal/cli"
)

// grace is how long an interrupted run may take to print what it knows. It is only ever used up
// when nothing reads the output.
const grace = time.Second

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, func() {
		stop() // a second signal ends the process at once
		time.Sleep(grace)
		os.Exit(cli.ExitInterrupted)
	})
	// SIGPIPE keeps its default, so a closed output ends the process quietly.
	os.Exit(cli.Run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
