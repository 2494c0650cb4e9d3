//go:build unix

package cli

import (
	"testing"

	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/internal/truth"
)

func TestProgramHeuristicIsTrustedOnlyIfAdmissible(t *testing.T) {
	goal, near := truth.Board("1 2/3 0"), truth.Board("1 2/0 3")
	for _, c := range []struct {
		answer     string // when the blank is away from home
		estimate   float64
		admissible bool
	}{{"0.5", 0.5, true}, {"1.0000000000001", 1, true}, {"1.5", 1.5, false}, {"-1", -1, false}} {
		argv := []string{"sh", "-c", `while read -r a b c d; do [ $d = 0 ] && echo 0 || echo $0; done`, c.answer}
		h := truth.Must(newProgramHeuristics(argv).forGoal(t.Context(), goal))
		if h.Estimate(goal) != 0 || h.Estimate(near) != c.estimate || heuristic.IsAdmissible(h) != c.admissible {
			t.Errorf("%+v: estimate %v, admissible %v", c, h.Estimate(near), heuristic.IsAdmissible(h))
		}
	}
}
