package exact

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/slide/slide/internal/engine/tables/pattern"
	"github.com/slide/slide/internal/engine/tables/tablecache"
)

// A store keeps each item in memory once, fetching it from the cache or building it on first use.
type store struct {
	cache   *tablecache.Cache
	jobs    int
	room    atomic.Int64  // what is left of the memory budget
	words   sync.Map      // by item
	layouts sync.Map      // by layoutKey
	large   chan struct{} // held while fetching an item that is worth storing
}

type buildProgress func(table string, done float64)

func newStore(cache *tablecache.Cache, jobs int, memory int64) *store {
	s := &store{cache: cache, jobs: jobs, large: make(chan struct{}, 1)}
	s.room.Store(memory)
	return s
}

type layoutKey struct{ width, height, tiles int }

func (s *store) layout(key pattern.Key) *pattern.Layout {
	once, _ := s.layouts.LoadOrStore(layoutKey{key.Width, key.Height, key.Size()}, sync.OnceValue(func() *pattern.Layout {
		return pattern.NewLayout(shapeOf(key.Width, key.Height), key.Size())
	}))
	return once.(func() *pattern.Layout)()
}

// cost returns the nodes that it would take to get the items, and whether they fit in memory.
func (s *store) cost(items []item) (nodes int64, fits bool) {
	var bytes, scratch int64
	for _, it := range items {
		if _, ok := s.words.Load(it); ok {
			continue
		}
		e := it.estimate()
		bytes += e.bytes
		if e.worthStoring() && s.cache.Has(it.name()) {
			nodes += e.loadNodes
		} else {
			nodes += e.buildNodes
			scratch = max(scratch, e.buildBytes-e.bytes)
		}
	}
	return nodes, bytes+scratch <= s.room.Load()
}

func (s *store) builder(it item, progress buildProgress) tablecache.Builder {
	return func(ctx context.Context) ([]uint64, error) {
		return it.build(ctx, s, func(done float64) { progress(it.name(), done) })
	}
}

func (s *store) get(ctx context.Context, it item, progress buildProgress) ([]uint64, error) {
	fetch := s.builder(it, progress)
	if _, ok := s.words.Load(it); !ok && it.estimate().worthStoring() {
		select {
		case s.large <- struct{}{}:
			defer func() { <-s.large }()
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
		fetch = func(ctx context.Context) ([]uint64, error) {
			return s.cache.Get(ctx, it.name(), s.builder(it, progress))
		}
	}
	if words, ok := s.words.Load(it); ok {
		return words.([]uint64), nil
	}
	words, err := fetch(ctx)
	if err == nil {
		s.words.Store(it, words)
		s.room.Add(-8 * int64(cap(words)))
	}
	return words, err
}
