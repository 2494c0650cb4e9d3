package pattern

import (
	"slices"
	"sync"
)

// An order is numbered by a digit for each slot: how many earlier slots hold a later tile. The goal's
// order is 0. The weights are the factorials, rounded up so that the 120 orders of slots 0 to 4 fill
// a chunk of two words, and the 720 of slots 0 to 5 a block of twelve. Moving a tile among slots 0 to
// 5 then permutes the bits within each block, and among slots 5 to 7 it permutes whole chunks.
const (
	chunkWords = 2
	blockWords = 12
	blockBits  = 64 * blockWords
	pivotSlot  = 5
)

var (
	// slotWeights has room for the slot that the assembly gives an absent tile.
	slotWeights = [16]uint32{0, 1, 2, 6, 24, 128, blockBits, 7 * blockBits}
	orderWords  = [MaxTiles + 1]int{2, 2, 2, 2, 2, chunkWords, blockWords, 7 * blockWords, 56 * blockWords}
)

// swapped returns the order after the tiles in slot and slot+1 change places.
func swapped(order, slot int) int {
	low, high := digit(order, slot), digit(order, slot+1)
	newLow, newHigh := high, low+1
	if high > low { // the tile in the lower slot is the later one
		newLow, newHigh = high-1, low
	}
	return order + (newLow-low)*int(slotWeights[slot]) + (newHigh-high)*int(slotWeights[slot+1])
}

func digit(order, slot int) int {
	rest := uint32(order)
	for above := MaxTiles - 1; above > slot; above-- {
		rest %= slotWeights[above]
	}
	return int(rest / max(1, slotWeights[slot]))
}

// A shuffle says where each bit of a block goes when a tile changes slot, in two forms.
type shuffle struct {
	// For the vector code, the byte and the bit that each bit comes from.
	gather [blockWords]struct{ byte, bit [64]uint8 }
	target [blockBits]uint16
}

// slotMoves holds what becomes of the orders when the tile in one slot moves to another.
type slotMoves struct {
	bits   [pivotSlot + 1][pivotSlot + 1]*shuffle
	chunks [MaxTiles][MaxTiles][]uint16 // the target of each chunk
}

var moves = sync.OnceValue(func() *slotMoves {
	var m slotMoves
	for from := range MaxTiles {
		for _, step := range []int{-1, 1} {
			m.addRun(from, step)
		}
	}
	return &m
})

// addRun fills in the moves from one slot to all the slots on one side, a swap at a time.
func (m *slotMoves) addRun(from, step int) {
	var inBlock, chunks []int // the first order of each chunk stands for all of them
	for order := 0; order < blockBits && from <= pivotSlot; order++ {
		if order%128 < 120 {
			inBlock = append(inBlock, order)
		}
	}
	for order := 0; order < 64*orderWords[MaxTiles] && from >= pivotSlot; order += 128 {
		chunks = append(chunks, order)
	}
	sources := slices.Clone(inBlock)
	for to := from + step; 0 <= to && to < MaxTiles; to += step {
		slot := min(to, to-step)
		switch {
		case max(from, to) <= pivotSlot:
			s := new(shuffle)
			for i, source := range sources {
				target := swapped(inBlock[i], slot)
				inBlock[i], s.target[source] = target, uint16(target)
				s.gather[target/64].byte[target%64] = uint8(source / 8)
				s.gather[target/64].bit[target%64] = 1 << (source % 8)
			}
			m.bits[from][to] = s
		case min(from, to) >= pivotSlot:
			for i := range chunks {
				chunks[i] = swapped(chunks[i], slot)
				m.chunks[from][to] = append(m.chunks[from][to], uint16(chunks[i]/128))
			}
		}
	}
}

// or adds to dst the orders of src, each with the tile in slot from moved to slot to.
// A move past the pivot slot takes two steps, by way of scratch.
func (m *slotMoves) or(dst, src, scratch []uint64, from, to int) {
	switch {
	case from == to:
		orWords(dst, src)
	case max(from, to) <= pivotSlot:
		orShuffled(dst, src, m.bits[from][to])
	case min(from, to) >= pivotSlot:
		for chunk, target := range m.chunks[from][to][:len(src)/chunkWords] {
			d, s := (*[chunkWords]uint64)(dst[chunkWords*target:]), (*[chunkWords]uint64)(src[chunkWords*chunk:])
			d[0] |= s[0]
			d[1] |= s[1]
		}
	default:
		clear(scratch)
		m.or(scratch, src, nil, from, pivotSlot)
		m.or(dst, scratch, nil, pivotSlot, to)
	}
}
