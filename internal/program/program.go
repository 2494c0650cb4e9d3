// Package program asks other programs about boards. A program reads a board a line, its tiles in cell order
// between spaces, and prints an answer a line.
//
// [Program.Ask] wants numbers for boards that are all known beforehand, a [Heuristic] wants them one at
// a time, and [Program.Solve] wants one solution.
package program

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/slide/slide/puzzle"
)

// DefaultTimeout is the Timeout of a [Program] that names none.
const DefaultTimeout = 15 * time.Second

var (
	// ErrHung is wrapped by the error about a program that reached its Timeout.
	ErrHung = errors.New("seems to hang")
	// ErrNotStarted is wrapped by the error about a program that could not be run at all.
	ErrNotStarted = errors.New("cannot be started")

	errLongLine = errors.New("printed a line too long to be an answer: it must end each answer with a newline")
)

// A Program is a command to run, without a shell.
type Program struct {
	// Argv is the name of the program and then its arguments.
	Argv []string
	// Stderr receives the program's standard error. If it is nil, that is dropped.
	Stderr io.Writer
	// Timeout is how long the program may go on without taking a board or giving an answer.
	Timeout time.Duration
}

// Ask runs the program once and returns its finite number for each board. Writing and reading go on side by
// side and the input is closed after the last board, so it does not matter when the program flushes its output.
// However Ask returns, the program has ended, and on Unix so has every process that it started in its group.
func (p Program) Ask(ctx context.Context, boards []puzzle.Board) ([]float64, error) {
	numbers, err := p.run(ctx, boards)
	switch {
	case ctx.Err() != nil:
		return nil, context.Cause(ctx)
	case err != nil:
		return nil, p.blame(err)
	}
	return numbers, nil
}

// blame makes a sentence of a fault, which is worded as a predicate.
func (p Program) blame(fault error) error {
	return fmt.Errorf("the program %.80q %w", strings.Join(p.Argv, " "), fault)
}

func (p Program) timeout() time.Duration { return cmp.Or(p.Timeout, DefaultTimeout) }

func (p Program) run(ctx context.Context, boards []puzzle.Board) ([]float64, error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	child, err := p.start(ctx, false)
	if err != nil {
		return nil, err
	}
	defer child.stdout.Close()
	// A process that has left the group could hold the pipe open for ever.
	context.AfterFunc(ctx, func() { _ = child.stdout.Close() })

	timeout := p.timeout()
	watchdog := time.AfterFunc(timeout, func() { stop(ErrHung) })
	defer watchdog.Stop()
	alive := func() { watchdog.Reset(timeout) }

	go writeBoards(child.stdin, boards, alive)
	numbers, err := readNumbers(child.stdout, boards, alive)
	if err != nil {
		stop(err)
	}
	exit := child.wait()

	answered := fmt.Sprintf("after answering %d of %d boards", len(numbers), len(boards))
	switch {
	case errors.Is(context.Cause(ctx), ErrHung):
		return nil, fmt.Errorf("%w: %s it neither went on nor ended for %v", ErrHung, answered, timeout)
	case err != nil:
		return nil, err
	case exit != nil:
		return nil, fmt.Errorf("failed (%w) %s", exit, answered)
	case len(numbers) < len(boards):
		return nil, fmt.Errorf("ended %s: it must print a number for every line that it reads", answered)
	}
	return numbers, nil
}

// writeBoards reports no errors: a program that stops reading is judged by what it printed.
func writeBoards(stdin io.WriteCloser, boards []puzzle.Board, alive func()) {
	defer stdin.Close()
	const chunk = 4096
	var text []byte
	for i, board := range boards {
		text = append(appendTiles(text, board), '\n')
		if len(text) >= chunk || i == len(boards)-1 {
			if _, err := stdin.Write(text); err != nil {
				return
			}
			text = text[:0]
			alive()
		}
	}
}

// appendTiles numbers the tiles from 1, whatever is written on them.
func appendTiles(text []byte, board puzzle.Board) []byte {
	return appendLabels(text, board.Unlabelled())
}

// appendLabels appends what is written on the tiles.
func appendLabels(text []byte, board puzzle.Board) []byte {
	for cell := range board.Shape().Cells() {
		if cell > 0 {
			text = append(text, ' ')
		}
		text = puzzle.AppendLabel(text, board.Label(board.Tile(cell)))
	}
	return text
}

func finiteNumber(line string) (number float64, ok bool) {
	number, err := strconv.ParseFloat(line, 64)
	return number, err == nil && !math.IsNaN(number) && !math.IsInf(number, 0)
}

func notNumber(line, board string) error {
	return fmt.Errorf("printed %.60q for board %s, which is not a finite number; anything else belongs on standard error", line, board)
}

// readNumbers reads to the end of the output or its first fault. It skips empty lines.
func readNumbers(stdout io.Reader, boards []puzzle.Board, alive func()) ([]float64, error) {
	numbers := make([]float64, 0, len(boards))
	lines := bufio.NewScanner(stdout)
	for lines.Scan() {
		line := strings.TrimSpace(lines.Text())
		if line == "" {
			continue
		}
		if len(numbers) == len(boards) {
			return numbers, fmt.Errorf("printed more lines than the %d boards it was given: it must print one number for each", len(boards))
		}
		number, ok := finiteNumber(line)
		if !ok {
			return numbers, notNumber(line, fmt.Sprintf("%d (%.80s)", len(numbers)+1, appendTiles(nil, boards[len(numbers)])))
		}
		numbers = append(numbers, number)
		alive()
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return numbers, errLongLine
	}
	return numbers, lines.Err()
}
