// Package states packs boards into words (key.go), stores millions of them, each with a value, and finds
// them again. The garbage collector has nothing to scan in a store, provided that the values hold no pointers.
// A [Sweep] lists the boards at each distance from a goal.
package states

import (
	"cmp"
	"context"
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

// A Store is a list of boards, in which one board may stand several times, and an index that knows at
// most one entry for each board. It grows by chunks, so nothing is ever copied but the index.
type Store[V any] struct {
	Packer
	ctx       context.Context
	chunkBits int
	keys      [][]uint64
	values    [][]V
	count     int

	// A slot holds ID+1, which is less than the number of slots. Its spare high bits hold bits of the
	// hash, so that most keys that differ need not be fetched.
	slots []uint32
}

// New returns an empty store for boards like the given one. Once ctx has ended a large index stops growing, which
// takes seconds, so the caller must soon stop adding to it.
func New[V any](ctx context.Context, like puzzle.Board) *Store[V] {
	s := &Store[V]{Packer: NewPacker(like), ctx: ctx, slots: make([]uint32, 2048)}
	s.chunkBits = max(2, 11-bits.Len(uint(s.words)))
	return s
}

// After returns the key of an entry's board after a legal move. It is valid until the next call, or Pack.
func (s *Store[V]) After(id ID, move puzzle.Move) Key {
	key := s.scratch
	for i, word := range s.key(id) {
		key[i] = word
	}
	s.slide(key, move)
	return key
}

// Load sets the cursor to the board of an entry. A search looks for the board's neighbours next, and
// would wait for a cache miss on each in turn, so Load starts to fetch all of their slots.
func (s *Store[V]) Load(id ID, cursor *puzzle.Cursor) {
	s.Unpack(s.key(id), cursor)
	if board := cursor.Board(); len(s.slots) > 1<<16 {
		for _, to := range board.Shape().Neighbors(board.Blank()) {
			h := hash(s.After(id, puzzle.Move{From: board.Blank(), To: to}))
			machine.Prefetch(&s.slots[int(h>>32)&(len(s.slots)-1)])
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

// reset empties the store, and keeps its memory.
func (s *Store[V]) reset() {
	s.count = 0
	clear(s.slots)
}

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
func (s *Store[V]) Find(key Key) ID { return s.find(key, hash(key)) }

func (s *Store[V]) find(key Key, h uint64) ID {
	slot, _ := s.slot(key, h)
	return s.entryIn(*slot)
}

func (s *Store[V]) entryIn(slot uint32) ID { return ID(slot&uint32(len(s.slots)-1)) - 1 }

// Index makes an entry the one that Find returns for its board.
func (s *Store[V]) Index(id ID) {
	s.makeRoom(s.count)
	key := s.key(id)
	slot, tag := s.slot(key, hash(key))
	*slot = tag | uint32(id+1)
}

// A Place is where the index has a board, or would put it.
type Place struct {
	slot *uint32
	tag  uint32
}

// Locate is Find for a board that may be added next. Its place holds until the index next changes.
func (s *Store[V]) Locate(key Key) (ID, Place) {
	s.makeRoom(s.count + 1)
	slot, tag := s.slot(key, hash(key))
	return s.entryIn(*slot), Place{slot, tag}
}

// IndexAt is Index, given the place of the entry's board.
func (s *Store[V]) IndexAt(id ID, p Place) { *p.slot = p.tag | uint32(id+1) }

// Compare orders two entries by their tiles in cell order, and then by age.
func (s *Store[V]) Compare(a, b ID) int {
	other := s.key(b)
	for i, word := range s.key(a) {
		if differ := word ^ other[i]; differ != 0 {
			tileBits := bits.Len64(s.tileMask)
			shift := bits.TrailingZeros64(differ) / tileBits * tileBits
			return cmp.Compare(word>>shift&s.tileMask, other[i]>>shift&s.tileMask)
		}
	}
	return cmp.Compare(a, b)
}

// Insert adds and indexes an entry, unless the board has one. It reports whether it did.
func (s *Store[V]) Insert(key Key, value V) bool {
	earlier, place := s.Locate(key)
	if earlier == None {
		s.IndexAt(s.Add(key, value), place)
	}
	return earlier == None
}

func (s *Store[V]) makeRoom(entries int) {
	for entries > len(s.slots)/4*3 && !s.maySkipGrowth() {
		s.grow()
	}
}

// maySkipGrowth reports whether the index may stay as it is. A large one has room for far more entries than
// a search adds before it sees that its context has ended.
func (s *Store[V]) maySkipGrowth() bool {
	return len(s.slots) >= 1<<20 && s.count < len(s.slots)/8*7 && s.ctx.Err() != nil
}

// grow doubles the index. Going by ID reads the keys in order, and leaves only the writes to miss the cache.
func (s *Store[V]) grow() {
	indexed := make([]uint64, s.count/64+2)
	for i, slot := range s.slots {
		if i%(1<<16) == 0 && s.maySkipGrowth() {
			return
		}
		id := uint32(s.entryIn(slot) + 1)
		indexed[id/64] |= 1 << (id % 64)
	}
	slots := machine.Make[uint32](2 * len(s.slots))
	mask := uint32(len(slots) - 1)
	var hashes [64]uint64
	for first := 0; first < s.count; first += len(hashes) {
		if first%(1<<16) == 0 && s.maySkipGrowth() {
			return
		}
		batch := hashes[:min(len(hashes), s.count-first)]
		for i := range batch {
			batch[i] = hash(s.key(ID(first + i)))
			machine.Prefetch(&slots[uint32(batch[i]>>32)&mask])
		}
		for i, h := range batch {
			if id := uint32(first + i + 1); indexed[id/64]>>(id%64)&1 != 0 {
				at := uint32(h>>32) & mask
				for slots[at] != 0 {
					at = (at + 1) & mask
				}
				slots[at] = uint32(h)&^mask | id
			}
		}
	}
	s.slots = slots
}

func hash(key Key) (h uint64) {
	for _, word := range key {
		high, low := bits.Mul64(h^word, 0x9e3779b97f4a7c15)
		h = (high ^ low) * 0xbf58476d1ce4e5b9
	}
	return h
}

// slot returns the slot that holds the key, whose hash is h, or else the empty one where it would go.
func (s *Store[V]) slot(key Key, h uint64) (slot *uint32, tag uint32) {
	mask := uint32(len(s.slots) - 1)
	tag = uint32(h) &^ mask
	for at := uint32(h>>32) & mask; ; at = (at + 1) & mask {
		if held := s.slots[at]; held == 0 || held&^mask == tag && slices.Equal(key, s.key(s.entryIn(held))) {
			return &s.slots[at], tag
		}
	}
}

// Bytes returns the memory that the store takes, counting the larger index if it is about to make one.
func (s *Store[V]) Bytes() int64 {
	var value V
	index := int64(4 * len(s.slots))
	if full := len(s.slots) / 4 * 3; full-full/64 < s.count && s.count <= full {
		index *= 3
	}
	return index + int64(len(s.keys)<<s.chunkBits)*int64(8*s.words+int(unsafe.Sizeof(value)))
}
