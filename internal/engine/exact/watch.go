package exact

import (
	"sync"
	"time"

	"github.com/slide/slide/internal/engine/exact/checkpoint"
	"github.com/slide/slide/work"
)

const (
	reportInterval = 100 * time.Millisecond
	saveInterval   = 15 * time.Second
)

// A watch is the part of a search that reads the clock: to report progress, and to save checkpoints.
type watch struct {
	mu                    sync.Mutex
	started, reported     time.Time
	saved, iterationBegan time.Time
	doneBefore            float64 // of the iteration, when it began or was resumed
}

func (w *watch) begin(done float64) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.iterationBegan, w.doneBefore = time.Now(), done
}

func (s *search) reportBuild(table string, done float64) { s.tick(table, done) }

// tick is called often, by any worker. While a table is being built it is given its name and how far that is.
func (s *search) tick(table string, done float64) {
	w := &s.watch
	if s.Progress == nil && s.Save == nil || !w.mu.TryLock() {
		return
	}
	defer w.mu.Unlock()
	now := time.Now()
	if w.started.IsZero() {
		w.started, w.reported, w.saved = now, now, now
	}
	if s.Save != nil && now.Sub(w.saved) >= min(saveInterval, max(time.Second, w.saved.Sub(w.started))) {
		s.Save(s.state())
		w.saved = time.Now()
	}
	if s.Progress == nil || now.Sub(w.reported) < reportInterval {
		return
	}
	w.reported = now
	p := work.Progress{Table: table, Done: done, LowerBound: s.bound, Examined: s.expanded.Load()}
	p.Rate = float64(p.Examined) / now.Sub(w.started).Seconds()
	if table == "" && s.ledger != nil {
		p.Done = s.ledger.Done()
		if p.Done > w.doneBefore+0.001 {
			p.Left = time.Duration(float64(now.Sub(w.iterationBegan)) * (1 - p.Done) / (p.Done - w.doneBefore))
		}
	}
	s.Progress(p)
}

// state returns what a later search needs to go on from here. A subtree that is being searched counts as open.
func (s *search) state() checkpoint.State {
	switch {
	case s.ledger != nil:
		return checkpoint.State{Bound: s.bound, Forecast: s.forecast, Rules: s.tier.digest, Open: s.ledger.Open()}
	case s.bound == s.Resume.Bound:
		return s.Resume // it has yet to be taken up
	}
	return checkpoint.State{Bound: s.bound, Forecast: s.forecast}
}
