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

const digits = "0123456789"

var goalNames = puzzle.GoalNames()

// goals gives each board its goal: either one named goal on the board's own shape, or one board.
type goals struct {
	name  puzzle.GoalName
	board puzzle.Board
	// chosen is false if the goal is only the default, which gives way to one that a board carries.
	chosen     bool
	part       part
	latestPart atomic.Pointer[partOfGoal]
	// latest holds the named goals of the last shape seen. A batch seldom changes shape.
	latest atomic.Pointer[[]puzzle.Board]
}

// IsGoalName reports whether text names one of the customary goals.
func IsGoalName(text string) bool {
	return slices.Contains(goalNames, puzzle.GoalName(strings.ToLower(text)))
}

// choose reads the goal. Where boards are base-9 states the default is the snail, and a goal that
// is one number is such a state too.
func (g *goals) choose(text string, boards notation.Options) (err error) {
	g.chosen = text != ""
	if boards.Format == notation.Base9 {
		text = cmp.Or(text, string(puzzle.Snail))
	}
	text = cmp.Or(text, string(puzzle.Last))
	switch {
	case IsGoalName(text):
		g.name = puzzle.GoalName(strings.ToLower(text))
		if boards.Shape != nil {
			_, err = boards.Shape.Goal(g.name)
		}
	default:
		boards.Name = "the goal"
		if boards.Format != notation.Base9 || strings.Trim(strings.TrimSpace(text), digits) != "" {
			boards.Format = ""
		}
		g.board, err = boards.ParseGoal(text)
	}
	if err != nil && g.name == "" && !strings.ContainsAny(text, digits+"?/,\n") {
		err = fmt.Errorf("no goal is named %.24q: choose last, first or snail, or give a board", text)
	}
	return err
}

// of returns an entry's goal, which is zero if its shape lacks the named one, and any name that it has.
func (g *goals) of(entry notation.Entry) (puzzle.Board, puzzle.GoalName) {
	switch {
	case !g.chosen && !entry.Goal.IsZero():
		if i := slices.IndexFunc(g.named(entry.Board.Shape()), entry.Goal.Equal); i >= 0 && !entry.Goal.IsNamed() {
			return entry.Goal, goalNames[i]
		}
		return entry.Goal, ""
	case g.name == "":
		return g.board, ""
	}
	return g.named(entry.Board.Shape())[slices.Index(goalNames, g.name)], g.name
}

// forBoard returns the goal as it applies to a row's board.
func (g *goals) forBoard(row *Row) (goal puzzle.Board, err error) {
	goal, err = row.Goal.GoalFor(row.Board)
	if err == nil && row.GoalName == "" && row.Board.IsNamed() && !row.Goal.IsNamed() { // numbers that are written out do not stand for letters
		err = row.Board.Fits(row.Goal)
	}
	if err != nil {
		return row.Goal, err
	}
	return g.only(goal)
}

// reachable is [puzzle.Board.ReachableGoals] without making the goals anew for each board.
func (g *goals) reachable(board puzzle.Board) []puzzle.GoalName {
	var names []puzzle.GoalName
	for i, goal := range g.named(board.Shape()) {
		if goal.IsZero() {
			continue
		}
		if ok, _ := board.CanReach(goal); ok {
			names = append(names, goalNames[i])
		}
	}
	return names
}

// named returns the goals of goalNames on shape, with the zero board for one that the shape lacks.
func (g *goals) named(shape *puzzle.Shape) []puzzle.Board {
	if boards := g.latest.Load(); boards != nil && (*boards)[0].Shape().Equal(shape) {
		return *boards
	}
	boards := make([]puzzle.Board, len(goalNames))
	for i, name := range goalNames {
		boards[i], _ = shape.Goal(name)
	}
	g.latest.Store(&boards)
	return boards
}

// DefaultGoalComment is the GoalComment that goes without saying.
const DefaultGoalComment = "# goal: " + string(puzzle.Last) + "\n"

// GoalComment returns the line that gives the row's goal to the plain boards that follow it.
func (r *Row) GoalComment() string {
	if r.GoalName == puzzle.Last {
		return DefaultGoalComment
	}
	return "# goal: " + cmp.Or(string(r.GoalName), r.Goal.String()) + "\n"
}
