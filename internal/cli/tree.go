package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/slide/slide/internal/report"
	"github.com/slide/slide/internal/request"
)

// A treeFile is where the tree of one board's search goes.
type treeFile struct {
	path string
	tree *report.Tree
	row  request.Row
}

// newTreeFile has the search recorded, and finds the mistakes that should not wait until it is done.
func newTreeFile(f *solveFlags) (*treeFile, error) {
	tree, err := report.NewTree(strings.ToLower(strings.TrimPrefix(filepath.Ext(f.tree), ".")), &f.options)
	if err != nil {
		return nil, fmt.Errorf("the tree's file must be named .svg or .dot, not %q", f.tree)
	}
	if f.command.Flags().Changed("cluster") {
		return nil, errors.New("a cluster cannot draw a tree")
	}
	return &treeFile{path: f.tree, tree: tree}, checkOutputFile(f.tree, "tree")
}

// follow returns the batch changed so that it takes one board, and keeps its row.
func (t *treeFile) follow(batch request.Batch) request.Batch {
	answer := batch.Answer
	batch.InTurn = true
	batch.Answer = func(ctx context.Context, input request.Input) (_ request.Row, err error) {
		if input.Index > 0 {
			return request.Row{}, usageError{errors.New("a tree is for one board, and there are more: no tree is drawn")}
		}
		ctx, release := t.tree.Watch(ctx)
		defer release()
		t.row, err = answer(ctx, input)
		return t.row, err
	}
	return batch
}

// saveTree writes the file. Without a whole picture, it leaves an older one alone.
func (a *app) saveTree(t *treeFile) error {
	switch picture, err := t.tree.Picture(&t.row); {
	case err != nil:
		a.console.warn(err.Error())
		a.exitWith(exitLimit)
	case picture != "":
		return os.WriteFile(t.path, []byte(picture), 0o666)
	case t.row.Status == request.Unsolvable:
		a.console.warn("there was no search, so there is no tree: --no-check searches all the same")
	default:
		a.console.warn("there was no search, so there is no tree")
	}
	return nil
}
