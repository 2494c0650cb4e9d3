package puzzle_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/puzzle"
)

func TestPatternsAgainstSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(15, 1))
	exception := must(puzzle.NewShape([][]int{{1, 5, 6}, {0, 2}, {1, 3}, {2, 4, 6}, {3, 5}, {4, 0}, {0, 3}}))
	withTail := must(puzzle.NewShape([][]int{{1, 5, 6}, {0, 2, 7}, {1, 3}, {2, 4, 6}, {3, 5}, {4, 0}, {0, 3}, {1}}))
	unsolvable := 0
	for i := range 4000 {
		shape := truth.AnyShape(random, 8)
		if i%10 == 0 {
			shape = []*puzzle.Shape{exception, withTail}[i/10%2]
		}
		board, goal := truth.AnyPattern(random, shape)
		length, _ := truth.Shortest(board, goal, puzzle.SingleTile)
		if ok, reason := board.CanReach(goal); ok != (length >= 0) || ok != (reason == "") {
			t.Fatalf("%v to %v on %v: %v, %q, but the length is %d", board, goal, shape, ok, reason, length)
		}
		if board.Meets(goal) != (length == 0) {
			t.Fatalf("%v meets %v: %v", board, goal, length != 0)
		}
		end := board.Completion(goal)
		if length < 0 {
			unsolvable++
			if !end.IsZero() {
				t.Fatalf("%v to %v has the completion %v", board, goal, end)
			}
			continue
		}
		if ok, _ := board.Unlabelled().CanReach(end.Unlabelled()); !ok || !truth.LooksLike(end, goal) {
			t.Fatalf("%v to %v: %v is no completion", board, goal, end)
		}
		if kinds := board.Kinds(goal); kinds.Misplaced(board) > kinds.Manhattan(board) || board.Manhattan(goal) > length {
			t.Fatalf("%v to %v takes %d, but the bounds are %d and %d", board, goal, length, kinds.Misplaced(board), kinds.Manhattan(board))
		}
		if shape.IsRectangle() {
			if length, _ := truth.Shortest(board, goal, puzzle.MultiTile); board.LowerBound(goal, puzzle.MultiTile) > length {
				t.Fatalf("%v to %v takes %d multi-tile moves, below the bound", board, goal, length)
			}
		}
	}
	if unsolvable < 500 || unsolvable > 3000 {
		t.Errorf("%d of the patterns are unsolvable, which tests one side too little", unsolvable)
	}
}

func TestCompletions(t *testing.T) {
	board, goal := truth.Named("112/340"), truth.Named("1??/?4?")
	for byLabel, want := range map[bool]int{false: 2 * 24, true: 24} {
		seen := map[[6]int]bool{}
		for end := range board.Completions(goal, byLabel) {
			if seen[[6]int(end.Tiles())] || !truth.LooksLike(end, goal) {
				t.Fatalf("%v repeats, or does not meet the goal", end)
			}
			seen[[6]int(end.Tiles())] = true
		}
		if len(seen) != want || board.Kinds(goal).Count() != 48 {
			t.Errorf("by label %v: %d completions, and a count of %v", byLabel, len(seen), board.Kinds(goal).Count())
		}
	}
}

func TestGoalFor(t *testing.T) {
	for _, c := range []struct{ board, goal, want string }{
		{"123/450", "19?/???", "the goal has tile 9, and the board does not"},
		{"AAB/CD0", "AAA/???", "the goal has 3 of tile A, and the board only 2"},
		{"ABC/DE0", "ABC/DF0", "the goal has tile F, and the board does not"},
		{"12?/450", "123/450", "? stands for any tile, so only a goal may have it"},
		{"12/30", "1??/???", "the board is 2x2, but the goal is 3x2"},
	} {
		if _, err := truth.Named(c.goal).GoalFor(truth.Named(c.board)); err == nil || err.Error() != c.want {
			t.Errorf("%s to %s: %v, not %s", c.board, c.goal, err, c.want)
		}
	}
	letters := truth.Named("ZB/M0")
	if goal := must(truth.Goal(2, 2, puzzle.Last).GoalFor(letters)); goal.String() != "B M/Z 0" {
		t.Errorf("the default goal of %v is %v", letters, goal)
	}
	fromZero := must(puzzle.NewLabelledBoard(letters.Shape(), []int{1, 0, 2, -1}, []int{-1, 0, 1, 2}))
	if goal := must(truth.Named("10/??").GoalFor(fromZero)); !fromZero.Meets(goal) {
		t.Errorf("%v does not meet %v", fromZero, goal)
	}
}

func TestOnlyAndExample(t *testing.T) {
	row := truth.Goal(3, 2, puzzle.First).Only([]int{0, 1, 2})
	if row.String() != "0 1 2/? ? ?" || row.Example().String() != "0 1 2/3 4 5" {
		t.Errorf("%v, with the example %v", row, row.Example())
	}
	if example := truth.Named("?C?/A??").Example(); example.String() != "B C D/A E 0" {
		t.Errorf("the example is %v", example)
	}
}

// A blank that may end anywhere on a long line must not be tried on every cell.
func TestLongLineIsDecidedInFewTries(t *testing.T) {
	shape := must(puzzle.Rectangle(puzzle.MaxCells, 1))
	wanted := slices.Repeat([]int{puzzle.Any}, puzzle.MaxCells)
	wanted[3], wanted[len(wanted)-3] = 3, len(wanted)-2
	board, goal := must(shape.Goal(puzzle.Last)), must(puzzle.NewNamedBoard(shape, wanted))
	if allocations := testing.AllocsPerRun(1, func() {
		if ok, _ := board.CanReach(goal); ok {
			t.Error("the blank cannot be both before tile 3 and after the other")
		}
	}); allocations > 100*puzzle.MaxCells {
		t.Errorf("%v allocations", allocations)
	}
}
