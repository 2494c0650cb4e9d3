package pattern

import "math/bits"

// The builder's three inner loops, in portable form. Each has a twin in assembly.

func orWordsPortable(dst, src []uint64) {
	for i, word := range src[:len(dst)] {
		dst[i] |= word
	}
}

// orShuffledPortable adds to each block of dst the shuffled bits of the same block of src.
func orShuffledPortable(dst, src []uint64, s *shuffle) {
	for i, word := range src {
		if word == 0 {
			continue
		}
		block, targets := dst[i-i%blockWords:], (*[64]uint16)(s.target[i%blockWords*64:])
		for ; word != 0; word &= word - 1 {
			target := targets[bits.TrailingZeros64(word)&63]
			block[target/64] |= 1 << (target % 64)
		}
	}
}

// settlePortable cuts frontier down to the orders not yet seen, and adds those to seen and, where
// mark has ones, to table. It reports whether there are any.
func settlePortable(frontier, seen, table []uint64, mark uint64) bool {
	var found uint64
	for i := range frontier {
		fresh := frontier[i] &^ seen[i]
		frontier[i] = fresh
		seen[i] |= fresh
		table[i] |= fresh & mark
		found |= fresh
	}
	return found != 0
}
