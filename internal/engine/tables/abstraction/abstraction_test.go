package abstraction

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/puzzle"
)

func TestTablesAgainstSearch(t *testing.T) {
	random, exact := rand.New(rand.NewPCG(15, 2)), 0
	for range 300 {
		shape, metric := truth.AnyShape(random, 8), puzzle.SingleTile
		if shape.IsRectangle() && random.IntN(2) == 0 {
			metric = puzzle.MultiTile
		}
		board, goal := truth.AnyPattern(random, shape)
		kinds := board.Kinds(goal)
		tiers := Tiers(shape, kinds, metric)
		if Takes(shape) && kinds.Free > 2 { // small boards have few tiers of their own
			part, _ := newPart(shape, kinds, Key{Metric: metric}, []int{1, kinds.Free - 1})
			tiers = append(tiers, Tier{part})
		}
		for _, tier := range tiers {
			var tables [][]uint64
			for _, p := range tier {
				words := truth.Must(Build(t.Context(), p.Key, 1, func(float64) {}))
				if key, ok := ParseKey(p.Key.String()); !ok || key != p.Key || !slices.Equal(words, truth.Must(Build(t.Context(), key, 3, func(float64) {}))) {
					t.Fatalf("%v does not read back, or depends on the jobs", p.Key)
				}
				tables = append(tables, words)
			}
			for range 4 {
				start := truth.Any(random, shape).LabelledLike(board)
				length, ways := truth.Shortest(start, goal, metric)
				want := float64(length)
				if length < 0 {
					want = math.Inf(1)
				}
				if !tier.IsExact() {
					if got := NewHeuristic(goal, kinds, metric, tier, tables).Estimate(start); got > want {
						t.Fatalf("%v to %v in %s: %v by %v, but it takes %v", start, goal, metric, got, tier, want)
					}
				} else if length >= 0 {
					NewDescent(start, kinds, tier[0], tables[0]).Each(func(moves []puzzle.Move) bool {
						if !truth.LooksLike(truth.Must(start.Apply(moves...)), goal) || shape.Length(moves, metric) != length {
							t.Fatalf("%v to %v in %s takes %d: %v", start, goal, metric, length, moves)
						}
						ways--
						return true
					})
					if ways != 0 {
						t.Fatalf("%v to %v in %s: %d solutions are missing", start, goal, metric, ways)
					}
				}
			}
			if tier.IsExact() {
				exact++
			}
		}
	}
	if exact < 100 {
		t.Errorf("only %d tables were exact", exact)
	}
}

func TestBadNames(t *testing.T) {
	for _, name := range []string{"2x2-single-goal-ayy-a", "2x2-single-goal-ayyy-b", "2x2-other-goal-ayyy-a", "2x2-single-goal-aaaa-aaaa", "2x2-single-goal-awwy-a"} {
		if _, ok := ParseKey(name); ok {
			t.Errorf("%s was accepted", name)
		}
	}
}
