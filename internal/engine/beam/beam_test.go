package beam

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/puzzle"
)

// The score that moves update must agree with the terms that are fitted, whatever the weights.
func TestScoresAgreeWithTerms(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	weights := PlainWeights()
	for i := range weights {
		weights[i] = float32(random.IntN(21)-10) / 64 // these take no rounding
	}
	for _, metric := range []puzzle.Metric{puzzle.SingleTile, puzzle.MultiTile} {
		goal := truth.Goal(6, 5, puzzle.Snail)
		start := truth.Solvable(random, goal)
		l := newLayout(goal.Shape(), nil, Config{Metric: metric, Memory: 1 << 30}, NewModel(weights))
		b, teacher := newBeam(newBoard(l, start, goal), 0, 0), newTeacher(l, start, goal)
		b.restart(b.manhattan())
		for level := range 40 {
			stage := level / 10
			var trails [][]spot
			var ranks []int32
			b.atLeader = func(n *node) {
				trails, ranks, b.leader = append(trails, slices.Clone(b.trail[1:])), append(ranks, n.score+b.weights.blank[b.gap(b.blank, b.blankHome)]), b.leader+1
				if int(n.manhattan) != b.manhattan() {
					t.Fatalf("%s: a node has Manhattan distance %d, and its board %d", metric, n.manhattan, b.manhattan())
				}
			}
			b.leader = 0
			b.expand(t.Context(), l.stages[stage]())
			for i, trail := range trails {
				sum := -float64(ranks[i]-ranks[0]) / scoreScale
				for _, term := range teacher.difference(stage, trail, trails[0]) {
					sum += float64(weights[stage*pairs().weights()+int(term.Index)] * term.Times)
				}
				if math.Abs(sum) > 0.06 {
					t.Fatalf("%s: the terms differ from the score by %v", metric, sum)
				}
			}
			b.advance(30)
		}
	}
}

func TestWeightFilesAreWhole(t *testing.T) {
	for _, class := range []string{"rectangles", "multi-tile", "walls"} {
		if data := truth.Must(weightFiles.ReadFile("weights/" + class + ".bin")); len(data) != 2*len(PlainWeights()) {
			t.Errorf("%s does not hold exactly the model's weights", class)
		}
	}
}
