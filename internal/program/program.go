// Package program asks another program for a number for each of many boards.
//
// The program reads a board a line, its tiles in cell order between spaces, and prints a number a
// line. Writing and reading go on side by side and the input is closed after the last board, so it
// does not matter when the program flushes its output.
package program

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"github.com/slide/slide/puzzle"
)

// DefaultTimeout is the Timeout of a [Program] that names none.
const DefaultTimeout = 15 * time.Second

// ErrHung is wrapped by the error about a program that reached its Timeout.
var ErrHung = errors.New("seems to hang")

// A Program is a command to run, without a shell.
type Program struct {
	// Argv is the name of the program and then its arguments.
	Argv []string
	// Stderr receives the program's standard error. If it is nil, that is dropped.
	Stderr io.Writer
	// Timeout is how long the program may go on without taking a board or giving a number.
	Timeout time.Duration
}

// Ask runs the program once and returns its finite number for each board. However it returns, the
// program has ended, and on Unix so has every process that it started in its group.
func (p Program) Ask(ctx context.Context, boards []puzzle.Board) ([]float64, error) {
	if len(p.Argv) == 0 {
		return nil, errors.New("there is no program to run")
	}
	numbers, err := p.run(ctx, boards)
	switch {
	case ctx.Err() != nil:
		return nil, context.Cause(ctx)
	case err != nil:
		return nil, fmt.Errorf("the program %.80q %w", strings.Join(p.Argv, " "), err)
	}
	return numbers, nil
}

func (p Program) run(ctx context.Context, boards []puzzle.Board) ([]float64, error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	child, err := p.start(ctx)
	if err != nil {
		return nil, fmt.Errorf("cannot be started: %w", err)
	}
	defer child.stdout.Close()
	// A process that has left the group could hold the pipe open for ever.
	context.AfterFunc(ctx, func() { _ = child.stdout.Close() })

	timeout := cmp.Or(p.Timeout, DefaultTimeout)
	watchdog := time.AfterFunc(timeout, func() { stop(ErrHung) })
	defer watchdog.Stop()
	alive := func() { watchdog.Reset(timeout) }

	go writeBoards(child.stdin, boards, alive)
	numbers, err := readNumbers(child.stdout, boards, alive)
	if err != nil {
		stop(err)
	}
	exit := <-child.exit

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

// A process is a running program.
type process struct {
	stdin  io.WriteCloser
	stdout io.ReadCloser
	exit   <-chan error // gives its fate, once its whole group has been killed
}

// start starts a process that is killed when ctx ends.
func (p Program) start(ctx context.Context) (process, error) {
	// Wait would close a StdoutPipe with the last numbers still unread.
	stdout, childEnd, err := os.Pipe()
	if err != nil {
		return process{}, err
	}
	defer childEnd.Close()

	command := exec.CommandContext(ctx, p.Argv[0], p.Argv[1:]...)
	command.Stdout, command.Stderr = childEnd, p.Stderr
	command.SysProcAttr = ownGroup()
	command.WaitDelay = 200 * time.Millisecond // for its children to let go of standard error
	stdin, err := command.StdinPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		_ = stdout.Close()
		return process{}, err
	}
	exit := make(chan error, 1)
	go func() {
		err := command.Wait()
		killGroup(command.Process)
		if errors.Is(err, exec.ErrWaitDelay) {
			err = nil
		}
		exit <- err
	}()
	return process{stdin, stdout, exit}, nil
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

func appendTiles(text []byte, board puzzle.Board) []byte {
	for cell := range board.Shape().Cells() {
		if cell > 0 {
			text = append(text, ' ')
		}
		text = strconv.AppendInt(text, int64(board.Tile(cell)), 10)
	}
	return text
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
		number, err := strconv.ParseFloat(line, 64)
		if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
			return numbers, fmt.Errorf("printed %.60q for board %d (%.80s), which is not a finite number; anything else belongs on standard error",
				line, len(numbers)+1, appendTiles(nil, boards[len(numbers)]))
		}
		numbers = append(numbers, number)
		alive()
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return numbers, errors.New("printed a line too long to be a number: it must end each number with a newline")
	}
	return numbers, lines.Err()
}
