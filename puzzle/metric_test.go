package puzzle_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/slide/slide/puzzle"
)

func ExampleShape_Length() {
	shape, _ := puzzle.Rectangle(3, 3)
	moves := []puzzle.Move{{From: 0, To: 1}, {From: 1, To: 2}, {From: 2, To: 1}, {From: 1, To: 4}, {From: 4, To: 7}}
	for direction, count := range shape.Runs(moves) {
		fmt.Printf("%c%d ", direction, count)
	}
	fmt.Println(shape.Length(moves, puzzle.SingleTile), shape.Length(moves, puzzle.MultiTile))
	// Output: R2 L1 D2 5 3
}

func TestReachRaysAndStepsAgree(t *testing.T) {
	shape, _ := puzzle.Walled(4, 3, []int{6}) // 0 1 2 3/4 5 = 6/7 8 9 10
	for m, want := range map[puzzle.Metric][]int{puzzle.SingleTile: {1, 3}, puzzle.MultiTile: {0, 1, 3}} {
		if got := shape.Reach(2, m); !slices.Equal(got, want) {
			t.Errorf("%s: the blank reaches %v from above a wall, want %v", m, got, want)
		}
		for from := range shape.Cells() {
			for to := range shape.Cells() {
				steps := shape.Steps(from, to, m)
				if slices.Contains(shape.Reach(from, m), to) != (steps != nil) {
					t.Fatalf("%s: %d reaches %v, but the steps to %d are %v", m, from, shape.Reach(from, m), to, steps)
				}
				if steps != nil && (shape.Length(steps, m) != 1 || shape.Ray(steps[0], m)[len(steps)-1] != to) {
					t.Errorf("%s: %v is not one move along a ray to %d", m, steps, to)
				}
			}
		}
	}
}
