package exact

import (
	"math"
	"slices"

	"github.com/slide/slide/internal/engine/kernel"
	"github.com/slide/slide/internal/machine"
)

// list visits every solution at the bound, once the search has found one. The single-tile pruning rules
// keep only one path to each board, so it goes without them.
func (s *search) list(visit func(path []byte)) {
	if t, ok := s.tree.(*singleTree); ok {
		width, height := s.tiers.shape.Size()
		words, err := s.engine.store.Get(s.ctx, rulesKey{width, height, 2}, s.reportBuild)
		if s.err = err; err != nil {
			return
		}
		t.rules = machine.Cast[kernel.Rule](words)
	}
	s.ledger, s.solved = nil, false
	s.over.Store(false)
	w := s.acquireWorker()
	defer w.release()
	w.list(s.root(), nil, visit)
	s.solved = s.err == nil
}

// list visits the solutions that begin with prefix, whose node is root. Those that share a full trail
// are told apart by searching again from its end.
func (w *worker) list(root kernel.Node, prefix []byte, visit func(path []byte)) {
	if root.MovesLeft == 0 {
		visit(prefix)
		return
	}
	var trails []uint64
	w.stack = append(w.stack[:0], root)
	for trail, result := w.explore(searchBlock, math.MaxInt64); result == found; trail, result = w.explore(searchBlock, math.MaxInt64) {
		trails = append(trails, trail)
	}
	slices.Sort(trails)
	for _, trail := range slices.Compact(trails) {
		if w.over.Load() {
			return
		}
		path := w.tiers.metric.appendTrail(prefix, trail)
		next, _ := w.follow(root, path[len(prefix):])
		w.list(next, path, visit)
	}
}
