// Command fit makes the weights of the beam's evaluation, from random boards alone. Run it in the
// folder of package beam, as go generate does. Its arguments name the classes; by default it fits all.
// The same seed gives the same weights on any number of cores.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"maps"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"

	"github.com/slide/slide/puzzle"
)

// A course says what to fit a class of puzzles on, and for how long. All take about a quarter of an hour on two cores.
type course struct {
	metric        puzzle.Metric
	walls         bool
	rounds, width int // the width rises to this, since a narrow beam teaches as much while the weights are poor
}

var courses = map[string]course{
	"rectangles": {metric: puzzle.SingleTile, rounds: 280, width: 900},
	"multi-tile": {metric: puzzle.MultiTile, rounds: 240, width: 400},
	"walls":      {metric: puzzle.SingleTile, walls: true, rounds: 160, width: 600},
}

func main() {
	seed := flag.Uint64("seed", 2027, "of the boards")
	flag.Parse()
	classes := flag.Args()
	if len(classes) == 0 {
		classes = slices.Sorted(maps.Keys(courses))
	}
	for _, class := range classes {
		if err := fit(class, *seed); err != nil {
			log.Fatal(err)
		}
	}
}

// Each round has so many boards, and the lengths are reported after so many rounds.
const (
	roundBoards  = 64
	reportRounds = 40
)

func fit(class string, seed uint64) error {
	c, ok := courses[class]
	if !ok {
		return fmt.Errorf("no class is named %q", class)
	}
	f, random, moves, manhattan := newFitter(c.metric), rand.New(rand.NewPCG(seed, 1)), 0, 0
	for round := 1; round <= c.rounds; round++ {
		tasks := make([]task, roundBoards)
		for i := range tasks {
			tasks[i] = uniform(random, c.walls, i)
			manhattan += tasks[i].start.Manhattan(tasks[i].goal)
		}
		width := c.width/6 + (c.width-c.width/6)*round/c.rounds
		length, err := f.round(context.Background(), tasks, width, runtime.GOMAXPROCS(0))
		if err != nil {
			return err
		}
		moves += length
		if round%reportRounds == 0 {
			fmt.Printf("%s, round %d, width %d: %.3f times Manhattan distance\n", class, round, width, float64(moves)/float64(manhattan))
			moves, manhattan = 0, 0
		}
	}
	return os.WriteFile("weights/"+class+".bin", f.file(), 0o644)
}

// sizes favours the boards that people solve most.
var sizes = [][2]int{{5, 5}, {6, 6}, {6, 6}, {6, 6}, {7, 7}, {7, 7}, {7, 7}, {7, 7}, {8, 8}, {8, 8}, {9, 9}, {10, 10}, {4, 6}, {3, 9}, {5, 8}, {6, 5}}

// largeSizes come once in each round.
var largeSizes = [][2]int{{16, 16}, {14, 14}, {12, 12}, {10, 10}, {2, 10}}

// uniform returns a uniform start and its goal. Half of the goals have the blank in a corner, and the others
// anywhere, as when a board is solved backwards.
func uniform(random *rand.Rand, walled bool, i int) task {
	for {
		size, walls := sizes[i%len(sizes)], []int(nil)
		if i < len(largeSizes) {
			size = largeSizes[i]
		}
		if walled {
			size = [2]int{4 + random.IntN(3), 4 + random.IntN(3)}
			if i < len(largeSizes) {
				size = [2]int{7 + random.IntN(4), 7 + random.IntN(4)}
			}
			walls = random.Perm(size[0] * size[1])[:1+random.IntN(size[0]*size[1]/5)]
		}
		shape, err := puzzle.Walled(size[0], size[1], walls)
		if err != nil {
			continue
		}
		goal, _ := shape.Goal(puzzle.Last) // every shape has one
		if i/len(sizes)%2 == 1 {
			goal = goal.Swap(goal.Blank(), random.IntN(shape.Cells()))
		}
		// A long walk is as good as a shuffle, and unlike one it is solvable whatever the walls.
		cursor := goal.Cursor()
		for back, steps := -1, 60*shape.Cells()*max(size[0], size[1])+random.IntN(2); steps > 0; steps-- {
			blank := cursor.Board().Blank()
			neighbors := shape.Neighbors(blank)
			if to := neighbors[random.IntN(len(neighbors))]; to != back || len(neighbors) == 1 {
				cursor.Slide(to)
				back = blank
			}
		}
		if !cursor.Board().Equal(goal) {
			return task{start: cursor.Board(), goal: goal}
		}
	}
}
