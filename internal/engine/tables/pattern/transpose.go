package pattern

import (
	"context"

	"github.com/slide/slide/internal/engine/kernel"
	"github.com/slide/slide/internal/machine"
)

// transpose turns a set of orders for each cohort into a table, which has a set of cohorts for each order.
//
// Most moves keep the order and change the cohort's number but little. So in a table the entries that a search
// needs share cache lines and pages, which makes a 5x5 search half as fast again.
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

// transposeBits swaps bit i of word j with bit j of word i, by swapping ever smaller blocks. The sizes
// are constants, once swapBlocks is inlined.
func transposeBits(m *[64]uint64) {
	swapBlocks(m, 32, 0x00000000ffffffff)
	swapBlocks(m, 16, 0x0000ffff0000ffff)
	swapBlocks(m, 8, 0x00ff00ff00ff00ff)
	swapBlocks(m, 4, 0x0f0f0f0f0f0f0f0f)
	swapBlocks(m, 2, 0x3333333333333333)
	swapBlocks(m, 1, 0x5555555555555555)
}

func swapBlocks(m *[64]uint64, size uint, mask uint64) {
	for i := uint(0); i < 64; i = (i + size + 1) &^ size {
		differ := (m[i]>>size ^ m[i|size]) & mask
		m[i] ^= differ << size
		m[i|size] ^= differ
	}
}
