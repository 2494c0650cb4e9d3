// Package tables is the one store of tables, in memory and on disk. Whatever is asked for is loaded or built
// once, and then shared, within a budget.
package tables

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/slide/slide/internal/engine/tables/pattern"
	"github.com/slide/slide/internal/engine/tables/tablecache"
)

// A Store keeps each item in memory once, fetching it from the cache or building it on first use.
type Store struct {
	cache   *tablecache.Cache
	jobs    int
	budget  int64
	room    atomic.Int64 // what is left of the memory budget
	words   sync.Map     // by Item
	layouts sync.Map     // by layoutKey
	spare   spare
	large   chan struct{} // held while fetching an item that is worth storing
}

// A BuildProgress hears how far the build of a table has got.
type BuildProgress func(table string, done float64)

// NewStore returns a store that builds on so many cores, and holds at most so many bytes.
func NewStore(cache *tablecache.Cache, jobs int, memory int64) *Store {
	s := &Store{cache: cache, jobs: jobs, budget: memory, large: make(chan struct{}, 1)}
	s.room.Store(memory)
	return s
}

// Cache returns the store's folder.
func (s *Store) Cache() *tablecache.Cache { return s.cache }

// Jobs returns the cores that a build may use.
func (s *Store) Jobs() int { return s.jobs }

// Room returns what is left of the budget.
func (s *Store) Room() int64 { return s.room.Load() }

// Held returns the bytes of the items in memory.
func (s *Store) Held() int64 { return s.budget - s.Room() }

type layoutKey struct{ width, height, tiles int }

func (s *Store) layout(key pattern.Key) *pattern.Layout {
	once, _ := s.layouts.LoadOrStore(layoutKey{key.Width, key.Height, key.Size()}, sync.OnceValue(func() *pattern.Layout {
		return pattern.NewLayout(shapeOf(key.Width, key.Height), key.Size())
	}))
	return once.(func() *pattern.Layout)()
}

// Cost returns the nodes that it would take to get the items, and whether they fit in memory.
func (s *Store) Cost(items []Item) (nodes int64, fits bool) {
	var bytes, scratch int64
	for _, it := range items {
		if _, ok := s.words.Load(it); ok {
			continue
		}
		e := it.Estimate()
		bytes += e.Bytes
		if e.WorthStoring() && s.cache.Has(it.Name()) {
			nodes += e.LoadNodes
		} else {
			nodes += e.BuildNodes
			scratch = max(scratch, e.BuildBytes-e.Bytes)
		}
	}
	return nodes, bytes+scratch <= s.room.Load() || bytes+scratch <= s.room.Load()+s.spare.bytesBut(items)
}

// Builder returns what builds an item afresh.
func (s *Store) Builder(it Item, progress BuildProgress) tablecache.Builder {
	return func(ctx context.Context) ([]uint64, error) {
		return it.Build(ctx, s, func(done float64) {
			if progress != nil {
				progress(it.Name(), done)
			}
		})
	}
}

// Get returns the words of an item, which stay in memory from then on, unless it is spare.
func (s *Store) Get(ctx context.Context, it Item, progress BuildProgress) ([]uint64, error) {
	if words, ok := s.words.Load(it); ok {
		return words.([]uint64), nil
	}
	fetch := s.Builder(it, progress)
	if it.Estimate().WorthStoring() {
		select {
		case s.large <- struct{}{}:
			defer func() { <-s.large }()
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
		fetch = func(ctx context.Context) ([]uint64, error) {
			return s.cache.Get(ctx, it.Name(), s.Builder(it, progress))
		}
	}
	if words, ok := s.words.Load(it); ok {
		return words.([]uint64), nil
	}
	s.makeRoom(it)
	words, err := fetch(ctx)
	if err != nil {
		return nil, err
	}
	if held, ok := s.words.LoadOrStore(it, words); ok {
		return held.([]uint64), nil
	}
	s.room.Add(-8 * int64(cap(words)))
	s.spare.add(it, 8*int64(cap(words)))
	return words, nil
}
