package search

import (
	"cmp"
	"slices"

	"github.com/slide/slide/internal/states"
)

// A candidate is a successor that may get into the beam. Only then is it stored.
type candidate struct {
	successor
	stored states.ID // its parent or, once it is in the beam, itself
}

const candidateBytes = 64

// beam is breadth-first search that keeps only the best few nodes of each level: those of least f, and the
// oldest among equals. It is not complete, so running out of nodes shows nothing.
func (s *searcher) beam() {
	h := s.estimate()
	kept, nodes := newTree(s.ctx, s.start, h), 1
	var next []candidate
	for level := []candidate{{successor{step{parent: -1, h: h, f: s.f(0, h)}, noCell}, root}}; len(level) > 0; {
		next = next[:0]
		for i := range level {
			node := &level[i]
			kept.Load(node.stored, &s.cursor)
			blank := s.cursor.Board().Blank()
			if s.test(&node.step) {
				s.result.Moves = kept.path(node.stored, blank)
				return
			}
			if s.mustStop(kept.Bytes() + candidateBytes*int64(cap(level)+cap(next))) {
				return
			}
			s.expand(&node.step)
			for j := range s.edges[blank] {
				if e := &s.edges[blank][j]; e.to != s.forbidden(int(kept.Value(node.stored).back)) {
					var child step
					s.generate(&child, &node.step, e)
					child.node, child.f = nodes, s.f(child.g, child.h)
					if s.repeatsBeam(kept, e.to) {
						s.traceAfter(Drop, &child, e.to)
						continue
					}
					nodes, next = nodes+1, append(next, candidate{successor{child, e.to}, node.stored})
					s.hold(child.depth, len(level)-i-1+len(next), kept.Len()+len(next))
					s.traceAfter(Generate, &child, e.to)
				}
			}
		}
		level = s.keepBest(kept, next, level[:0])
	}
	s.result.Stop = ErrEmptyBeam
}

// repeatsBeam reports whether a move leads to a duplicate to drop.
func (s *searcher) repeatsBeam(kept tree, to int) bool {
	blank := s.cursor.Board().Blank()
	s.move(to)
	defer s.move(blank)
	return s.Duplicates == DropAll && kept.Find(kept.Pack(s.cursor.Board())) != states.None
}

// keepBest stores the candidates that make the next level, and appends them to it. It gives up the others.
func (s *searcher) keepBest(kept tree, candidates, level []candidate) []candidate {
	slices.SortFunc(candidates, func(a, b candidate) int { return cmp.Or(byF(a.successor, b.successor), a.node-b.node) })
	for _, c := range candidates {
		if len(level) == s.Width && s.Trace == nil {
			break
		}
		kept.Load(c.stored, &s.cursor)
		blank := s.cursor.Board().Blank()
		if len(level) == s.Width || s.repeatsBeam(kept, c.to) {
			s.traceAfter(Forget, &c.step, c.to)
			continue
		}
		s.move(c.to)
		c.stored = kept.Add(kept.Pack(s.cursor.Board()), node{parent: c.stored, back: int16(blank)})
		kept.Index(c.stored)
		level = append(level, c)
	}
	return level
}
