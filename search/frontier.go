package search

import (
	"container/heap"

	"github.com/slide/slide/internal/states"
)

// A frontier yields the node of lowest priority: the newest among equals, unless oldestFirst is set.
// Few priorities are distinct, so it keeps a bucket of nodes for each, and a heap of the buckets.
type frontier struct {
	oldestFirst bool
	size        int
	buckets     bucketHeap
	byPriority  map[float64]*bucket
}

type bucket struct {
	priority float64
	nodes    []states.ID
}

func (f *frontier) push(id states.ID, priority float64) {
	b := f.byPriority[priority]
	if b == nil {
		b = &bucket{priority: priority}
		f.byPriority[priority] = b
		heap.Push(&f.buckets, b)
	}
	b.nodes = append(b.nodes, id)
	f.size++
}

func (f *frontier) pop() (id states.ID, priority float64) {
	for len(f.buckets[0].nodes) == 0 {
		delete(f.byPriority, heap.Pop(&f.buckets).(*bucket).priority)
	}
	b := f.buckets[0]
	if f.oldestFirst {
		id, b.nodes = b.nodes[0], b.nodes[1:]
	} else {
		id, b.nodes = b.nodes[len(b.nodes)-1], b.nodes[:len(b.nodes)-1]
	}
	f.size--
	return id, b.priority
}

// bytes allows for the spare room in each bucket.
func (f *frontier) bytes() int64 { return 6*int64(f.size) + 96*int64(len(f.buckets)) }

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
