package drawing

import (
	"fmt"

	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/search"
)

// A Tree records one search from its events, whatever the algorithm. The zero Tree is empty.
type Tree struct {
	panels     []*panel
	nodes      []*node
	numbered   map[int]*node
	cells      int
	expansions int
	err        error
}

// A panel holds one iteration, or one side of a bidirectional search.
type panel struct {
	// roots are several only in a search from a goal that is a pattern.
	roots    []*node
	bounded  bool
	bound    float64
	backward bool
}

// A fate is what became of a node.
type fate int

const (
	kept fate = iota
	dropped
	cutOff
	rejected // cut off by a search that has no bound
	forgotten
	reachedGoal
	met // the other side of the search has the same board
)

type node struct {
	board    puzzle.Board
	parent   *node
	children []*node
	panel    *panel
	g, h     float64
	// f holds the first value, and then each that was backed up.
	f []float64
	// expanded holds the node's places in the order of expansion, from 1.
	expanded []int
	fate     fate
	onPath   bool
}

// Add records the next event. Once the tree is too large it records no more, and returns [Tree.Err].
func (t *Tree) Add(e search.Event) error {
	if t.err != nil {
		return t.err
	}
	n := t.numbered[e.Node]
	switch e.Kind {
	case search.Iteration, search.Generate, search.Drop, search.Cutoff:
		n = nil
	}
	if n == nil { // a root is announced by no event of its own
		t.cells += cellsDrawn(e.Board.Shape())
		if err := treeLimit.check(len(t.nodes)+1, t.cells); err != nil {
			t.err = withAdvice(err, e)
			return t.err
		}
		n = t.grow(e)
	}
	switch e.Kind {
	case search.Examine:
		n.fate = kept // it may have been forgotten
		if n.parent == nil && n.expanded == nil {
			n.f[0] = e.F // what an iteration gave was its bound
		}
	case search.Expand:
		t.expansions++
		n.fate, n.expanded = kept, append(n.expanded, t.expansions)
	case search.Drop:
		n.fate = dropped
	case search.Cutoff:
		n.fate = cutOff
		if !n.panel.bounded {
			n.fate = rejected
		}
	case search.Forget:
		n.forget()
		if e.F != n.f[len(n.f)-1] {
			n.f = append(n.f, e.F)
		}
	case search.Goal:
		t.arrive(n)
	}
	return nil
}

// Err says why the tree cannot be drawn, if it has grown too large.
func (t *Tree) Err() error { return t.err }

// IsEmpty reports whether no search has begun.
func (t *Tree) IsEmpty() bool { return len(t.nodes) == 0 }

// withAdvice names a node limit that stops the search before the event that did not fit.
func withAdvice(err error, e search.Event) error {
	if e.Examined <= 1 {
		return err
	}
	return fmt.Errorf("%w. A node limit of %d draws its beginning", err, e.Examined-1)
}

func (t *Tree) grow(e search.Event) *node {
	n := &node{board: e.Board, parent: t.numbered[e.Parent], g: e.Cost, h: e.H, f: []float64{e.F}}
	if n.parent != nil {
		n.panel, n.parent.children = n.parent.panel, append(n.parent.children, n)
	} else {
		n.panel = t.panelFor(e)
		n.panel.roots = append(n.panel.roots, n)
	}
	if t.numbered == nil {
		t.numbered = map[int]*node{}
	}
	if e.Node >= 0 {
		t.numbered[e.Node] = n
	}
	t.nodes = append(t.nodes, n)
	return n
}

// panelFor places a root. One that neither opens the search nor begins an iteration is a goal, searched from backward.
func (t *Tree) panelFor(e search.Event) *panel {
	switch {
	case e.Kind == search.Iteration:
		t.panels = append(t.panels, &panel{bounded: true, bound: e.F})
	case len(t.panels) == 0:
		t.panels = append(t.panels, &panel{})
	case !t.hasTwoSides():
		t.panels = append(t.panels, &panel{backward: true})
	}
	return t.panels[len(t.panels)-1]
}

func (t *Tree) hasTwoSides() bool { return t.panels[len(t.panels)-1].backward }

// arrive marks the solution that ends at a node or, if the other side has its board too, passes through it.
func (t *Tree) arrive(n *node) {
	n.markPath(reachedGoal)
	for _, other := range t.nodes { // the first is the nearest to its root
		if other.panel.backward != n.panel.backward && other.fate == kept && other.board.Equal(n.board) {
			n.fate = met
			other.markPath(met)
			return
		}
	}
}

func (n *node) markPath(end fate) {
	for at := n; at != nil; at = at.parent {
		at.onPath, at.fate = true, kept
	}
	n.fate = end
}

func (n *node) forget() {
	if n.fate == kept {
		n.fate = forgotten
	}
	for _, child := range n.children {
		child.forget()
	}
}
