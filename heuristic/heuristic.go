// Package heuristic estimates how many moves a board is from a goal. None of the built-in heuristics
// ever overestimates, or changes by more than one in a move, for any goal: they are admissible and
// consistent. The blank is never counted as a tile.
//
// Any function of a board becomes a heuristic through [Func].
package heuristic

import (
	"context"
	"fmt"

	"github.com/slide/slide/puzzle"
)

// A Heuristic estimates the number of moves from a board to one goal.
// It must not keep the board, which a search changes in place.
type Heuristic interface {
	Estimate(board puzzle.Board) float64
}

// An Incremental heuristic can tell what a move does to its estimate faster than it can start again.
type Incremental interface {
	Heuristic
	Change(before puzzle.Board, move puzzle.Move) float64
}

// Func makes a heuristic of a function. A search does not trust it to be admissible; see [Admissible].
func Func[N int | float64](estimate func(puzzle.Board) N) Heuristic { return function[N](estimate) }

type function[N int | float64] func(puzzle.Board) N

// Estimate passes on a copy, so the function may keep it.
func (f function[N]) Estimate(board puzzle.Board) float64 { return float64(f(board.Clone())) }

// Admissible declares that h never overestimates, which lets a search call its answer shortest.
func Admissible(h Heuristic) Heuristic {
	if incremental, ok := h.(Incremental); ok {
		return struct {
			Incremental
			admissible
		}{incremental, admissible{GoalOf(h)}}
	}
	return struct {
		Heuristic
		admissible
	}{h, admissible{GoalOf(h)}}
}

// IsAdmissible reports whether h is built in or was declared [Admissible].
func IsAdmissible(h Heuristic) bool {
	_, ok := h.(interface{ madeFor() puzzle.Board })
	return ok
}

// GoalOf returns the goal that a built-in heuristic was made for, which is the only one that it is admissible for.
// For any other heuristic it returns the zero Board.
func GoalOf(h Heuristic) puzzle.Board {
	if made, ok := h.(interface{ madeFor() puzzle.Board }); ok {
		return made.madeFor()
	}
	return puzzle.Board{}
}

// admissible marks the types that embed it.
type admissible struct{ goal puzzle.Board }

func (a admissible) madeFor() puzzle.Board { return a.goal }

// A Name names a built-in heuristic.
type Name string

// The built-in heuristics, weakest first, and the one [Score].
const (
	MisplacedName       Name = "misplaced"
	ManhattanName       Name = "manhattan"
	LinearConflictName  Name = "linear-conflict"
	WalkingDistanceName Name = "walking-distance"
	PatternName         Name = "pattern"
	SimilarityName      Name = "similarity"
)

// Names lists what [New] accepts.
func Names() []Name {
	return []Name{MisplacedName, ManhattanName, LinearConflictName, WalkingDistanceName, PatternName}
}

// New returns the named heuristic for a goal, or says why it cannot serve the goal's shape.
// The result is safe for concurrent use.
func New(ctx context.Context, name Name, goal puzzle.Board) (Heuristic, error) {
	switch name {
	case MisplacedName:
		return Misplaced(goal), nil
	case ManhattanName:
		return Manhattan(goal), nil
	case LinearConflictName:
		return LinearConflict(goal)
	case WalkingDistanceName:
		return WalkingDistance(goal)
	case PatternName:
		return Pattern(ctx, goal)
	case SimilarityName:
		return nil, fmt.Errorf("%s is a score for the algorithm best, not a distance", name)
	}
	return nil, fmt.Errorf("no heuristic is named %q: choose one of %v", name, Names())
}

func cannotServe(name Name, needs string, goal puzzle.Board) error {
	return fmt.Errorf("the heuristic %s needs %s, and this is a %v board", name, needs, goal.Shape())
}
