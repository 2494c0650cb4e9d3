//go:build !linux

package machine

// PreferHugePages does nothing: only Linux takes such advice.
func PreferHugePages([]byte) {}
