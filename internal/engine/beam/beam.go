package beam

import (
	"context"
	"math"
	"math/bits"
	"slices"
	"time"

	"github.com/slide/slide/internal/machine"
	"github.com/slide/slide/puzzle"
)

// A node is a board in the beam, or a candidate for the next level.
type node struct {
	hash      uint64
	score     int32
	manhattan int32
	parent    int32
	blank     uint16
	back      uint16 // the first cell of the way back
}

// A beam searches breadth first, but keeps only the best nodes of each level.
// Its buffers are reused from one search to the next.
type beam struct {
	*problem
	scorer *scorer

	nodes, candidates []node
	records, spare    []slot
	seen              []uint32 // parts of the hashes of boards that were kept; it may forget some
	shift             int
	history           history
	counts            [1024]int32
	ranks             []int32

	expanded, generated int64
	narrowed            bool // whether it has left out any node for lack of room
	// watch, if set, sees each level: the stage, and the nodes and records in the beam.
	watch func(stage int)
}

// limits says how much work a search may do.
type limits struct {
	width  int   // the most nodes in a level
	length int   // only a solution shorter than this is of use
	nodes  int64 // the most to expand
	memory int64
	// deadline, if set, narrows the beam so as to get through length levels by then.
	deadline time.Time
	noise    uint64 // varies the choice among nodes that score about the same
}

// recall returns about how many levels of boards to remember. A beam that has yet to find any solution
// may have to fill a deep hollow before it gets out, and would circle in one that it forgot.
func (r limits) recall() int {
	if r.length == math.MaxInt {
		return 128
	}
	return 4
}

// bytesPerNode returns about how much memory each unit of width takes.
func (p *problem) bytesPerNode(r limits) int64 { return int64(4*p.size + 8*r.recall() + 600) }

// search returns a solution if it finds one. Otherwise it returns the way to the board of least
// Manhattan distance that it has seen, or nothing if the limits or ctx ran out.
func (b *beam) search(ctx context.Context, p *problem, r limits) (moves []puzzle.Move, solved bool) {
	b.reset(p, r)
	pace := newPace(r)
	nearest, nearestLevel, stage := b.nodes[0], 0, Stages
	for level := 1; level < r.length; level++ {
		if now := stageOf(int(nearest.manhattan), p.cells); now < stage {
			stage = now
			b.rescore(p.model[stage]())
		}
		if b.watch != nil {
			b.watch(stage)
		}
		r.nodes -= int64(len(b.nodes))
		if r.nodes < 0 || !b.expand(ctx) {
			b.narrowed = true
			return nil, false
		}
		if i := p.goalAmong(b.candidates); i >= 0 {
			return b.moves(append(b.history.way(level-1, int(b.candidates[i].parent)), b.candidates[i].blank)), true
		}
		b.advance(pace.width(level, len(b.nodes)), r.noise)
		for i, n := range b.nodes {
			if n.manhattan < nearest.manhattan {
				nearest, nearestLevel = n, level
				b.history.pin(i)
			}
		}
		if len(b.nodes) == 0 || level > nearestLevel+p.patience() {
			b.narrowed = b.narrowed || len(b.nodes) > 0
			return b.moves(b.history.way(nearestLevel, b.history.pinned)), false
		}
	}
	return nil, false
}

// patience is how many levels a search goes on without getting nearer.
func (p *problem) patience() int {
	if p.goal.Shape().IsRectangle() {
		return 40 + 2*p.cells
	}
	return 100 + 8*p.cells // getting a tile round a wall can take a long detour
}

func (b *beam) reset(p *problem, r limits) {
	b.problem, b.records = p, append(b.records[:0], p.record(p.start)...)
	b.spare = append(b.spare[:0], b.records...)
	size := max(13, bits.Len(uint(r.recall()*r.width)))
	b.seen, b.shift = append(b.seen[:0], make([]uint32, 1<<size)...), 64-size
	b.history.reset()
	b.expanded, b.generated, b.narrowed = 0, 0, false
	root := node{hash: p.hash(p.start), manhattan: p.manhattan(), blank: uint16(p.start.Blank()), back: math.MaxUint16}
	b.nodes, b.seen[root.hash>>b.shift] = append(b.nodes[:0], root), tag(root.hash)
}

func tag(hash uint64) uint32 { return uint32(hash>>8) | 1 }

func (b *beam) rescore(s *scorer) {
	b.scorer = s
	empty := b.record(b.goal)
	for i := range b.nodes {
		b.nodes[i].score = b.score(s, b.records, b.margin+i*b.size, int(b.nodes[i].blank), empty)
	}
}

// expand makes a candidate of every child that has not been seen. It returns false if ctx has ended.
func (b *beam) expand(ctx context.Context) bool {
	p, s, records, candidates := b.problem, b.scorer, b.records, b.candidates[:0]
	var slid [kindSide]slot // to put the record back as it was
	for i := range b.nodes {
		if i%1024 == 0 {
			machine.Yield()
			if ctx.Err() != nil {
				return false
			}
		}
		parent, base := &b.nodes[i], p.margin+i*p.size
		origin := &p.spots[parent.blank]
		for _, ray := range origin.rays {
			// In the multi-tile metric, going on is as pointless as going back.
			if ray[0] == parent.back || p.multiTile && int(ray[0])+int(parent.back) == 2*int(parent.blank) {
				continue
			}
			hash, score, manhattan := parent.hash, parent.score-s.blank[origin.fromBlank&15], parent.manhattan
			from, blank := origin, parent.blank
			for j, cell := range ray {
				to := &p.spots[cell]
				at, into := base+int(to.at), base+int(from.at)
				slid[j%len(slid)] = records[at]
				home := int(records[at] >> codeBits)
				before, after := &p.entries[home*p.cells+int(cell)], &p.entries[home*p.cells+int(blank)]
				hash += p.homeKeys[home] * (from.key - to.key)
				seen := b.seen[hash>>(b.shift&63)]
				score -= p.worth(s, before, records, at)
				records[at] = blankCode
				score += p.worth(s, after, records, into)
				records[into] = after.slot
				manhattan += int32(after.distance) - int32(before.distance)
				if seen != tag(hash) {
					candidates = append(candidates, node{})
					c := &candidates[len(candidates)-1]
					c.hash, c.score, c.manhattan = hash, score+s.blank[to.fromBlank&15], manhattan
					c.parent, c.blank, c.back = int32(i), cell, blank
				}
				from, blank = to, cell
			}
			for j, cell := range ray {
				records[base+int(p.spots[cell].at)] = slid[j%len(slid)]
			}
			records[base+int(origin.at)] = blankCode
			b.generated += int64(len(ray))
		}
	}
	b.candidates = candidates
	b.expanded += int64(len(b.nodes))
	return true
}

// advance makes the next level of about the best width candidates, found by counting scores into bins.
func (b *beam) advance(width int, noise uint64) {
	ranks := slices.Grow(b.ranks[:0], len(b.candidates))[:len(b.candidates)]
	low, high := int32(math.MaxInt32), int32(math.MinInt32)
	for i := range ranks {
		n := &b.candidates[i]
		ranks[i] = n.score + int32(n.hash*noise>>59)
		low, high = min(low, ranks[i]), max(high, ranks[i])
	}
	counts := b.counts[:min(len(b.counts), 32+len(b.candidates))]
	coarse := bits.Len(uint(high-low)/uint(len(counts))) & 31
	clear(counts)
	for _, rank := range ranks {
		counts[(rank-low)>>coarse]++
	}
	last, room := int32(0), int32(width) // the last bin to take from, and how many
	for ; int(last) < len(counts)-1 && counts[last] < room; last++ {
		room -= counts[last]
	}

	b.narrowed = b.narrowed || len(b.candidates) > width
	// The chosen are listed without a branch, which would be mispredicted half of the time.
	chosen := 0
	for i, rank := range ranks {
		bin := (rank - low) >> coarse
		if bin == last {
			room--
			if room >= 0 {
				bin--
			}
		}
		ranks[chosen] = int32(i)
		chosen += int(uint32(bin-last) >> 31)
	}

	size, kept := b.size, b.candidates[:0]
	b.ranks, b.spare = ranks, slices.Grow(b.spare[:b.margin], chosen*size)
	for _, i := range ranks[:chosen] {
		n := b.candidates[i]
		seen := &b.seen[n.hash>>(b.shift&63)]
		if *seen == tag(n.hash) {
			continue
		}
		*seen = tag(n.hash)
		base := len(b.spare)
		b.spare = append(b.spare, b.records[b.margin+int(n.parent)*size:][:size]...)
		for blank := int(b.nodes[n.parent].blank); blank != int(n.blank); {
			next := b.step(blank, int(n.blank))
			b.slide(b.spare, base, blank, next)
			blank = next
		}
		kept = append(kept, n)
	}
	b.history.add(kept)
	b.nodes, b.candidates, b.records, b.spare = kept, b.nodes, b.spare, b.records
}

// moves returns the steps that take the blank from the start through the given cells.
func (b *beam) moves(stops []uint16) (moves []puzzle.Move) {
	blank := b.start.Blank()
	for _, stop := range stops {
		for blank != int(stop) {
			next := b.step(blank, int(stop))
			moves, blank = append(moves, puzzle.Move{From: blank, To: next}), next
		}
	}
	return moves
}

// A pace chooses the width of each level from the time that is left.
type pace struct {
	limits
	last        time.Time
	nodes, busy float64 // recent work, in nodes and in nanoseconds
}

func newPace(r limits) *pace { return &pace{limits: r, last: time.Now()} }

func (p *pace) width(level, expanded int) int {
	if p.deadline.IsZero() {
		return p.limits.width
	}
	now := time.Now()
	p.nodes, p.busy, p.last = 0.97*p.nodes+float64(expanded), 0.97*p.busy+float64(now.Sub(p.last)), now
	affordable := float64(p.deadline.Sub(now)) * p.nodes / max(p.busy, 1) / float64(p.length-level+2)
	return int(max(8, min(float64(p.limits.width), affordable)))
}
