package puzzle_test

import (
	"math/rand/v2"
	"testing"

	"github.com/slide/slide/puzzle"
)

// A large shape searches for each distance, where a route follows a map of them all.
func TestDistancesOnLargeShapes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var walls []int
	for spot := range 70 * 70 {
		if x, y := spot%70, spot/70; x%2 == 1 && y%9 != x%7 && random.IntN(8) > 0 {
			walls = append(walls, spot)
		}
	}
	grid := must(puzzle.Walled(70, 70, walls))
	table := make([][]int, grid.Cells())
	for cell := range table {
		table[cell] = grid.Neighbors(cell)
	}
	for _, shape := range []*puzzle.Shape{grid, must(puzzle.NewShape(table))} {
		if shape.Cells() <= puzzle.MappedCells {
			t.Fatalf("%d cells are too few", shape.Cells())
		}
		for _, to := range random.Perm(shape.Cells())[:1600] {
			from := random.IntN(shape.Cells())
			if got, want := shape.Distance(from, to), len(shape.Route(from, to)); got != want {
				t.Fatalf("%v: from %d to %d is %d steps, not %d", shape, from, to, want, got)
			}
		}
	}
}
