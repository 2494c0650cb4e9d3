package request

import (
	"slices"
	"strings"
	"testing"

	"github.com/slide/slide/internal/truth"
)

func TestCompareContenders(t *testing.T) {
	list := strings.Fields
	for want, options := range map[string]CompareOptions{
		"ids,astar misplaced,astar manhattan":           {},
		"astar misplaced,astar manhattan,astar program": {Own: true},
		"best similarity":                               {Heuristics: list("similarity")},
		"astar pattern,best similarity":                 {Heuristics: list("similarity pattern")},
		"bfs,greedy manhattan":                          {Algorithms: list("bfs greedy BFS")},
		"ids,astar misplaced w=1,astar misplaced w=2.5": {Algorithms: list("ids astar"), Heuristics: list("misplaced"), Weights: []float64{1, 2.5, 1}},
	} {
		var got []string
		for _, contender := range truth.Must(NewComparison(Options{}, options)).contenders {
			got = append(got, contender.Name)
		}
		if strings.Join(got, ",") != want {
			t.Errorf("got %q, want %s", got, want)
		}
	}
	for _, options := range []CompareOptions{
		{Algorithms: list("auto")}, {Algorithms: list("magic")}, {Heuristics: list("program")},
		{Algorithms: list("bfs"), Heuristics: list("manhattan")}, {Algorithms: list("bfs"), Own: true},
		{Algorithms: list("bfs"), Weights: []float64{2}}, {Weights: []float64{0}},
		{Count: -1},
		{Distances: "0"}, {Distances: "4-2"}, {Distances: "2-8:0"}, {Distances: "2,"}, {Distances: "1-99999999999999999999"},
	} {
		if _, err := NewComparison(Options{}, options); err == nil {
			t.Errorf("%+v was accepted", options)
		}
	}
}

func TestParseDistances(t *testing.T) {
	if got := truth.Must(parseDistances("20, 3-5,4-13:4")); !slices.Equal(got, []int{3, 4, 5, 8, 12, 20}) {
		t.Errorf("got %v", got)
	}
}

func TestComparisonChecksSharedOptions(t *testing.T) {
	for _, shared := range []Options{{Order: "UU"}, {Duplicates: "some"}, {NodeLimit: -1}} {
		if _, err := NewComparison(shared, CompareOptions{}); err == nil {
			t.Errorf("%+v is accepted", shared)
		}
	}
}
