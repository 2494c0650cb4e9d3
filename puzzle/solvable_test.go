package puzzle_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/slide/slide/puzzle"
)

// explore returns the boards that breadth-first search reaches from start, and how many lie at each distance.
func explore(start puzzle.Board) (reached map[string]bool, counts []int) {
	reached = map[string]bool{start.String(): true}
	for frontier := []puzzle.Board{start}; len(frontier) > 0; {
		counts = append(counts, len(frontier))
		var next []puzzle.Board
		for _, b := range frontier {
			for _, move := range b.Moves() {
				child := must(b.Apply(move))
				if key := child.String(); !reached[key] {
					reached[key] = true
					next = append(next, child)
				}
			}
		}
		frontier = next
	}
	return reached, counts
}

// permute visits every board that differs from b only on the cells from first on.
func permute(b puzzle.Board, first int, visit func(puzzle.Board)) {
	if first == b.Shape().Cells() {
		visit(b)
	}
	for cell := first; cell < b.Shape().Cells(); cell++ {
		permute(b.Swap(first, cell), first+1, visit)
	}
}

func TestSolvabilityAndRepairMatchSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, size := range [][2]int{{2, 1}, {4, 1}, {1, 5}, {6, 1}, {2, 2}, {3, 2}, {2, 3}, {4, 2}, {2, 4}} {
		for range 3 {
			goal := board(size[0], size[1], random.Perm(size[0]*size[1])...)
			reached, _ := explore(goal)
			permute(goal, 0, func(b puzzle.Board) {
				want := reached[b.String()]
				if ok, reason := b.CanReach(goal); ok != want || (reason == "") != want {
					t.Fatalf("%v to %v: CanReach gives %v, %q; search gives %v", b, goal, ok, reason, want)
				}
				i, j, ok := b.Repair(goal)
				if ok != (!want && oneSwapRepairs(b, reached)) {
					t.Fatalf("%v to %v: Repair gives %v, unlike trying every swap", b, goal, ok)
				}
				if ok && (i == b.Blank() || j == b.Blank() || !reached[b.Swap(i, j).String()]) {
					t.Fatalf("%v to %v: swapping cells %d and %d is no repair", b, goal, i, j)
				}
			})
		}
	}
}

func oneSwapRepairs(b puzzle.Board, reached map[string]bool) bool {
	for i := range b.Shape().Cells() {
		for j := range i {
			if i != b.Blank() && j != b.Blank() && reached[b.Swap(i, j).String()] {
				return true
			}
		}
	}
	return false
}

func TestReachableGoals(t *testing.T) {
	for _, test := range []struct {
		board puzzle.Board
		want  string
	}{
		{board(3, 3, 1, 2, 3, 8, 0, 4, 7, 6, 5), "[snail]"},
		{board(3, 3, 7, 2, 4, 5, 0, 6, 8, 3, 1), "[last first]"},
		{board(4, 1, 2, 3, 1, 0), "[]"},
		// On even widths the blank's row counts: no inversions, and then three.
		{board(4, 4, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 0, 12, 13, 14, 15), "[first]"},
		{board(4, 4, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 0, 13, 14, 15, 12), "[last snail]"},
	} {
		if got := fmt.Sprint(test.board.ReachableGoals()); got != test.want {
			t.Errorf("%v reaches %s, want %s", test.board, got, test.want)
		}
	}
}

func TestGoalOfAnotherShape(t *testing.T) {
	wide, tall := board(3, 2, 1, 2, 3, 4, 5, 0), board(2, 3, 1, 2, 3, 4, 5, 0)
	reaches, _ := wide.CanReach(tall)
	if _, _, repairs := wide.Repair(tall); reaches || repairs || wide.Equal(tall) {
		t.Errorf("a 3x2 board was taken for a 2x3 one")
	}
}

func TestPublishedDistanceCounts(t *testing.T) {
	corpus := os.Getenv("SLIDE_CORPUS")
	if corpus == "" {
		t.Skip("SLIDE_CORPUS is not set")
	}
	lines := strings.Split(string(must(os.ReadFile(filepath.Join(corpus, "distance-counts.tsv")))), "\n")
	for _, size := range [][2]int{{2, 2}, {2, 3}, {2, 4}, {3, 3}} {
		shape := must(puzzle.Rectangle(size[0], size[1]))
		reached, counts := explore(must(shape.Goal(puzzle.Last)))
		got := fmt.Sprintf("%v\t%d\t%d\t%s", shape, len(reached), len(counts)-1, strings.Trim(fmt.Sprint(counts), "[]"))
		if !slices.Contains(lines, got) {
			t.Errorf("these counts are not the published ones: %s", got)
		}
	}
}
