// Command fit makes the weights of the beam's evaluation, from random boards alone. Run it in the
// folder of package beam, as go generate does. Its arguments name the classes; by default it fits all.
package main

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"runtime"

	"github.com/slide/slide/internal/engine/beam"
	"github.com/slide/slide/puzzle"
)

// A course says how long to fit a class. All three take about six minutes on two cores.
type course struct{ rounds, boards, width int }

var courses = map[beam.Class]course{
	beam.Rectangles: {rounds: 100, boards: 160, width: 600},
	beam.MultiTile:  {rounds: 30, boards: 96, width: 300},
	beam.Walls:      {rounds: 40, boards: 256, width: 500},
}

const rate = 0.05

func main() {
	classes := os.Args[1:]
	if len(classes) == 0 {
		classes = []string{string(beam.Rectangles), string(beam.MultiTile), string(beam.Walls)}
	}
	for _, class := range classes {
		if err := fit(beam.Class(class)); err != nil {
			log.Fatal(err)
		}
	}
}

func fit(class beam.Class) error {
	c, ok := courses[class]
	if !ok {
		return fmt.Errorf("no class is named %q", class)
	}
	fitter, random := beam.NewFitter(class), rand.New(rand.NewPCG(2027, 1))
	for round := range c.rounds {
		tasks := make([][2]puzzle.Board, c.boards)
		for i := range tasks {
			tasks[i] = task(random, class, i)
		}
		lengths, err := fitter.Round(context.Background(), tasks, c.width, rate, runtime.GOMAXPROCS(0))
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
	name, data := fitter.File()
	return os.WriteFile(name, data, 0o644)
}

// sizes favours the boards that people solve most.
var sizes = [][2]int{{5, 5}, {5, 5}, {6, 6}, {6, 6}, {6, 6}, {7, 7}, {7, 7}, {7, 7}, {7, 7}, {8, 8}, {8, 8}, {10, 10}, {4, 6}, {3, 9}, {5, 8}, {6, 5}}

// largeSizes come once in each round.
var largeSizes = [][2]int{{20, 20}, {12, 12}, {14, 14}, {16, 16}, {3, 30}, {2, 16}}

// task returns a uniform start and its goal. Half of the goals have the blank in a corner, and the others
// anywhere, as when a board is solved backwards.
func task(random *rand.Rand, class beam.Class, i int) [2]puzzle.Board {
	for {
		size, walls := sizes[i%len(sizes)], []int(nil)
		if i < len(largeSizes) {
			size = largeSizes[i]
		}
		if class == beam.Walls {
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
