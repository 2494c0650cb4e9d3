package request

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
)

var goalNames = puzzle.GoalNames()

// goals gives each board its goal: either one named goal on the board's own shape, or one board.
type goals struct {
	name  puzzle.GoalName
	board puzzle.Board
	// latest holds the named goals of the last shape seen. A batch seldom changes shape.
	latest atomic.Pointer[[]puzzle.Board]
}

// IsGoalName reports whether text names one of the customary goals.
func IsGoalName(text string) bool {
	return slices.Contains(goalNames, puzzle.GoalName(strings.ToLower(text)))
}

func (g *goals) choose(text string, shape *puzzle.Shape) (err error) {
	text = cmp.Or(text, string(puzzle.Last))
	switch {
	case IsGoalName(text):
		g.name = puzzle.GoalName(strings.ToLower(text))
	case strings.ContainsAny(text, "0123456789"):
		g.board, err = notation.Options{Name: "the goal", Shape: shape}.Parse(text)
	default:
		err = fmt.Errorf("no goal is named %.24q: choose last, first or snail, or give a board", text)
	}
	return err
}

func (g *goals) on(shape *puzzle.Shape) puzzle.Board {
	if g.name == "" {
		return g.board
	}
	return g.named(shape)[slices.Index(goalNames, g.name)]
}

// reachable is [puzzle.Board.ReachableGoals] without making the goals anew for each board.
func (g *goals) reachable(board puzzle.Board) []puzzle.GoalName {
	var names []puzzle.GoalName
	for i, goal := range g.named(board.Shape()) {
		if ok, _ := board.CanReach(goal); ok {
			names = append(names, goalNames[i])
		}
	}
	return names
}

// named returns the goals of goalNames on shape.
func (g *goals) named(shape *puzzle.Shape) []puzzle.Board {
	if boards := g.latest.Load(); boards != nil && (*boards)[0].Shape().Equal(shape) {
		return *boards
	}
	boards := make([]puzzle.Board, len(goalNames))
	for i, name := range goalNames {
		boards[i], _ = shape.Goal(name) // every rectangle has every named goal
	}
	g.latest.Store(&boards)
	return boards
}
