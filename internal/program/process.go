package program

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"
)

// A process is a running program.
type process struct {
	stdin  io.WriteCloser
	stdout io.ReadCloser
	wait   func() error // gives its fate, once its whole group has been killed
}

// start starts a process that is killed when ctx ends. If prompt is set, it is made to hand over each line as it prints it.
//
// Most languages hold output back unless it goes to a terminal, so then it gets one if the system has any.
// Python can also be told, which serves on the others.
func (p Program) start(ctx context.Context, prompt bool) (_ process, err error) {
	defer func() {
		if err != nil {
			err = fmt.Errorf("%w: %w", ErrNotStarted, err)
		}
	}()
	if len(p.Argv) == 0 {
		return process{}, errors.New("it has no name")
	}
	command := exec.CommandContext(ctx, p.Argv[0], p.Argv[1:]...)
	var stdout, childEnd *os.File
	if prompt {
		command.Env = append(os.Environ(), "PYTHONUNBUFFERED=1", "TERM=dumb", "NO_COLOR=1", "FORCE_COLOR=0") // Node colours numbers on a terminal
		stdout, childEnd = openTerminal()
	}
	command.SysProcAttr = ownGroup(stdout != nil)
	if stdout == nil {
		// Wait would close a StdoutPipe with the last answers still unread.
		if stdout, childEnd, err = os.Pipe(); err != nil {
			return process{}, err
		}
	}
	defer childEnd.Close()

	command.Stdout, command.Stderr = childEnd, p.Stderr
	command.WaitDelay = 200 * time.Millisecond // for its children to let go of standard error
	stdin, err := command.StdinPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		_ = stdout.Close()
		return process{}, err
	}
	wait := sync.OnceValue(func() error {
		err := command.Wait()
		killGroup(command.Process)
		if errors.Is(err, exec.ErrWaitDelay) {
			return nil
		}
		return err
	})
	go func() { _ = wait() }() // or children that outlive it would keep its output open
	return process{stdin, stdout, wait}, nil
}
