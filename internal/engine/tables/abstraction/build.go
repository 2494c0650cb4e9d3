package abstraction

import (
	"context"
	"math"
	"math/bits"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/slide/slide/internal/machine"
	"github.com/slide/slide/puzzle"
)

// BuildMemory returns about how many bytes building a table takes, the table included.
func BuildMemory(key Key) int64 {
	rows, orders := key.Size()
	return int64(key.Bytes() + rows*(24*math.Ceil(orders/64)+18) + 300*orders)
}

// A link is a step of the blank: the row that it leads to, and the slot of the tile that slides, there and here.
type link uint32

func (l link) row() int   { return int(l >> 8) }
func (l link) slots() int { return int(l & 255) }

type builder struct {
	key                  Key
	shape                *puzzle.Shape
	rows, orders, vacant int
	words                int      // of a row, as a set of orders
	sequences            []uint64 // by order: the kind in each slot, four bits each
	kinds                []int
	links                [][4]link            // by row and direction; at an edge, to a last row that never grows
	reorder              [256]func() []uint32 // by a link's slots: the order here for each order there

	table                []uint64
	seen, frontier, next []uint64
	grew, growing        []uint8 // 1 for the rows that have a frontier, and a next one
}

// Build returns the words of the table for key, the same ones for any number of jobs. It calls
// progress with the share that is done, from one goroutine.
//
// It is a breadth-first search from the goal that handles a row at a time, as a set of orders. Most steps move
// a tile that is not followed, or one that passes no other. Those keep the order, and so cost a word for 64 entries.
// Each row pulls in its neighbours' frontiers and writes only its own, so there are no locks.
func Build(ctx context.Context, key Key, jobs int, progress func(done float64)) ([]uint64, error) {
	b := newBuilder(key)
	if err := machine.Share(ctx, jobs, b.rows/b.vacant, 256, b.connect); err != nil {
		return nil, err
	}
	var found atomic.Int64
	for distance := 1; slices.Contains(b.growing, 1); distance++ {
		b.frontier, b.next, b.grew, b.growing = b.next, b.frontier, b.growing, b.grew
		clear(b.growing)
		err := machine.Share(ctx, jobs, b.rows, 1+1<<15/(b.words+4), func(from, to int) { found.Add(b.advance(from, to, distance)) })
		if err != nil {
			return nil, err
		}
		progress(float64(found.Load()) / float64(b.rows*b.orders))
	}
	return b.table, nil
}

func newBuilder(key Key) *builder {
	rows, orders := key.Size()
	b := &builder{key: key, rows: int(rows), orders: int(orders), words: wordsFor(int(orders))}
	b.shape, _ = key.shape() // a key has been checked
	b.vacant, b.table = b.shape.Cells()-len(key.Tiles), machine.Make[uint64]((int(key.Bytes())+7)/8)
	b.seen, b.frontier, b.next = machine.Make[uint64](b.rows*b.words), machine.Make[uint64](b.rows*b.words), machine.Make[uint64](b.rows*b.words)
	b.links, b.grew, b.growing = machine.Make[[4]link](b.rows), make([]uint8, b.rows+1), make([]uint8, b.rows+1)
	b.sequences = make([]uint64, b.orders)
	counts := key.counts()
	for kind := range counts {
		b.kinds = append(b.kinds, kind)
	}
	b.list(0, 0, counts)
	for slots := range b.reorder {
		b.reorder[slots] = sync.OnceValue(func() []uint32 { return b.reordering(slots/16, slots%16) })
	}
	return b
}

// list fills in the sequences that begin with so many slots of one, given the tiles of each kind that are left.
func (b *builder) list(sequence uint64, slots int, left []int) {
	if slots == len(b.key.Tiles) {
		b.sequences[b.orderOf(sequence)] = sequence
	}
	for kind := range left {
		if left[kind] > 0 {
			left[kind]--
			b.list(sequence|uint64(kind)<<(4*slots), slots+1, left)
			left[kind]++
		}
	}
}

func (b *builder) orderOf(sequence uint64) int {
	var slots [MaxPlaces + 1]uint64
	for slot := range len(b.key.Tiles) {
		slots[sequence>>(4*slot)&15] |= 1 << slot
	}
	return orderOf(&slots, b.kinds, 1<<len(b.key.Tiles)-1)
}

// reordering returns what becomes of each order when a tile goes from one slot to another.
func (b *builder) reordering(from, to int) []uint32 {
	orders := make([]uint32, b.orders)
	for order, sequence := range b.sequences {
		kind, low := sequence>>(4*from)&15, uint64(1)<<(4*from)-1
		rest := sequence&low | sequence>>4&^low
		low = 1<<(4*to) - 1
		orders[order] = uint32(b.orderOf(rest&low | kind<<(4*to) | rest&^low<<4))
	}
	return orders
}

// connect makes the links of the rows of some sets of cells, and marks the goals among their entries.
func (b *builder) connect(first, end int) {
	var neighbors [MaxPlaces][4]int
	for cell := range b.shape.Cells() {
		for way, direction := range [...]puzzle.Direction{puzzle.Up, puzzle.Down, puzzle.Left, puzzle.Right} {
			neighbors[cell][way], _ = b.shape.Step(cell, direction)
		}
	}
	goal := b.key.cells()
	for set := first; set < end; set++ {
		occupied, row := unrank(uint64(set), len(b.key.Tiles)), set*b.vacant
		mask, wanted, possible := demands(goal, occupied)
		for blank := range b.shape.Cells() {
			if occupied>>blank&1 != 0 {
				continue
			}
			for way, to := range neighbors[blank] {
				there, slots := b.rows, 0
				if to >= 0 && occupied>>to&1 == 0 {
					there = set*b.vacant + to - below(to, occupied)
				} else if to >= 0 {
					after := occupied ^ 1<<to ^ 1<<blank
					there, slots = rowOf(after, to, b.vacant), below(blank, after)*16+below(to, occupied)
				}
				b.links[row][way] = link(there<<8 | slots)
			}
			if possible && (goal[blank] == blankMark || goal[blank] == freeMark && !strings.ContainsRune(goal, blankMark)) {
				b.markGoals(row, mask, wanted)
			}
			row++
		}
	}
}

// demands returns the slots of a sequence that the goal names, and their kinds, if some order on these cells meets it.
func demands(goal string, occupied uint64) (mask, wanted uint64, possible bool) {
	for cell, mark := range []byte(goal) {
		followed := mark < wallMark
		if mark != freeMark && followed != (occupied>>cell&1 != 0) {
			return 0, 0, false
		} else if shift := 4 * below(cell, occupied); followed {
			mask, wanted = mask|15<<shift, wanted|uint64(mark-'a')<<shift
		}
	}
	return mask, wanted, true
}

func (b *builder) markGoals(row int, mask, wanted uint64) {
	for order, sequence := range b.sequences {
		if sequence&mask == wanted {
			b.of(b.next, row)[order/64] |= 1 << (order % 64)
		}
	}
	b.settle(row, 0)
}

func (b *builder) of(set []uint64, row int) []uint64 { return set[row*b.words:][:b.words] }

// advance finds the entries of some rows at the next distance, and counts them.
func (b *builder) advance(first, end, distance int) (found int64) {
	var scratch []uint64
	if b.key.Metric == puzzle.MultiTile {
		scratch = make([]uint64, max(b.key.Width, b.key.Height)*b.words)
	}
	grew := b.grew
	for i := range b.links[first:end] {
		row, links := first+i, &b.links[first+i]
		if scratch == nil && grew[links[0].row()]|grew[links[1].row()]|grew[links[2].row()]|grew[links[3].row()] == 0 {
			continue
		}
		next := b.of(b.next, row) // what is left in it from an earlier frontier has been seen, so settle drops it
		for way, l := range links {
			if scratch != nil {
				b.pull(next, b.along(l.row(), way, scratch), l)
			} else if grew[l.row()] != 0 {
				b.pull(next, b.of(b.frontier, l.row()), l)
			}
		}
		found += b.settle(row, distance)
	}
	return found
}

// along returns a row's frontier together with those of all rows further in one direction, as its own orders.
// That is what multi-tile moves bring through it. It may be nil for none.
func (b *builder) along(row, way int, scratch []uint64) (orders []uint64) {
	if row == b.rows {
		return nil
	}
	if b.grew[row] != 0 {
		orders = b.of(b.frontier, row)
	}
	l := b.links[row][way]
	further := b.along(l.row(), way, scratch[b.words:])
	if further == nil {
		return orders
	}
	sum := scratch[:b.words]
	clear(sum[copy(sum, orders):])
	b.pull(sum, further, l)
	return sum
}

// pull adds to next the orders that a link makes of those at its other end.
func (b *builder) pull(next, orders []uint64, l link) {
	if l.slots()/16 == l.slots()%16 {
		for i, word := range orders {
			next[i] |= word
		}
		return
	}
	reorder := b.reorder[l.slots()]()
	for i, word := range orders {
		for ; word != 0; word &= word - 1 {
			order := reorder[i*64+bits.TrailingZeros64(word)]
			next[order/64] |= 1 << (order % 64)
		}
	}
}

// settle cuts a row's next frontier down to the orders not yet seen, records them, and counts them.
func (b *builder) settle(row, distance int) (count int64) {
	next, seen := b.of(b.next, row), b.of(b.seen, row)
	for i := range next {
		fresh := next[i] &^ seen[i]
		next[i], seen[i] = fresh, seen[i]|fresh
		count += int64(bits.OnesCount64(fresh))
	}
	b.growing[row] = uint8(min(count, 1))
	switch residue := distance % 3; {
	case count == 0:
	case !b.key.Exact:
		// A distance beyond a byte's is stored as less, which is still a bound.
		entries, entry := machine.Cast[uint8](b.table)[row*b.orders:], uint8(min(distance+1, math.MaxUint8))
		for i, fresh := range next {
			for ; fresh != 0; fresh &= fresh - 1 {
				entries[i*64+bits.TrailingZeros64(fresh)] = entry
			}
		}
	case residue > 0:
		plane := b.table[2*row*b.words+residue-1:]
		for i, fresh := range next {
			plane[2*i] |= fresh
		}
	}
	return count
}
