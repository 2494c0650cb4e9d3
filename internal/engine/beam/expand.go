package beam

import (
	"context"
	"math"
	"slices"
	"unsafe"

	"github.com/slide/slide/internal/machine"
)

// at is &s[i] without the check of its bounds, which would add half to the time of this file's loops.
func at[T any](s []T, i int32) *T {
	return (*T)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(s)), uintptr(i)*unsafe.Sizeof(s[0])))
}

// Spots are copied this many at a time, since a copy of a fixed size takes no branches.
const chunk = 8

// copySpots copies at least count spots. Both slices must have room for a chunk more.
func copySpots(to []spot, toFirst int32, from []spot, fromFirst, count int32) {
	for i := int32(0); ; i += chunk {
		*(*[chunk]spot)(unsafe.Pointer(at(to, toFirst+i))) = *(*[chunk]spot)(unsafe.Pointer(at(from, fromFirst+i)))
		if i+chunk >= count {
			return
		}
	}
}

// slide moves the blank to a neighbouring spot.
func (b *board) slide(to spot) { b.retrace(len(b.trail), []spot{to}) }

// retrace takes back moves until the trail has so many spots, and then goes on through more.
func (b *board) retrace(keep int, more []spot) {
	tiles, places, byPlace, byHome, sites, travels := b.tiles, b.places, b.byPlace, b.byHome, b.sites, b.travels
	blank, depth := b.blank, int32(len(b.trail))
	trail := slices.Grow(b.trail[:keep], len(more))
	shift := func(to spot) {
		t := *at(tiles, to)
		code := at(travels, t.asHome+at(sites, blank).asPlace).code()
		*at(tiles, blank), *at(places, t.home), *at(byPlace, blank), *at(byHome, t.home) = t, blank, code, code
		blank = to
	}
	for ; depth > int32(keep); depth-- {
		shift(*at(b.trail, depth-2))
	}
	for _, to := range more {
		shift(to)
		*at(trail, depth) = to
		depth++
	}
	*at(byPlace, blank), b.blank = blankCode, blank
	if cap(trail) != cap(b.trail) {
		b.trail = trail
	}
	b.trail = b.trail[:depth]
}

// expand makes a candidate of every child that has not been seen, unless it finds the goal. It then leaves the board there.
// If ctx ends, there are no candidates.
func (b *beam) expand(ctx context.Context, weights *stageWeights) (solved bool) {
	old, longest, rescore := &b.parents, int32(b.longestMove), weights != b.weights
	b.weights, b.scores = weights, append(b.scores[:0], 0)
	// wanted holds the trail of each parent in turn, from the last spot that they all share. The board has the first keep spots of it.
	base := old.branches[0].keep
	wanted := slices.Grow(b.wanted[:0], int(old.depth-base+longest+1+chunk))
	*at(wanted, 0) = b.trail[base-1]
	branches := slices.Grow(b.spare.branches[:0], len(b.nodes))[:len(b.nodes)]
	spots := slices.Grow(b.spare.spots[:0], len(old.spots)+len(b.nodes)*int(longest)+chunk)
	b.shared, b.candidates = min(b.shared, int(base)), b.candidates[:0]

	keep, parent, from, depth, end, common, deepest := base, int32(-1), old.first, int32(0), int32(0), int32(math.MaxInt32), int32(0)
	for i := range b.nodes {
		if i%1024 == 1023 {
			machine.Yield()
			if ctx.Err() != nil {
				b.candidates = b.candidates[:0]
				return false
			}
		}
		n := &b.nodes[i]
		for parent < n.parent {
			parent++
			branch := *at(old.branches, parent)
			copySpots(wanted, branch.keep-base+1, old.spots, from, branch.end-from)
			keep, depth, from = min(keep, branch.keep), branch.keep+branch.end-from, branch.end
		}
		first := end
		copySpots(spots, end, wanted, keep-base+1, depth-keep)
		end += depth - keep
		for to := *at(wanted, depth-base); to != n.blank; end++ {
			to += n.step
			*at(spots, end) = to
		}
		if rescore {
			b.rescore(n, base, keep, spots[first:end])
		} else {
			b.retrace(int(keep), spots[first:end])
		}
		branches[i], deepest = branch{keep, end}, max(deepest, keep+end-first)
		if i > 0 {
			common = min(common, keep)
		}
		keep = depth

		if i == b.leader {
			b.atLeader(n)
			b.shared = min(b.shared, int(base))
		}
		if b.addChildren(int32(i)) {
			return true
		}
	}
	common = min(common, deepest)
	branches[0].keep = common
	b.counters.Examined += int64(len(b.nodes))
	b.counters.Expanded += int64(len(b.nodes))
	b.parents, b.spare, b.wanted = tour{branches, spots[:end], common - base, deepest}, *old, wanted
	return false
}

// rescore is retrace to a node, which it scores afresh, move by move from the base.
func (b *beam) rescore(n *node, base, keep int32, more []spot) {
	b.retrace(int(keep), nil)
	b.scores = b.scores[:keep-base+1]
	for _, to := range more {
		child := node{blank: to}
		b.evaluate(&child, &node{blank: b.blank, score: b.scores[len(b.scores)-1]}, b.weights)
		b.scores = append(b.scores, child.score)
		b.slide(to)
	}
	n.score = b.scores[len(b.scores)-1]
}

// addChildren makes candidates of the children of the node that the board is at, unless one is the goal. It then moves there.
func (b *beam) addChildren(index int32) (solved bool) {
	n, w := at(b.nodes, index), b.weights
	for _, to := range *at(b.neighbors, n.blank) {
		step := to - n.blank
		// In the multi-tile metric, going on is as pointless as going back.
		if step == -n.step || b.multiTile && step == n.step {
			continue
		}
		depth, before := len(b.trail), n
		for {
			b.candidates = append(b.candidates, node{})
			c := &b.candidates[len(b.candidates)-1]
			c.parent, c.blank, c.step = index, to, step
			b.evaluate(c, before, w)
			if c.manhattan == 0 && b.travel(b.blankHome, to).kind() == 0 {
				b.slide(to)
				return true
			}
			if !b.multiTile {
				break
			}
			if b.byPlace[to+step] == wallCode {
				b.retrace(depth, nil)
				break
			}
			b.slide(to)
			before, to = c, to+step
		}
	}
	return false
}

// evaluate works out a node from the one that the board is at, which is a step away.
func (b *beam) evaluate(c, n *node, w *stageWeights) {
	from, to := c.blank, n.blank // of the tile
	t, there, here := *at(b.tiles, from), at(b.sites, from), at(b.sites, to)
	before, after := *at(b.travels, t.asHome+there.asPlace), *at(b.travels, t.asHome+here.asPlace)
	c.hash = n.hash + at(b.sites, t.home).homeKey*(here.placeKey-there.placeKey)
	was, is := at(w.kinds, int32(before.kind())), at(w.kinds, int32(after.kind()))
	c.manhattan = n.manhattan + is.distance - was.distance
	score := n.score + is.weight - was.weight + *at(b.tolls, from)
	if stride := int(b.stride); stride != 0 {
		code := at(b.byPlace, from)
		*code = blankCode
		byPlace, byHome := &w.pairs.views[0], &w.pairs.views[1]
		score += pairUnit * (byPlace[after.code()].sum(at(b.byPlace, to), stride) - byPlace[before.code()].sum(code, stride))
		*code = before.code()
		if before.code() != after.code() {
			home := at(b.byHome, t.home)
			score += pairUnit * (byHome[after.code()].sum(home, stride) - byHome[before.code()].sum(home, stride))
		}
	}
	distance := func(row int32, from *site) int32 {
		return at(w.kinds, int32(at(b.travels, row+from.asPlace).kind())).distance
	}
	blankRow := at(b.sites, b.blankHome).asHome
	c.score = score
	score += w.blank[min(farthest, distance(blankRow, there))&farthest] + int32(c.hash*b.noise>>59) + *at(b.lift, from)
	if f := &b.focus; f.pull != 0 {
		place := at(b.sites, *at(b.places, f.tile))
		if t.home == f.tile {
			place = here
		}
		score += f.pull*max(0, distance(at(b.sites, f.spot).asTarget, there)-f.radius) + f.urge*distance(at(b.sites, f.tile).asHome, place)
	}
	if *at(b.seen, int32(c.hash>>(b.seenShift&63))) == tag(c.hash) || c.manhattan > b.slack {
		score = seenRank
	}
	c.rank = score
}

// seenRank is that of a candidate that has been in the beam before, or is of no use.
const seenRank = math.MaxInt32

// sum returns the weights of the pairs round a code, in the order of pairOffsets.
func (r *pairRow) sum(code *uint8, stride int) int32 {
	// The index is a byte, so the compiler sees that it lies within a row that was made that much longer.
	w := (*[len(pairOffsets)<<codeBits + 256]int8)(unsafe.Pointer(r))
	pair := func(i, dx, dy int) int32 {
		return int32(w[i<<codeBits+int(*(*uint8)(unsafe.Add(unsafe.Pointer(code), dy*stride+dx)))])
	}
	return pair(0, 0, -2) + pair(1, -1, -1) + pair(2, 0, -1) + pair(3, 1, -1) + pair(4, -2, 0) + pair(5, -1, 0) +
		pair(6, 1, 0) + pair(7, 2, 0) + pair(8, -1, 1) + pair(9, 0, 1) + pair(10, 1, 1) + pair(11, 0, 2)
}
