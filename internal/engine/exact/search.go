package exact

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"github.com/slide/slide/internal/engine/exact/ledger"
	"github.com/slide/slide/internal/engine/kernel"
)

var errForeignSubtree = errors.New("a subtree does not belong to this search")

const (
	// An iteration is cut into subtrees of about subtreeNodes, but at most maxSubtrees.
	subtreeNodes = 30_000
	maxSubtrees  = 1 << 14
	// An iteration that was expected to be small is cut up after all if it outgrows aloneQuota.
	aloneQuota = 1 << 20
	// A subtree that outgrows subtreeQuota, a few seconds' work, is cut into piecesWanted.
	subtreeQuota = 1 << 26
	piecesWanted = 256
)

// A search is the state that the workers on one board share.
type search struct {
	engine *Engine
	tiers  *tiers
	Options
	ctx   context.Context // its end stops the search
	start kernel.Node
	task  Task // the problem, for a farm

	// These change only between iterations.
	tier     *tier
	tree     tree
	bound    int
	forecast int64 // of the nodes within it
	ledger   *ledger.Ledger

	helpers             sync.WaitGroup
	granted             atomic.Int64 // nodes examined, and quota not yet used
	expanded, generated atomic.Int64
	over                atomic.Bool

	mu     sync.Mutex
	path   []byte
	solved bool
	err    error

	watch watch
}

// run is IDA* (Korf, 1985).
func (s *search) run() {
	w := s.acquireWorker()
	defer w.release()
	defer s.engine.fringes.lend(w)()
	s.bound, s.forecast = s.Resume.Bound, s.Resume.Forecast
	for last := int64(0); !s.met(); s.bound += s.tiers.metric.rise {
		s.ledger = nil
		allowed := s.forecast
		if s.NodeLimit > 0 {
			allowed = min(allowed, s.NodeLimit-s.expanded.Load())
		}
		tier, err := s.tiers.choose(s.ctx, allowed, s.reportBuild)
		if err != nil {
			s.finish(nil, err)
			return
		}
		if tier != s.tier {
			if s.tier != nil {
				last, s.forecast = 0, s.forecast>>tierGainBits
			}
			s.measure(tier)
			w.from = nil // its slack is that of other tables
		}
		if s.Shorten != nil && !s.met() {
			s.Upper = s.Shorten(s.forecast)
		}
		if s.met() {
			return
		}
		before := s.expanded.Load()
		w.iterate()
		w.flush()
		if s.over.Load() {
			return
		}
		nodes := s.expanded.Load() - before
		if s.bound == s.Resume.Bound {
			nodes = max(nodes, s.Resume.Forecast) // part of it was done before
		}
		last, s.forecast = nodes, nodes*max(2, min(8, nodes/max(1, last)))
	}
}

// met reports whether the bound has reached the length of a known solution.
func (s *search) met() bool {
	if s.Upper > 0 {
		s.bound = min(s.bound, s.Upper)
	}
	return s.Upper > 0 && s.bound == s.Upper
}

// measure takes a tier into use.
func (s *search) measure(t *tier) {
	s.tier, s.tree = t, t.newTree(&s.start)
	s.bound = max(s.bound, s.tree.H())
}

// root returns the start's node for the current bound.
func (s *search) root() kernel.Node {
	n := s.tree.Root(s.bound)
	n.Trail = emptyTrail
	return n
}

// iterate searches all of the tree within the bound, unless the search ends first.
func (w *worker) iterate() {
	s := w.search
	subtrees, ok := w.subtrees()
	if !ok {
		return
	}
	s.ledger = ledger.New(subtrees)
	s.watch.begin(s.ledger.Done())
	if s.farmed() {
		w.farmOut()
	}
	for !s.ledger.Complete() && !s.over.Load() {
		w.work(false)
		s.engine.busy.Add(-1) // a helper may yet split a subtree and need this core
		s.helpers.Wait()
		s.engine.busy.Add(1)
	}
}

func (s *search) farmed() bool { return s.Farm != nil && s.forecast >= 2*farmedNodes }

// subtrees returns the parts of the iteration. It returns false if it has dealt with the iteration
// itself, as it does with a small one.
func (w *worker) subtrees() (_ []ledger.Subtree, ok bool) {
	s := w.search
	if r := s.Resume; len(r.Open) > 0 && r.Bound == s.bound && r.Rules == s.tier.digest {
		return r.Open, true
	}
	want := int(min(maxSubtrees, s.forecast/subtreeNodes))
	if s.farmed() {
		want = int(min(maxSubtrees, max(s.forecast/farmedNodes, 4*int64(s.Farm.Width()))))
	}
	if want < 2 || w.from != nil {
		if w.iterateAlone() != tooLarge {
			return nil, false
		}
		want = piecesWanted
	}
	return w.split("", s.root(), want)
}

// iterateAlone searches a small iteration whole, from the last one's fringe if there is one.
func (w *worker) iterateAlone() outcome {
	if _, ok := w.tree.(*singleTree); ok && w.fringes != nil {
		w.to = &w.fringes[0]
		if w.to == w.from {
			w.to = &w.fringes[1]
		}
		w.to.reset(w.bound, w.engine.fringes.nodes)
	}
	path, result := w.solve(w.root(), aloneQuota)
	if result != exhausted {
		w.to = nil
	}
	w.from, w.to = w.to, nil
	if result == found {
		w.finish(path, nil)
	}
	return result
}

// work searches subtrees until none is waiting. It brings in helpers while there are idle cores, and
// a helper leaves when another search needs its core.
func (w *worker) work(helper bool) {
	s, e := w.search, w.engine
	for !s.over.Load() && (!helper || int(e.busy.Load()) <= e.jobs) {
		name, ok := s.ledger.Take()
		if !ok {
			return
		}
		if busy := e.busy.Load(); int(busy) < e.jobs && s.ledger.Waiting() > 0 && e.busy.CompareAndSwap(busy, busy+1) {
			s.helpers.Go(func() {
				defer e.busy.Add(-1)
				w := s.acquireWorker()
				defer w.release()
				w.work(true)
			})
		}
		switch path, pieces, result := w.searchSubtree(name, subtreeQuota); result {
		case found:
			s.finish(path, nil)
		case exhausted, tooLarge:
			s.ledger.Report(name, pieces)
		case interrupted:
		}
	}
}

// searchSubtree returns the whole path to a solution in the named subtree, or else the pieces of it that
// are left to search, if it has more nodes than the quota.
func (w *worker) searchSubtree(name string, quota int64) (path []byte, pieces []ledger.Subtree, result outcome) {
	root, ok := w.follow(w.root(), []byte(name))
	if !ok {
		w.finish(nil, errForeignSubtree)
		return nil, nil, interrupted
	}
	path, result = w.solve(root, quota)
	if result == tooLarge {
		pieces, ok = w.split(name, root, piecesWanted)
		if !ok {
			result = interrupted
		}
	}
	return append([]byte(name), path...), pieces, result
}

// finish ends the search with a path, or else for a cause. A path outranks a cause.
func (s *search) finish(path []byte, cause error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.solved && (cause == nil || s.err == nil) {
		s.path, s.solved, s.err = path, cause == nil, cause
	}
	s.over.Store(true)
}
