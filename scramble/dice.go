package scramble

import "math/rand/v2"

// dice turns raw random words into choices. It stands in for the methods of [rand.Rand], which are
// free to use their source differently from one Go release to the next.
type dice struct{ rand.Source }

// below returns each of 0 to n-1 equally often.
func (d dice) below(n int) int {
	size := uint64(n)
	for {
		if word := d.Uint64(); word >= -size%size { // the words left are a multiple of size
			return int(word % size)
		}
	}
}

func (d dice) pick(items []int) int { return items[d.below(len(items))] }

// draw moves a uniform choice among items[i:] to items[i]. Doing so for each i in turn is the shuffle
// of Fisher and Yates.
func draw[T any](d dice, items []T, i int) T {
	j := i + d.below(len(items)-i)
	items[i], items[j] = items[j], items[i]
	return items[i]
}
