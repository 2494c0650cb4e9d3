package colour

import (
	"context"
	"math/bits"
	"slices"

	"github.com/slide/slide/internal/machine"
)

// Memory returns about how many bytes a table takes, and how many building it does, the table included.
func Memory(key Key) (table, build int64) {
	table = key.Tracks()/4 + key.Tracks()/100 + 1<<18
	return table, 3 * table
}

// Build returns the words of the table for key, the same ones for any number of jobs. It calls
// progress with the share that is done, from one goroutine.
//
// It is a breadth-first search from the goal over bit sets. At each distance every line pulls in the
// frontiers of the lines that cross it, and writes only its own bits, so there are no locks.
func Build(ctx context.Context, key Key, jobs int, progress func(done float64)) ([]uint64, error) {
	l, lows := newLayout(key)
	lines := key.Width + key.Height
	words := lines * l.size / 64
	b := builder{
		layout: l, table: machine.Make[uint64](2 * words),
		seen: machine.Make[uint64](words), frontier: machine.Make[uint64](words), next: machine.Make[uint64](words),
	}
	for high, halves := range lows {
		for chunk := range slices.Chunk(halves, 64) {
			b.blocks = append(b.blocks, block{sequence(high) << l.lowBits, chunk})
		}
	}
	for axis := range l.crossing {
		goal := l.index(key.trackOf(key.Goal, axis))
		b.frontier[goal/64] |= 1 << (goal % 64)
	}
	copy(b.seen, b.frontier)

	found, total := make([]int, lines), 0
	for distance := 1; ; distance++ {
		err := machine.Share(ctx, jobs, lines, 1, func(line, _ int) {
			axis, cells := key.cellsOn(line)
			for _, cell := range cells {
				b.pull(b.of(b.next, line), b.of(b.frontier, key.line(1-axis, cell)), l.crossing[1-axis][cell])
			}
			found[line] = b.settle(line, uint64(distance%3))
		})
		if err != nil {
			return nil, err
		}
		if slices.Max(found) == 0 {
			return b.table, nil
		}
		for _, count := range found {
			total += count
		}
		progress(float64(total) / float64(key.Tracks()))
		b.frontier, b.next = b.next, b.frontier
	}
}

type builder struct {
	*layout
	blocks []block // for each word of a line
	// What is left in next from an earlier frontier has been seen, so settle drops it.
	table, seen, frontier, next []uint64
}

// A block lists the sequences that the bits of one word stand for.
type block struct {
	high sequence
	lows []uint16
}

func (b *builder) of(set []uint64, line int) []uint64 {
	return set[line*len(b.blocks):][:len(b.blocks)]
}

// pull adds to next the tracks that those of frontier lead to at a crossing.
func (b *builder) pull(next, frontier []uint64, c crossing) {
	// Gathering first leaves the slow loop without a branch that is hard to predict.
	var gathered [1024]sequence
	count := 0
	for i, word := range frontier {
		for block := &b.blocks[i]; word != 0; word &= word - 1 {
			gathered[count] = block.high | sequence(block.lows[bits.TrailingZeros64(word)])
			count++
		}
		if count > len(gathered)-64 || i == len(frontier)-1 {
			b.mark(next, gathered[:count], &c)
			count = 0
		}
	}
}

func (b *builder) mark(next []uint64, sequences []sequence, c *crossing) {
	for i, s := range sequences {
		sequences[i] = b.rank(c.cross(s))
	}
	for _, rank := range sequences {
		next[rank/64] |= 1 << (rank % 64)
	}
}

// settle cuts a line's next frontier down to the tracks not yet seen, records them, and counts them.
func (b *builder) settle(line int, residue uint64) (count int) {
	next, seen, table := b.of(b.next, line), b.of(b.seen, line), b.table[2*line*len(b.blocks):]
	for i := range next {
		if next[i] == 0 {
			continue
		}
		fresh := next[i] &^ seen[i]
		next[i] = fresh
		seen[i] |= fresh
		table[2*i] |= spread(uint32(fresh)) * residue
		table[2*i+1] |= spread(uint32(fresh>>32)) * residue
		count += bits.OnesCount64(fresh)
	}
	return count
}

// spread moves each bit i to bit 2i.
func spread(half uint32) uint64 {
	x := uint64(half)
	x = (x | x<<16) & 0x0000ffff0000ffff
	x = (x | x<<8) & 0x00ff00ff00ff00ff
	x = (x | x<<4) & 0x0f0f0f0f0f0f0f0f
	x = (x | x<<2) & 0x3333333333333333
	return (x | x<<1) & 0x5555555555555555
}
