package cluster

import (
	"sync"
	"time"
)

// A roster is the workers that have been heard from lately.
type roster struct {
	mu      sync.Mutex
	members map[string]member
	cores   int
}

type member struct {
	cores int
	heard time.Time
}

// note takes any message from a worker.
func (r *roster) note(m message) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.remove(m.Worker)
	if cores := min(m.Cores, maxCores); cores > 0 {
		r.members[m.Worker] = member{cores, time.Now()}
		r.cores += cores
	}
}

func (r *roster) expire(silence time.Duration) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for name, member := range r.members {
		if time.Since(member.heard) > silence {
			r.remove(name)
		}
	}
}

func (r *roster) remove(name string) {
	r.cores -= r.members[name].cores
	delete(r.members, name)
}

func (r *roster) count() (workers, cores int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.members), r.cores
}
