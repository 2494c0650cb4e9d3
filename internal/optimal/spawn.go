package optimal

import (
	"bytes"

	"github.com/slide/slide/internal/pattern"
)

// A single-tile node's Rule is the state of the pruning rules, and its trail is full after 31 moves.
const fullTrail = 1 << 62

// maxParents is the most nodes whose children are sure to fit in a batch.
const maxParents = pattern.BatchSize / 4

// spawnPortable puts the children that the rules allow in the batch, and returns their number.
func spawnPortable(b *pattern.Batch, parents []pattern.Node, r rules) (count int) {
	for i := range parents {
		parent := &parents[i]
		for _, s := range &r[parent.Rule] {
			if s == 0 {
				break
			}
			tile := bytes.IndexByte(parent.At[:], s.cell())
			child := &b.Nodes[count]
			*child = *parent
			child.At[tile], child.Blank, child.Left, child.Rule = parent.Blank, s.cell(), parent.Left-1, s.state()
			if parent.Trail < fullTrail {
				child.Trail = parent.Trail<<2 | s.way()
			}
			b.Refs[count] = pattern.NewRef(count, tile)
			count++
		}
	}
	return count
}
