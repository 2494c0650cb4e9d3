// Package ledger records which subtrees of one IDA* iteration are still to be searched. It calls the
// iteration complete only when every subtree has been reported, and counts each report once.
package ledger

import (
	"slices"
	"sync"
)

// A Ledger hands out subtrees, each named by the moves that lead to its root.
// It is safe for concurrent use.
type Ledger struct {
	mu    sync.Mutex
	open  map[string]float64 // each unreported subtree's share of the iteration
	queue []string           // those that nobody has taken, the next one last
	left  float64
}

// New returns the ledger of an iteration that consists of the given subtrees, to be taken in order.
func New(subtrees []string) *Ledger {
	l := &Ledger{open: make(map[string]float64, len(subtrees))}
	l.add(subtrees, 1)
	return l
}

func (l *Ledger) add(subtrees []string, share float64) {
	for _, subtree := range slices.Backward(subtrees) {
		l.open[subtree] = share / float64(len(subtrees))
		l.left += l.open[subtree]
		l.queue = append(l.queue, subtree)
	}
}

// Take returns a subtree that nobody has taken yet, if there is one.
func (l *Ledger) Take() (subtree string, ok bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.queue) == 0 {
		return "", false
	}
	subtree, l.queue = l.queue[len(l.queue)-1], l.queue[:len(l.queue)-1]
	return subtree, true
}

// Report records that a subtree holds no solution outside of pieces, which take its place and are
// taken next. It returns false, and does nothing, if the subtree is not open.
func (l *Ledger) Report(subtree string, pieces []string) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	share, ok := l.open[subtree]
	if ok {
		delete(l.open, subtree)
		l.left -= share
		l.add(pieces, share)
	}
	return ok
}

// Waiting returns the number of subtrees that nobody has taken.
func (l *Ledger) Waiting() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return len(l.queue)
}

// Complete reports whether every subtree has been reported.
func (l *Ledger) Complete() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return len(l.open) == 0
}

// Done returns the share of the iteration that has been reported, taking siblings to be equally large.
func (l *Ledger) Done() float64 {
	l.mu.Lock()
	defer l.mu.Unlock()
	return max(0, 1-l.left)
}
