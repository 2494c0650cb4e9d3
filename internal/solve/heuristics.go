package solve

import (
	"context"

	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/internal/engine/exact"
	"github.com/slide/slide/puzzle"
)

type madeHeuristic struct {
	name heuristic.Name
	goal puzzle.Board
	heuristic.Heuristic
}

// Heuristic returns the named heuristic for the job's goal.
func (s *Solver) Heuristic(ctx context.Context, name heuristic.Name, j *Job) (heuristic.Heuristic, error) {
	if m, ok := s.heuristics.find(func(m madeHeuristic) bool { return m.name == name && m.goal.Equal(j.Goal) }); ok {
		return m.Heuristic, nil
	}
	made, err := s.newHeuristic(ctx, name, j)
	if err == nil {
		s.heuristics.add(madeHeuristic{name, j.Goal, made}, 8) // some have tables
	}
	return made, err
}

// newHeuristic is [heuristic.New], but pattern tables come from the solver's store, with its cache and limits.
func (s *Solver) newHeuristic(ctx context.Context, name heuristic.Name, j *Job) (heuristic.Heuristic, error) {
	if name != heuristic.PatternName || heuristic.Serves(name, j.Goal) != nil {
		return heuristic.New(ctx, name, j.Goal)
	}
	sum, err := s.exact.Tables().PatternSum(ctx, j.Goal, exact.BuildProgress(j.Progress))
	if err != nil {
		return nil, err
	}
	return heuristic.Admissible(sum), nil
}
