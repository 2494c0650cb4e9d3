//go:build !amd64 || purego

package machine

// Prefetch does nothing: it is only ever a hint.
func Prefetch(*uint32) {}
