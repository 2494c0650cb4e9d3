// Package ledger records which subtrees of one IDA* iteration are still to be searched. It calls the
// iteration complete only when every subtree has been reported, and counts each report once.
package ledger

import (
	"cmp"
	"slices"
	"sync"
)

// A Subtree is named by the moves that lead to its root.
type Subtree struct {
	Name string `json:"name"`
	// Share is a guess at how much of its iteration, or of the subtree that it was cut from, it is.
	Share float64 `json:"share"`
}

// A Ledger hands out subtrees. It is safe for concurrent use.
type Ledger struct {
	mu    sync.Mutex
	open  map[string]float64 // each unreported subtree's share of the iteration
	queue []string           // those that nobody has taken, the next one last
	left  float64
}

// New returns the ledger of an iteration of which the given subtrees are left, to be taken in order.
func New(subtrees []Subtree) *Ledger {
	l := &Ledger{open: make(map[string]float64, len(subtrees))}
	l.add(subtrees, 1)
	return l
}

func (l *Ledger) add(subtrees []Subtree, share float64) {
	for _, subtree := range slices.Backward(subtrees) {
		l.open[subtree.Name] = share * subtree.Share
		l.left += share * subtree.Share
		l.queue = append(l.queue, subtree.Name)
	}
}

// Take returns the name of an open subtree that nobody has taken yet, if there is one.
func (l *Ledger) Take() (name string, ok bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for !ok && len(l.queue) > 0 {
		name, l.queue = l.queue[len(l.queue)-1], l.queue[:len(l.queue)-1]
		_, ok = l.open[name]
	}
	return name, ok
}

// Report records that a subtree holds no solution outside of pieces, which take its place and are
// taken next. It returns false, and does nothing, if the subtree is not open.
func (l *Ledger) Report(name string, pieces []Subtree) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	share, ok := l.open[name]
	if ok {
		delete(l.open, name)
		l.left -= share
		l.add(pieces, share)
	}
	return ok
}

// Open returns the subtrees that have not been reported, taken or not, the largest first.
// A new ledger of them goes on where this one stands.
func (l *Ledger) Open() []Subtree {
	l.mu.Lock()
	open := make([]Subtree, 0, len(l.open))
	for name, share := range l.open {
		open = append(open, Subtree{name, share})
	}
	l.mu.Unlock()
	slices.SortFunc(open, func(a, b Subtree) int { return cmp.Or(cmp.Compare(b.Share, a.Share), cmp.Compare(a.Name, b.Name)) })
	return open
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

// Done returns about what share of the iteration has been reported.
func (l *Ledger) Done() float64 {
	l.mu.Lock()
	defer l.mu.Unlock()
	return max(0, 1-l.left)
}
