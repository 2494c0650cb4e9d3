package drawing

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/slide/slide/puzzle"
)

// A Caption is what the events do not tell about a search.
type Caption struct {
	// Label is the board's own, Title names the search, and Outcome says how it ended.
	Label, Title, Outcome string
	Goal                  puzzle.Board
	// Informed is true if the search had a heuristic. Without one, h and f are left out.
	Informed bool
	Moves    Moves
}

func (c Caption) title() string {
	if c.Label == "" {
		return c.Title
	}
	return shortened(c.Label) + ": " + c.Title
}

// fates gives each its word under a node, its line of the key, and its look.
var fates = [...]struct {
	word, meaning string
	look          look
}{
	kept:        {look: plainLook},
	dropped:     {"repeat", "A repeat of a board reached before, and so dropped.", fadedLook("3 2")},
	cutOff:      {"cut off", "Cut off: beyond the bound.", fadedLook("1 2")},
	rejected:    {"rejected", "Tried, and not accepted.", fadedLook("1 2")},
	forgotten:   {"given up", "Given up, with all below it.", fadedLook("")},
	reachedGoal: {word: "goal", look: pathLook},
	met:         {word: "they meet", look: pathLook},
}

func fadedLook(dashes string) look { return look{pen{grey, 1, dashes}, grey, white, "#e2e2e2"} }

func (n *node) look() look {
	if n.onPath {
		return pathLook
	}
	return fates[n.fate].look
}

// values returns the lines under a node's board.
func (n *node) values(informed bool) []string {
	g := "g=" + number(n.g)
	if !informed {
		return []string{g}
	}
	return []string{g + " h=" + number(n.h), "f=" + series(n.f, number, "→")}
}

// order returns when the node was expanded, or nothing if it never was.
func (n *node) order() string { return series(n.expanded, strconv.Itoa, ", ") }

// move names the move that made a node, which must have a parent.
func (n *node) move(moves Moves) string {
	from := n.parent.board
	return moves.name(from, from.Shape().Steps(from.Blank(), n.board.Blank(), moves.Metric))
}

// series joins some values, and leaves out the middle of many.
func series[T any](values []T, format func(T) string, separator string) string {
	var texts []string
	for _, value := range values {
		texts = append(texts, format(value))
	}
	if len(texts) > 4 {
		texts = []string{texts[0], texts[1], "…", texts[len(texts)-1]}
	}
	return strings.Join(texts, separator)
}

func number(x float64) string {
	switch {
	case math.IsInf(x, 1):
		return "∞"
	case math.Abs(x) >= 1e6:
		return strconv.FormatFloat(x, 'g', 3, 64)
	}
	return strconv.FormatFloat(math.Round(x*100)/100+0, 'f', -1, 64) // adding 0 takes the sign off a zero
}

// heading names one of the panels, if it needs a name.
func (t *Tree) heading(i int) string {
	switch p := t.panels[i]; {
	case p.backward:
		return "From the goal"
	case t.hasTwoSides():
		return "From the start"
	case p.bounded && len(t.panels) > 1:
		return fmt.Sprintf("Iteration %d: bound %s", i+1, number(p.bound))
	case p.bounded:
		return "Bound " + number(p.bound)
	}
	return ""
}

// A sample is a line of the key: a look, and what it means.
type sample struct {
	look    look
	meaning string
}

// samples explains only the looks that the tree has.
func (t *Tree) samples() (samples []sample) {
	if t.has(func(n *node) bool { return n.onPath }) {
		samples = append(samples, sample{pathLook, "On the solution's path."})
	}
	for i, f := range fates {
		if f.meaning != "" && t.has(func(n *node) bool { return n.fate == fate(i) }) {
			samples = append(samples, sample{f.look, f.meaning})
		}
	}
	return samples
}

const orderMeaning = "The order of expansion. A node without a number was not expanded."

// notes returns the rest of the key.
func (t *Tree) notes(c Caption) []string {
	values := "g is the cost from the root."
	if c.Informed {
		values = "g is the cost from the root, h the heuristic's value, and " + t.formula() + "."
	}
	if c.Informed && t.has(func(n *node) bool { return len(n.f) > 1 }) {
		values += " After → comes a backed-up f."
	}
	return []string{values, c.Moves.note(c.Goal.Shape())}
}

// formula says what f is, going by the nodes themselves.
func (t *Tree) formula() string {
	always := func(f func(*node) float64) bool {
		const rounding = 1e-4 // a search may keep h in single precision
		return !t.has(func(n *node) bool { return math.Abs(n.f[0]-f(n)) > rounding })
	}
	root := t.nodes[0]
	switch weight := root.f[0] / root.h; {
	case always(func(n *node) float64 { return n.g + n.h }):
		return "f = g + h"
	case always(func(n *node) float64 { return n.h }):
		return "f = h"
	case root.h > 0 && always(func(n *node) float64 { return n.g + weight*n.h }):
		return "f = g + " + number(weight) + "h"
	}
	return "f the priority: lowest first"
}

func (t *Tree) has(test func(*node) bool) bool { return slices.ContainsFunc(t.nodes, test) }
