package puzzle_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/puzzle"
)

func graph(cells int, edges string) (*puzzle.Shape, error) {
	adjacency := make([][]int, cells)
	for edge := range strings.FieldsSeq(edges) {
		var a, b int
		truth.Must(fmt.Sscanf(edge, "%d-%d", &a, &b))
		adjacency[a], adjacency[b] = append(adjacency[a], b), append(adjacency[b], a)
	}
	return puzzle.NewShape(adjacency)
}

// eachBoard visits every arrangement of the tiles from cell on.
func eachBoard(board puzzle.Board, cell int, visit func(puzzle.Board)) {
	if cell == board.Shape().Cells() {
		visit(board)
	}
	for other := cell; other < board.Shape().Cells(); other++ {
		eachBoard(board.Swap(cell, other), cell+1, visit)
	}
}

func wantWilson(t *testing.T, random *rand.Rand, goal puzzle.Board, edges string) {
	t.Helper()
	reachable := map[string]bool{}
	check := func(board puzzle.Board) {
		if ok, reason := board.CanReach(goal); ok != reachable[board.String()] {
			t.Fatalf("on %s, %v to %v: CanReach is %v (%s)", edges, board, goal, ok, reason)
		}
		if i, j, ok := board.Repair(goal); ok && !reachable[board.Swap(i, j).String()] {
			t.Fatalf("on %s, swapping cells %d and %d does not repair %v", edges, i, j, board)
		}
	}
	levels := truth.Levels(goal)
	for _, level := range levels {
		for _, board := range level {
			reachable[board.String()] = true
		}
	}
	for range 40 {
		level := levels[random.IntN(len(levels))]
		board, cells := level[random.IntN(len(level))], goal.Shape().Cells()
		check(board)
		check(board.Swap(random.IntN(cells), random.IntN(cells)))
		check(truth.Any(random, goal.Shape()))
	}
}

func TestWilsonOnRandomGraphs(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 9))
	for range 400 {
		cells, edges := 2+random.IntN(6), ""
		for cell := 1; cell < cells; cell++ {
			edges += fmt.Sprintf("%d-%d ", max(0, cell-1-random.IntN(3)), cell)
		}
		for range random.IntN(4) {
			edges += fmt.Sprintf("%d-%d ", random.IntN(cells), random.IntN(cells))
		}
		if shape, err := graph(cells, edges); err == nil {
			wantWilson(t, random, truth.Any(random, shape), edges)
		}
	}
	const theta = "0-1 1-2 2-3 3-4 4-5 5-0 0-6 3-6"
	for range 4 {
		wantWilson(t, random, truth.Any(random, truth.Must(graph(7, theta))), theta)
		wantWilson(t, random, truth.Any(random, truth.Must(graph(9, theta+" 6-7 7-8 8-6"))), "theta and a triangle")
		wantWilson(t, random, truth.Any(random, truth.Must(puzzle.Walled(3, 3, []int{4}))), "a ring")
	}
}

func TestPublishedGraphFacts(t *testing.T) {
	for _, row := range truth.Rows(t, "graph-facts.tsv") {
		var cells, want, got int
		truth.Must(fmt.Sscan(row[1]+" "+row[2], &cells, &want))
		if cells > 9 || row[0] == "theta0_plus_pendant" && testing.Short() {
			continue
		}
		goal := truth.Must(truth.Must(graph(cells, row[5])).Goal(puzzle.First))
		eachBoard(goal, 0, func(board puzzle.Board) {
			if ok, _ := board.CanReach(goal); ok {
				got++
			}
		})
		if got != want {
			t.Errorf("%s: %d boards can reach the goal, want %d", row[0], got, want)
		}
	}
}

func TestBadShapesNameTheCell(t *testing.T) {
	for want, adjacency := range map[string][][]int{
		"cell 1 has neighbour 5, but the cells are 0 to 1": {{1}, {0, 5}},
		"cell 1 is its own neighbour":                      {{1}, {0, 1}},
		"but cell 2 does not have neighbour 0":             {{1, 2}, {0, 2}, {1}},
		"cell 2 is not connected":                          {{1}, {0}, {3}, {2}},
	} {
		if _, err := puzzle.NewShape(adjacency); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: error %v, want %q", adjacency, err, want)
		}
	}
	if got := truth.Must(puzzle.NewShape([][]int{{1, 1}, {0}})).Neighbors(0); len(got) != 1 {
		t.Errorf("a repeated neighbour gave %v", got)
	}
	if _, err := puzzle.Walled(3, 2, []int{1, 4}); err == nil || !strings.Contains(err.Error(), "row 1, column 3") {
		t.Errorf("error %v, want one that names row 1, column 3", err)
	}
}
