package search

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/puzzle"
)

// DefaultMemoryLimit applies when Options names none.
const DefaultMemoryLimit = 1 << 30

// Options chooses a search. A zero field takes the algorithm's default.
type Options struct {
	// Algorithm is AStar by default.
	Algorithm Algorithm
	// Metric is single-tile by default. In the multi-tile one, which needs a rectangle, a step of the search slides
	// any number of tiles in a line, and an estimate of single-tile moves is divided by the most that there can be.
	Metric puzzle.Metric
	// Heuristic guides the informed algorithms. The default is Manhattan distance.
	// A built-in one that was made for another goal guides as well as it can, and proves nothing.
	Heuristic heuristic.Heuristic
	// Weight multiplies h in AStar and IDAStar (default 1), and the score in Best (default 2).
	Weight float64
	// Order is the order of the blank's moves on a grid: UDLR by default, but ULRD for Best.
	// On other shapes it is always that of the adjacency table.
	Order string
	// Duplicates is DropParent by default for IDS and IDAStar, else DropAll. Best has a rule of its own.
	Duplicates Duplicates
	// NodeLimit is the most nodes to examine. Best, as in 1990, stops one node later.
	NodeLimit int64
	// MemoryLimit is in bytes.
	MemoryLimit int64
	// ShorterThan, if positive, makes a search that finds shortest solutions give up once it has shown that no solution is.
	ShorterThan int
	// Trace hears of each step.
	Trace func(Event)
	// Progress hears the lower bound and the counters, about every million nodes.
	Progress func(lowerBound int, counters Counters)
	// Every makes IDS or IDAStar go on to the end of the last iteration, and is called with each shortest
	// solution. It needs an admissible heuristic, no weight, and duplicates other than DropAll.
	Every func([]puzzle.Move)
}

// Check says which option, if any, is unknown or does not apply to the algorithm.
func (o Options) Check() error {
	algorithm := cmp.Or(o.Algorithm, AStar)
	info := algorithm.Info()
	letters := []byte(strings.ToUpper(o.Order))
	slices.Sort(letters)
	switch {
	case info.Name == "":
		return fmt.Errorf("no algorithm is named %q: choose one of %v", algorithm, Algorithms())
	case o.Metric.Check() != nil:
		return o.Metric.Check()
	case o.Heuristic != nil && !algorithm.Informed():
		return fmt.Errorf("the algorithm %s takes no such heuristic", algorithm)
	case o.Weight != 0 && info.Weight == 0:
		return fmt.Errorf("the algorithm %s takes no weight", algorithm)
	case !(o.Weight >= 0 && o.Weight <= 1e9):
		return fmt.Errorf("the weight must be a positive number up to a billion, not %v", o.Weight)
	case o.Order != "" && string(letters) != "DLRU":
		return fmt.Errorf("the order must have each of U, D, L and R once, not %q", o.Order)
	case !slices.Contains([]Duplicates{"", DropNone, DropParent, DropAll}, o.Duplicates):
		return fmt.Errorf("duplicates must be none, parent or all, not %q", o.Duplicates)
	case o.Duplicates != "" && info.Duplicates == "":
		return fmt.Errorf("the algorithm %s has its own rule for duplicates", algorithm)
	case o.NodeLimit < 0 || o.MemoryLimit < 0:
		return errors.New("a limit cannot be negative")
	case o.Every != nil && (!algorithm.Deepens() || o.Duplicates == DropAll || !o.guaranteesShortest()):
		return errors.New("listing all shortest solutions needs ids or idastar, with an admissible heuristic, " +
			"no weight, and duplicates other than all")
	}
	return nil
}

func (o Options) withDefaults(goal puzzle.Board) Options {
	o.Algorithm = cmp.Or(o.Algorithm, AStar)
	o.Duplicates = cmp.Or(o.Duplicates, o.Algorithm.Info().Duplicates)
	if o.Heuristic == nil && o.Algorithm.Informed() {
		o.Heuristic = heuristic.Manhattan(goal)
	}
	o.Weight = cmp.Or(o.Weight, o.Algorithm.Info().Weight, 1)
	o.NodeLimit = cmp.Or(o.NodeLimit, math.MaxInt64)
	// Nodes are numbered in 31 bits, and each takes at least 24 bytes.
	o.MemoryLimit = min(cmp.Or(o.MemoryLimit, DefaultMemoryLimit), 24<<30)
	return o
}

func (o Options) guaranteesShortest() bool {
	return o.Algorithm.Info().Shortest && o.Weight <= 1 && (o.Heuristic == nil || heuristic.IsAdmissible(o.Heuristic))
}

// successorsOn returns, for each cell, the blank's next cells in the order that they are tried.
func (o Options) successorsOn(shape *puzzle.Shape) ([][]int, error) {
	if o.Order != "" && !shape.IsGrid() {
		return nil, fmt.Errorf("a %v board has no directions: moves follow the order of its adjacency table", shape)
	}
	if err := o.Metric.Suits(shape); err != nil {
		return nil, err
	}
	successors, order := make([][]int, shape.Cells()), strings.ToUpper(cmp.Or(o.Order, o.Algorithm.Info().Order))
	for cell := range successors {
		if !shape.IsGrid() || order == "" {
			successors[cell] = slices.Clone(shape.Reach(cell, o.Metric))
		} else {
			for _, letter := range []byte(order) {
				if next, ok := shape.Step(cell, puzzle.Direction(letter)); ok {
					successors[cell] = append(successors[cell], shape.Ray(puzzle.Move{From: cell, To: next}, o.Metric)...)
				}
			}
		}
		if o.Algorithm == DFS { // a stack gives them back last first
			slices.Reverse(successors[cell])
		}
	}
	return successors, nil
}
