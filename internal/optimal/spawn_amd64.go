//go:build !purego

package optimal

import (
	"github.com/slide/slide/internal/machine"
	"github.com/slide/slide/internal/pattern"
)

// The assembler knows the fields only of types that are declared in its own package.
type (
	node  pattern.Node
	batch pattern.Batch
)

//go:noescape
func spawnAVX512(b *batch, parents *node, count int, r *[4]step) int

func spawn(b *pattern.Batch, parents []pattern.Node, r rules) int {
	if machine.HasAVX512 {
		return spawnAVX512((*batch)(b), (*node)(&parents[0]), len(parents), &r[0])
	}
	return spawnPortable(b, parents, r)
}
