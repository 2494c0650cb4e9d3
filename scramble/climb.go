package scramble

import "github.com/slide/slide/puzzle"

// A climber looks for a board at a rare distance by local search: it changes a board a little, solves
// it, and keeps the change unless that leads away from the target.
type climber struct {
	dice
	target int
	// start returns a board to begin with, and its distance.
	start func(*task, climber) (puzzle.Board, int, error)
	// far is set if the target lies beyond most boards.
	far bool
}

// patience is how many changes in a row may bring no gain before a climb starts afresh.
const patience = 200

func (c climber) climb(t *task) (puzzle.Board, error) {
	for {
		board, distance, err := c.start(t, c)
		for failures := 0; err == nil && distance != c.target && failures < patience; failures++ {
			var next puzzle.Board
			var moves []puzzle.Move
			if next, err = c.change(t, board, c.gap(distance), failures); err != nil {
				break
			}
			moves, err = t.solve(next)
			length := t.length(moves)
			if err != nil || c.gap(length) > c.gap(distance) {
				continue
			}
			if c.gap(length) < c.gap(distance) {
				failures = -1
			}
			board, distance = next, length
		}
		if err != nil || distance == c.target {
			return board, err
		}
	}
}

func (c climber) gap(distance int) int { return max(c.target-distance, distance-c.target) }

// change walks just far enough to close the gap, and further the more often that has failed. Far from
// the goal nearly every walk leads back, so there most changes swap tiles instead.
func (c climber) change(t *task, board puzzle.Board, gap, failures int) (puzzle.Board, error) {
	if c.far && (gap > 2 || c.below(2) == 0) && c.below(4) > 0 {
		return c.scatter(t.goal, board, 1), t.spend(1)
	}
	return t.walk(c.dice, board, gap+2*c.below(1+min(failures/4, 4)))
}

// scatter makes so many pairs of swaps, which keep a rectangle solvable. It prefers those that do not
// lower the Manhattan distance.
func (c climber) scatter(goal, board puzzle.Board, pairs int) puzzle.Board {
	const tries = 32
	cells := indexes(board.Shape().Cells())
	cells = append(cells[:board.Blank()], cells[board.Blank()+1:]...)
	for range pairs {
		floor, next := board.Manhattan(goal), board
		for try := 0; try == 0 || try < tries && next.Manhattan(goal) < floor; try++ {
			next = board
			for range 2 {
				next = next.Swap(draw(c.dice, cells, 0), draw(c.dice, cells, 1))
			}
		}
		board = next
	}
	return board
}

func startAtGoal(t *task, c climber) (puzzle.Board, int, error) { return t.solved(c.dice), 0, nil }

// startFar begins with a random board whose tiles have been driven further from home.
func startFar(t *task, c climber) (puzzle.Board, int, error) {
	board := c.scatter(t.goal, t.space.draw(c.dice), t.goal.Shape().Cells())
	moves, err := t.solve(board)
	return board, t.length(moves), err
}
