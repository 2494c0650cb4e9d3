package search

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/internal/machine"
	"github.com/slide/slide/puzzle"
)

// A searcher is what the algorithms share.
type searcher struct {
	Options
	result      Result
	ctx         context.Context
	given       puzzle.Board // the start, before it was masked
	start, goal puzzle.Board
	kinds       *puzzle.Kinds // nil unless the goal is a pattern
	cursor      puzzle.Cursor // the board in hand
	exact       bool          // whether the first solution found is a cheapest one
	trusted     bool          // whether the heuristic is admissible for this very goal

	edges       [][]edge              // for each cell, the moves of the blank from there, in order
	costs       []float64             // of a move, by the tile that slides
	tabulated   bool                  // the edges know all that a move does to h
	incremental heuristic.Incremental // the heuristic, if it is one
	multiTile   bool

	nextCheck, reported int64 // values of Examined
}

func newSearcher(ctx context.Context, start, goal puzzle.Board, options Options) (*searcher, error) {
	if start.IsZero() || goal.IsZero() || !start.Shape().Equal(goal.Shape()) {
		return nil, errors.New("the start and the goal must be boards of one shape")
	}
	if err := options.Check(); err != nil {
		return nil, err
	}
	s := &searcher{Options: options.withDefaults(goal), ctx: ctx, given: start, start: start, goal: goal}
	if s.Cost == UnitCost || !s.Algorithm.Info().Costs {
		s.start = start.Masked(goal)
	}
	s.cursor, s.multiTile = s.start.Cursor(), s.Metric == puzzle.MultiTile
	s.result.Peaks = Peaks{MaxFrontier: 1, Stored: 1}
	if goal.IsPattern() || start.IsPattern() {
		s.kinds = start.Kinds(goal)
		if err := s.kinds.Err(); err != nil {
			return nil, err
		}
	}
	made := heuristic.GoalOf(s.Heuristic)
	ownGoal := made.IsZero() || made.Equal(goal)
	if !ownGoal && (s.Every != nil || !made.Shape().Equal(goal.Shape())) {
		return nil, fmt.Errorf("the heuristic was made for the goal %v, not for %v", made, goal)
	}
	if err := s.priceMoves(); err != nil {
		return nil, err
	}
	s.exact, s.trusted = ownGoal && s.guaranteesCheapest(), heuristic.IsAdmissible(s.Heuristic) && made.Equal(goal)
	if s.multiTile && s.Heuristic != nil {
		s.Heuristic = heuristic.MultiTile(s.Heuristic, start.Shape())
	}
	s.incremental, _ = s.Heuristic.(heuristic.Incremental)
	return s, s.makeEdges()
}

// estimate returns h for the board in hand. An uninformed algorithm's h is zero.
func (s *searcher) estimate() float64 {
	if s.Heuristic == nil {
		return 0
	}
	return s.Heuristic.Estimate(s.cursor.Board())
}

// distance reads an estimate that is negative, or not a number, as zero. Either would let a long path
// reach the goal before a short one, though the heuristic never overestimates.
func distance(h float64) float64 {
	if h > 0 {
		return h
	}
	return 0
}

// f is the estimated cost of a solution through a node.
func (s *searcher) f(g, h float64) float64 { return rounded(g + s.Weight*distance(h)) }

// rounded keeps nine decimals of a priority, so that sums that should be equal tie, though their terms were not exact.
func rounded(x float64) float64 {
	if x == math.Trunc(x) {
		return x
	}
	return math.Round(x*1e9) / 1e9
}

// examine tests the board in hand against the goal.
func (s *searcher) examine() (isGoal bool) {
	s.result.Examined++
	return (s.cursor.Board().Blank() == s.goal.Blank() || s.kinds != nil) && s.isGoal()
}

func (s *searcher) isGoal() bool {
	if s.kinds != nil {
		return s.kinds.Met(s.cursor.Board())
	}
	return s.cursor.Board().Equal(s.goal)
}

// test examines a node whose board is in hand, and tells the trace and the result.
func (s *searcher) test(n *step) (isGoal bool) {
	s.result.Found = s.examine()
	s.trace(Examine, n)
	if s.result.Found {
		s.trace(Goal, n)
	}
	return s.result.Found
}

// expand counts a node whose successors are about to be made.
func (s *searcher) expand(n *step) {
	s.result.Expanded++
	s.trace(Expand, n)
}

// hold notes the depth of a node that is kept, and how many nodes are then waiting and held in all.
func (s *searcher) hold(depth, waiting, held int) {
	p := &s.result.Peaks
	p.MaxDepth, p.MaxFrontier, p.Stored = max(p.MaxDepth, int64(depth)), max(p.MaxFrontier, int64(waiting)), max(p.Stored, int64(held))
}

// stopAt reports where a search that has no solution had got to.
func (s *searcher) stopAt(path []puzzle.Move) {
	s.result.Closest, _ = s.given.Apply(s.steps(path)...) // the moves were made
	s.result.Moves = path
}

// mustStop checks the limits, given the memory in use, and records which one was reached.
func (s *searcher) mustStop(memory int64) bool {
	return (memory > s.result.Memory || s.result.Examined >= s.nextCheck) && s.checkLimits(memory)
}

// checkLimits is called when the memory grows, and otherwise after a number of nodes that takes a
// millisecond or so: fewer on large boards, and with a heuristic that may be slow.
func (s *searcher) checkLimits(memory int64) bool {
	machine.Yield()
	s.result.Memory = max(s.result.Memory, memory)
	interval := int64(16)
	if s.incremental != nil || s.Heuristic == nil {
		interval += int64(puzzle.MaxCells / len(s.edges))
	}
	s.nextCheck = min(s.result.Examined+interval, s.NodeLimit)
	if s.Progress != nil && s.result.Examined >= s.reported+1<<20 {
		s.reported = s.result.Examined
		s.Progress(s.result.LowerBound, s.result.Counters)
	}
	switch {
	case s.result.Examined >= s.NodeLimit:
		s.result.Stop = ErrNodeLimit
	case memory > s.MemoryLimit:
		s.result.Stop = ErrMemoryLimit
	case s.ctx.Err() != nil:
		s.result.Stop = context.Cause(s.ctx)
	default:
		return false
	}
	return true
}

// hasShownEnough reports whether no solution can be shorter than was asked for.
func (s *searcher) hasShownEnough() bool {
	return 0 < s.ShorterThan && s.ShorterThan <= s.result.LowerBound
}

// prove records that no solution has an f below the given one, if the search is exact and f counts moves.
func (s *searcher) prove(f float64) {
	const rounding = 1e-9 // what adding up decimals may have added
	if f > float64(s.result.LowerBound) && s.exact && s.Cost == UnitCost && f < math.MaxInt32 {
		s.result.LowerBound = int(math.Ceil(f - rounding))
	}
}

// giveUpAtInfinity ends a search that has only infinite estimates left. One that is admissible for this very goal
// is infinite only where there is no path.
func (s *searcher) giveUpAtInfinity() {
	if !s.trusted {
		s.result.Stop = ErrInfinite
	}
}
