package pattern

import (
	"context"

	"github.com/slide/slide/internal/engine/kernel"
	"github.com/slide/slide/internal/machine"
)

// transpose turns a set of orders for each cohort into a table, which has a set of cohorts for each order.
//
// Most moves keep the order and change the cohort's number but little. So in a table the entries that a search
// needs share cache lines and pages, which makes look-ups several times faster.
func (l *Layout) transpose(ctx context.Context, jobs int, sets []kernel.Chunk, table []uint64) error {
	const tile = 8 // words of a row at a time: one cache line
	return machine.Share(ctx, jobs, l.rowWords, tile, func(first, end int) {
		var blocks [tile][2][64]uint64
		for chunk := range l.chunks {
			for word := first; word < end; word++ {
				halves := &blocks[word-first]
				for i := range 64 {
					c := &sets[min(64*word+i, l.cohorts-1)*l.chunks+chunk]
					halves[0][i], halves[1][i] = c[0], c[1]
				}
				transposeBits(&halves[0])
				transposeBits(&halves[1])
			}
			for order := range min(kernel.ChunkOrders, l.orders) {
				row := table[(chunk*kernel.ChunkOrders+order)*l.rowWords:][first:end]
				for i := range row {
					row[i] = blocks[i%tile][order/64%2][order%64]
				}
			}
		}
	})
}

// transposeBits swaps bit i of word j with bit j of word i, by swapping ever smaller blocks.
func transposeBits(m *[64]uint64) {
	swap := func(a, b *uint64, distance int, mask uint64) {
		differ := (*a>>distance ^ *b) & mask
		*a ^= differ << distance
		*b ^= differ
	}
	// Each pass keeps eight words in registers for three rounds.
	for i := range 8 {
		a, b, c, d, e, f, g, h := m[i], m[i+8], m[i+16], m[i+24], m[i+32], m[i+40], m[i+48], m[i+56]
		swap(&a, &e, 32, 0x00000000ffffffff)
		swap(&b, &f, 32, 0x00000000ffffffff)
		swap(&c, &g, 32, 0x00000000ffffffff)
		swap(&d, &h, 32, 0x00000000ffffffff)
		swap(&a, &c, 16, 0x0000ffff0000ffff)
		swap(&b, &d, 16, 0x0000ffff0000ffff)
		swap(&e, &g, 16, 0x0000ffff0000ffff)
		swap(&f, &h, 16, 0x0000ffff0000ffff)
		swap(&a, &b, 8, 0x00ff00ff00ff00ff)
		swap(&c, &d, 8, 0x00ff00ff00ff00ff)
		swap(&e, &f, 8, 0x00ff00ff00ff00ff)
		swap(&g, &h, 8, 0x00ff00ff00ff00ff)
		m[i], m[i+8], m[i+16], m[i+24], m[i+32], m[i+40], m[i+48], m[i+56] = a, b, c, d, e, f, g, h
	}
	for i := 0; i < 64; i += 8 {
		a, b, c, d, e, f, g, h := m[i], m[i+1], m[i+2], m[i+3], m[i+4], m[i+5], m[i+6], m[i+7]
		swap(&a, &e, 4, 0x0f0f0f0f0f0f0f0f)
		swap(&b, &f, 4, 0x0f0f0f0f0f0f0f0f)
		swap(&c, &g, 4, 0x0f0f0f0f0f0f0f0f)
		swap(&d, &h, 4, 0x0f0f0f0f0f0f0f0f)
		swap(&a, &c, 2, 0x3333333333333333)
		swap(&b, &d, 2, 0x3333333333333333)
		swap(&e, &g, 2, 0x3333333333333333)
		swap(&f, &h, 2, 0x3333333333333333)
		swap(&a, &b, 1, 0x5555555555555555)
		swap(&c, &d, 1, 0x5555555555555555)
		swap(&e, &f, 1, 0x5555555555555555)
		swap(&g, &h, 1, 0x5555555555555555)
		m[i], m[i+1], m[i+2], m[i+3], m[i+4], m[i+5], m[i+6], m[i+7] = a, b, c, d, e, f, g, h
	}
}
