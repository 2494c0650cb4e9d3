package tables

import (
	"strings"
	"testing"

	"github.com/slide/slide/internal/engine/tables/tablecache"
	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/puzzle"
)

func TestPatternsDoNotFillTheStore(t *testing.T) {
	const budget = 500_000
	s := NewStore(tablecache.New("", 1, nil), 1, budget)
	for cell := range 14 {
		for gap := range 14 - cell {
			goal := strings.Repeat("y", cell) + "a" + strings.Repeat("y", gap) + "bc" + strings.Repeat("y", 13-cell-gap)
			key := AbstractionKey{Width: 4, Height: 4, Metric: puzzle.SingleTile, Goal: goal, Tiles: "abc"}
			if _, fits := s.Cost([]Item{key}); !fits {
				t.Fatalf("%v does not fit beside %d bytes", key, s.Held())
			}
			if truth.Must(s.Get(t.Context(), key, nil)); s.Held() > budget {
				t.Fatalf("the store holds %d bytes", s.Held())
			}
		}
	}
}
