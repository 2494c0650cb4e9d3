package kernel

import (
	"encoding/binary"
	"math/bits"
)

// A Rule is one state of the pruning rules. It lists the steps that it allows, padded with zeros.
type Rule [4]Step

// A Step holds the next state, which neighbour the blank goes to, and that neighbour's cell.
type Step uint32

const (
	stepWayShift   = 5
	stepMarkShift  = 7 // of a bit that every real step has
	stepStateShift = 8
)

// NewStep returns the step to a state, by which the blank goes one of four ways to a cell.
func NewStep(state uint32, way, cell int) Step {
	return Step(state<<stepStateShift | 1<<stepMarkShift | uint32(way<<stepWayShift|cell))
}

// State returns the state after the step.
func (s Step) State() uint32 { return uint32(s >> stepStateShift) }

// Way returns the neighbour's number.
func (s Step) Way() int { return int(s >> stepWayShift & 3) }

// Cell returns the neighbour's cell.
func (s Step) Cell() int { return int(s & 31) }

// A trail takes two bits for each way, and is full after 31 moves.
const fullTrail = 1 << 62

// spawnPortable works in two loops, so that no branch depends on how many children a node has.
func spawnPortable(b *Batch, parents []Node, rules []Rule) (count int) {
	for i := range parents {
		rule, ref := &rules[parents[i].Rule], Ref(i)
		*(*Rule)(b.steps[count:]), *(*[4]Ref)(b.parents[count:]) = *rule, [4]Ref{ref, ref, ref, ref}
		count += int((rule[0]&mark + rule[1]&mark + rule[2]&mark + rule[3]&mark) >> stepMarkShift)
	}
	for i, step := range b.steps[:count] {
		parent, child := &parents[b.parents[i]], &b.Nodes[i]
		tile := tileOn(parent, step.Cell())
		*child = *parent
		child.At[tile&31], child.Blank, child.Tile = parent.Blank, uint8(step.Cell()), uint8(tile)
		child.Left, child.Rule = parent.Left-1, step.State()
		trail := parent.Trail
		if trail < fullTrail {
			trail = trail<<2 | uint64(step.Way())
		}
		child.Trail, b.Refs[i] = trail, NewRef(i)
	}
	return count
}

const mark = 1 << stepMarkShift

// tileOn returns the tile on a cell. It compares eight tiles at a time, and has no branch to mispredict.
func tileOn(n *Node, cell int) int {
	const ones = 0x0101010101010101
	match := func(word int) uint64 { // bit 7 of the byte that holds the cell
		return (0x80*ones - (binary.LittleEndian.Uint64(n.At[8*word:]) ^ uint64(cell)*ones)) & (0x80 * ones)
	}
	bit := bits.TrailingZeros64(match(0)>>7 | match(1)>>6 | match(2)>>5 | match(3)>>4)
	return bit&7*8 + bit>>3
}
