package machine

import (
	"sync/atomic"
	"time"
)

var (
	started = time.Now()
	yielded atomic.Int64 // when, in milliseconds since then
)

// Yield lets a goroutine that waits have the core, at most once a millisecond. Searches call it as they go: Go
// would leave each of them a core for 10 ms or more in turn, and in WebAssembly not even let a timer fire.
func Yield() {
	now := time.Since(started).Milliseconds()
	if yielded.Load() != now {
		yielded.Store(now)
		yield()
	}
}
