// Package truth gives tests their right answers, by means too slow and simple to be wrong.
package truth

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/slide/slide/puzzle"
)

// Levels returns every board that can reach goal, by its distance.
func Levels(goal puzzle.Board) (levels [][]puzzle.Board) {
	seen := map[string]bool{goal.String(): true}
	for level := []puzzle.Board{goal}; len(level) > 0; {
		levels = append(levels, level)
		level = nil
		for _, board := range levels[len(levels)-1] {
			for _, move := range board.Moves() {
				next, _ := board.Apply(move)
				if key := next.String(); !seen[key] {
					seen[key] = true
					level = append(level, next)
				}
			}
		}
	}
	return levels
}

// Must returns value, and panics if err is not nil.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Goal returns a named goal on a rectangle.
func Goal(width, height int, name puzzle.GoalName) puzzle.Board {
	return Must(Must(puzzle.Rectangle(width, height)).Goal(name))
}

// Board reads a rectangle written with "/" between its rows.
func Board(text string) puzzle.Board {
	var tiles []int
	for field := range strings.FieldsSeq(strings.ReplaceAll(text, "/", " ")) {
		tiles = append(tiles, Must(strconv.Atoi(field)))
	}
	height := strings.Count(text, "/") + 1
	return Must(puzzle.NewBoard(Must(puzzle.Rectangle(len(tiles)/height, height)), tiles))
}

// Any returns a uniformly random board.
func Any(random *rand.Rand, shape *puzzle.Shape) puzzle.Board {
	return Must(puzzle.NewBoard(shape, random.Perm(shape.Cells())))
}

// Solvable returns a uniformly random board among those that can reach goal.
func Solvable(random *rand.Rand, goal puzzle.Board) puzzle.Board {
	for {
		board := Any(random, goal.Shape())
		if ok, _ := board.CanReach(goal); ok {
			return board
		}
	}
}

// Corpus returns the path of a file in the folder of public data that SLIDE_CORPUS names.
// It skips the test if there is none.
func Corpus(tb testing.TB, name string) string {
	tb.Helper()
	dir := os.Getenv("SLIDE_CORPUS")
	if dir == "" {
		tb.Skip("SLIDE_CORPUS is not set")
	}
	return filepath.Join(dir, name)
}

// Rows returns the tab-separated fields of each line of a corpus file, without its comments.
func Rows(tb testing.TB, name string) (rows [][]string) {
	tb.Helper()
	for line := range strings.Lines(string(Must(os.ReadFile(Corpus(tb, name))))) {
		if !strings.HasPrefix(line, "#") {
			rows = append(rows, strings.Split(strings.TrimSpace(line), "\t"))
		}
	}
	return rows
}
