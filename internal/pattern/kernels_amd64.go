//go:build !purego

package pattern

import "github.com/slide/slide/internal/machine"

// chooseByZeros is choose, indexed by a cell's leading zeros as a 32-bit set, and scaled to bytes
// of placings. The empty set has 32 leading zeros, which the look-up takes for 0.
var chooseByZeros = func() (table [MaxTiles][32]uint32) {
	for slot := range table {
		for zeros := 1; zeros < 32; zeros++ {
			table[slot][zeros] = choose[slot][31-zeros] * 32
		}
	}
	return table
}()

//go:noescape
func filterAVX512(p *Partition, b *Batch, count, gauge int, choose *[MaxTiles][32]uint32, weights *[16]uint32) int

//go:noescape
func orWordsAVX512(dst, src []uint64)

//go:noescape
func orShuffledAVX512(dst, src []uint64, s *shuffle)

//go:noescape
func settleAVX512(frontier, seen, table []uint64, mark uint64) bool

func (p *Partition) filter(b *Batch, count, gauge int) int {
	if machine.HasAVX512 {
		return filterAVX512(p, b, count, gauge, &chooseByZeros, &slotWeights)
	}
	return p.filterPortable(b, count, gauge)
}

func orWords(dst, src []uint64) {
	if machine.HasAVX512 && len(dst) >= blockWords {
		orWordsAVX512(dst, src)
	} else {
		orWordsPortable(dst, src)
	}
}

func orShuffled(dst, src []uint64, s *shuffle) {
	if machine.HasAVX512 {
		orShuffledAVX512(dst, src, s)
	} else {
		orShuffledPortable(dst, src, s)
	}
}

func settle(frontier, seen, table []uint64, mark uint64) bool {
	if machine.HasAVX512 && len(frontier) >= blockWords {
		return settleAVX512(frontier, seen, table, mark)
	}
	return settlePortable(frontier, seen, table, mark)
}
