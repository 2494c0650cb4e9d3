package beam

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/slide/slide/work"
)

// A node is a board in the beam, or a candidate for the next level.
type node struct {
	hash      uint64
	score     int32 // lower is better; only the differences within a level mean anything
	rank      int32 // the score, and what the focus adds
	manhattan int32
	parent    int32
	blank     spot
	step      int32 // the difference in spots from each place of the blank to the next, in the move that made it
}

// A branch leads from the trail of one node to that of the next: it keeps so many spots, and adds those up to end.
type branch struct{ keep, end int32 }

// A tour visits the nodes of a level in depth-first order. Its first branch leaves the trail that they all share.
type tour struct {
	branches []branch
	spots    []spot
	first    int32 // of the spots
	depth    int32 // the most spots that any trail has
}

// A beam searches breadth first, but keeps only the best nodes of each level.
//
// It holds one board, and takes it from node to node through the tree of their trails. Neighbours in that order are
// nearly always close relatives, and a move changes the score by what lies near it, so a node costs the same on a board of any size.
type beam struct {
	*board
	weights *stageWeights
	tolls   []int32 // for each step of the blank onto a spot
	lift    []int32
	slack   int32 // the most Manhattan distance that a candidate may have
	focus   focus
	random  *rand.Rand

	nodes, candidates []node
	leader            int  // the node of least rank
	parents, spare    tour // of the level before the nodes'
	wanted            []spot
	scores            []int32  // along the trail, while rescoring
	seen              []uint32 // parts of the hashes of boards that were kept; it may forget some
	seenShift         int
	counts            [1024]int32
	chosen            []int32
	noise             uint64 // varies the choice among nodes that score about the same

	// atLeader is called with the board at the leader of each level.
	atLeader func(n *node)
	// The trail that was saved last, and how much of it is sure to be that of the board.
	saved  []spot
	shared int

	counters work.Counters
	narrowed bool // whether it has left out any node for lack of room
}

// A focus draws the blank to within a radius of a spot, and one tile to its home. Its zero value does neither.
type focus struct {
	spot, tile   spot
	radius, pull int32
	urge         int32
}

// bytesPerNode is about how much memory each unit of width takes.
const bytesPerNode = 400

func newBeam(b *board, seed uint64, seenSize int) *beam {
	size := max(13, bits.Len(uint(seenSize)))
	random := rand.New(rand.NewPCG(seed, 1))
	return &beam{board: b, lift: make([]int32, len(b.sites)), tolls: make([]int32, len(b.sites)), seen: make([]uint32, 1<<size), seenShift: 64 - size, random: random, noise: seed, slack: math.MaxInt32}
}

// restart makes the board, whose Manhattan distance is given, the only node.
func (b *beam) restart(manhattan int) {
	root := node{hash: b.random.Uint64(), manhattan: int32(manhattan), blank: b.blank}
	b.nodes, b.leader, b.seen[root.hash>>b.seenShift] = append(b.nodes[:0], root), 0, tag(root.hash)
	b.parents = tour{branches: append(b.parents.branches[:0], branch{keep: int32(len(b.trail))}), spots: slices.Grow(b.parents.spots[:0], chunk), depth: int32(len(b.trail))}
	b.save()
}

func tag(hash uint64) uint32 { return uint32(hash>>8) | 1 }

// save remembers the board.
func (b *beam) save() {
	b.saved, b.shared = append(b.saved[:b.shared], b.trail[b.shared:]...), len(b.trail)
}

// rewind goes back to the board that was saved.
func (b *beam) rewind() {
	b.retrace(b.shared, b.saved[b.shared:])
	b.shared = len(b.trail)
}

// advance makes the next level of about the best width candidates, found by counting ranks into bins.
func (b *beam) advance(width int) {
	candidates := b.candidates
	low, high := int32(math.MaxInt32), int32(math.MinInt32)
	for i := range candidates {
		rank := candidates[i].rank
		low, high = min(low, rank), max(high, rank+1) // seenRank overflows
	}
	if low == seenRank {
		b.nodes = b.nodes[:0]
		return
	}
	b.counters.Generated += int64(len(candidates))
	counts := b.counts[:min(len(b.counts), 16+len(candidates))]
	coarse := bits.Len32(uint32(high-low)/uint32(len(counts)-1)) & 31
	binOf := func(i int) int32 { return int32(min(uint32(candidates[i].rank-low)>>coarse, uint32(len(counts)-1))) }
	clear(counts)
	for i := range candidates {
		counts[binOf(i)]++
	}
	last, room := int32(0), int32(width) // the last bin to take from, and how many
	for ; int(last) < len(counts)-2 && counts[last] < room; last++ {
		room -= counts[last]
	}

	b.narrowed = b.narrowed || len(candidates) > width
	// The chosen are listed without a branch, which would be mispredicted half of the time.
	chosen, count := slices.Grow(b.chosen[:0], len(candidates))[:len(candidates)], 0
	for i := range candidates {
		bin := binOf(i)
		if bin == last {
			room--
			if room >= 0 {
				bin--
			}
		}
		chosen[count] = int32(i)
		count += int(uint32(bin-last) >> 31)
	}

	kept, leader, least := candidates[:0], 0, int32(seenRank)
	for _, i := range chosen[:count] {
		n := candidates[i]
		seen := &b.seen[n.hash>>(b.seenShift&63)]
		if *seen == tag(n.hash) {
			continue
		}
		if n.rank < least {
			leader, least = len(kept), n.rank
		}
		*seen, n.score = tag(n.hash), n.score-low
		kept = append(kept, n)
	}
	b.nodes, b.candidates, b.chosen, b.leader = kept, b.nodes, chosen, leader
}
