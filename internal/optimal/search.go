package optimal

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/slide/slide/internal/ledger"
	"github.com/slide/slide/internal/pattern"
)

// ErrNodeLimit is why a search stops when it has examined as many nodes as it may.
var ErrNodeLimit = errors.New("the node limit was reached")

const (
	// tank is how many nodes a worker examines between reports.
	tank = 4096
	// An iteration is cut into subtrees of about subtreeNodes, but at most maxSubtrees.
	subtreeNodes = 30_000
	maxSubtrees  = 1 << 14
	// A subtree that outgrows subtreeQuota, a few seconds' work, is cut into piecesWanted.
	subtreeQuota = 1 << 26
	piecesWanted = 256
)

// A search is the state that the workers on one board share.
type search struct {
	engine *Engine
	ladder *ladder
	Options
	ctx   context.Context // its end stops the search
	start pattern.Node

	// These change only between iterations.
	tier   *tier
	tree   tree
	bound  int
	block  int // how many nodes to expand together
	ledger *ledger.Ledger

	helpers             sync.WaitGroup
	granted             atomic.Int64 // nodes examined, and fuel not yet used
	expanded, generated atomic.Int64
	over                atomic.Bool

	mu       sync.Mutex
	path     []byte
	solved   bool
	err      error
	reported time.Time
}

// run is IDA* (Korf, 1985).
func (s *search) run() {
	for last, forecast := int64(0), int64(0); !s.met(); s.bound += s.ladder.metric.rise {
		if s.NodeLimit > 0 {
			forecast = min(forecast, s.NodeLimit-s.expanded.Load())
		}
		tier, err := s.ladder.choose(s.ctx, forecast, s.reportBuild)
		if err != nil {
			s.finish(nil, err)
			return
		}
		if tier != s.tier {
			if s.measure(tier); s.met() {
				return
			}
			last, forecast = 0, forecast/8
		}
		before := s.expanded.Load()
		if s.iterate(forecast); s.over.Load() {
			return
		}
		nodes := s.expanded.Load() - before
		last, forecast = nodes, nodes*max(2, min(8, nodes/max(1, last)))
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
	s.tier, s.tree = t, t.plant(&s.start)
	s.bound = max(s.bound, s.tree.H())
}

// root returns the start's node for the current bound.
func (s *search) root() pattern.Node {
	n := s.tree.Root(s.bound)
	n.Trail = emptyTrail
	return n
}

// iterate searches all of the tree within the bound, unless the search ends first.
// It expects about forecast nodes.
func (s *search) iterate(forecast int64) {
	// Wide blocks are faster for each node, but overshoot a solution by more.
	s.block = int(min(int64(s.tree.MaxParents()), max(48, forecast/256)))
	s.ledger = nil
	w := s.hire()
	defer w.retire()
	want := int(min(maxSubtrees, forecast/subtreeNodes))
	if want < 2 {
		path, result := w.solve(s.root(), 16*subtreeNodes)
		if result == found {
			s.finish(path, nil)
		}
		if result != tooLarge {
			return
		}
		want = piecesWanted
	}
	subtrees, ok := w.split("", s.root(), want)
	if !ok {
		return
	}
	s.ledger = ledger.New(subtrees)
	for !s.ledger.Complete() && !s.over.Load() {
		w.work(false)
		s.engine.busy.Add(-1) // a helper may yet split a subtree and need this core
		s.helpers.Wait()
		s.engine.busy.Add(1)
	}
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
				w := s.hire()
				defer w.retire()
				w.work(true)
			})
		}
		root, _ := w.follow(s.root(), []byte(name))
		switch path, result := w.solve(root, subtreeQuota); result {
		case exhausted:
			s.ledger.Report(name, nil)
		case tooLarge:
			if pieces, ok := w.split(name, root, piecesWanted); ok {
				s.ledger.Report(name, pieces)
			}
		case found:
			s.finish(append([]byte(name), path...), nil)
		case interrupted:
		}
	}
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

func (s *search) hire() *worker {
	w := workers.Get().(*worker)
	w.search = s
	return w
}

func (w *worker) retire() {
	w.flush()
	w.search = nil
	workers.Put(w)
}

// flush hands in the worker's counts and its unused fuel.
func (w *worker) flush() {
	w.granted.Add(int64(-w.fuel))
	w.search.expanded.Add(w.expanded)
	w.search.generated.Add(w.generated)
	w.ladder.spent.Add(w.expanded)
	w.fuel, w.expanded, w.generated = 0, 0, 0
}

// refuel gets leave to examine more nodes, or returns false if the search is over.
func (w *worker) refuel() bool {
	s := w.search
	if w.expanded > 0 {
		w.flush()
		s.report(Progress{})
	}
	w.fuel = tank
	if granted := s.granted.Add(tank); s.NodeLimit > 0 && granted > s.NodeLimit {
		excess := min(tank, granted-s.NodeLimit)
		s.granted.Add(-excess)
		if w.fuel -= int(excess); w.fuel == 0 {
			s.finish(nil, ErrNodeLimit)
		}
	}
	if s.ctx.Err() != nil {
		s.finish(nil, context.Cause(s.ctx))
	}
	return !s.over.Load()
}

func (s *search) reportBuild(table string, done float64) {
	s.report(Progress{Table: table, Done: done})
}

// report completes p and passes it on, ten times a second at most.
func (s *search) report(p Progress) {
	if s.Progress == nil || !s.mu.TryLock() {
		return
	}
	defer s.mu.Unlock()
	switch now := time.Now(); {
	case s.reported.IsZero():
		s.reported = now
	case now.Sub(s.reported) >= 100*time.Millisecond:
		s.reported, p.LowerBound, p.Examined = now, s.bound, s.expanded.Load()
		if p.Table == "" && s.ledger != nil {
			p.Done = s.ledger.Done()
		}
		s.Progress(p)
	}
}
