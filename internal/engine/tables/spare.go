package tables

import (
	"slices"
	"sync"
)

// maxSpareBytes is the most that spare items take, however large the budget.
const maxSpareBytes = 1 << 30

// spare lists the items in memory that give way to others, oldest first. They are the tables of patterns: there
// is no end of those, so they would come to fill any budget. A search keeps the words that it has.
type spare struct {
	mu    sync.Mutex
	items []spareItem
	bytes int64
}

type spareItem struct {
	Item
	bytes int64
}

func (s *spare) add(it Item, bytes int64) {
	if _, ok := it.(AbstractionKey); ok {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.items, s.bytes = append(s.items, spareItem{it, bytes}), s.bytes+bytes
	}
}

// bytesBut returns what the spare items take, other than some.
func (s *spare) bytesBut(kept []Item) (bytes int64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, it := range s.items {
		if !slices.Contains(kept, it.Item) {
			bytes += it.bytes
		}
	}
	return bytes
}

// makeRoom drops spare items until one more item could be built.
func (s *Store) makeRoom(next Item) {
	s.spare.mu.Lock()
	defer s.spare.mu.Unlock()
	for need := next.Estimate().BuildBytes; len(s.spare.items) > 0 && (s.Room() < need || s.spare.bytes > maxSpareBytes); {
		oldest := s.spare.items[0]
		s.spare.items, s.spare.bytes = s.spare.items[1:], s.spare.bytes-oldest.bytes
		s.words.Delete(oldest.Item)
		s.room.Add(oldest.bytes)
	}
}
