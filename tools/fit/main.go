// Command fit makes the weights of the beam's evaluation, from random boards alone. Run it in the
// folder of package beam, as go generate does. Its arguments name the classes; by default it fits all.
package main

import (
	"context"
	"fmt"
	"log"
	"maps"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"

	"github.com/slide/slide/puzzle"
)

// A course says what to fit a class of puzzles on, and for how long. All three take about six minutes on two cores.
type course struct {
	metric                puzzle.Metric
	walls                 bool
	rounds, boards, width int
}

var courses = map[string]course{
	"rectangles": {metric: puzzle.SingleTile, rounds: 100, boards: 160, width: 600},
	"multi-tile": {metric: puzzle.MultiTile, rounds: 30, boards: 96, width: 300},
	"walls":      {metric: puzzle.SingleTile, walls: true, rounds: 40, boards: 256, width: 500},
}

const rate = 0.05

func main() {
	classes := os.Args[1:]
	if len(classes) == 0 {
		classes = slices.Sorted(maps.Keys(courses))
	}
	for _, class := range classes {
		if err := fit(class); err != nil {
			log.Fatal(err)
		}
	}
}

func fit(class string) error {
	c, ok := courses[class]
	if !ok {
		return fmt.Errorf("no class is named %q", class)
	}
	f, random := newFitter(c.metric), rand.New(rand.NewPCG(2027, 1))
	for round := range c.rounds {
		tasks := make([][2]puzzle.Board, c.boards)
		for i := range tasks {
			tasks[i] = task(random, c.walls, i)
		}
		lengths, err := f.round(context.Background(), tasks, c.width, runtime.GOMAXPROCS(0))
		if err != nil {
			return err
		}
		moves, manhattan, unsolved := 0, 0, 0
		for i, length := range lengths {
			if length == 0 {
				unsolved++
			} else {
				moves, manhattan = moves+length, manhattan+tasks[i][0].Manhattan(tasks[i][1])
			}
		}
		fmt.Printf("%s, round %d: %.3f times Manhattan distance, %d unsolved\n", class, round+1, float64(moves)/float64(manhattan), unsolved)
	}
	return os.WriteFile("weights/"+class+".bin", f.file(), 0o644)
}

// sizes favours the boards that people solve most.
var sizes = [][2]int{{5, 5}, {5, 5}, {6, 6}, {6, 6}, {6, 6}, {7, 7}, {7, 7}, {7, 7}, {7, 7}, {8, 8}, {8, 8}, {10, 10}, {4, 6}, {3, 9}, {5, 8}, {6, 5}}

// largeSizes come once in each round.
var largeSizes = [][2]int{{20, 20}, {12, 12}, {14, 14}, {16, 16}, {3, 30}, {2, 16}}

// task returns a uniform start and its goal. Half of the goals have the blank in a corner, and the others
// anywhere, as when a board is solved backwards.
func task(random *rand.Rand, walled bool, i int) [2]puzzle.Board {
	for {
		size, walls := sizes[i%len(sizes)], []int(nil)
		if i < len(largeSizes) {
			size = largeSizes[i]
		}
		if walled {
			size = [2]int{4 + random.IntN(3), 4 + random.IntN(3)}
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
			return [2]puzzle.Board{cursor.Board(), goal}
		}
	}
}
