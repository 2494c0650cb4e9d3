package states

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/slide/slide/puzzle"
)

// A Key is a packed board: a word for a 4x4.
type Key []uint64

// A Packer makes the keys of boards that have the same shape and labels. It is not safe for concurrent use.
type Packer struct {
	fields   []field // by cell
	tileMask uint64
	words    int
	scratch  Key
	alike    *alike // nil unless tiles look alike
}

// alike numbers the labels of a board in order, so that boards that look the same have one key.
type alike struct {
	labelOf []uint64 // by tile
	tiles   [][]int  // by label
	used    []int    // by label, while a key is unpacked
}

func newAlike(board puzzle.Board) *alike {
	a := &alike{labelOf: make([]uint64, board.Shape().Cells()), tiles: board.LookAlikes()}
	slices.SortFunc(a.tiles[1:], func(x, y []int) int { return cmp.Compare(board.Label(x[0]), board.Label(y[0])) })
	a.used = make([]int, len(a.tiles))
	for label, tiles := range a.tiles {
		for _, tile := range tiles {
			a.labelOf[tile] = uint64(label)
		}
	}
	return a
}

// A field is where a cell's tile lies in a key.
type field struct{ word, shift uint16 }

// NewPacker returns a packer for boards like the given one. It gives each cell as few bits as their labels need.
func NewPacker(like puzzle.Board) (p Packer) {
	labels := like.Shape().Cells()
	if like.IsPattern() {
		p.alike = newAlike(like)
		labels = len(p.alike.tiles)
	}
	tileBits, fields := bits.Len(uint(labels-1)), make([]field, like.Shape().Cells())
	for cell := range fields {
		fields[cell] = field{uint16(cell / (64 / tileBits)), uint16(cell % (64 / tileBits) * tileBits)}
	}
	words := int(fields[len(fields)-1].word) + 1
	return Packer{fields: fields, tileMask: 1<<tileBits - 1, words: words, scratch: make(Key, words), alike: p.alike}
}

// Pack returns the key of a board. It is valid until the next call.
func (p *Packer) Pack(board puzzle.Board) Key {
	clear(p.scratch)
	if p.alike != nil {
		for cell, f := range p.fields {
			p.scratch[f.word] |= p.alike.labelOf[board.Tile(cell)] << (f.shift & 63)
		}
		return p.scratch
	}
	for cell, f := range p.fields {
		p.scratch[f.word] |= uint64(board.Tile(cell)) << (f.shift & 63)
	}
	return p.scratch
}

// Unpack sets the cursor to the board of a key.
func (p *Packer) Unpack(key Key, cursor *puzzle.Cursor) {
	if a := p.alike; a != nil {
		clear(a.used)
		for cell, f := range p.fields {
			label := key[f.word] >> (f.shift & 63) & p.tileMask
			cursor.Put(cell, a.tiles[label][a.used[label]])
			a.used[label]++
		}
		return
	}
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
