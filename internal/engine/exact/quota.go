package exact

import (
	"context"
	"sync"

	"github.com/slide/slide/internal/machine"
	"github.com/slide/slide/work"
)

// quotaNodes is how many nodes a worker examines between reports, which is when limits are checked.
const quotaNodes = 4096

var workers = sync.Pool{New: func() any { return new(worker) }}

func (s *search) acquireWorker() *worker {
	w := workers.Get().(*worker)
	w.search = s
	return w
}

func (w *worker) release() {
	w.flush()
	w.search = nil
	workers.Put(w)
}

// flush hands in the worker's counts and its unused quota.
func (w *worker) flush() {
	w.granted.Add(int64(-w.nodeQuota))
	w.search.expanded.Add(w.expanded)
	w.search.generated.Add(w.generated)
	w.tiers.spent.Add(w.expanded)
	w.nodeQuota, w.expanded, w.generated = 0, 0, 0
}

// renewQuota gets leave to examine more nodes, or returns false if the search is over.
func (w *worker) renewQuota() bool {
	s := w.search
	if w.expanded > 0 {
		w.flush()
		s.tick("", 0)
	}
	machine.Yield()
	w.nodeQuota = quotaNodes
	if granted := s.granted.Add(quotaNodes); s.NodeLimit > 0 && granted > s.NodeLimit {
		excess := min(quotaNodes, granted-s.NodeLimit)
		s.granted.Add(-excess)
		w.nodeQuota -= int(excess)
		if w.nodeQuota == 0 {
			s.finish(nil, work.ErrNodeLimit)
		}
	}
	if s.ctx.Err() != nil {
		s.finish(nil, context.Cause(s.ctx))
	}
	return !s.over.Load()
}
