// Package states stores millions of boards compactly, each with a value, and finds them again.
// The garbage collector has nothing to scan in it, provided that the values hold no pointers.
package states

import (
	"math/bits"
	"slices"
	"unsafe"

	"github.com/slide/slide/internal/machine"
	"github.com/slide/slide/puzzle"
)

// An ID names an entry of a store. Entries are numbered from 0 as they are added.
type ID int32

// None is the ID of no entry.
const None ID = -1

// A Key is a packed board: a word for a 4x4.
type Key []uint64

// A Store is a list of boards, in which one board may stand several times, and an index that knows at
// most one entry for each board. It grows by chunks, so nothing is ever copied but the index.
type Store[V any] struct {
	cells, tileBits, words int
	chunkBits              int
	keys                   [][]uint64
	values                 [][]V
	count                  int
	scratch                Key

	// A slot holds the top half of a hash and then ID+1. Its place follows from the hash's top bits.
	slots   []uint64
	indexed int
}

// New returns an empty store for boards of a shape.
func New[V any](shape *puzzle.Shape) *Store[V] {
	s := &Store[V]{cells: shape.Cells(), tileBits: bits.Len(uint(shape.Cells() - 1)), slots: make([]uint64, 1024)}
	perWord := 64 / s.tileBits
	s.words = (s.cells + perWord - 1) / perWord
	s.chunkBits = max(2, 11-bits.Len(uint(s.words)))
	s.scratch = make(Key, s.words)
	return s
}

// Pack returns the key of a board. It is valid until the next call.
func (s *Store[V]) Pack(board puzzle.Board) Key {
	cell := 0
	for i := range s.scratch {
		var word uint64
		for shift := 0; shift+s.tileBits <= 64 && cell < s.cells; shift, cell = shift+s.tileBits, cell+1 {
			word |= uint64(board.Tile(cell)) << (shift & 63)
		}
		s.scratch[i] = word
	}
	return s.scratch
}

// Load sets the cursor to the board of an entry.
func (s *Store[V]) Load(id ID, cursor *puzzle.Cursor) {
	cell, mask := 0, uint64(1)<<s.tileBits-1
	for _, word := range s.key(id) {
		for shift := 0; shift+s.tileBits <= 64 && cell < s.cells; shift, cell = shift+s.tileBits, cell+1 {
			cursor.Put(cell, int(word>>(shift&63)&mask))
		}
	}
}

func (s *Store[V]) place(id ID) (chunk, offset int) {
	return int(id) >> (s.chunkBits & 31), int(id) & (1<<(s.chunkBits&31) - 1)
}

func (s *Store[V]) key(id ID) Key {
	chunk, offset := s.place(id)
	return s.keys[chunk][offset*s.words:][:s.words]
}

// Value returns the value of an entry, to read or change.
func (s *Store[V]) Value(id ID) *V {
	chunk, offset := s.place(id)
	return &s.values[chunk][offset]
}

// Len returns the number of entries.
func (s *Store[V]) Len() int { return s.count }

// Add appends an entry, without indexing it.
func (s *Store[V]) Add(key Key, value V) ID {
	id := ID(s.count)
	if chunk, _ := s.place(id); chunk == len(s.keys) {
		s.keys = append(s.keys, make([]uint64, s.words<<s.chunkBits))
		s.values = append(s.values, make([]V, 1<<s.chunkBits))
	}
	s.count++
	copy(s.key(id), key)
	*s.Value(id) = value
	return id
}

// Find returns the indexed entry for a board, or None.
func (s *Store[V]) Find(key Key) ID {
	slot, _ := s.slot(key)
	return ID(uint32(*slot)) - 1
}

// Index makes an entry the one that Find returns for its board.
func (s *Store[V]) Index(id ID) {
	slot, tag := s.slot(s.key(id))
	if *slot == 0 {
		s.indexed++
	}
	if *slot = tag | uint64(id+1); s.indexed > len(s.slots)/4*3 {
		old := s.slots
		s.slots = machine.Words(2 * len(old))
		for _, moved := range old {
			if moved != 0 {
				i := s.home(moved)
				for s.slots[i] != 0 {
					i = (i + 1) & (len(s.slots) - 1)
				}
				s.slots[i] = moved
			}
		}
	}
}

func (s *Store[V]) home(slot uint64) int { return int(slot >> 32 * uint64(len(s.slots)) >> 32) }

// slot returns the slot that holds the key, or else the empty one where it would go.
func (s *Store[V]) slot(key Key) (slot *uint64, tag uint64) {
	for _, word := range key {
		high, low := bits.Mul64(tag^word, 0x9e3779b97f4a7c15)
		tag = (high ^ low) * 0xbf58476d1ce4e5b9
	}
	tag = tag >> 32 << 32
	for i := s.home(tag); ; i = (i + 1) & (len(s.slots) - 1) {
		if held := s.slots[i]; held == 0 || held>>32 == tag>>32 && slices.Equal(key, s.key(ID(uint32(held))-1)) {
			return &s.slots[i], tag
		}
	}
}

// Bytes returns the memory that the store takes, counting the larger index if it is about to make one.
func (s *Store[V]) Bytes() int64 {
	var value V
	index := int64(8 * len(s.slots))
	if s.indexed > len(s.slots)/128*95 {
		index *= 3
	}
	return index + int64(len(s.keys)<<s.chunkBits)*int64(8*s.words+int(unsafe.Sizeof(value)))
}
