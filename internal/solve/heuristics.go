package solve

import (
	"context"
	"slices"
	"sync"

	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/internal/engine/exact"
	"github.com/slide/slide/puzzle"
)

// heuristics keeps the last few that were made, since some have tables.
type heuristics struct {
	mu     sync.Mutex
	recent []madeHeuristic
}

type madeHeuristic struct {
	name heuristic.Name
	goal puzzle.Board
	heuristic.Heuristic
}

// Heuristic returns the named heuristic for the job's goal.
func (s *Solver) Heuristic(ctx context.Context, name heuristic.Name, j *Job) (heuristic.Heuristic, error) {
	h, goal := s.heuristics, j.Goal
	h.mu.Lock()
	recent := h.recent
	h.mu.Unlock()
	if i := slices.IndexFunc(recent, func(m madeHeuristic) bool { return m.name == name && m.goal.Equal(goal) }); i >= 0 {
		return recent[i].Heuristic, nil
	}
	made, err := s.newHeuristic(ctx, name, j)
	if err == nil {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.recent = append([]madeHeuristic{{name, goal, made}}, h.recent[:min(len(h.recent), 7)]...)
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
