package pattern

import (
	"context"
	"math/bits"
	"slices"

	"github.com/slide/slide/internal/engine/kernel"
	"github.com/slide/slide/internal/machine"
)

// A link is a move into a cohort: the cohort that it comes from, and the tile's slot before and after.
type link uint32

func newLink(source, from, to int) link { return link(source<<6 | from<<3 | to) }
func (k link) source() int              { return int(k >> 6) }
func (k link) slots() int               { return int(k & 63) }

// BuildMemory returns the bytes that building a table takes, the table included.
func BuildMemory(cohorts int64, tiles int) int64 {
	return (cohorts + 64) * int64(2*16*kernel.Chunks(tiles)+128)
}

// Build returns the bits of the table for key, the same ones for any number of jobs. It calls
// progress with the share that is done, from one goroutine.
//
// It is a breadth-first search from the goal that handles all the orders of a cohort at once. At each
// distance a cohort pulls in all that its neighbours have seen, and what is new to it is at that distance.
// Neighbours' distances differ in parity, so nobody reads the cohorts that are being written, and there are no locks.
func (l *Layout) Build(ctx context.Context, key Key, jobs int, progress func(done float64)) ([]uint64, error) {
	if err := l.makeLinks(ctx, jobs); err != nil {
		return nil, err
	}
	b := builder{
		Layout: l, table: machine.Make[kernel.Chunk](l.cohorts * l.chunks), seen: machine.Make[kernel.Chunk](64 * l.rowWords * l.chunks),
		grew: make([]uint8, l.cohorts), growing: make([]uint8, l.cohorts),
	}
	for from := range l.tiles {
		for to := range l.tiles {
			b.moves[newLink(0, from, to).slots()] = kernel.NewMove(l.tiles, from, to)
		}
	}
	var sides [2][]uint32 // the cohorts at even and at odd distances
	l.eachCohort(0, len(l.Placings), func(cohort int, occupied uint32) {
		side := l.parity(occupied ^ key.Tiles)
		sides[side] = append(sides[side], uint32(cohort))
	})
	goal := l.Find(kernel.Rank(key.Tiles), key.Blank)
	b.of(b.seen, goal)[0][0], b.grew[goal] = 1, 1

	for distance := 1; slices.Contains(b.grew, 1); distance++ {
		side := sides[distance%2]
		err := machine.Share(ctx, jobs, len(side), 1+1<<15/(l.chunks+16), func(from, to int) { b.advance(side[from:to], distance) })
		if err != nil {
			return nil, err
		}
		b.grew, b.growing = b.growing, b.grew
		clear(b.growing)
		progress(b.sample())
	}
	table := machine.Cast[uint64](b.seen)[:l.Words()]
	return table, l.transpose(ctx, jobs, b.table, table)
}

type builder struct {
	*Layout
	moves         [64]*kernel.Move // by a link's slots
	table, seen   []kernel.Chunk
	grew, growing []uint8 // 1 for the cohorts that have entries at the last distance, and at this one
}

func (b *builder) of(set []kernel.Chunk, cohort int) []kernel.Chunk {
	return set[cohort*b.chunks:][:b.chunks]
}

// advance finds the entries of some cohorts at a distance.
func (b *builder) advance(cohorts []uint32, distance int) {
	scratch := make([]kernel.Chunk, b.chunks)
	var links [32]link
	sources := make([]kernel.Source, len(links))
	for _, cohort := range cohorts {
		count := 0
		for _, k := range b.links[cohort] {
			links[count%len(links)] = k
			count += int(b.grew[k.source()])
		}
		if count == 0 {
			continue
		}
		for i, k := range links[:count] {
			sources[i] = kernel.Source{Orders: &b.seen[k.source()*b.chunks], Move: b.moves[k.slots()]}
		}
		var table []kernel.Chunk
		if distance&2 != 0 {
			table = b.of(b.table, int(cohort))
		}
		if kernel.Best.Pull(b.of(b.seen, int(cohort)), table, scratch, sources[:count]) {
			b.growing[cohort] = 1
		}
	}
}

// sample estimates the share of the entries that have been seen.
func (b *builder) sample() float64 {
	seen, all := 0, 0
	for i := 0; i < len(b.seen); i += len(b.seen)/256 | 1 {
		seen += bits.OnesCount64(b.seen[i][1])
		all += 56
	}
	return min(1, float64(seen)/float64(all))
}

// eachCohort visits the cohorts of the placings whose ranks are from first up to end.
func (l *Layout) eachCohort(first, end int, visit func(cohort int, occupied uint32)) {
	occupied := uint32(0)
	for tiles, cell, rest := l.tiles, l.shape.Cells(), first; tiles > 0; cell-- {
		if below := kernel.Ranks(cell, tiles); below <= rest {
			occupied, rest, tiles = occupied|1<<cell, rest-below, tiles-1
		}
	}
	for i := first; i < end; i, occupied = i+1, successor(occupied) {
		start, stop := int(l.Placings[i].First), l.cohorts
		if i+1 < len(l.Placings) {
			stop = int(l.Placings[i+1].First)
		}
		for cohort := start; cohort < stop; cohort++ {
			visit(cohort, occupied)
		}
	}
}

// makeLinks lists the moves into each cohort, unless an earlier build has.
func (l *Layout) makeLinks(ctx context.Context, jobs int) error {
	l.link.Lock()
	defer l.link.Unlock()
	if l.links != nil {
		return nil
	}
	links := make([][]link, l.cohorts)
	err := machine.Share(ctx, jobs, len(l.Placings), 1024, func(first, end int) {
		all := make([]link, 0, (end-first)*l.tiles*3)
		l.eachCohort(first, end, func(cohort int, occupied uint32) {
			start, rank := len(all), kernel.Rank(occupied)
			for cell := range members(occupied) {
				for origin := range members(l.adjacent[cell] &^ occupied) {
					if l.Find(rank, origin) == cohort {
						before := occupied ^ 1<<cell ^ 1<<origin
						source := l.Find(kernel.Rank(before), cell)
						all = append(all, newLink(source, slotOf(origin, before), slotOf(cell, occupied)))
					}
				}
			}
			links[cohort] = all[start:]
		})
	})
	if err == nil {
		l.links = links
	}
	return err
}
