// Package operation holds the operations that the HTTP API and WebAssembly share: each takes a request as JSON has it, and
// gives a reply. Every call is bounded in time and memory, and can name no file or program.
package operation

import (
	"fmt"
	"time"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/report"
	"github.com/slide/slide/internal/solve"
	"github.com/slide/slide/puzzle"
)

// Caps bound what callers can ask for. All must be positive.
type Caps struct {
	Solves int           // requests at once, of each span
	Time   time.Duration // of one request's work
	Memory int64         // of one search, in bytes
	Cells  int           // of a board
	Count  int           // boards made, or solutions listed
	Runs   int64         // of a comparison
	Trace  int64         // nodes examined in a traced search
}

// DefaultCaps returns caps that suit one person's machine.
func DefaultCaps() Caps {
	return Caps{Solves: 4, Time: time.Minute, Memory: 256 << 20, Cells: puzzle.MaxCells, Count: 1000, Runs: 50_000, Trace: 20_000}
}

// beams is how many cores one request shortens a solution on: one from each end.
const beams = 2

// A Service answers calls. It is safe for concurrent use.
type Service struct {
	Caps Caps
	// Plot, if set before the first call, draws a comparison as SVG.
	Plot func(goal puzzle.Board, rows []report.CompareRow) (string, error)
	// Slots has one held for each call that is not instant.
	Slots map[solve.Span]chan struct{}

	solver     *slide.Solver
	errTimeCap error
}

// New returns a service that uses the solver's tables.
func New(solver *slide.Solver, caps Caps) *Service {
	s := &Service{
		Caps: caps, Slots: map[solve.Span]chan struct{}{}, solver: (*slide.Solver)((*solve.Solver)(solver).Lend(beams, caps.Memory)),
		errTimeCap: fmt.Errorf("the time limit of %v was reached", caps.Time),
	}
	for span := solve.Quick; span <= solve.Long; span++ {
		s.Slots[span] = make(chan struct{}, caps.Solves)
	}
	return s
}
