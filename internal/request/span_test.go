package request

import (
	"testing"
	"time"

	"github.com/slide/slide/internal/solve"
	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
)

func TestSpans(t *testing.T) {
	minute := new(Duration(time.Minute))
	for _, c := range []struct {
		side    int
		options Options
		want    solve.Span
	}{
		{3, Options{}, solve.Instant}, {4, Options{Optimal: true}, solve.Quick}, {5, Options{}, solve.Short},
		{4, Options{Algorithm: "bfs", NodeLimit: 1000}, solve.Short}, {5, Options{Optimal: true}, solve.Long},
		{3, Options{Algorithm: "ids"}, solve.Long}, {128, Options{Effort: minute, NodeLimit: 1000}, solve.Long},
	} {
		input := Input{Entry: notation.Entry{Board: truth.Goal(c.side, c.side, puzzle.Last)}}
		if got := truth.Must(New(c.options)).Span(input); got != c.want {
			t.Errorf("%dx%[1]d with %+v: span %d, want %d", c.side, c.options, got, c.want)
		}
	}
	for duplicates, want := range map[string]solve.Span{"": solve.Short, "none": solve.Long} {
		if got := truth.Must(NewComparison(Options{Duplicates: duplicates}, CompareOptions{})).Span(truth.Goal(3, 3, puzzle.Snail)); got != want {
			t.Errorf("the experiment with duplicates %q: span %d, want %d", duplicates, got, want)
		}
	}
}
