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

// programHeuristic asks a program about every state that can reach goal, and returns its answers as
// a table. The table is marked admissible only if it was checked to be. A state that cannot reach
// the goal has no distance to estimate, and gets 0.
func programHeuristic(ctx context.Context, argv []string, goal puzzle.Board) (heuristic.Heuristic, error) {
	if cells := goal.Shape().Cells(); cells > experiment.ExhaustiveCells {
		return nil, usageError{fmt.Errorf("a program can be the heuristic on up to %d cells, and this board has %d",
			experiment.ExhaustiveCells, cells)}
	}
	survey, err := experiment.NewSurvey(ctx, goal, 0)
	if err != nil {
		return nil, err
	}
	boards := survey.Boards()
	estimates, err := program.Program{Argv: argv, Stderr: os.Stderr}.Ask(ctx, boards)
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

// programEstimator returns the heuristics of a program, which it runs once for each goal.
func programEstimator(argv []string) func(context.Context, puzzle.Board) (heuristic.Heuristic, error) {
	var runs sync.Map
	return func(ctx context.Context, goal puzzle.Board) (heuristic.Heuristic, error) {
		run, _ := runs.LoadOrStore(goal.String(), sync.OnceValues(func() (heuristic.Heuristic, error) {
			return programHeuristic(ctx, argv, goal)
		}))
		return run.(func() (heuristic.Heuristic, error))()
	}
}
