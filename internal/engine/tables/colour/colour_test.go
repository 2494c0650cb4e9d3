package colour

import (
	"slices"
	"strings"
	"testing"

	"github.com/slide/slide/internal/truth"
)

// A coloured board's distance is one more than that of its nearer track.
func TestTablesAgreeWithBreadthFirstSearch(t *testing.T) {
	for _, key := range []Key{{3, 3, "001x12223"}, {2, 5, "0011x01122"}, {4, 4, "00100x0000002000"}, {2, 2, "01x2"}} {
		words := truth.Must(Build(t.Context(), key, 1, func(float64) {}))
		if !slices.Equal(words, truth.Must(Build(t.Context(), key, 3, func(float64) {}))) {
			t.Errorf("%v depends on the number of jobs", key)
		}
		table, distances := NewTable(key, words), map[string]int{key.Goal: 0}
		for queue := []string{key.Goal}; len(queue) > 0; queue = queue[1:] {
			board, blank := queue[0], strings.Index(queue[0], blankMark)
			got := 1 + min(table.distance(key.trackOf(board, rows)), table.distance(key.trackOf(board, columns)))
			if got != max(1, distances[board]) {
				t.Fatalf("%v: %s is at %d, want %d", key, board, got, distances[board])
			}
			for _, way := range [][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
				next, from := []byte(board), blank
				for x, y := blank%key.Width+way[0], blank/key.Width+way[1]; min(x, y) >= 0 && x < key.Width && y < key.Height; x, y = x+way[0], y+way[1] {
					to := y*key.Width + x
					next[from], next[to], from = next[to], next[from], to
					if _, seen := distances[string(next)]; !seen {
						distances[string(next)], queue = distances[board]+1, append(queue, string(next))
					}
				}
			}
		}
	}
}

func TestParseKey(t *testing.T) {
	for name, want := range map[string]bool{
		"2x2-multi-x012": true, "1x3-multi-0x0": true,
		"2x2-multi-0123": false, "2x2-multi-x0x1": false, "2x2-multi-x014": false, "2x3-multi-x012": false,
		"0x4-multi-x012": false, "-2x-2-multi-x012": false, "1x17-multi-x0000000000000000": false, "2x2-rules-4": false,
	} {
		if _, ok := ParseKey(name); ok != want {
			t.Errorf("%s: accepted is %v", name, ok)
		}
	}
}
