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
	const mark = 1 << stepMarkShift
	for i := range parents {
		rule, ref := &rules[parents[i].Rule], uint16(i)
		*(*Rule)(b.steps[count:]), *(*[4]uint16)(b.parents[count:]) = *rule, [4]uint16{ref, ref, ref, ref}
		count += int((rule[0]&mark + rule[1]&mark + rule[2]&mark + rule[3]&mark) >> stepMarkShift)
	}
	for i, step := range b.steps[:count] {
		parent, child := &parents[b.parents[i]], &b.Nodes[i]
		*child = *parent
		trail := parent.Trail
		if trail < fullTrail {
			trail = trail<<2 | uint64(step.Way())
		}
		child.Trail, child.MovesLeft, child.Rule, child.Blank = trail, parent.MovesLeft-1, step.State(), uint8(step.Cell())

		// Find the tile on the step's cell, comparing eight at a time.
		const ones, signs = 0x0101010101010101, 0x8080808080808080
		cells := uint64(step.Cell()) * ones
		match := func(first int) uint64 {
			return (signs - (binary.LittleEndian.Uint64(parent.At[first:]) ^ cells)) & signs
		}
		bit := bits.TrailingZeros64(match(0)>>7 | match(8)>>6 | match(16)>>5 | match(24)>>4)
		tile := (bit<<3 | bit>>3) & 31
		child.At[tile], child.Tile, b.Refs[i] = parent.Blank, uint8(tile), newRef(i, tile)
	}
	return count
}
