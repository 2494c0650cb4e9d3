package experiment

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/search"
)

// AuditTolerance is the excess that an audit puts down to floating-point rounding.
const AuditTolerance = 1e-9

// witnessWork, divided by the cells of the board, limits the nodes spent on the true distance of a
// counterexample that a walk found.
const witnessWork = 1 << 26

// An AuditReport says where a heuristic fails. A fault that it reports is certain. The absence of
// faults is a proof unless Sampled is true.
type AuditReport struct {
	// States is the number of states checked, and Sampled says that they are not all there are.
	States  int
	Sampled bool
	// Every state within Radius moves of the goal was checked against its true distance. The rest of
	// a sample was checked against paths of up to Depth moves, which may not be shortest.
	Radius, Depth int
	// Overestimates counts the states whose estimate is more than their distance, and Overestimate
	// is the nearest to the goal, if there is one.
	Overestimates int
	Overestimate  *Witness
	// Inconsistencies counts the moves that lower the estimate by more than 1, and Inconsistency is
	// the one that starts nearest the goal, if there is one.
	Inconsistencies int
	Inconsistency   *Inconsistency
	// Negatives counts the estimates below 0. They are not overestimates, but the proof that A*
	// finds a shortest path assumes that there are none.
	Negatives int
}

// A Witness is a state that shows a fault.
type Witness struct {
	Board    puzzle.Board
	Estimate float64
	// Path leads from Board to the goal. Shortest is false only in a sample, if search could not
	// prove a path shortest with modest effort.
	Path     []puzzle.Move
	Shortest bool
}

// An Inconsistency is two states, one move apart, where From's estimate is more than 1 above To's.
type Inconsistency struct{ From, To Witness }

// Admissible reports whether no estimate was more than the distance to the goal.
func (r AuditReport) Admissible() bool { return r.Overestimates == 0 }

// Consistent reports whether no move lowered the estimate by more than 1, and the goal's was not
// above 0. Those two imply admissibility, so any overestimate disproves consistency too.
func (r AuditReport) Consistent() bool { return r.Inconsistencies == 0 && r.Admissible() }

// Audit checks whether h is admissible and consistent for goal, on the states of [NewSurvey].
// The seed matters only on a board that is too large to check in full.
func Audit(ctx context.Context, h heuristic.Heuristic, goal puzzle.Board, seed uint64) (AuditReport, error) {
	if h == nil {
		return AuditReport{}, errors.New("there is no heuristic")
	}
	survey, err := NewSurvey(ctx, goal, seed)
	if err != nil {
		return AuditReport{}, err
	}
	estimates := make([]float64, len(survey.states))
	for i, state := range survey.states {
		if ctx.Err() != nil {
			return AuditReport{}, context.Cause(ctx)
		}
		estimates[i] = h.Estimate(state.board)
	}
	return survey.Judge(ctx, estimates)
}

// Judge audits a heuristic that is given as its estimate for each of [Survey.Boards].
func (s *Survey) Judge(ctx context.Context, estimates []float64) (AuditReport, error) {
	if len(estimates) != len(s.states) {
		return AuditReport{}, fmt.Errorf("there are %d estimates for %d states", len(estimates), len(s.states))
	}
	report := AuditReport{States: len(s.states), Sampled: s.sampled, Radius: s.radius}
	distance := func(i int) int { return s.states[i].path.length }

	over := 0
	for i, h := range estimates {
		report.Depth = max(report.Depth, distance(i))
		switch {
		case math.IsNaN(h):
			return AuditReport{}, fmt.Errorf("the estimate for %v is not a number", s.states[i].board)
		case h < -AuditTolerance:
			report.Negatives++
		case h > float64(distance(i))+AuditTolerance:
			report.Overestimates++
			if report.Overestimates == 1 || distance(i) < distance(over) {
				over = i
			}
		}
	}

	from, to := 0, 0
	for _, link := range s.links {
		high, low := link[0], link[1]
		if estimates[high] < estimates[low] {
			high, low = low, high
		}
		if estimates[high] > 1+estimates[low]+AuditTolerance {
			report.Inconsistencies++
			if report.Inconsistencies == 1 || distance(high) < distance(from) {
				from, to = high, low
			}
		}
	}

	if report.Overestimates > 0 {
		report.Overestimate = new(s.witness(ctx, over, estimates))
	}
	if report.Inconsistencies > 0 {
		report.Inconsistency = &Inconsistency{s.witness(ctx, from, estimates), s.witness(ctx, to, estimates)}
	}
	if ctx.Err() != nil {
		return AuditReport{}, context.Cause(ctx)
	}
	return report, nil
}

// witness returns state i with the best path that can be had.
func (s *Survey) witness(ctx context.Context, i int, estimates []float64) Witness {
	board, goal := s.states[i].board, s.states[0].board
	w := Witness{Board: board, Estimate: estimates[i], Path: s.states[i].path.moves()}
	w.Shortest = i < s.nearest || len(w.Path) == board.Manhattan(goal)
	if w.Shortest {
		return w
	}
	result, err := search.Run(ctx, board, goal, search.Options{
		Algorithm: search.IDAStar, NodeLimit: int64(witnessWork / board.Shape().Cells()),
	})
	if err == nil && result.Found {
		w.Path = result.Moves
	}
	w.Shortest = len(w.Path) == result.LowerBound
	return w
}
