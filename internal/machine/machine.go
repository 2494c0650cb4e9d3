// Package machine hides what differs between machines. Nothing in it can
// change a result, only the time that the result takes.
package machine

import (
	"context"
	"sync"
	"sync/atomic"
	"unsafe"
)

// Make returns n zero values that hold no pointers, in huge pages where the system offers them: a table that is read
// at random would otherwise miss the address translation cache on nearly every look-up.
func Make[T any](n int) []T {
	values := make([]T, n)
	PreferHugePages(Cast[byte](values))
	return values
}

// Cast returns the same memory as a slice of another type. Neither type may hold pointers, and
// the memory must be aligned for the new one.
func Cast[To, From any](s []From) []To {
	var to To
	var from From
	n := len(s) * int(unsafe.Sizeof(from)) / int(unsafe.Sizeof(to))
	if n == 0 {
		return nil
	}
	return unsafe.Slice((*To)(unsafe.Pointer(unsafe.SliceData(s))), n)
}

// Share calls work on consecutive ranges that cover 0 to n, each at most chunk long, on up to jobs
// goroutines. Once ctx ends it starts no more, and returns the cause.
func Share(ctx context.Context, jobs, n, chunk int, work func(from, to int)) error {
	var next atomic.Int64
	loop := func() {
		for ctx.Err() == nil {
			from := int(next.Add(int64(chunk))) - chunk
			if from >= n {
				return
			}
			work(from, min(from+chunk, n))
			Yield()
		}
	}
	var helpers sync.WaitGroup
	for range min(jobs, (n+chunk-1)/chunk) - 1 {
		helpers.Go(loop)
	}
	loop()
	helpers.Wait()
	return context.Cause(ctx)
}
