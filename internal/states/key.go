package states

import (
	"math/bits"

	"github.com/slide/slide/puzzle"
)

// A Key is a packed board: a word for a 4x4.
type Key []uint64

// A Packer makes the keys of one shape's boards. It is not safe for concurrent use.
type Packer struct {
	fields   []field // by cell
	tileMask uint64
	words    int
	scratch  Key
}

// A field is where a cell's tile lies in a key.
type field struct{ word, shift uint16 }

// NewPacker returns a packer that gives each cell as few bits as its tiles need.
func NewPacker(shape *puzzle.Shape) Packer {
	tileBits, fields := bits.Len(uint(shape.Cells()-1)), make([]field, shape.Cells())
	for cell := range fields {
		fields[cell] = field{uint16(cell / (64 / tileBits)), uint16(cell % (64 / tileBits) * tileBits)}
	}
	words := int(fields[len(fields)-1].word) + 1
	return Packer{fields: fields, tileMask: 1<<tileBits - 1, words: words, scratch: make(Key, words)}
}

// Pack returns the key of a board. It is valid until the next call.
func (p *Packer) Pack(board puzzle.Board) Key {
	clear(p.scratch)
	for cell, f := range p.fields {
		p.scratch[f.word] |= uint64(board.Tile(cell)) << (f.shift & 63)
	}
	return p.scratch
}

// Unpack sets the cursor to the board of a key.
func (p *Packer) Unpack(key Key, cursor *puzzle.Cursor) {
	for cell, f := range p.fields {
		cursor.Put(cell, int(key[f.word]>>(f.shift&63)&p.tileMask))
	}
}

// slide makes a legal move in a key.
func (p *Packer) slide(key Key, move puzzle.Move) {
	from, to := p.fields[move.From], p.fields[move.To]
	tile := key[to.word] >> (to.shift & 63) & p.tileMask
	key[to.word] ^= tile << (to.shift & 63)
	key[from.word] ^= tile << (from.shift & 63)
}
