package optimal

import (
	"bytes"
	"math/bits"

	"github.com/slide/slide/internal/pattern"
)

// In a search, a node's Left is bound - g and its Rule is the state of the pruning rules. Its Trail holds
// the first 31 moves since the root of its subtree, two bits each, after a leading one.
const (
	emptyTrail = 1
	fullTrail  = 1 << 62
)

// appendTrail appends the moves of a trail to a path. A path has a digit for each move, which says
// which of its neighbours the blank goes to.
func appendTrail(path []byte, trail uint64) []byte {
	for shift := bits.Len64(trail) - 3; shift >= 0; shift -= 2 {
		path = append(path, '0'+byte(trail>>shift&3))
	}
	return path
}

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
