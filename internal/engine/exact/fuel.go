package exact

import (
	"context"
	"runtime"
	"sync"
)

// tank is how many nodes a worker examines between reports, which is when limits are checked.
const tank = 4096

var workers = sync.Pool{New: func() any { return new(worker) }}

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
		s.tick("", 0)
	}
	if runtime.GOARCH == "wasm" {
		runtime.Gosched() // nothing else lets a timer fire there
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
