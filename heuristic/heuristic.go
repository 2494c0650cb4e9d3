// Package heuristic estimates how many moves a board is from a goal. But for [Nilsson], none of the built-in
// heuristics ever overestimates, or changes by more than one in a move, for any goal: they are admissible and
// consistent. The blank is never counted as a tile.
//
// Any function of a board becomes a heuristic through [Func].
package heuristic

import (
	"math"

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

// An Additive heuristic is a sum with a term for each tile, which depends only on that tile's cell. A search can tabulate it.
type Additive interface {
	Incremental
	Term(tile, cell int) float64
}

// Func makes a heuristic of a function. A search does not trust it to be admissible; see [Admissible].
func Func[N int | float64](estimate func(puzzle.Board) N) Heuristic { return function[N](estimate) }

type function[N int | float64] func(puzzle.Board) N

// Estimate passes on a copy, so the function may keep it.
func (f function[N]) Estimate(board puzzle.Board) float64 { return float64(f(board.Clone())) }

// Admissible declares that h never overestimates, which lets a search call its answer shortest.
func Admissible(h Heuristic) Heuristic {
	if incremental, ok := h.(Incremental); ok {
		return declaredIncremental{declared{h}, incremental.Change}
	}
	return declared{h}
}

// declared is a heuristic that is said to be admissible.
type declared struct{ Heuristic }

func (declared) neverOverestimates()  {}
func (d declared) Goal() puzzle.Board { return GoalOf(d.Heuristic) }

type declaredIncremental struct {
	declared
	change func(puzzle.Board, puzzle.Move) float64
}

func (d declaredIncremental) Change(before puzzle.Board, move puzzle.Move) float64 {
	return d.change(before, move)
}

// IsAdmissible reports whether h is an admissible built-in one, or was declared [Admissible].
func IsAdmissible(h Heuristic) bool {
	_, ok := h.(interface{ neverOverestimates() })
	return ok
}

// GoalOf returns the goal that h was made for, if it has a method Goal that says so, as the built-in heuristics do.
// That is the only one that it is admissible for. For any other heuristic it returns the zero Board.
func GoalOf(h Heuristic) puzzle.Board {
	if made, ok := h.(interface{ Goal() puzzle.Board }); ok {
		return made.Goal()
	}
	return puzzle.Board{}
}

// MultiTile returns h as an estimate of multi-tile moves on a rectangle: it is divided by the most tiles that one
// move slides, and so stays admissible. One whose method Metric says that it counts such moves is left as it is.
func MultiTile(h Heuristic, shape *puzzle.Shape) Heuristic {
	own := h
	if d, ok := h.(declared); ok {
		own = d.Heuristic
	}
	if counts, ok := own.(interface{ Metric() puzzle.Metric }); ok && counts.Metric() == puzzle.MultiTile {
		return struct{ Heuristic }{h} // but for Change, which knows only single steps
	}
	width, height := shape.Size()
	return divided{h, float64(max(width, height) - 1)}
}

type divided struct {
	Heuristic
	by float64
}

func (d divided) Estimate(board puzzle.Board) float64 {
	return math.Ceil(d.Heuristic.Estimate(board) / d.by)
}

// admissible marks the types that embed it.
type admissible struct{ goal puzzle.Board }

func (admissible) neverOverestimates()  {}
func (a admissible) Goal() puzzle.Board { return a.goal }

// A Name names a built-in heuristic.
type Name string

// The built-in heuristics, weakest first, and the one [Score].
const (
	MisplacedName       Name = "misplaced"
	GaschnigName        Name = "gaschnig"
	EuclideanName       Name = "euclidean"
	ManhattanName       Name = "manhattan"
	LinearConflictName  Name = "linear-conflict"
	WalkingDistanceName Name = "walking-distance"
	PatternName         Name = "pattern"
	NilssonName         Name = "nilsson"
	SimilarityName      Name = "similarity"
)
