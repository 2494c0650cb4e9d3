package program

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/slide/slide/puzzle"
)

const (
	// knownBytes bounds the answers that are remembered, each at its board's text and entryBytes.
	knownBytes, entryBytes = 32 << 20, 64
	// longestLine leaves room for the echo of the largest board.
	longestLine = 1 << 20
	// patience is how long the first answer may take before the user hears what is being waited for.
	patience = 2 * time.Second
)

// InTurn is what a program must do to be a [Heuristic].
const InTurn = "it must print each number before it reads the next board"

// A Heuristic asks a program about boards of one size as a search meets them, and remembers the answers.
// It is safe for concurrent use: searches that ask at the same moment get a copy of the program each.
//
// An estimate cannot be an error, so a search that uses it must run inside [Heuristic.Guard].
type Heuristic struct {
	program Program
	parent  context.Context
	ctx     context.Context // ends with the first fault as its cause
	fail    context.CancelCauseFunc

	mutex     sync.Mutex
	known     map[string]float64
	bytes     int
	all, idle []*dialogue
}

// Heuristic starts the program and tries it on one board, so that no search is charged for its start. It calls slow if
// that takes long. The program runs until ctx ends or [Heuristic.Close] is called.
func (p Program) Heuristic(ctx context.Context, first puzzle.Board, slow func()) (*Heuristic, error) {
	h := &Heuristic{program: p, parent: ctx, known: map[string]float64{}}
	h.ctx, h.fail = context.WithCancelCause(ctx)
	defer time.AfterFunc(patience, slow).Stop()
	h.Estimate(first)
	if err := context.Cause(h.ctx); err != nil {
		h.Close()
		return nil, err
	}
	return h, nil
}

// Expired reports whether the context that the program was started in has ended. Then the Heuristic must not be used.
func (h *Heuristic) Expired() bool { return h.parent.Err() != nil }

// Guard runs a search, and ends the context that it gives it if the program fails. Then it returns the fault,
// and whatever the search found must be dropped.
func (h *Heuristic) Guard(ctx context.Context, search func(context.Context)) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	defer context.AfterFunc(h.ctx, stop)()
	search(ctx)
	if h.Expired() { // an interrupt is no fault
		return nil
	}
	return context.Cause(h.ctx)
}

// Estimate returns the program's number for the board, or 0 once the program has failed.
func (h *Heuristic) Estimate(board puzzle.Board) float64 {
	if h.ctx.Err() != nil {
		return 0
	}
	question := questionAbout(board)
	estimate, ok := h.recall(question)
	if ok {
		return estimate
	}
	d, err := h.acquire()
	if err == nil {
		estimate, err = d.number(question)
	}
	if err != nil {
		h.fail(h.program.blame(err))
		return 0
	}
	h.release(d, question, estimate)
	return estimate
}

// questionAbout returns the line for a board. A search for a pattern does not tell apart the tiles that the goal leaves out,
// so they get the numbers that it does not use, in reading order: each state has one line, which is an ordinary board.
func questionAbout(board puzzle.Board) string {
	if board.IsPattern() {
		return string(appendLabels(nil, board.Example()))
	}
	return string(appendTiles(nil, board))
}

func (h *Heuristic) recall(question string) (estimate float64, ok bool) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	estimate, ok = h.known[question]
	return estimate, ok
}

// acquire returns a copy of the program that nobody else is asking.
func (h *Heuristic) acquire() (d *dialogue, err error) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if last := len(h.idle) - 1; last >= 0 {
		d, h.idle = h.idle[last], h.idle[:last]
		return d, nil
	}
	if d, err = h.program.open(h.ctx, longestLine); err != nil {
		return nil, err
	}
	h.all = append(h.all, d)
	return d, nil
}

// release takes back a copy of the program, with the answer that it gave.
func (h *Heuristic) release(d *dialogue, question string, estimate float64) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.idle = append(h.idle, d)
	if h.bytes > knownBytes { // the latest boards are the likeliest to come again
		clear(h.known)
		h.bytes = 0
	}
	h.known[question] = estimate
	h.bytes += len(question) + entryBytes
}

// Close returns once every copy of the program has been killed, and on Unix their whole groups.
func (h *Heuristic) Close() {
	h.fail(nil)
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for _, d := range h.all {
		d.close()
	}
}

// number asks for an estimate.
func (d *dialogue) number(question string) (float64, error) {
	answer, err := d.ask(question, false)
	switch {
	case errors.Is(err, ErrHung) && d.answered == 0:
		return 0, fmt.Errorf("%w: it did not answer its first board in %v; here %s, and not wait for the end of its input", err, d.timeout, InTurn)
	case errors.Is(err, ErrHung):
		return 0, fmt.Errorf("%w: after answering %d boards, it did not answer %.80s in %v", err, d.answered, question, d.timeout)
	case err != nil:
		return 0, fmt.Errorf("%w at board %d (%.80s)", err, d.answered+1, question)
	}
	number, ok := finiteNumber(answer)
	if !ok {
		return 0, notNumber(answer, fmt.Sprintf("%d (%.80s)", d.answered, question))
	}
	return number, nil
}
