package solve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/work"
)

// A Staging is a way to solve a rectangle a part at a time.
type Staging string

// The ways. Both work from the sides that are away from the blank's home.
const (
	ByRows   Staging = "rows"   // a row at a time, and then the last two together
	ByFringe Staging = "fringe" // a row and a column at a time, and then the last four cells
)

// A Stage is one part of a solution.
type Stage struct {
	// Aim says in words what it puts in place, as in "row 2".
	Aim string
	// Goal is the pattern that it meets, which includes what the stages before have placed.
	Goal puzzle.Board
	// Moves leads to Board from the one before. Length is in the job's metric.
	Moves  []puzzle.Move
	Length int
	Board  puzzle.Board

	open area // the cells that no earlier stage has filled
}

// An area is the columns and rows from the first ones up to the ends.
type area struct{ left, top, right, bottom int }

func areaOf(shape *puzzle.Shape) area {
	width, height := shape.Size()
	return area{0, 0, width, height}
}

func (a area) size() (width, height int) { return a.right - a.left, a.bottom - a.top }

func (a area) has(x, y int) bool { return a.left <= x && x < a.right && a.top <= y && y < a.bottom }

// plan returns the stages for a goal, without their moves. It leaves out those that name nothing.
func (how Staging) plan(goal puzzle.Board) (stages []Stage) {
	shape := goal.Shape()
	x, y := shape.Position(goal.Blank())
	var placed []int
	for open := areaOf(shape); open != (area{}); {
		aim, rest := how.peel(open, x, y)
		names := false
		for cell := range shape.Cells() {
			if open.has(shape.Position(cell)) && !rest.has(shape.Position(cell)) {
				placed, names = append(placed, cell), names || goal.Label(goal.Tile(cell)) != puzzle.Any
			}
		}
		if names {
			stages = append(stages, Stage{Aim: aim, Goal: goal.Only(placed), open: open})
		}
		open = rest
	}
	return stages
}

// peel takes the next stage's lines off what is open.
func (how Staging) peel(open area, blankX, blankY int) (aim string, rest area) {
	line := func(name string, low, high *int, blank int) string {
		if blank == *low {
			*high--
			return fmt.Sprintf("%s %d", name, *high+1)
		}
		*low++
		return fmt.Sprintf("%s %d", name, *low)
	}
	var lines []string
	width, height := open.size()
	rest = open
	if height > 2 && width > 1 {
		lines = append(lines, line("row", &rest.top, &rest.bottom, blankY))
	}
	if how == ByFringe && width > 2 && height > 1 {
		lines = append(lines, line("column", &rest.left, &rest.right, blankX))
	}
	switch {
	case lines != nil:
		return strings.Join(lines, " and "), rest
	case how == ByRows && height == 2:
		return fmt.Sprintf("rows %d and %d", open.top+1, open.bottom), area{}
	}
	return "the rest", area{}
}

// Split cuts a solution into its stages. Each ends where its goal is first met, or with the multi-tile move that meets it.
// If that move goes on to disturb the goal, the next stage takes over in the middle of it, and does not count it again.
func (how Staging) Split(board, goal puzzle.Board, moves []puzzle.Move, metric puzzle.Metric) []Stage {
	stages, shape, start := how.plan(goal), board.Shape(), 0
	goesOn := func(at int) bool { return 0 < at && at < len(moves) && shape.Length(moves[at-1:at+1], metric) == 1 }
	for i := range stages {
		s := &stages[i]
		end := start + len(board.MovesUntil(s.Goal, moves[start:]))
		board, _ = board.Apply(moves[start:end]...) // a solution is legal
		for ; goesOn(end); end++ {
			next, _ := board.Apply(moves[end])
			if !next.Meets(s.Goal) {
				break
			}
			board = next
		}
		s.Moves, s.Board = slices.Clip(moves[start:end]), board
		s.Length = shape.Length(s.Moves, metric)
		if goesOn(start) && end > start {
			s.Length--
		}
		start = end
	}
	return stages
}

// stageBytes is about what a stage's goal and board take for each cell, and stepBytes a step of the path with its copies.
const (
	stageBytes = 128
	stepBytes  = 48
)

// inStages solves each stage as a job of its own, with a share of the effort that is left.
func (r *run) inStages(ctx context.Context) (Outcome, error) {
	j := r.job
	width, height := j.Board.Shape().Size()
	memory := r.memory - int64(max(width, height)*width*height*stageBytes)
	if memory < 0 && !IsSmall(j.Board.Shape()) {
		return r.best.outcome(work.ErrMemoryLimit), nil
	}
	stages := j.Stages.plan(j.Goal)
	weight := func(s Stage) float64 {
		width, height := s.open.size()
		return math.Pow(float64(width*height), 2)
	}
	weights, effort := 0.0, r.plan.effort
	for _, s := range stages {
		weights += weight(s)
	}
	if j.TimeLimit > 0 {
		effort = min(effort, j.TimeLimit/2)
	}
	board, path, deadline := j.Board, []puzzle.Move{}, time.Now().Add(effort)
	for _, s := range stages {
		part := Job{Metric: j.Metric, Effort: time.Duration(float64(time.Until(deadline)) * weight(s) / weights)}
		if part.Effort <= 0 {
			part.Effort = -1
		}
		if j.NodeLimit > 0 {
			part.NodeLimit = max(1, r.best.NodesLeft()/2)
		}
		if IsSmall(board.Shape()) && part.Effort < 0 {
			ctx = context.WithoutCancel(ctx) // first solutions take only moments
		}
		cells := part.pose(board, s)
		found, err := r.solver.withoutCheckpoints().run(ctx, &part, part.plan(), r.memory)
		r.best.Spend(found.Counters)
		if err != nil || !found.Found {
			return r.best.outcome(cmp.Or(found.Stop, errors.New("a stage has no solution"))), err
		}
		first := len(path)
		for _, move := range part.Board.MovesUntil(part.Goal, found.Moves) {
			path = append(path, puzzle.Move{From: cells[move.From], To: cells[move.To]})
		}
		if int64(len(path)*stepBytes) > max(memory, 1<<20) {
			return r.best.outcome(work.ErrMemoryLimit), nil
		}
		board, _ = board.Apply(path[first:]...) // the whole path is replayed later
		weights -= weight(s)
	}
	r.best.Offer(path, "stages")
	outcome := r.best.outcome(nil)
	outcome.Optimal = false // even where it happens to be, that was not what was asked
	return outcome, nil
}

// pose gives a job the board and goal of a stage, and returns the whole board's cell for each of its own. On a small
// board that is all of it, so placed tiles may step aside. A larger one is cut down to the open cells, unless the stage
// needs the others, as it may where tiles look alike.
func (j *Job) pose(board puzzle.Board, s Stage) (cells []int) {
	whole, kinds := board.Shape(), board.Kinds(s.Goal)
	parts := []area{s.open, areaOf(whole)}
	if IsSmall(whole) {
		parts = parts[1:]
	}
	for _, part := range parts {
		var tiles, wanted []int
		cells = nil
		for cell, kind := range kinds.OfCell {
			if kind == kinds.Free {
				kind = puzzle.Any
			}
			if part.has(whole.Position(cell)) {
				cells, tiles, wanted = append(cells, cell), append(tiles, kinds.OfTile[board.Tile(cell)]), append(wanted, kind)
			}
		}
		shape, _ := puzzle.Rectangle(part.size()) // what is open has at least two cells
		var noBlank, noGoal error
		j.Board, noBlank = puzzle.NewNamedBoard(shape, tiles)
		j.Goal, noGoal = puzzle.NewNamedBoard(shape, wanted)
		if noBlank != nil || noGoal != nil || j.Board.Kinds(j.Goal).Err() != nil {
			continue
		}
		if ok, _ := j.Board.CanReach(j.Goal); ok {
			break
		}
	}
	return cells
}
