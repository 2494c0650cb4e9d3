package scramble

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/slide/slide/internal/machine"
)

// Limits bounds a [Generator]. A zero field means no limit.
type Limits struct {
	// Time and Nodes are for each board, with all the candidates that are rejected on the way to it.
	// Nodes are the boards listed, drawn or walked through, and those that the solver examines.
	Time  time.Duration
	Nodes int64
	// Memory is for the boards that are listed or remembered, in bytes. The solver has its own budget.
	Memory int64
	// Rarity stops the search for a far distance before it begins, if published counts show that fewer
	// than one board in so many has it. Whether such a search ends in time is a matter of luck.
	Rarity int64
}

// The limits of a new [Generator].
const (
	DefaultTimeLimit   = 15 * time.Second
	DefaultRarityLimit = 10_000_000_000
)

// ErrStopped is wrapped by the error that ends a request at one of the [Limits].
// If the context ends first, the error is its cause.
var ErrStopped = errors.New("stopped")

var (
	errTimeLimit   = fmt.Errorf("%w: the time limit was reached", ErrStopped)
	errNodeLimit   = fmt.Errorf("%w: the node limit was reached", ErrStopped)
	errMemoryLimit = fmt.Errorf("%w: the memory limit was reached", ErrStopped)
)

// A task is the work on one board.
type task struct {
	*Generator
	ctx     context.Context
	end     context.CancelFunc
	nodes   int64
	repeats int // boards that were dropped for not being new
}

func (g *Generator) begin(ctx context.Context) *task {
	t := &task{Generator: g, ctx: ctx, end: func() {}}
	if g.Limits.Time > 0 {
		t.ctx, t.end = context.WithTimeoutCause(ctx, g.Limits.Time, errTimeLimit)
	}
	return t
}

// spend counts nodes, and returns an error if the task must stop.
func (t *task) spend(nodes int64) error {
	if t.nodes>>12 != (t.nodes+nodes)>>12 {
		machine.Yield()
	}
	t.nodes += nodes
	switch {
	case t.ctx.Err() != nil:
		return context.Cause(t.ctx)
	case t.Limits.Nodes > 0 && t.nodes > t.Limits.Nodes:
		return errNodeLimit
	}
	return nil
}

// fit returns an error if so many items are too much to hold.
func (t *task) fit(items, bytesEach int) error {
	if t.Limits.Memory > 0 && int64(items)*int64(bytesEach) > t.Limits.Memory {
		return errMemoryLimit
	}
	return nil
}
