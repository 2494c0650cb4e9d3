//go:build !amd64 || purego

package pattern

func (p *Partition) filter(b *Batch, count, gauge int) int { return p.filterPortable(b, count, gauge) }

func orWords(dst, src []uint64) { orWordsPortable(dst, src) }

func orShuffled(dst, src []uint64, s *shuffle) { orShuffledPortable(dst, src, s) }

func settle(frontier, seen, table []uint64, mark uint64) bool {
	return settlePortable(frontier, seen, table, mark)
}
