package solve

import (
	"slices"
	"sync"
)

// recent keeps the last few values that were costly to make. It is safe for concurrent use.
type recent[T any] struct {
	mu     sync.Mutex
	values []T // never changed in place
}

func (r *recent[T]) find(matches func(T) bool) (value T, ok bool) {
	r.mu.Lock()
	values := r.values
	r.mu.Unlock()
	if i := slices.IndexFunc(values, matches); i >= 0 {
		return values[i], true
	}
	return value, false
}

// add keeps a value, and at most so many in all.
func (r *recent[T]) add(value T, most int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.values = append([]T{value}, r.values[:min(len(r.values), most-1)]...)
}
