package kernel

import "sync"

// A Chunk is a set of orders that differ only in the first five tiles. The last 8 bits are unused.
// It is made of five units of 24 bits, whose orders differ only in the first four.
type Chunk [2]uint64

// ChunkOrders is the number of orders in a Chunk.
const ChunkOrders = chunkTiles * unitBits

const (
	chunkBits  = 128
	chunkBytes = chunkBits / 8
	chunkTiles = 5
	unitBits   = 24
	unitTiles  = 4
)

// Chunks returns how many chunks hold all the orders of so many tiles.
func Chunks(tiles int) int { return (Orders(tiles) + ChunkOrders - 1) / ChunkOrders }

// A slotChange takes the tile in one slot to another. The tiles between them shift along.
type slotChange struct{ from, to int }

// peel follows a change through the digits of an order, from the last of so many tiles down to all but the
// first few. It is given those digits as one number, and returns that number after the change, and the change
// that is left among the first tiles.
func (c slotChange) peel(digits, tiles, first int) (after int, rest slotChange) {
	weight := factorials[tiles-1] / factorials[first]
	for tile := tiles - 1; tile >= first; tile-- {
		slot := tile - digits/weight
		switch {
		case slot == c.from:
			slot, c = c.to, slotChange{}
		case slot < min(c.from, c.to):
			c = slotChange{c.from - 1, c.to - 1}
		case c.from < slot && slot <= c.to:
			slot, c.to = slot-1, c.to-1
		case c.to <= slot && slot < c.from:
			slot, c.from = slot+1, c.from-1
		}
		after += (tile - slot) * weight
		digits, weight = digits%weight, weight/tile
	}
	return after, c
}

// A Move says what becomes of each order when a tile changes slot. Every chunk goes whole to another,
// some as they are and some with their bits shuffled. The nil Move changes nothing.
type Move struct {
	copied, shuffled []chunkMove
}

type chunkMove struct {
	shuffle        *shuffle
	source, target uint32 // offsets in bytes
}

// A shuffle says where the bits of a chunk go, in two forms.
type shuffle struct {
	// For the vector code, the byte and the bit that bit i of each byte comes from.
	bytes, bits [8][16]uint8
	// For the portable code, the first byte of the unit that each unit comes from, and what its bytes turn into.
	sources [chunkTiles]uint8
	units   [chunkTiles]*unitShuffle
}

type unitShuffle [unitBits / 8][256]uint32

// NewMove returns the move of the tile in one slot to another, in a pattern of so many tiles.
func NewMove(tiles, from, to int) *Move {
	if from == to {
		return nil
	}
	m := new(Move)
	for source := range Chunks(tiles) {
		target, rest := slotChange{from, to}.peel(source, tiles, chunkTiles)
		c := chunkMove{source: uint32(source * chunkBytes), target: uint32(target * chunkBytes)}
		if rest.from == rest.to {
			m.copied = append(m.copied, c)
		} else {
			c.shuffle = &shuffles()[rest.from][rest.to]
			m.shuffled = append(m.shuffled, c)
		}
	}
	return m
}

var shuffles = sync.OnceValue(func() *[chunkTiles][chunkTiles]shuffle {
	var units [unitTiles][unitTiles]unitShuffle
	for i := range unitTiles * unitTiles {
		c := slotChange{i / unitTiles, i % unitTiles}
		for order := range unitBits {
			target, _ := c.peel(order, unitTiles, 1)
			table, bit := &units[c.from][c.to][order/8], 1<<(order%8)
			for lower := range bit {
				table[bit|lower] = table[lower] | 1<<target
			}
		}
	}
	var all [chunkTiles][chunkTiles]shuffle
	for i := range chunkTiles * chunkTiles {
		c := slotChange{i / chunkTiles, i % chunkTiles}
		s := &all[c.from][c.to]
		for order := range chunkBits {
			target := order // the unused bits stay where they are
			if order < ChunkOrders {
				target, _ = c.peel(order, chunkTiles, 1)
			}
			s.bytes[target%8][target/8], s.bits[target%8][target/8] = uint8(order/8), 1<<(order%8)
		}
		for unit := range chunkTiles {
			target, rest := c.peel(unit, chunkTiles, unitTiles)
			s.sources[target], s.units[target] = uint8(unit*unitBits/8), &units[rest.from][rest.to]
		}
	}
	return &all
})
