package scramble

import (
	"slices"
	"testing"

	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/puzzle"
)

func multiTile(goal puzzle.Board) *Generator {
	return truth.Must(NewIn(puzzle.MultiTile, goal, 1, solver))
}

// multiTileDistances is a breadth-first search that repeats single steps, up to a depth.
func multiTileDistances(goal puzzle.Board, depth int) (distances map[string]int, counts []int64) {
	distances = map[string]int{goal.String(): 0}
	for level := []puzzle.Board{goal}; len(level) > 0 && len(counts) <= depth; {
		counts = append(counts, int64(len(level)))
		var next []puzzle.Board
		for _, board := range level {
			for _, move := range board.Moves() {
				direction := goal.Shape().Direction(move)
				for end := board; ; {
					i := slices.IndexFunc(end.Moves(), func(m puzzle.Move) bool { return goal.Shape().Direction(m) == direction })
					if i < 0 {
						break
					}
					end = truth.Must(end.Apply(end.Moves()[i]))
					if _, seen := distances[end.String()]; !seen {
						distances[end.String()], next = len(counts), append(next, end)
					}
				}
			}
		}
		level = next
	}
	return distances, counts
}

func TestMultiTileShapesAreExhausted(t *testing.T) {
	for _, goal := range []puzzle.Board{
		truth.Goal(4, 1, puzzle.Last), truth.Board("1 2/3 0"), truth.Board("1 2 3/4 5 0"), truth.Board("1 2/0 3/4 5"),
	} {
		g, ctx := multiTile(goal), t.Context()
		distances, counts := multiTileDistances(goal, 100)
		refuse(t, goal, ErrImpossible, g.AtDistance(ctx, 1, len(counts)))
		near := 0
		for distance := 1; distance < len(counts); distance++ {
			n := int(counts[distance])
			refuse(t, goal, ErrImpossible, g.AtDistance(ctx, n+1, distance))
			for _, board := range take(t, goal, n, g.AtDistance(ctx, n, distance)) {
				key := truth.Must(g.Solution(ctx, board))
				if distances[board.String()] != distance || !slices.Equal(key, truth.Must(g.begin(ctx).deepen(board))) {
					t.Fatalf("%v is not %d moves from %v, or %v is not its first shortest solution", board, distance, goal, key)
				}
			}
			if near += n; distance <= 5 {
				refuse(t, goal, ErrImpossible, g.Walk(ctx, near+1, distance))
				for _, board := range take(t, goal, near, g.Walk(ctx, near, distance)) {
					if distances[board.String()] > distance {
						t.Fatalf("no walk of %d moves leads from %v to %v", distance, goal, board)
					}
				}
			}
		}
	}
}

func TestMultiTileDistancesBeyondTheLists(t *testing.T) {
	for _, c := range []struct{ side, distance int }{{4, 12}, {5, 9}, {10, 4}} {
		goal := truth.Goal(c.side, c.side, puzzle.Snail)
		g := multiTile(goal)
		for _, board := range take(t, goal, 2, g.AtDistance(t.Context(), 2, c.distance)) {
			// Every path passes through a board that is near both ends.
			shortest := 2 * c.distance
			fromGoal, _ := multiTileDistances(goal, c.distance/2-1)
			fromBoard, _ := multiTileDistances(board, (c.distance+1)/2-1)
			for middle, n := range fromGoal {
				if m, ok := fromBoard[middle]; ok {
					shortest = min(shortest, n+m)
				}
			}
			key := truth.Must(g.Solution(t.Context(), board))
			if shortest != c.distance || g.length(key) != c.distance || !truth.Must(board.Apply(key...)).Equal(goal) {
				t.Errorf("%v is at distance %d with the key %v, want %d", board, shortest, key, c.distance)
			}
		}
	}
}

func TestMultiTileCounts(t *testing.T) {
	for size, counts := range publishedMulti {
		goal := truth.Goal(size[0], size[1], puzzle.Last)
		var total int64
		for _, n := range counts {
			total += n
		}
		_, near := multiTileDistances(goal, 4)
		if total != newSpace(goal).size || !slices.Equal(counts[:len(near)], near) {
			t.Errorf("%v: the counts add up to %d, and should begin %v", size, total, near)
		}
		refuse(t, goal, ErrImpossible, multiTile(goal).AtDistance(t.Context(), 1, len(counts)))
	}
}
