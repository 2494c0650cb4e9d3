package slide

import (
	"cmp"
	"context"
	"errors"

	"github.com/slide/slide/internal/solve"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/work"
)

// A Verdict is what [Solver.Verify] found out about a path.
type Verdict struct {
	// Legal is true if every move can be made, and Valid if they also end at Goal.
	Legal, Valid bool
	// FirstBadMove is the first move that cannot be made, counted from 1, or 0 if there is none.
	FirstBadMove int
	// End is the board after the moves, or just before the first bad one.
	End, Goal puzzle.Board
	// Length and MultiLength count the moves that led to End, as single-tile and as multi-tile moves.
	Length, MultiLength int

	// Solvable is false if no path at all leads to Goal. Then the fields below say nothing, but for Reason.
	Solvable bool
	// LowerBound is a length in Metric that no solution is shorter than. If Proven, it is that of the shortest.
	LowerBound int
	Metric     puzzle.Metric
	Proven     bool
	// Optimal is true if the path is valid and proven shortest, and Longer if it is valid and a shorter
	// one was found. If the search could show neither, both are false.
	Optimal, Longer bool
	// Reason says why the board is unsolvable, or why the shortest length is not proven.
	Reason string

	// If Options.Explain is set, Mistakes lists where the legal moves lose ground. If the path is Valid and Proven, their
	// costs add up to its excess, and Improved is a shortest solution. If it is only Valid, Improved is the path with the
	// better moves put in. For a wrong path it is the best solution found, or nil if none was.
	Mistakes []Mistake
	Improved []puzzle.Move
}

// A Mistake is a stretch of a path that loses moves: the number of its first Move and the Step where that starts,
// what was Played, what was Better, and its Cost in moves. Where distances can be proven it is one move.
type Mistake = solve.Mistake

// Verify replays moves from board, by the rules of the puzzle alone, and compares their length with
// that of a shortest solution. Any shortest path is as good as any other.
//
// The options are those of [Solver.Solve]. A limit or the end of ctx stops only the search for the
// shortest length, never the replay.
func (s *Solver) Verify(ctx context.Context, board puzzle.Board, moves []puzzle.Move, options Options) (v Verdict, err error) {
	if err = options.Check(); err != nil {
		return Verdict{}, err
	}
	if v.Goal, err = goalFor(board, options.Goal); err != nil {
		return Verdict{}, err
	}
	v.End, err = board.Apply(moves...)
	if bad, ok := errors.AsType[*puzzle.IllegalMoveError](err); ok {
		v.FirstBadMove, moves = bad.Index+1, moves[:bad.Index]
	}
	v.Legal = err == nil
	v.Valid = v.Legal && v.End.Meets(v.Goal)
	v.Length, v.MultiLength = len(moves), board.Shape().Length(moves, puzzle.MultiTile)
	v.Metric = cmp.Or(options.Metric, puzzle.SingleTile)

	j := &solve.Job{Board: board}
	options.Stages = ""
	if v.Valid {
		j.Known = append([]puzzle.Move{}, moves...)
	}
	best, err := s.solve(ctx, options, j)
	if err != nil {
		return Verdict{}, err
	}
	v.compare(best)
	if options.Explain && v.Solvable {
		v.Mistakes, v.Improved = s.inner().Explain(ctx, j, moves, best.Moves, v.Proven && best.Length == v.LowerBound && best.HasPath())
		if v.Improved == nil && best.HasPath() {
			v.Improved = []puzzle.Move{}
		} else if v.Improved != nil {
			err = replay(board, v.Improved, v.Goal)
		}
	}
	return v, err
}

// Counted returns the path's length in the verdict's Metric.
func (v *Verdict) Counted() int {
	if v.Metric == puzzle.MultiTile {
		return v.MultiLength
	}
	return v.Length
}

// compare measures the path against what the search found. A bound that the path meets is proof enough.
func (v *Verdict) compare(best Result) {
	v.Solvable, v.LowerBound = best.Status != Unsolvable, best.LowerBound
	v.Optimal = v.Valid && v.Counted() == best.LowerBound
	v.Proven = best.Optimal || v.Optimal
	v.Longer = v.Valid && best.HasPath() && best.Length < v.Counted()
	if !v.Proven {
		v.Reason = cmp.Or(best.Reason, work.Reason(cmp.Or(best.unproven, ErrNotProven)))
	}
}
