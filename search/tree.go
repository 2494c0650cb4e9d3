package search

import (
	"context"
	"math"

	"github.com/slide/slide/internal/states"
	"github.com/slide/slide/puzzle"
)

// A node is a way of reaching a board. The fields are narrow because there are millions of nodes.
type node struct {
	parent     states.ID
	depth      int32
	h          float32
	back       int16 // the blank's cell in the parent
	taken      bool  // from the frontier
	superseded bool  // a cheaper way to the same board has been found
}

// narrow returns an estimate as a node holds it: exactly, or else as NaN, so that it is worked out again when it is needed.
func narrow(h float64) float32 {
	if float64(float32(h)) != h {
		return float32(math.NaN())
	}
	return float32(h)
}

// root is the first node of a tree.
const root states.ID = 0

// A tree stores nodes with their boards. Its index is the set of states reached.
type tree struct{ *states.Store[node] }

// newTree returns a tree whose node 0 is the root, reached already.
func newTree(ctx context.Context, start puzzle.Board, h float64) tree {
	t := tree{states.New[node](ctx, start)}
	t.addRoot(start, h)
	return t
}

func (t tree) addRoot(board puzzle.Board, h float64) {
	t.Index(t.Add(t.Pack(board), node{parent: states.None, h: narrow(h), back: noCell}))
}

// wayBack returns the moves from a node, whose blank is on the given cell, to the root.
func (t tree) wayBack(id states.ID, blank int) (moves []puzzle.Move) {
	for n := t.Value(id); n.parent != states.None; n = t.Value(n.parent) {
		moves, blank = append(moves, puzzle.Move{From: blank, To: int(n.back)}), int(n.back)
	}
	return moves
}

// path returns the moves from the root to a node.
func (t tree) path(id states.ID, blank int) []puzzle.Move {
	moves := t.wayBack(id, blank)
	return puzzle.Reverse(moves)
}
