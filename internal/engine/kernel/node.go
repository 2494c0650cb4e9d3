package kernel

import (
	"math"
	"unsafe"
)

// The most partitions that a node has room for, and the most patterns in each.
const (
	MaxPartitions = 4
	MaxPatterns   = 8
)

// NoCell is the cell of a tile that the board does not have. It comes after every real cell.
const NoCell = 31

// A Node is a board during a search, with what the tables know about it. It fills one cache line.
type Node struct {
	At [32]uint8 // the cell of each tile; the blank's entry is NoCell
	// Trail holds a leading one, and then as many as fit of the digits that lead to the node.
	Trail     uint64
	Rule      uint32 // the state of the pruning rules
	MovesLeft uint16 // how many more moves the bound allows
	Blank     uint8
	Tile      uint8 // the one that moved last
	Slacks    [MaxPartitions]Slack
}

// A Slack tracks one partition's estimate h along a path. Its high half is the slack, (bound-g-h)/2, and
// its low half has each pattern's distance modulo 4. A negative Slack means that the node is beyond the bound.
type Slack int32

// SlackUnit is one unit of slack: two moves.
const SlackUnit Slack = 1 << (2 * MaxPatterns)

const (
	// BatchSize is the most nodes that are looked up together.
	BatchSize = 512
	// MaxParents is the most nodes whose children are sure to fit in a batch.
	MaxParents = BatchSize / 4
)

// A Batch holds nodes that are made and looked up together.
//
// A look-up is likely to miss the cache. Taking each step for many nodes before the next step
// lets the processor wait for many misses at once.
type Batch struct {
	Nodes [BatchSize]Node
	Refs  [BatchSize]Ref

	// What one step leaves for the next.
	steps   [BatchSize]Step
	parents [BatchSize]uint16
	lookups [BatchSize]lookup
	words   [BatchSize]uint64
}

// A Ref points at a node of a batch, and at the probe of the tile that has just moved in it. Both are
// offsets in bytes, the node's in the low half.
type Ref uint32

const (
	nodeBytes  = int(unsafe.Sizeof(Node{}))
	probeBytes = int(unsafe.Sizeof(Probe{}))
)

func newRef(index, tile int) Ref { return Ref(index*nodeBytes | tile*probeBytes<<16) }

// Ref returns the reference to the node at an index.
func (b *Batch) Ref(index int) Ref { return newRef(index, int(b.Nodes[index].Tile)) }

// Node returns the node that a reference points at.
func (b *Batch) Node(r Ref) *Node { return (*Node)(unsafe.Add(unsafe.Pointer(&b.Nodes), uint16(r))) }

// Beyond points the first references at those of the first count nodes that are beyond the bound by one of their
// first few slacks, and returns their number. Which they are cannot be predicted, so it has no branch.
func (b *Batch) Beyond(count, slacks int) (found int) {
	var signs [MaxPartitions]Slack
	for i := range slacks {
		signs[i] = math.MinInt32
	}
	both := (*[2]uint64)(unsafe.Pointer(&signs))
	low, high := both[0], both[1]
	for i := range b.Nodes[:count] {
		g := (*[2]uint64)(unsafe.Pointer(&b.Nodes[i].Slacks))
		b.Refs[uint(found)%BatchSize] = b.Ref(i)
		beyond := 0
		if g[0]&low|g[1]&high != 0 {
			beyond = 1
		}
		found += beyond
	}
	return found
}
