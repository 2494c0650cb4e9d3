package request

import (
	"context"

	"github.com/slide/slide/heuristic"
)

// A fallible heuristic can break down in the middle of a search, as another program can.
type fallible interface {
	// Guard runs the search, which it stops if the heuristic breaks down. Then it returns the cause.
	Guard(ctx context.Context, search func(context.Context)) error
}

// Guarded returns what a search that uses h returns. If h broke down, it returns only the cause.
func Guarded[T any](ctx context.Context, h heuristic.Heuristic, search func(context.Context) (T, error)) (T, error) {
	f, ok := h.(fallible)
	if !ok {
		return search(ctx)
	}
	var found, none T
	var err error
	if fault := f.Guard(ctx, func(ctx context.Context) { found, err = search(ctx) }); fault != nil {
		return none, fault
	}
	return found, err
}
