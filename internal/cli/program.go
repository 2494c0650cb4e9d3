package cli

import (
	"context"
	"fmt"
	"math"
	"os"
	"sync"

	"github.com/slide/slide/experiment"
	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/internal/program"
	"github.com/slide/slide/puzzle"
)

// programHeuristics makes heuristics of a user's program. It is safe for concurrent use.
type programHeuristics struct {
	program program.Program
	tables  sync.Map // functions that return one, by goal

	mutex   sync.Mutex
	running map[int]*program.Heuristic // by number of cells, since a program is not told the goal
}

func newProgramHeuristics(argv []string) *programHeuristics {
	return &programHeuristics{program: program.Program{Argv: argv, Stderr: os.Stderr}, running: map[int]*program.Heuristic{}}
}

// forGoal returns a table if every state can be listed, and otherwise a heuristic that asks as the search goes.
func (p *programHeuristics) forGoal(ctx context.Context, goal puzzle.Board) (heuristic.Heuristic, error) {
	if goal.Shape().Cells() > experiment.ExhaustiveCells || goal.IsPattern() {
		return p.keepRunning(ctx, goal)
	}
	once, _ := p.tables.LoadOrStore(goal.String(), sync.OnceValues(func() (heuristic.Heuristic, error) { return p.tabulate(ctx, goal) }))
	return once.(func() (heuristic.Heuristic, error))()
}

// close returns once the program is no longer running.
func (p *programHeuristics) close() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for _, h := range p.running {
		h.Close()
	}
}

// keepRunning starts the program for boards of the goal's size, unless it is still running for them.
func (p *programHeuristics) keepRunning(ctx context.Context, goal puzzle.Board) (heuristic.Heuristic, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	cells := goal.Shape().Cells()
	if h := p.running[cells]; h != nil && !h.Expired() {
		return askedHeuristic{h}, nil
	} else if h != nil { // a trace gives each board a context of its own
		h.Close()
	}
	h, err := p.program.Heuristic(ctx, goal, func() {
		_, _ = fmt.Fprintf(p.program.Stderr, "slide: waiting for the program's first answer; on more than %d cells, or for a pattern, %s\n",
			experiment.ExhaustiveCells, program.InTurn)
	})
	if err != nil {
		return nil, usageError{err}
	}
	p.running[cells] = h
	return askedHeuristic{h}, nil
}

// An askedHeuristic is a running program, whose faults are the user's.
type askedHeuristic struct{ *program.Heuristic }

func (h askedHeuristic) Guard(ctx context.Context, search func(context.Context)) error {
	if err := h.Heuristic.Guard(ctx, search); err != nil {
		return usageError{err}
	}
	return nil
}

// tabulate asks the program about every state that can reach goal, and returns its answers as
// a table. The table is marked admissible only if it was checked to be. A state that cannot reach
// the goal has no distance to estimate, and gets 0.
func (p *programHeuristics) tabulate(ctx context.Context, goal puzzle.Board) (heuristic.Heuristic, error) {
	survey, err := experiment.NewSurvey(ctx, goal, 0)
	if err != nil {
		return nil, err
	}
	boards := survey.Boards()
	estimates, err := p.program.Ask(ctx, boards)
	if err != nil {
		return nil, usageError{err}
	}
	report, err := survey.Judge(ctx, estimates)
	if err != nil {
		return nil, err
	}
	table := make(estimateTable, len(boards))
	for i, h := range estimates {
		// An excess that the audit forgave must not reach the search.
		if whole := math.Round(h); math.Abs(h-whole) <= experiment.AuditTolerance {
			h = whole
		}
		table[packTiles(boards[i])] = h
	}
	if report.Admissible() && report.Negatives == 0 {
		return heuristic.Admissible(table), nil
	}
	return table, nil
}

// An estimateTable is a heuristic that knows its estimates by heart.
type estimateTable map[uint64]float64

func (t estimateTable) Estimate(board puzzle.Board) float64 { return t[packTiles(board)] }

// packTiles gives each tile of a board of up to 16 cells four bits.
func packTiles(board puzzle.Board) (key uint64) {
	for cell := range board.Shape().Cells() {
		key = key<<4 | uint64(board.Tile(cell))
	}
	return key
}
