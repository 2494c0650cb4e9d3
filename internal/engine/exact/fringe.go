package exact

import (
	"sync"

	"github.com/slide/slide/internal/engine/kernel"
	"github.com/slide/slide/internal/machine"
)

// A fringe holds the nodes that an iteration cut off. The next iteration's new nodes all lie under them, so
// it can start from there and repeat nothing (Björnsson, Enzenberger, Holte and Schaeffer, 2005). What pays
// more is that it can take them in order of h, as A* breaks ties. The subtrees that are nearest the goal are
// small and likely to hold a solution, so the last iteration is soon over.
//
// It serves the single-tile metric, where a node that is cut off is always just 2 beyond the bound.
type fringe struct {
	nodes []kernel.Node
	// The nodes that have equally many moves left make a list. Both count from 1, so that 0 ends it.
	first, next []int32
	lowest      int // the lists before this one are empty
	limit       int // on the nodes
}

const (
	// maxFringe is the most nodes that a fringe holds. Larger iterations are better shared between cores.
	maxFringe = 1 << 17
	// fringeBytes is what a search needs for each, with one fringe to read and one to write.
	fringeBytes = 2 * (64 + 4)
)

// A fringeStock lends out a pair of fringes for each core. Any more searches at once do without.
type fringeStock struct {
	nodes int // the most in one fringe
	mu    sync.Mutex
	spare [][2]fringe
}

// lend gives the worker a pair if there is one, until the function that it returns is called.
func (s *fringeStock) lend(w *worker) (takeBack func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	last := len(s.spare) - 1
	if last < 0 {
		return func() {}
	}
	w.fringes, s.spare = new(s.spare[last]), s.spare[:last]
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.spare, w.fringes, w.from = append(s.spare, *w.fringes), nil, nil
	}
}

// reset empties the fringe for an iteration.
func (f *fringe) reset(bound, limit int) {
	f.nodes, f.next, f.lowest, f.limit = f.nodes[:0], f.next[:0], 0, limit
	f.first = append(f.first[:0], make([]int32, bound)...)
}

// add takes the nodes that are beyond the bound from the first count of a batch. It overwrites the references.
// It returns false if they do not fit.
func (f *fringe) add(b *kernel.Batch, count int) bool {
	cut := b.Refs[:b.Beyond(count, kernel.MaxPartitions)]
	end := len(f.nodes)
	if end+len(cut) > f.limit {
		return false
	}
	if size := end + len(cut); size > cap(f.nodes) { // in few steps, since fresh memory costs as much as the search
		size = min(8*size, f.limit)
		f.nodes, f.next = append(machine.Make[kernel.Node](size)[:0], f.nodes...), append(make([]int32, 0, size), f.next...)
	}
	f.nodes, f.next = f.nodes[:end+len(cut)], f.next[:end+len(cut)]
	nodes, next, first := f.nodes[end:], f.next[end:], f.first
	for i, ref := range cut {
		n := b.Node(ref)
		nodes[i] = *n
		next[i], first[n.MovesLeft] = first[n.MovesLeft], int32(end+i+1)
	}
	return true
}

// take moves up to count of the nodes with the fewest moves left into a batch, and returns their number.
func (f *fringe) take(b *kernel.Batch, count int) (taken int) {
	for taken < count && f.lowest < len(f.first) {
		i := f.first[f.lowest] - 1
		if i < 0 {
			f.lowest++
			continue
		}
		b.Nodes[taken], f.first[f.lowest] = f.nodes[i], f.next[i]
		taken++
	}
	return taken
}

// raise brings the first count nodes of a batch, which the last bound cut off, within the present one.
// The partitions after the one that cut a node off have yet to see its last move.
func (t *singleTree) raise(b *kernel.Batch, count int) {
	for slack := len(t.partitions) - 1; slack > 0; slack-- {
		kernel.Best.Filter(b, b.Beyond(count, slack), &t.partitions[slack].Probes, slack)
	}
	for i := range b.Nodes[:count] {
		n := &b.Nodes[i]
		n.MovesLeft += 2
		for slack := range t.partitions {
			n.Slacks[slack] += kernel.SlackUnit
		}
	}
}
