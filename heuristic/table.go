package heuristic

import (
	"context"
	"fmt"

	"github.com/slide/slide/internal/engine/tables/pattern"
	"github.com/slide/slide/puzzle"
)

// An Info describes a built-in heuristic.
type Info struct {
	Name           Name
	Title, Summary string
	// Needs says which boards it serves, unless that is all.
	Needs string
	// Patterns is true if it also serves goals with "?" or repeated tiles.
	Patterns bool
	// Overestimates is true if it is not admissible.
	Overestimates bool

	serves func(*puzzle.Shape) bool
	make   func(context.Context, puzzle.Board) (Heuristic, error)
}

// Table lists the built-in heuristics, weakest first. Those that never overestimate are consistent too.
func Table() []Info {
	return []Info{{
		Name: MisplacedName, Title: "Misplaced tiles", Summary: "the tiles that are not on their goal cells", Patterns: true,
		make: func(_ context.Context, goal puzzle.Board) (Heuristic, error) { return Misplaced(goal), nil },
	}, {
		Name: GaschnigName, Title: "Gaschnig", Summary: "the moves that it would take if any tile could jump into the blank",
		make: func(_ context.Context, goal puzzle.Board) (Heuristic, error) { return Gaschnig(goal) },
	}, {
		Name: EuclideanName, Title: "Euclidean", Summary: "the sum of the tiles' distances from their goal cells, in straight lines",
		Needs: "a grid", serves: (*puzzle.Shape).IsGrid,
		make: func(_ context.Context, goal puzzle.Board) (Heuristic, error) { return Euclidean(goal) },
	}, {
		Name: ManhattanName, Title: "Manhattan", Summary: "the sum of the tiles' distances from their goal cells", Patterns: true,
		make: func(_ context.Context, goal puzzle.Board) (Heuristic, error) { return Manhattan(goal), nil },
	}, {
		Name: LinearConflictName, Title: "Linear conflict", Summary: "Manhattan distance, and 2 for each tile that must leave its line",
		Needs: "a rectangle", serves: (*puzzle.Shape).IsRectangle,
		make: func(_ context.Context, goal puzzle.Board) (Heuristic, error) { return LinearConflict(goal) },
	}, {
		Name: WalkingDistanceName, Title: "Walking distance", Summary: "the moves that the rows alone take, and those that the columns do",
		Needs: "a rectangle of at most 16 cells with no side over 6",
		serves: func(shape *puzzle.Shape) bool {
			width, height := shape.Size()
			return shape.IsRectangle() && shape.Cells() <= 16 && max(width, height) <= 6
		},
		make: func(_ context.Context, goal puzzle.Board) (Heuristic, error) { return WalkingDistance(goal) },
	}, {
		Name: PatternName, Title: "Pattern tables", Summary: "the sum of the true distances of groups of tiles",
		Needs:  fmt.Sprintf("a rectangle of at most %d cells", pattern.MaxCells),
		serves: func(shape *puzzle.Shape) bool { return shape.IsRectangle() && shape.Cells() <= pattern.MaxCells },
		make:   Pattern,
	}, {
		Name: NilssonName, Title: "Nilsson's sequence score", Summary: "Manhattan distance, and 6 for each tile on the rim with the wrong one after it", Overestimates: true,
		Needs: "a 3x3", serves: func(shape *puzzle.Shape) bool { return shape.String() == "3x3" },
		make: func(_ context.Context, goal puzzle.Board) (Heuristic, error) { return Nilsson(goal) },
	}}
}

// Names lists what [New] accepts.
func Names() (names []Name) {
	for _, info := range Table() {
		names = append(names, info.Name)
	}
	return names
}

func find(name Name) (Info, error) {
	for _, info := range Table() {
		if info.Name == name {
			return info, nil
		}
	}
	if name == SimilarityName {
		return Info{}, fmt.Errorf("%s is a score for the algorithm best, not a distance", name)
	}
	return Info{}, fmt.Errorf("no heuristic is named %q: choose one of %v", name, Names())
}

// Serves says why the named heuristic cannot serve a goal, unless it can.
func Serves(name Name, goal puzzle.Board) error {
	info, err := find(name)
	if err == nil && info.serves != nil && !info.serves(goal.Shape()) {
		err = fmt.Errorf("the heuristic %s needs %s, and this is a %v board", name, info.Needs, goal.Shape())
	} else if err == nil && goal.IsPattern() && !info.Patterns {
		err = fmt.Errorf("the heuristic %s needs one goal cell for each tile, and this goal is a pattern: choose %s or %s", name, ManhattanName, MisplacedName)
	}
	return err
}

// New returns the named heuristic for a goal, or says why it cannot serve the goal's shape.
// The result is safe for concurrent use.
func New(ctx context.Context, name Name, goal puzzle.Board) (Heuristic, error) {
	info, err := find(name)
	if err != nil {
		return nil, err
	}
	return info.make(ctx, goal)
}
