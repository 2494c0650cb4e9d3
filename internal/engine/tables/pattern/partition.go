package pattern

import (
	"math/bits"
	"slices"

	"github.com/slide/slide/puzzle"
)

// A Partition divides the tiles into patterns, each a set of goal cells, largest first.
type Partition []uint32

// Partitions chooses up to count partitions into patterns of so many tiles. Tiles that lie close together in the goal get in each
// other's way the most, so each choice is the one that joins the most neighbours, counting less for
// pairs that earlier choices have joined. Mirror images follow their originals: they need no more tables.
func Partitions(shape *puzzle.Shape, blank, tiles, count int) (chosen []Partition) {
	candidates := bandPartitions(shape, blank, tiles)
	for len(chosen) < count && len(candidates) > 0 {
		best, bestScore := candidates[0], 0
		for _, c := range candidates {
			if score := c.score(shape, blank, chosen); score > bestScore {
				best, bestScore = c, score
			}
		}
		for _, symmetry := range shape.Symmetries() {
			image := best.turned(symmetry)
			if symmetry[blank] == blank && !slices.ContainsFunc(chosen, image.equal) {
				chosen = append(chosen, image)
			}
		}
		candidates = slices.DeleteFunc(candidates, func(c Partition) bool { return slices.ContainsFunc(chosen, c.equal) })
	}
	return chosen[:min(len(chosen), count)]
}

// bandPartitions returns the partitions made by snaking through the board in bands one to three cells thick,
// from each corner in each direction, and starting a new pattern whenever one is full.
func bandPartitions(shape *puzzle.Shape, blank, tiles int) (all []Partition) {
	width, height := shape.Size()
	for _, across := range []bool{true, false} {
		length, breadth := width, height
		if !across {
			length, breadth = height, width
		}
		for thickness := 1; thickness <= min(3, breadth); thickness++ {
			var order []int
			for band := 0; band < breadth; band += thickness {
				for along := range length {
					if band/thickness%2 == 1 {
						along = length - 1 - along
					}
					for depth := band; depth < min(band+thickness, breadth); depth++ {
						x, y := along, depth
						if !across {
							x, y = y, x
						}
						order = append(order, shape.Cells()-1-(y*width+x))
					}
				}
			}
			for _, symmetry := range shape.Symmetries()[:4] {
				all = append(all, chop(order, symmetry, blank, tiles))
			}
		}
	}
	return all
}

func chop(order, symmetry []int, blank, tiles int) Partition {
	c := Partition{0}
	for _, cell := range order {
		if symmetry[cell] == blank {
			continue
		}
		if bits.OnesCount32(c[len(c)-1]) == tiles {
			c = append(c, 0)
		}
		c[len(c)-1] |= 1 << symmetry[cell]
	}
	return c
}

func (c Partition) score(shape *puzzle.Shape, blank int, chosen []Partition) (score int) {
	// The last move takes a tile out of the blank's cell, which a table sees only if it has all the candidates.
	// Away from a corner, gathering them all takes odd patterns that no other goal shares.
	if len(shape.Neighbors(blank)) <= 2 && c.joins(adjacency(shape)[blank]) {
		score += 5 << 12
	}
	for cell := range shape.Cells() {
		for _, next := range shape.Neighbors(cell) {
			if pair := uint32(1)<<cell | 1<<next; c.joins(pair) {
				worth := 1 << 12
				for _, earlier := range chosen {
					if earlier.joins(pair) {
						worth = worth * 3 / 4
					}
				}
				score += worth
			}
		}
	}
	return score
}

func (c Partition) joins(pair uint32) bool {
	return slices.ContainsFunc(c, func(tiles uint32) bool { return tiles&pair == pair })
}

func (c Partition) turned(symmetry []int) Partition {
	image := make(Partition, len(c))
	for i, tiles := range c {
		image[i] = Symmetry(tiles, symmetry)
	}
	return image
}

func (c Partition) equal(other Partition) bool {
	return !slices.ContainsFunc(c, func(tiles uint32) bool { return !slices.Contains(other, tiles) })
}
