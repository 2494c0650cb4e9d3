package beam

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/slide/slide/puzzle"
)

// A Probe shows what a beam keeps under a model, and what its scores are made of.
type Probe struct{ problem *problem }

// Probe returns a probe for one start and goal.
func (m *Model) Probe(start, goal puzzle.Board, metric puzzle.Metric) Probe {
	return Probe{newProblem(start, goal, metric, m)}
}

// Search runs one beam, and returns a solution or else the way to the nearest board. At each level watch
// is given the stage, the number of boards, and a function that draws one of them in a way that repeats exactly.
func (pr Probe) Search(ctx context.Context, width int, watch func(stage, boards int, draw func() puzzle.Board)) (moves []puzzle.Move, solved bool) {
	p, b := pr.problem, new(beam)
	random := rand.New(rand.NewPCG(p.hash(p.start), 3))
	draw := func() puzzle.Board { return b.board(random.IntN(len(b.nodes))) }
	b.watch = func(stage int) { watch(stage, len(b.nodes), draw) }
	return b.search(ctx, p, limits{width: width, length: math.MaxInt, nodes: math.MaxInt64})
}

// board returns the board of a node in the beam.
func (b *beam) board(node int) puzzle.Board {
	cursor, record := b.goal.Cursor(), b.records[b.margin+node*b.size:]
	for cell, s := range b.spots {
		cursor.Put(cell, b.goal.Tile(int(record[s.at]>>codeBits)))
	}
	cursor.Put(int(b.nodes[node].blank), puzzle.Blank)
	return cursor.Board()
}

// AppendTerms appends the terms of a board's evaluation. They define it: the scorer adds up the same
// terms, but for a constant.
func (pr Probe) AppendTerms(terms []Term, board puzzle.Board) []Term {
	p := pr.problem
	index, buffer := &pairs().of, p.record(board)
	var smooth [kindWeights]float32
	for cell, s := range p.spots {
		at := p.margin + int(s.at)
		code := buffer[at] & codeMask
		if code == blankCode {
			terms = append(terms, Term{blankWeights + s.fromBlank, 1})
		} else {
			e := p.entries[int(buffer[at]>>codeBits)*p.cells+cell]
			kind := kindTerms(int(e.kind))
			for i := range smooth {
				smooth[i] += kind[i].Times
			}
			terms = append(terms, kind[kindWeights], Term{zoneWeights + int32(e.zone), 1})
		}
		for i, pairOffset := range &pairOffsets {
			// A pair of cells is counted from its first.
			if other := buffer[at+pairOffset[1]*p.stride+pairOffset[0]] & codeMask; i >= len(pairOffsets)/2 || other == wallCode {
				terms = append(terms, Term{int32(index[i][code][other]), 1})
			}
		}
	}
	for i, times := range smooth {
		terms = append(terms, Term{int32(smoothWeights + i), times})
	}
	return terms
}
