package colour

import (
	"encoding/binary"

	"github.com/slide/slide/internal/engine/kernel"
)

// A Tree is the search tree of one board. Its root has a child for each axis, and below those a step
// is a move. So the first digit of a path is an axis, and each other is the cell where the blank stops.
//
// Its nodes have the form of the single-tile search's, so that one search serves both. At holds the
// board and then each view's sequence. Rule is the axis of the next move. A view's Slack has
// bound - g - h, in its high half, and the table's entry in its low one.
type Tree struct {
	*Heuristic
	starts [2]kernel.Node // by axis, with the slacks of a bound of zero
	h      [2]int
}

// DigitBits is how much of a node's trail one step takes.
const DigitBits = 4

const (
	fullTrail  = 1 << (63 / DigitBits * DigitBits)
	eitherAxis = 2 // the root's Rule
)

func boardOf(n *kernel.Node) uint64              { return binary.LittleEndian.Uint64(n.At[:]) }
func sequenceBytes(n *kernel.Node, i int) []byte { return n.At[8+i%MaxViews*4:][:4] }

// NewTree returns the tree of the board that [pattern.NewNode] made start from.
func (g *Heuristic) NewTree(start *kernel.Node) *Tree {
	t := &Tree{Heuristic: g}
	homes := make([]int, len(g.views[0].Symmetry)) // the goal cell of the tile on each cell
	var board uint64
	for home := range homes {
		cell := start.At[home]
		if cell == kernel.NoCell {
			cell = start.Blank
		}
		homes[cell] = home
		board |= g.goal >> (4 * home) & 15 << (4 * cell)
	}
	for axis := range t.starts {
		n := &t.starts[axis]
		n.Blank, n.Rule = start.Blank, uint32(axis)
		binary.LittleEndian.PutUint64(n.At[:], board)
		if board == g.goal {
			continue
		}
		for i := range g.views {
			v, coloured := &g.views[i], make([]byte, len(homes))
			for cell, home := range homes {
				coloured[v.Symmetry[cell]] = v.Table.Goal[v.Symmetry[home]]
			}
			here := v.Table.trackOf(string(coloured), axis^v.swap)
			distance := v.Table.distance(here)
			binary.LittleEndian.PutUint32(sequenceBytes(n, i), here.sequence)
			n.Slacks[i] = kernel.Slack(distance%3) - kernel.Slack(distance+1)*kernel.SlackUnit
			t.h[axis] = max(t.h[axis], distance+1)
		}
	}
	return t
}

// H returns a lower bound on the length of a solution.
func (t *Tree) H() int { return min(t.h[rows], t.h[columns]) }

// Root returns the root for a bound. No solution may be shorter than that.
func (t *Tree) Root(bound int) kernel.Node {
	return kernel.Node{MovesLeft: uint16(bound + 1), Rule: eitherAxis}
}

// change takes a parent's slack to its child's, given the parent's entry times 4 plus the child's.
var change = func() (change [16]kernel.Slack) {
	for parent := range 3 {
		for child := range 3 {
			lost := (child - parent + 4) % 3 // by the move itself, and by the change in h
			change[parent*4+child] = kernel.Slack(child-parent) - kernel.Slack(lost)*kernel.SlackUnit
		}
	}
	return change
}()

// children holds those that are not yet known to be within the bound. Most are not, so only
// those that pass every view are made into nodes.
type children struct {
	alive     [kernel.BatchSize]child
	entries   [kernel.BatchSize]uint32 // by place in alive
	sequences [MaxViews][kernel.BatchSize]sequence
	slacks    [MaxViews][kernel.BatchSize]kernel.Slack
}

type child struct {
	number   uint16 // its place in sequences and slacks
	parent   uint8
	junction uint8
}

// Expand puts the children that are within the bound in the batch. It takes at most
// [Heuristic.MaxParents] nodes. A child with no moves left is the goal.
func (t *Tree) Expand(batch *kernel.Batch, parents []kernel.Node) (kept, generated int) {
	var b children
	add := func(parent *kernel.Node, digit uint8) *kernel.Node {
		n := &batch.Nodes[kept]
		n.MovesLeft, n.Trail = parent.MovesLeft-1, parent.Trail
		if n.Trail < fullTrail {
			n.Trail = n.Trail<<DigitBits | uint64(digit)
		}
		batch.Refs[kept] = batch.Ref(kept)
		kept++
		return n
	}
	count := 0
	for i := range parents {
		parent := &parents[i]
		if parent.Rule == eitherAxis {
			for axis, start := range t.starts {
				if bound := int(parent.MovesLeft) - 1; bound >= t.h[axis] && (bound > 0 || axis == rows) {
					for v := range t.views {
						start.Slacks[v] += kernel.Slack(bound) * kernel.SlackUnit
					}
					batch.Nodes[kept] = start
					add(parent, uint8(axis))
				}
			}
			continue
		}
		junctions := t.junctions[parent.Rule][parent.Blank]
		generated += len(junctions)
		for _, junction := range junctions {
			if parent.MovesLeft > 1 {
				b.alive[count] = child{uint16(count), uint8(i), junction}
				count++
			} else if cell := junction % MaxCells; t.slides[parent.Blank][cell].apply(boardOf(parent)) == t.goal { // the colours alone may not tell
				add(parent, cell)
			}
		}
	}
	for i := range t.views {
		count = b.filter(parents, count, &t.views[i], i)
	}
	for _, c := range b.alive[:count] {
		parent, cell := &parents[c.parent], c.junction%MaxCells
		n := add(parent, cell)
		n.Blank, n.Rule = cell, parent.Rule^1
		binary.LittleEndian.PutUint64(n.At[:], t.slides[parent.Blank%MaxCells][cell].apply(boardOf(parent)))
		for i := range MaxViews {
			binary.LittleEndian.PutUint32(sequenceBytes(n, i), b.sequences[i][c.number%kernel.BatchSize])
			n.Slacks[i] = b.slacks[i][c.number%kernel.BatchSize]
		}
	}
	return kept, generated
}

// filter looks the first count children up in a view, and keeps those that are within the bound.
// Each step is taken for all of them before the next, so that cache misses overlap.
func (b *children) filter(parents []kernel.Node, count int, v *view, number int) (kept int) {
	number %= MaxViews
	alive, entries, table := b.alive[:count], b.entries[:count], v.Table
	sequences, slacks := &b.sequences[number], &b.slacks[number]
	for i, c := range alive {
		crossing := &v.crossing[c.junction%(2*MaxCells)]
		s := crossing.cross(binary.LittleEndian.Uint32(sequenceBytes(&parents[c.parent], number)))
		sequences[c.number%kernel.BatchSize], entries[i] = s, crossing.first+table.rank(s)
	}
	for i, index := range entries {
		entries[i] = table.residue(index)
	}
	for i, c := range alive {
		slack := parents[c.parent].Slacks[number]
		slack += change[(uint32(slack)<<2|entries[i])&15]
		slacks[c.number%kernel.BatchSize], alive[kept] = slack, c
		kept += 1 + int(slack>>31)
	}
	return kept
}
