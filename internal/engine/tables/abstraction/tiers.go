package abstraction

import (
	"slices"
	"strings"

	"github.com/slide/slide/puzzle"
)

// A Part is a table, and the kinds of a goal that its letters stand for.
type Part struct {
	Key    Key
	Kinds  []int
	orders int
}

// A Tier is the tables that one search uses.
type Tier []Part

// IsExact reports whether it is one table that knows the way from every board.
func (t Tier) IsExact() bool { return len(t) == 1 && t[0].Key.Exact }

// A tier has up to tierTables tables, which together cost at least tierRise times those of the one before.
// The first cost up to firstCost each.
const (
	tierTables = 4
	tierRise   = 3
	firstCost  = 100e3
)

// Cost is about in proportion to the time that building a table takes.
func (k Key) Cost() float64 {
	rows, orders := k.Size()
	if k.Exact { // it is written a word at a time
		orders /= 2
	}
	return rows * (orders + 80)
}

// Tiers returns those for a goal, weakest first. The first has no tables.
//
// A table takes as many kinds in a row as the tier can afford. The tables begin at different kinds, so that
// for most boards one of them has the tiles that are furthest from home.
func Tiers(shape *puzzle.Shape, kinds *puzzle.Kinds, metric puzzle.Metric) []Tier {
	tiers, named := []Tier{nil}, kinds.Free-1
	if !Takes(shape) {
		return tiers
	}
	whole, fits := exactPart(shape, kinds, metric)
	for cost, last := firstCost, 0.0; cost < 2*maxBytes && named > 0; cost *= 2 {
		var tier Tier
		total := 0.0
		for i := range min(tierTables, named) {
			p := widestPart(shape, kinds, metric, i*named/min(tierTables, named), cost)
			if p.Kinds != nil && !slices.ContainsFunc(tier, func(other Part) bool { return other.Key == p.Key }) {
				tier, total = append(tier, p), total+p.Key.Cost()
			}
		}
		if fits && whole.Key.Cost() < 2*total {
			break
		} else if total > tierRise*last {
			tiers, last = append(tiers, tier), total
		}
	}
	if fits {
		tiers = append(tiers, Tier{whole})
	}
	return tiers
}

// widestPart takes kinds in turn, from the one after so many, while its table costs no more than a limit.
func widestPart(shape *puzzle.Shape, kinds *puzzle.Kinds, metric puzzle.Metric, skipped int, limit float64) (widest Part) {
	named := kinds.Free - 1
	for i := range named {
		p, ok := newPart(shape, kinds, Key{Metric: metric}, append(slices.Clone(widest.Kinds), (skipped+i)%named+1))
		if !ok || p.Key.Cost() > limit {
			break
		}
		widest = p
	}
	return widest
}

// HasExactTable reports whether the last tier for a goal is exact.
func HasExactTable(shape *puzzle.Shape, kinds *puzzle.Kinds) bool {
	if !Takes(shape) || kinds.Free > maxTiles {
		return false
	}
	_, fits := exactPart(shape, kinds, puzzle.SingleTile)
	return fits
}

// exactPart follows every kind of tile but one: the free tiles if there are any, and else the commonest.
func exactPart(shape *puzzle.Shape, kinds *puzzle.Kinds, metric puzzle.Metric) (_ Part, fits bool) {
	var followed []int
	rest := kinds.Free
	for kind := 1; kind < kinds.Free && len(kinds.Tiles[kinds.Free]) == 0; kind++ {
		if len(kinds.Tiles[kind]) > len(kinds.Tiles[rest]) {
			rest = kind
		}
	}
	for kind := 1; kind < kinds.Free; kind++ {
		if kind != rest {
			followed = append(followed, kind)
		}
	}
	return newPart(shape, kinds, Key{Metric: metric, Exact: true}, followed)
}

// newPart completes a key. It letters the kinds as they appear in the goal, so that goals that differ only in their labels share tables.
func newPart(shape *puzzle.Shape, kinds *puzzle.Kinds, key Key, followed []int) (_ Part, fits bool) {
	p := Part{Key: key}
	p.Key.Width, p.Key.Height = shape.Size()
	goal := []byte(strings.Repeat(string(wallMark), p.Key.Width*p.Key.Height))
	for cell, kind := range kinds.OfCell {
		if slices.Contains(followed, kind) && !slices.Contains(p.Kinds, kind) {
			p.Key.Tiles += strings.Repeat(string(rune('a'+len(p.Kinds))), len(kinds.Tiles[kind]))
			p.Kinds = append(p.Kinds, kind)
		}
		x, y := shape.Position(cell)
		switch mark, letter := &goal[y*p.Key.Width+x], slices.Index(p.Kinds, kind); {
		case letter >= 0:
			*mark = byte('a' + letter)
		case kind == 0:
			*mark = blankMark
		case kind == kinds.Free:
			*mark = freeMark
		default:
			*mark = otherMark
		}
	}
	p.Key.Goal = string(goal)
	if len(p.Kinds) == 0 || len(p.Key.Tiles) > maxTiles || !p.Key.fits() {
		return p, false
	}
	_, orders := p.Key.Size()
	p.orders = int(orders)
	return p, true
}
