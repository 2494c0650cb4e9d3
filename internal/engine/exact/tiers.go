package exact

import (
	"context"
	"crypto/sha256"
	"fmt"
	"math"
	"sync/atomic"

	"github.com/slide/slide/internal/engine/tables"
	"github.com/slide/slide/puzzle"
)

// A tier is taken to need four times fewer nodes than the one before.
const tierGainBits = 2

// A tier is a plan made ready for use.
type tier struct {
	index   int // its place among the plans
	newTree treeMaker
	// digest names the tables and pruning rules. The names of subtrees mean the same only under the same digest.
	digest string
}

// A tiers value holds the tier in use for one shape, goal and metric, and decides when to upgrade: once the
// searches have cost about what a stronger tier would, which wastes at most half of the time. Costs are
// counted in nodes and never read from a clock, so that runs repeat.
type tiers struct {
	store  *tables.Store
	shape  *puzzle.Shape
	blank  int
	metric *metric

	current atomic.Pointer[tier]
	spent   atomic.Int64 // nodes expanded
	price   atomic.Int64 // of the cheapest stronger tier

	upgrading chan struct{} // held while upgrading, and guards the rest
	plans     []plan
	setbacks  int     // upgrades that were cut short
	lent      []*tier // those that other engines' tasks have named
}

func (e *Engine) tiersFor(upright *puzzle.Shape, blank int, m *metric) *tiers {
	l := &tiers{store: e.store, shape: upright, blank: blank, metric: m, upgrading: make(chan struct{}, 1)}
	l.plans = m.plans(upright, blank)
	width, height := upright.Size()
	shared, _ := e.tiersByGoal.LoadOrStore(goalKey{width, height, blank, m}, l)
	return shared.(*tiers)
}

// choose returns the tier for an iteration that is expected to take forecast nodes.
func (l *tiers) choose(ctx context.Context, forecast int64, progress tables.BuildProgress) (*tier, error) {
	t := l.current.Load()
	if t != nil && l.spent.Load()+forecast < l.price.Load() {
		return t, nil
	}
	if t != nil && len(l.upgrading) > 0 && forecast < subtreeNodes {
		return t, nil // another search is upgrading, and this one is too short to wait
	}
	if err := l.hold(ctx); err != nil {
		return nil, err
	}
	defer l.release()
	if err := l.upgrade(ctx, forecast, progress); err != nil {
		// A limit on each board would cut the same build short again and again, so ask more next time.
		l.setbacks = min(l.setbacks+1, 16)
		return nil, err
	}
	return l.current.Load(), nil
}

func (l *tiers) hold(ctx context.Context) error {
	select {
	case l.upgrading <- struct{}{}:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

func (l *tiers) release() { <-l.upgrading }

// upgrade moves to the strongest tier that the nodes spent and forecast pay for, or else to the cheapest if none
// is in use, and sets the price of the next upgrade.
func (l *tiers) upgrade(ctx context.Context, forecast int64, progress tables.BuildProgress) error {
	index, spent := -1, l.spent.Load()
	if t := l.current.Load(); t != nil {
		index = t.index
	} else {
		spent = max(spent, l.cost(0))
	}
	next := int64(math.MaxInt64)
	for target := len(l.plans) - 1; target > index; target-- {
		// A tier in between would have cut the forecast down already.
		cost, budget := l.cost(target), spent+forecast>>(tierGainBits*max(0, target-max(0, index)-1))
		if cost > budget && target > 0 { // the weakest is taken whatever it has come to cost
			next = min(next, cost)
			continue
		}
		t, err := l.load(ctx, target, progress)
		if err != nil {
			return err
		}
		l.current.Store(t)
		break
	}
	l.price.Store(next)
	return nil
}

func (l *tiers) load(ctx context.Context, index int, progress tables.BuildProgress) (*tier, error) {
	newTree, err := l.plans[index].load(ctx, l.store, l.blank, progress)
	return &tier{index, newTree, l.digest(index)}, err
}

// treeVersion changes whenever a subtree's name comes to mean something else.
const treeVersion = 1

func (l *tiers) digest(index int) string {
	text := fmt.Appendf(nil, "%d %d", treeVersion, l.blank)
	for _, it := range l.plans[index].items() {
		text = append(append(text, ' '), it.Name()...)
	}
	return fmt.Sprintf("%x", sha256.Sum256(text))[:16]
}

// cost returns what a tier would cost now, in nodes. The weakest need not fit in memory: it is tiny.
func (l *tiers) cost(index int) int64 {
	nodes, fits := l.store.Cost(l.plans[index].items())
	if !fits && index > 0 {
		return math.MaxInt64
	}
	return nodes << l.setbacks
}
