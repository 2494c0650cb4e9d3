package exact

import (
	"context"
	"math/bits"

	"github.com/slide/slide/internal/engine/kernel"
	"github.com/slide/slide/internal/engine/tables"
	"github.com/slide/slide/puzzle"
)

// A metric holds all that the search needs to know of a way to count moves.
type metric struct {
	rise      int // of the bound, between iterations
	digitBits int // that one step down the tree takes in a trail
	// plans returns the tiers for an upright shape and the goal's blank, weakest first.
	plans func(shape *puzzle.Shape, blank int) []plan
	// steps returns the single steps of a path, which has a digit for each step down the tree.
	steps func(shape *puzzle.Shape, blank int, path []byte) []puzzle.Move
}

func metricFor(m puzzle.Metric) *metric {
	if m == puzzle.MultiTile {
		return multiTile
	}
	return singleTile
}

// A plan says what a tier is made of.
type plan interface {
	// items returns its tables, each once.
	items() []tables.Item
	// load gets them all.
	load(ctx context.Context, s *tables.Store, blank int, progress tables.BuildProgress) (treeMaker, error)
}

// A treeMaker returns the tree of a board under one tier's tables.
type treeMaker func(start *kernel.Node) tree

// A tree is what one search explores. A node's MovesLeft is how many steps down the bound still allows.
// It is asked for a block of nodes at a time, so the call through an interface costs nothing.
type tree interface {
	H() int
	Root(bound int) kernel.Node
	// Expand takes at most MaxParents nodes. It leaves references to their children that are within
	// the bound at the front of the batch.
	Expand(b *kernel.Batch, parents []kernel.Node) (kept, generated int)
	MaxParents() int
	// Growth is about how many times a subtree doubles with each unit of its root's total slack.
	Growth() float64
}

// A node's Trail holds a leading one, and then as many as fit of the digits that lead to the node from
// the root of its subtree.
const emptyTrail = 1

func (m *metric) isFull(trail uint64) bool { return bits.LeadingZeros64(trail) < m.digitBits }

func (m *metric) lastDigit(trail uint64) byte { return '0' + byte(trail&(1<<m.digitBits-1)) }

// appendTrail appends the digits of a trail to a path.
func (m *metric) appendTrail(path []byte, trail uint64) []byte {
	for shift := bits.Len64(trail) - 1 - m.digitBits; shift >= 0; shift -= m.digitBits {
		path = append(path, m.lastDigit(trail>>shift))
	}
	return path
}
