package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"path/filepath"
	"slices"
	"strings"

	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/notation"
)

// submission reads BOARD SOLUTION. It returns when ctx ends.
func (a *app) submission(ctx context.Context, checked *request.Request, args []string) (request.Submission, error) {
	if len(args) < 2 {
		return request.Submission{}, usageError{errors.New("give a board and a solution")}
	}
	// The shell cuts unquoted text into pieces. The board is the first, if that is one, else all but the last.
	cut := len(args) - 1
	if _, err := checked.Notation().ParseEntry(args[0]); err == nil || args[0] == "-" || exists(args[0]) || strings.Contains(args[0], " ") {
		cut = 1
	}
	if slices.Equal(args, []string{"-", "-"}) {
		return request.Submission{}, usageError{errors.New("standard input can hold the board or the solution, not both")}
	}
	return interruptibly(ctx, func() (s request.Submission, err error) {
		s.Input, err = a.soleBoard(checked, args[:cut])
		if err == nil {
			s.SolutionSource, s.Solution, err = a.solutionText(args[cut:])
		}
		return s, err
	})
}

// interruptibly returns what read does, or else as soon as ctx ends, even while standard input keeps it waiting.
func interruptibly[T any](ctx context.Context, read func() (T, error)) (T, error) {
	var value, none T
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = read()
		done <- err
	}()
	select {
	case err := <-done:
		return value, err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

func (a *app) soleBoard(checked *request.Request, args []string) (board request.Input, err error) {
	for input, err := range a.inputs(checked, args) {
		if err != nil || input.Err != nil {
			return input, err
		}
		if !board.Board.IsZero() {
			return board, usageError{fmt.Errorf("%s holds more than one board, and a solution is for one: if the second is its goal, give --format start-goal", input.Source)}
		}
		board = input
	}
	return board, nil
}

// solutionText returns the solution that args hold or name, and what errors are to call it.
func (a *app) solutionText(args []string) (name, text string, err error) {
	isFile := func(arg string) bool {
		return exists(arg) || slices.Contains([]string{".txt", ".json", ".jsonl", ".csv", ".tsv", ".out", ".moves"}, filepath.Ext(arg))
	}
	if len(args) > 1 || args[0] != "-" && !isFile(args[0]) {
		return "the solution", strings.Join(args, " "), nil
	}
	name, file, err := a.openMoves(args[0])
	if err != nil {
		return name, "", err
	}
	defer func() { _ = file.Close() }()
	text, err = notation.SolutionText(file)
	return name, text, err
}

// openMoves opens a file of solutions, or standard input for "-".
func (a *app) openMoves(path string) (name string, file io.ReadCloser, err error) {
	if path == "-" {
		if isTerminal(a.stdin) {
			a.console.warn("reading from the terminal, up to the end of input")
		}
		return sourceName(path), io.NopCloser(a.stdin), nil
	}
	if file, err = openFile(path); err != nil {
		err = usageError{err}
	}
	return path, file, err
}

// readSubmissions yields the rows of a batch file.
func (a *app) readSubmissions(checked *request.Request, path string) iter.Seq2[request.Submission, error] {
	return func(yield func(request.Submission, error) bool) {
		for row, err := range a.readSheet(checked.Notation(), path, notation.Options.Submissions) {
			if !yield(request.NewSubmission(row, sourceName(path)), err) {
				return
			}
		}
	}
}

// readSheet yields the rows that parse finds in a file, but for titles.
func (a *app) readSheet(options notation.Options, path string,
	parse func(notation.Options, io.Reader) iter.Seq2[notation.Submission, error],
) iter.Seq2[notation.Submission, error] {
	return func(yield func(notation.Submission, error) bool) {
		name, file, err := a.openMoves(path)
		if err != nil {
			yield(notation.Submission{}, err)
			return
		}
		defer func() { _ = file.Close() }()
		options.Name = name
		empty := true
		for row, err := range parse(options, file) {
			if row.Title != "" {
				a.console.warn(fmt.Sprintf("%s: line %d: %.40q is taken for a title", name, row.Line, row.Title))
				continue
			}
			empty = false
			if !yield(row, blameText(err)) {
				return
			}
		}
		if empty {
			yield(notation.Submission{}, fmt.Errorf("%s: %w", name, errNoSubmission))
		}
	}
}

var errNoSubmission = usageError{errors.New("there is no submission")}

// blameText makes an error the user's if it is about what some text says.
func blameText(err error) error {
	if _, bad := errors.AsType[*notation.Error](err); bad {
		return usageError{err}
	}
	return err
}

func sourceName(path string) string {
	if path == "-" {
		return "standard input"
	}
	return path
}
