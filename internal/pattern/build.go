package pattern

import (
	"context"
	"math/bits"
	"slices"

	"github.com/slide/slide/internal/machine"
)

// A link is a move into a cohort: the cohort that it comes from, and the tile's slot before and after.
type link uint32

func newLink(source, from, to int) link { return link(source<<6 | from<<3 | to) }
func (k link) source() int              { return int(k >> 6) }
func (k link) slots() (from, to int)    { return int(k >> 3 & 7), int(k & 7) }

// BuildMemory returns the bytes that building a table takes, the table included.
func BuildMemory(cohorts, words int64) int64 { return 3*8*words + 128*cohorts }

// Build returns the bits of the table for key, the same ones for any number of jobs. It calls
// progress with the share that is done, from one goroutine.
//
// It is a breadth-first search from the goal that handles all the orders of a cohort at once. At each
// distance every cohort pulls in its neighbours' frontiers. Neighbours are never at the same distance,
// so nobody reads the cohorts that are being written, and there are no locks.
func (l *Layout) Build(ctx context.Context, key Key, jobs int, progress func(done float64)) ([]uint64, error) {
	if err := l.makeLinks(ctx, jobs); err != nil {
		return nil, err
	}
	b := builder{
		Layout: l, moves: moves(),
		table: machine.Words(l.Words()), seen: machine.Words(l.Words()),
		frontier: machine.Words(l.Words() + blockWords), // the assembly reads whole blocks
		active:   make([]bool, l.cohorts), next: make([]bool, l.cohorts),
	}
	var sides [2][]uint32 // the cohorts at even and at odd distances
	l.eachCohort(0, len(l.placings), func(cohort int, occupied uint32, _ uint8) {
		side := l.parity(occupied ^ key.Tiles)
		sides[side] = append(sides[side], uint32(cohort))
	})
	goal := l.placings[rank(key.Tiles)].cohort(key.Blank)
	b.of(b.seen, goal)[0], b.of(b.frontier, goal)[0], b.active[goal] = 1, 1, true

	for distance := 1; slices.Contains(b.active, true); distance++ {
		side := sides[distance%2]
		mark := -uint64(distance >> 1 & 1)
		err := machine.Share(ctx, jobs, len(side), 1+1<<16/(l.words+32), func(from, to int) {
			b.advance(side[from:to], mark)
		})
		if err != nil {
			return nil, err
		}
		b.active, b.next = b.next, b.active
		clear(b.next)
		progress(b.sample())
	}
	return b.table, nil
}

type builder struct {
	*Layout
	moves                 *slotMoves
	table, seen, frontier []uint64
	active, next          []bool // which cohorts have a frontier at the last distance, and at this one
}

func (b *builder) of(set []uint64, cohort int) []uint64 { return set[cohort*b.words:][:b.words] }

// advance finds the entries of some cohorts at the next distance.
func (b *builder) advance(cohorts []uint32, mark uint64) {
	scratch := make([]uint64, b.words)
	for _, cohort := range cohorts {
		var frontier []uint64
		for _, k := range b.links[cohort] {
			if !b.active[k.source()] {
				continue
			}
			if frontier == nil {
				// What is left of its last frontier has been seen, so settle drops it.
				frontier = b.of(b.frontier, int(cohort))
			}
			from, to := k.slots()
			b.moves.or(frontier, b.of(b.frontier, k.source()), scratch, from, to)
		}
		if frontier != nil {
			b.next[cohort] = settle(frontier, b.of(b.seen, int(cohort)), b.of(b.table, int(cohort)), mark)
		}
	}
}

// sample estimates the share of the entries that have been seen.
func (b *builder) sample() float64 {
	seen, all := 0, 0
	for i := 0; i < len(b.seen); i += len(b.seen)/256 | 1 {
		seen += bits.OnesCount64(b.seen[i])
		all += 60
	}
	return min(1, float64(seen)/float64(all))
}

// eachCohort visits the cohorts of the placings whose ranks are from first up to end.
func (l *Layout) eachCohort(first, end int, visit func(cohort int, occupied uint32, region uint8)) {
	occupied := uint32(0)
	for slot, cell, rest := l.tiles-1, l.shape.Cells(), uint32(first); slot >= 0; cell-- {
		if choose[slot][cell] <= rest {
			occupied, rest, slot = occupied|1<<cell, rest-choose[slot][cell], slot-1
		}
	}
	for i := first; i < end; i, occupied = i+1, successor(occupied) {
		start, stop := int(l.placings[i].first), l.cohorts
		if i+1 < len(l.placings) {
			stop = int(l.placings[i+1].first)
		}
		for cohort := start; cohort < stop; cohort++ {
			visit(cohort, occupied, uint8(cohort-start))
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
	err := machine.Share(ctx, jobs, len(l.placings), 1024, func(first, end int) {
		all := make([]link, 0, (end-first)*l.tiles*3)
		l.eachCohort(first, end, func(cohort int, occupied uint32, region uint8) {
			start, here := len(all), &l.placings[rank(occupied)]
			for cell := range members(occupied) {
				for origin := range members(l.adjacent[cell]) {
					if here.region[origin] == region {
						before := occupied ^ 1<<cell ^ 1<<origin
						source := l.placings[rank(before)].cohort(cell)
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
