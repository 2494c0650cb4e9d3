package program

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
)

// stderrBytes is how much of a solver's standard error is kept: enough for the end of a stack trace.
const stderrBytes = 2 << 10

// An Attempt is what a program made of one board.
type Attempt struct {
	// Solution is the line that it printed. Fault says why there is none.
	Solution string
	Fault    error
	// Stderr is the end of its standard error.
	Stderr string
}

// Solve runs the program on one board, within its Timeout. A run for each board means that a crash or a hang costs no
// other, and that the input can end at once, which suits programs that read it all first.
//
// An error is the end of ctx, or wraps [ErrNotStarted]. The program's Stderr is not used.
func (p Program) Solve(ctx context.Context, board puzzle.Board) (Attempt, error) {
	var stderr tail
	p.Stderr = &stderr
	d, err := p.open(ctx, notation.MaxSolutionBytes)
	if err != nil {
		return Attempt{}, p.blame(err)
	}
	solution, fault := d.ask(string(appendLabels(nil, board)), true)
	d.close()
	switch {
	case errors.Is(fault, errNoAnswer) && d.sawEmpty: // an empty line is no moves
		fault = nil
	case errors.Is(fault, ErrHung):
		fault = fmt.Errorf("the program gave no answer in %v", d.timeout)
	case fault != nil:
		fault = fmt.Errorf("the program %w", fault)
	}
	return Attempt{solution, fault, strings.ToValidUTF8(strings.TrimSpace(string(stderr)), "")}, context.Cause(ctx)
}

// A tail keeps the last stderrBytes that are written to it.
type tail []byte

func (t *tail) Write(text []byte) (int, error) {
	*t = append(*t, text...)
	*t = (*t)[max(0, len(*t)-stderrBytes):]
	return len(text), nil
}
