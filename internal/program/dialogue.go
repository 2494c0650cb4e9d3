package program

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"
)

// A dialogue is a running program that is asked one thing at a time. After an error it can only be closed.
type dialogue struct {
	child    process
	ctx      context.Context // its end kills the program
	stop     context.CancelCauseFunc
	timeout  time.Duration
	lines    chan string // those that are not empty, each with its line end if it has one
	sawEmpty bool        // not to be read until lines is closed
	answered int
}

var errNoAnswer = errors.New("ended without an answer")

// open starts a dialogue in which an answer has at most so many bytes.
func (p Program) open(ctx context.Context, longest int) (*dialogue, error) {
	ctx, stop := context.WithCancelCause(ctx)
	child, err := p.start(ctx, true)
	if err != nil {
		stop(nil)
		return nil, err
	}
	d := &dialogue{child: child, ctx: ctx, stop: stop, timeout: p.timeout(), lines: make(chan string, 1)}
	go d.listen(longest)
	return d, nil
}

// listen passes on the program's output. A terminal reports its end as an error, so any error is taken for the end.
func (d *dialogue) listen(longest int) {
	defer close(d.lines)
	lines := bufio.NewScanner(d.child.stdout)
	lines.Buffer(nil, longest)
	searched := 0 // a terminal gives little at a time, so starting again would be quadratic
	lines.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		end := len(data)
		if i := bytes.IndexByte(data[searched:], '\n'); i >= 0 {
			end = searched + i + 1
		} else if !atEOF || end == 0 {
			searched = end
			return 0, nil, nil
		}
		searched = 0
		return end, data[:end], nil
	})
	for lines.Scan() {
		if len(bytes.TrimSpace(lines.Bytes())) == 0 {
			d.sawEmpty = true
			continue
		}
		select {
		case d.lines <- lines.Text():
		case <-d.ctx.Done():
			return
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		d.stop(errLongLine)
	}
}

// ask writes a line, and returns the next that the program prints. If last is set, the program's input ends there.
func (d *dialogue) ask(question string, last bool) (answer string, err error) {
	if d.answered > 0 && len(d.lines) > 0 { // it would pass for the answer to this board
		return "", fmt.Errorf("printed an extra line (%.60q)", strings.TrimSpace(<-d.lines))
	}
	watchdog := time.AfterFunc(d.timeout, func() { d.stop(ErrHung) })
	defer watchdog.Stop()
	_, _ = io.WriteString(d.child.stdin, question+"\n") // a program that stops reading is judged by what it prints
	if last {
		_ = d.child.stdin.Close()
	}
	answer, err = d.next()
	if err == nil && answer == question { // Node's readline echoes its input to a terminal
		answer, err = d.next()
	}
	if err == nil {
		d.answered++
	}
	return answer, err
}

// next waits for a line. One without an end counts only if the program ended well, since a crash may have cut it short.
func (d *dialogue) next() (string, error) {
	var line string
	select {
	case line = <-d.lines:
	case <-d.ctx.Done():
	}
	if !strings.HasSuffix(line, "\n") {
		switch exit := d.child.wait(); {
		case d.ctx.Err() != nil:
			return "", context.Cause(d.ctx)
		case exit != nil:
			return "", fmt.Errorf("failed (%w)", exit)
		case line == "":
			return "", errNoAnswer
		}
	}
	return strings.TrimSpace(line), nil
}

// close returns once the program has been killed, and on Unix its whole group.
func (d *dialogue) close() {
	d.stop(nil)
	_ = d.child.wait()
	_ = d.child.stdout.Close()
}
