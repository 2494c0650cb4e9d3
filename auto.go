package slide

import (
	"context"

	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/internal/optimal"
	"github.com/slide/slide/search"
)

// auto picks an engine to suit the board.
func (s *Solver) auto(ctx context.Context, j *job) (Result, error) {
	if shape := j.board.Shape(); !shape.IsRectangle() || shape.Cells() > optimal.MaxCells {
		if j.Algorithm = search.AStar; j.every != nil {
			j.Algorithm = search.IDAStar
		}
		return s.textbook(ctx, j)
	}
	found, stop := s.engine.Solve(ctx, j.board, j.Goal, optimal.Options{
		NodeLimit: j.NodeLimit, Progress: engineProgress(j.Progress), Every: j.every,
	})
	result := Result{
		Status: Solved, Moves: found.Moves, Optimal: stop == nil, LowerBound: found.LowerBound,
		Algorithm: string(search.IDAStar), Heuristic: string(heuristic.PatternName),
		Examined: found.Examined, Expanded: found.Expanded, Generated: found.Generated,
	}
	if stop != nil {
		result.Status, result.Reason = Stopped, stopReason(stop)
	}
	return result, nil
}

func engineProgress(progress func(Progress)) func(optimal.Progress) {
	if progress == nil {
		return nil
	}
	return func(p optimal.Progress) { progress(Progress(p)) }
}
