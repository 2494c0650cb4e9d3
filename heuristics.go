package slide

import (
	"context"
	"slices"
	"sync"

	"github.com/slide/slide/heuristic"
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

func (h *heuristics) get(ctx context.Context, name heuristic.Name, goal puzzle.Board) (heuristic.Heuristic, error) {
	h.mu.Lock()
	recent := h.recent
	h.mu.Unlock()
	if i := slices.IndexFunc(recent, func(m madeHeuristic) bool { return m.name == name && m.goal.Equal(goal) }); i >= 0 {
		return recent[i].Heuristic, nil
	}
	made, err := heuristic.New(ctx, name, goal)
	if err == nil {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.recent = append([]madeHeuristic{{name, goal, made}}, h.recent[:min(len(h.recent), 7)]...)
	}
	return made, err
}
