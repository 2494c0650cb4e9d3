package drawing

import (
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/search"
)

var last = truth.Goal(3, 3, puzzle.Last)

func record(t *testing.T, start, goal puzzle.Board, options search.Options) (*Tree, search.Result) {
	t.Helper()
	tree := new(Tree)
	options.Trace = func(e search.Event) { _ = tree.Add(e) } // Err keeps it
	return tree, truth.Must(search.Run(t.Context(), start, goal, options))
}

// eachAlgorithm leaves out any that cannot run on its defaults.
func eachAlgorithm(t *testing.T, test func(*testing.T, search.Options)) {
	for _, algorithm := range search.Algorithms() {
		if options := (search.Options{Algorithm: algorithm}); options.Check() == nil {
			t.Run(string(algorithm), func(t *testing.T) { test(t, options) })
		}
	}
}

func TestATreeShowsWhatTheSearchDid(t *testing.T) {
	start := truth.Board("1 5 2/4 0 3/7 8 6")
	eachAlgorithm(t, func(t *testing.T, options search.Options) {
		options.NodeLimit = 150
		tree, result := record(t, start, last, options)
		nodes := parse(t, tree.SVG(Caption{Goal: last, Informed: options.Algorithm.Informed()})).all("node")
		if want := int(result.Generated) + len(tree.panels); len(nodes) != want {
			t.Errorf("%d nodes are drawn, want %d", len(nodes), want)
		}
		if tree.expansions != int(result.Expanded) {
			t.Errorf("%d expansions are numbered, want %d", tree.expansions, result.Expanded)
		}
		var got, want []string
		for _, n := range nodes {
			if n.isOnPath() {
				got = append(got, n.all("board")[0].words())
			}
		}
		for i := 0; result.Found && i <= len(result.Moves); i++ {
			want = append(want, tilesOf(truth.Must(start.Apply(result.Moves[:i]...))))
		}
		slices.Sort(got)
		slices.Sort(want)
		if !slices.Equal(slices.Compact(got), slices.Compact(want)) {
			t.Errorf("the path shows %q, want %q", got, want)
		}
	})
}

// tilesOf returns the words of a board of the 8-puzzle.
func tilesOf(board puzzle.Board) string {
	return strings.NewReplacer("0 ", "", "0/", "", "/", " ").Replace(board.String() + " ")
}

func TestNodesCarryTheirOrderMoveAndValues(t *testing.T) {
	tree, _ := record(t, truth.Board("1 2 3/4 5 6/0 7 8"), last, search.Options{Algorithm: search.AStar})
	picture := parse(t, tree.SVG(Caption{Goal: last, Informed: true}))
	var got []string
	for _, n := range picture.all("node") {
		got = append(got, strings.TrimSpace(strings.Replace(n.words(), n.all("board")[0].words(), "", 1)))
	}
	want := []string{"1 g=0 h=2 f=2", "U g=1 h=3 f=4", "2 R g=1 h=1 f=2", "U g=2 h=2 f=4", "L g=2 h=2 f=4 repeat", "R g=2 h=0 f=2 goal"}
	if !slices.Equal(got, want) {
		t.Errorf("the nodes are %q, want %q", got, want)
	}
	expectWords(t, picture, "f = g + h")
}

func TestPanelsAndKeys(t *testing.T) {
	pattern := truth.Must(notation.Options{}.ParseGoal("1 2 3/4 5 6/? ? ?"))
	for _, c := range []struct {
		goal    puzzle.Board
		options search.Options
		want    []string
	}{
		{last, search.Options{Algorithm: search.IDS}, []string{"Iteration 1: bound 0", "Iteration 5: bound 4"}},
		{last, search.Options{Algorithm: search.IDAStar}, []string{"Bound 4", "cut off", "f = g + h"}},
		{last, search.Options{Algorithm: search.AStar, Weight: 1.5}, []string{"f=5.5", "f = g + 1.5h"}},
		{last, search.Options{Algorithm: search.Greedy}, []string{"f = h"}},
		{last, search.Options{Algorithm: search.Bidirectional}, []string{"From the start", "From the goal", "they meet"}},
		{pattern, search.Options{Algorithm: search.Bidirectional}, []string{"From the goal", "they meet", "any tile"}},
	} {
		tree, _ := record(t, truth.Board("1 5 2/4 0 3/7 8 6"), c.goal, c.options)
		picture := parse(t, tree.SVG(Caption{Goal: c.goal, Informed: c.options.Algorithm.Informed()}))
		expectWords(t, picture, c.want...)
		if shown := strings.Contains(picture.words(), "h="); shown != c.options.Algorithm.Informed() {
			t.Errorf("%s: h is shown: %v", c.options.Algorithm, shown)
		}
	}
}

func TestAnIterationsRootShowsItsOwnF(t *testing.T) {
	tree, _ := record(t, truth.Board("1 2 3/4 5 6/0 7 8"), last, search.Options{Algorithm: search.IDS})
	for _, p := range tree.panels {
		if f := p.roots[0].f; !slices.Equal(f, []float64{0}) {
			t.Errorf("under the bound %v, the root has f = %v", p.bound, f)
		}
	}
}

func TestAForgottenNodeMayBeExpandedAgain(t *testing.T) {
	root, child := truth.Board("1 2 3/4 5 6/0 7 8"), truth.Board("1 2 3/4 5 6/7 0 8")
	var tree Tree
	for _, e := range []search.Event{
		{Kind: search.Expand, Node: 0, Parent: -1, Board: root},
		{Kind: search.Generate, Node: 1, Parent: 0, Board: child, Cost: 1.0 / 7, F: 2},
		{Kind: search.Expand, Node: 1, Parent: 0, Board: child},
		{Kind: search.Generate, Node: 2, Parent: 1, Board: last},
		{Kind: search.Forget, Node: 1, Parent: 0, Board: child, F: 4},
		{Kind: search.Expand, Node: 1, Parent: 0, Board: child},
		{Kind: search.Generate, Node: 3, Parent: 1, Board: last},
		{Kind: search.Cutoff, Node: 4, Parent: 1, Board: root},
		{Kind: search.Goal, Node: 3, Parent: 1, Board: last},
	} {
		if err := tree.Add(e); err != nil {
			t.Fatal(err)
		}
	}
	nodes := parse(t, tree.SVG(Caption{Goal: last, Informed: true})).all("node")
	expectWords(t, nodes[1], "2, 3", "g=0.14", "f=2→4")
	expectWords(t, nodes[2], "given up")
	expectWords(t, nodes[4], "rejected") // there is no bound to be beyond
	if !nodes[1].isOnPath() || nodes[2].isOnPath() || !nodes[3].isOnPath() || strings.Contains(nodes[1].words(), "given up") {
		t.Error("the path does not go through the node's new child alone")
	}
}

func TestTheNodeLimitThatARefusalNamesFits(t *testing.T) {
	start := truth.Board("8 6 7/2 5 4/3 0 1")
	for _, algorithm := range []search.Algorithm{search.BFS, search.DFS, search.IDS, search.Bidirectional, search.AStar, search.IDAStar, search.Best} {
		options := search.Options{Algorithm: algorithm, NodeLimit: 5000}
		if algorithm == search.Best {
			start = truth.Board("8 6 7/2 5 4/3 1 0") // it cannot end early on a board without a solution
		}
		tree, _ := record(t, start, last, options)
		if !errors.Is(tree.Err(), ErrTooLarge) {
			t.Fatalf("%s: the error is %v", algorithm, tree.Err())
		}
		_, advice, _ := strings.Cut(tree.Err().Error(), "the limit is 1,000 nodes. ")
		truth.Must(fmt.Sscanf(advice, "A node limit of %d", &options.NodeLimit))
		tree, _ = record(t, start, last, options)
		if tree.Err() != nil {
			t.Fatalf("%s, with %d nodes: %v", algorithm, options.NodeLimit, tree.Err())
		}
		parse(t, tree.SVG(Caption{Goal: last, Informed: true}))
	}
}

func TestGraphvizReadsTheTree(t *testing.T) {
	if _, err := exec.LookPath("dot"); err != nil {
		t.Skip("graphviz is not installed")
	}
	tree, result := record(t, truth.Board("1 5 2/4 0 3/7 8 6"), last, search.Options{Algorithm: search.Bidirectional})
	dot := exec.CommandContext(t.Context(), "dot", "-Tsvg")
	dot.Stdin = strings.NewReader(tree.DOT(Caption{Label: `<b>"\G&`, Title: "T", Goal: last}))
	out, err := dot.CombinedOutput()
	svg := string(out)
	if err != nil || !strings.HasPrefix(svg, "<?xml") || !strings.Contains(svg, `&lt;b&gt;&quot;\G&amp;: T`) {
		t.Fatalf("%v\n%.2000s", err, svg)
	}
	if got := strings.Count(svg, `class="edge"`); got != int(result.Generated) {
		t.Errorf("%d edges, want %d", got, result.Generated)
	}
}
