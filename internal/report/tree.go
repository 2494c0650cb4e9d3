package report

import (
	"context"
	"fmt"

	"github.com/dustin/go-humanize/english"

	"github.com/slide/slide/internal/drawing"
	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/search"
)

// A Tree records one search, to draw it.
type Tree struct {
	tree drawing.Tree
	draw func(*drawing.Tree, drawing.Caption) string
	stop context.CancelCauseFunc
}

var treeFormats = map[string]func(*drawing.Tree, drawing.Caption) string{"svg": (*drawing.Tree).SVG, "dot": (*drawing.Tree).DOT}

// NewTree changes the options so that their search is recorded, and still traced if it was. The format is svg or dot.
func NewTree(format string, options *request.Options) (*Tree, error) {
	t := &Tree{draw: treeFormats[format]}
	if t.draw == nil {
		return nil, fmt.Errorf("a tree is drawn as svg or dot, not as %.24q", format)
	}
	options.Algorithm = string(options.TextbookAlgorithm()) // no other has a tree
	trace := options.Trace
	options.Trace = func(event search.Event) {
		if trace != nil {
			trace(event)
		}
		if err := t.tree.Add(event); err != nil {
			t.stop(errTreeLimit)
		}
	}
	return t, nil
}

var errTreeLimit = fmt.Errorf("the tree is %w", drawing.ErrTooLarge)

// Watch must come before the search. It returns the context for that, which ends once the tree is too large.
func (t *Tree) Watch(ctx context.Context) (_ context.Context, release func()) {
	ctx, t.stop = context.WithCancelCause(ctx)
	return ctx, func() { t.stop(nil) }
}

// Picture draws the search that gave the row. It is empty if there was none. An error wraps [drawing.ErrTooLarge].
func (t *Tree) Picture(row *request.Row) (string, error) {
	if t.tree.Err() != nil || t.tree.IsEmpty() {
		return "", t.tree.Err()
	}
	result := &row.Result
	title := search.Algorithm(result.Algorithm).Info().Title
	if result.Heuristic != "" {
		title += ", with the " + result.Heuristic + " heuristic"
	}
	outcome := "No solution was found: " + row.Reason
	if result.HasPath() {
		outcome = "Solved in " + english.Plural(result.Length, "move", "")
	}
	if result.HasPath() && !result.MoveCost.IsUnit() {
		outcome += fmt.Sprintf(" at a cost of %.6g", result.Cost)
	}
	if result.Optimal {
		outcome += ", proven optimal"
	}
	outcome += fmt.Sprintf(". Nodes: %d examined, %d expanded, %d generated.", result.Examined, result.Expanded, result.Generated)
	return t.draw(&t.tree, drawing.Caption{
		Label: row.Label, Title: title, Outcome: outcome, Goal: row.Goal, Informed: result.Heuristic != "",
		Moves: drawing.Moves{Metric: result.Metric, Style: row.Style},
	}), nil
}
