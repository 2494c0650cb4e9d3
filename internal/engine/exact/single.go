package exact

import (
	"context"
	"slices"

	"github.com/slide/slide/internal/engine/kernel"
	"github.com/slide/slide/internal/engine/tables"
	"github.com/slide/slide/internal/engine/tables/pattern"
	"github.com/slide/slide/internal/machine"
	"github.com/slide/slide/puzzle"
)

// In the single-tile metric every path between two boards has the same parity, so the bound rises by 2.
// A digit says which of its neighbours the blank goes to.
var singleTile = &metric{
	rise: 2, digitBits: 2,
	plans: func(shape *puzzle.Shape, blank int) (plans []plan) {
		for _, r := range recipes(shape) {
			plans = append(plans, newSinglePlan(shape, blank, r))
		}
		return plans
	},
	steps: func(shape *puzzle.Shape, blank int, path []byte) []puzzle.Move {
		moves := make([]puzzle.Move, len(path))
		for i, way := range path {
			to := shape.Neighbors(blank)[way-'0']
			moves[i], blank = puzzle.Move{From: blank, To: to}, to
		}
		return moves
	},
}

// A singlePlan is a tier's pruning rules and partitions.
type singlePlan struct {
	shape      *puzzle.Shape
	rules      rulesKey
	partitions []pattern.Partition
	keys       []tables.Item
}

func newSinglePlan(shape *puzzle.Shape, blank int, r recipe) plan {
	width, height := shape.Size()
	p := singlePlan{shape: shape, rules: rulesKey{width, height, r.depth}, partitions: r.chosen(shape, blank)}
	p.keys = []tables.Item{p.rules}
	for _, tiles := range slices.Concat(p.partitions...) {
		if key, _ := pattern.KeyFor(shape, tiles, blank); !slices.Contains(p.keys, tables.Item(tables.PatternKey(key))) {
			p.keys = append(p.keys, tables.PatternKey(key))
		}
	}
	return p
}

func (p singlePlan) items() []tables.Item { return slices.Clone(p.keys) }

func (p singlePlan) load(ctx context.Context, s *tables.Store, blank int, progress tables.BuildProgress) (treeMaker, error) {
	ruleWords, err := s.Get(ctx, p.rules, progress)
	partitions := make([]*pattern.Additive, len(p.partitions))
	for i := 0; i < len(partitions) && err == nil; i++ {
		partitions[i], err = s.Additive(ctx, p.shape, blank, p.partitions[i], progress)
	}
	if err != nil {
		return nil, err
	}
	return func(start *kernel.Node) tree {
		t := &singleTree{partitions: partitions, rules: machine.Cast[kernel.Rule](ruleWords), start: *start}
		for i, partition := range partitions {
			t.h[i], t.start.Slacks[i] = partition.Measure(&t.start)
		}
		return t
	}, nil
}

type singleTree struct {
	start      kernel.Node // with no slack
	h          [kernel.MaxPartitions]int
	partitions []*pattern.Additive
	rules      rules
}

func (t *singleTree) H() int          { return slices.Max(t.h[:]) }
func (t *singleTree) MaxParents() int { return kernel.MaxParents }

// Growth rests on a tree growing some six times when its bound rises by 2.
func (t *singleTree) Growth() float64 { return 2.6 / float64(len(t.partitions)) }

func (t *singleTree) Root(bound int) kernel.Node {
	n := t.start
	n.MovesLeft, n.Rule = uint16(bound), uint32(n.Blank)
	for i := range t.partitions {
		n.Slacks[i] += kernel.Slack((bound-t.h[i])/2) * kernel.SlackUnit
	}
	return n
}

// Expand shows each partition only the survivors of the one before.
func (t *singleTree) Expand(b *kernel.Batch, parents []kernel.Node) (kept, generated int) {
	generated = kernel.Best.Spawn(b, parents, t.rules)
	kept = generated
	for slack, partition := range t.partitions {
		kept = kernel.Best.Filter(b, kept, &partition.Probes, slack)
	}
	return kept, generated
}
