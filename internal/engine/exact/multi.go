package exact

import (
	"context"
	"slices"

	"github.com/slide/slide/internal/engine/kernel"
	"github.com/slide/slide/internal/engine/tables"
	"github.com/slide/slide/internal/engine/tables/colour"
	"github.com/slide/slide/puzzle"
)

// In the multi-tile metric paths have no parity. [colour.Tree] says what the digits mean.
var multiTile = &metric{
	rise: 1, digitBits: colour.DigitBits,
	plans: func(shape *puzzle.Shape, blank int) (plans []plan) {
		for _, r := range colourRecipes(shape) {
			plans = append(plans, newMultiPlan(shape, blank, r))
		}
		return plans
	},
	steps: func(shape *puzzle.Shape, blank int, path []byte) []puzzle.Move {
		moves := []puzzle.Move{}
		for _, digit := range path[1:] {
			to := int(digit - '0')
			moves, blank = shape.AppendSteps(moves, blank, to, puzzle.MultiTile), to
		}
		return moves
	},
}

// A multiPlan is a tier's colourings, in the order that a node meets them.
type multiPlan []colourPart

type colourPart struct {
	key  colour.Key
	turn []int
}

func newMultiPlan(shape *puzzle.Shape, blank int, r colourRecipe) plan {
	var p multiPlan
	for _, paint := range r.painters {
		key, turn := colour.KeyFor(shape, paint.colours(shape, r.colours), blank)
		if !slices.ContainsFunc(p, func(c colourPart) bool { return c.key == key && slices.Equal(c.turn, turn) }) {
			p = append(p, colourPart{key, turn})
		}
	}
	return p
}

func (p multiPlan) items() (items []tables.Item) {
	for _, part := range p {
		if it := tables.Item(tables.ColourKey(part.key)); !slices.Contains(items, it) {
			items = append(items, it)
		}
	}
	return items
}

func (p multiPlan) load(ctx context.Context, s *tables.Store, blank int, progress tables.BuildProgress) (treeMaker, error) {
	loaded, views := map[colour.Key]*colour.Table{}, make([]colour.View, len(p))
	for i, part := range p {
		if loaded[part.key] == nil {
			words, err := s.Get(ctx, tables.ColourKey(part.key), progress)
			if err != nil {
				return nil, err
			}
			loaded[part.key] = colour.NewTable(part.key, words)
		}
		views[i] = colour.View{Table: loaded[part.key], Symmetry: part.turn}
	}
	h := colour.NewHeuristic(views, blank)
	return func(start *kernel.Node) tree { return h.NewTree(start) }, nil
}
