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

// A GoalTest says when a search with a frontier tests a node against the goal.
type GoalTest string

// The choices.
const (
	OnExpand   GoalTest = "expand"   // when it is taken from the frontier
	OnGenerate GoalTest = "generate" // when it joins the frontier
)

// OnlyTheStart is the DepthLimit of no moves.
const OnlyTheStart = -1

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
	// Weight multiplies h in AStar, IDAStar and RBFS (default 1), and the score in Best (default 2).
	Weight float64
	// Order is the order of the blank's moves on a grid: UDLR by default, but ULRD for Best.
	// On other shapes it is always that of the adjacency table.
	Order string
	// Duplicates, Ties, GoalTest, DepthLimit and Width apply where the algorithm's [Info] has a default for them.
	Duplicates Duplicates
	Ties       Ties
	GoalTest   GoalTest
	DepthLimit int
	Width      int
	// Seed decides the random choices of a local search.
	Seed uint64
	// Cost is UnitCost by default. A built-in heuristic is weighted to match: see [heuristic.Weighted].
	Cost Cost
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
	case o.Duplicates == DropAll && algorithm == RBFS:
		return errors.New("rbfs forgets what it has seen, so it cannot drop all duplicates: choose none or parent")
	case o.Ties != "" && !slices.Contains(TieRules(), o.Ties):
		return fmt.Errorf("ties must be deepest, newest, oldest or state, not %q", o.Ties)
	case o.GoalTest != "" && o.GoalTest != OnExpand && o.GoalTest != OnGenerate:
		return fmt.Errorf("the goal test must be expand or generate, not %q", o.GoalTest)
	case o.Ties != "" && info.Ties == "":
		return fmt.Errorf("the algorithm %s has no ties to break by a rule", algorithm)
	case o.GoalTest != "" && info.GoalTest == "":
		return fmt.Errorf("the algorithm %s has its own time for the goal test", algorithm)
	case o.DepthLimit != 0 && info.DepthLimit == 0:
		return fmt.Errorf("the algorithm %s takes no depth limit: that is for dls", algorithm)
	case o.Width != 0 && info.Width == 0:
		return fmt.Errorf("the algorithm %s takes no width: that is for beam", algorithm)
	case o.Seed != 0 && !info.Random:
		return fmt.Errorf("the algorithm %s makes no random choices, so it takes no seed", algorithm)
	case o.Cost != "" && !slices.Contains(Costs(), o.Cost):
		return fmt.Errorf("the cost must be unit, tile or inverse, not %q", o.Cost)
	case !o.Cost.IsUnit() && o.Metric == puzzle.MultiTile:
		return fmt.Errorf("the cost %s is that of one tile, so it needs single-tile moves", o.Cost)
	case !o.Cost.IsUnit() && o.Every != nil:
		return errors.New("only shortest solutions can be listed, and not cheapest ones")
	case o.DepthLimit < OnlyTheStart || o.Width < 0 || o.NodeLimit < 0 || o.MemoryLimit < 0:
		return errors.New("a limit cannot be negative")
	case o.Every != nil && (!algorithm.Deepens() || o.Duplicates == DropAll || !o.guaranteesCheapest()):
		return errors.New("listing all shortest solutions needs ids or idastar, with an admissible heuristic, " +
			"no weight, and duplicates other than all")
	}
	return nil
}

func (o Options) withDefaults(goal puzzle.Board) Options {
	o.Algorithm = cmp.Or(o.Algorithm, AStar)
	info := o.Algorithm.Info()
	o.Duplicates, o.Ties, o.Cost = cmp.Or(o.Duplicates, info.Duplicates), cmp.Or(o.Ties, info.Ties), cmp.Or(o.Cost, UnitCost)
	o.DepthLimit, o.Width = max(0, cmp.Or(o.DepthLimit, info.DepthLimit)), cmp.Or(o.Width, info.Width)
	if o.Heuristic == nil && o.Algorithm.Informed() {
		o.Heuristic = heuristic.Manhattan(goal)
	}
	o.Weight = cmp.Or(o.Weight, info.Weight, 1)
	o.NodeLimit = cmp.Or(o.NodeLimit, math.MaxInt64)
	// Nodes are numbered in 31 bits, and each takes at least 24 bytes.
	o.MemoryLimit = min(cmp.Or(o.MemoryLimit, DefaultMemoryLimit), 24<<30)
	return o
}

// guaranteesCheapest reports whether the first solution found is a cheapest one, if the heuristic was made for the goal.
func (o Options) guaranteesCheapest() bool {
	info := o.Algorithm.Info()
	// A goal that is tested early may be reached by a dearer way first, unless the search goes level by level.
	tested := o.GoalTest != OnGenerate || !info.Informed && o.Cost.IsUnit()
	return info.Shortest && tested && (info.Costs || o.Cost.IsUnit()) && o.Weight <= 1 && (o.Heuristic == nil || heuristic.IsAdmissible(o.Heuristic))
}
