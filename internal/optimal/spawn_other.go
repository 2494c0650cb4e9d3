//go:build !amd64 || purego

package optimal

import "github.com/slide/slide/internal/pattern"

func spawn(b *pattern.Batch, parents []pattern.Node, r rules) int {
	return spawnPortable(b, parents, r)
}
