//go:build !purego

package machine

// Prefetch starts to bring a word into the cache, without waiting for it.
//
//go:noescape
func Prefetch(word *uint32)
