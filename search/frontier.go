package search

import (
	"container/heap"
	"slices"

	"github.com/slide/slide/internal/states"
)

// Ties says which of the nodes with the lowest priority goes first.
type Ties string

// The choices.
const (
	Deepest Ties = "deepest" // and the newest among those
	Newest  Ties = "newest"
	Oldest  Ties = "oldest"
	ByState Ties = "state" // the board whose tiles come first, as lists in reading order with 0 for the blank
)

// TieRules lists them all.
func TieRules() []Ties { return []Ties{Deepest, Newest, Oldest, ByState} }

// A frontier yields the node of lowest priority. Few priorities are distinct, so it keeps a bucket
// of nodes for each, and a heap of the buckets.
type frontier struct {
	byDepth, oldestFirst bool
	byState              *states.Store[node] // the boards, if they break ties
	size                 int
	buckets              bucketHeap
	byPriority           map[float64]*bucket
}

func newFrontier(ties Ties, boards *states.Store[node]) frontier {
	f := frontier{byDepth: ties == Deepest, oldestFirst: ties == Oldest, byPriority: map[float64]*bucket{}}
	if ties == ByState {
		f.byState = boards
	}
	return f
}

type bucket struct {
	priority   float64
	shallowest int
	nodes      [][]states.ID // by depth from the shallowest, if depth breaks ties; the last is never empty
}

func (f *frontier) push(id states.ID, priority float64, g int) {
	b := f.bucket(priority)
	if !f.byDepth {
		g = 0
	}
	if len(b.nodes) == 0 {
		b.shallowest = g
	}
	for ; g < b.shallowest; b.shallowest-- {
		b.nodes = slices.Insert(b.nodes, 0, nil)
	}
	for len(b.nodes) <= g-b.shallowest {
		b.nodes = slices.Grow(b.nodes, 1)[:len(b.nodes)+1] // keeps the room of a list that was emptied
	}
	if list := &b.nodes[g-b.shallowest]; f.byState != nil {
		heap.Push(stateHeap{list, f.byState}, id)
	} else {
		*list = append(*list, id)
	}
	f.size++
}

func (f *frontier) bucket(priority float64) *bucket {
	for _, b := range f.buckets[:min(len(f.buckets), 3)] { // nearly always one of the lowest
		if b.priority == priority {
			return b
		}
	}
	b := f.byPriority[priority]
	if b == nil {
		b = &bucket{priority: priority}
		f.byPriority[priority] = b
		heap.Push(&f.buckets, b)
	}
	return b
}

func (f *frontier) pop() (id states.ID, priority float64) {
	for len(f.buckets[0].nodes) == 0 {
		delete(f.byPriority, heap.Pop(&f.buckets).(*bucket).priority)
	}
	b := f.buckets[0]
	if list := &b.nodes[len(b.nodes)-1]; f.oldestFirst {
		id, *list = (*list)[0], (*list)[1:]
	} else if f.byState != nil {
		id = heap.Pop(stateHeap{list, f.byState}).(states.ID)
	} else {
		id, *list = (*list)[len(*list)-1], (*list)[:len(*list)-1]
	}
	for len(b.nodes) > 0 && len(b.nodes[len(b.nodes)-1]) == 0 {
		b.nodes = b.nodes[:len(b.nodes)-1]
	}
	f.size--
	return id, b.priority
}

// bytes allows for the spare room in each bucket.
func (f *frontier) bytes() int64 { return 6*int64(f.size) + 256*int64(len(f.buckets)) }

type bucketHeap []*bucket

func (h bucketHeap) Len() int           { return len(h) }
func (h bucketHeap) Less(i, j int) bool { return h[i].priority < h[j].priority }
func (h bucketHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *bucketHeap) Push(b any)        { *h = append(*h, b.(*bucket)) }

func (h *bucketHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

// A stateHeap keeps a bucket's nodes in the order of their boards.
type stateHeap struct {
	nodes  *[]states.ID
	boards *states.Store[node]
}

func (h stateHeap) Len() int           { return len(*h.nodes) }
func (h stateHeap) Less(i, j int) bool { return h.boards.Compare((*h.nodes)[i], (*h.nodes)[j]) < 0 }
func (h stateHeap) Swap(i, j int)      { (*h.nodes)[i], (*h.nodes)[j] = (*h.nodes)[j], (*h.nodes)[i] }
func (h stateHeap) Push(id any)        { *h.nodes = append(*h.nodes, id.(states.ID)) }

func (h stateHeap) Pop() any {
	last := (*h.nodes)[len(*h.nodes)-1]
	*h.nodes = (*h.nodes)[:len(*h.nodes)-1]
	return last
}
