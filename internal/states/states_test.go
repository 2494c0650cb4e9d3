package states

import (
	"context"
	"testing"

	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/puzzle"
)

func TestEveryEntryIsFoundWhetherOrNotTheIndexGrew(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	const entries = 800_000 // a little over what 2^20 slots take
	for ctx, slots := range map[context.Context]int{t.Context(): 1 << 21, ended: 1 << 20} {
		s := New[int](ctx, truth.Must(puzzle.Rectangle(4, 4)))
		for i := range entries {
			s.Index(s.Add(Key{uint64(i)}, i))
		}
		for i := 0; i < entries; i += 7 {
			if id := s.Find(Key{uint64(i)}); id != ID(i) || *s.Value(id) != i {
				t.Fatalf("entry %d was found as %d", i, id)
			}
		}
		if s.Find(Key{entries}) != None || len(s.slots) != slots {
			t.Errorf("%d slots, want %d; or a key that was never added was found", len(s.slots), slots)
		}
	}
}
