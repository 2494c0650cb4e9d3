package beam

import (
	"context"
	"time"

	"github.com/slide/slide/internal/machine"
)

// limits says how much work an attempt may do.
type limits struct {
	width      int   // the most nodes in a level
	length     int   // only a solution shorter than this is of use
	nodes      int64 // the most to expand
	pathMemory int64
	// deadline, if set, narrows the beam so as to be done by then.
	deadline time.Time
	spare    time.Duration // after the deadline, which was meant for other work
	noise    uint64        // varies the choice among nodes that score about the same
}

// About how long placing takes for each step of Manhattan distance, with the path's way out, and a node before any has been timed.
const (
	placingTime = 600 * time.Nanosecond
	nodeTime    = 150 * time.Nanosecond
)

// leastWidth is that of a beam that is out of time. A narrower one would do no better than placing.
const leastWidth = 2

// A pace chooses the width of each level from the time and the nodes that are left.
type pace struct {
	limits      limits
	width       int
	end         time.Time // of the context, if it has one
	last        time.Time // of the last review
	since       int       // the nodes expanded since then
	levels      int       // all so far
	nodes, busy float64   // recent work, in nodes and in nanoseconds
}

func (p *pace) begin(ctx context.Context) {
	p.end, _ = ctx.Deadline()
	p.last, p.nodes, p.busy = time.Now(), 1000, 1000*float64(nodeTime)
}

func (p *pace) spend(nodes int) {
	p.limits.nodes -= int64(nodes)
	p.since += nodes
	p.levels++
}

// reviewNodes is how many nodes go by between readings of the clock.
const reviewNodes = 200

func (p *pace) isDue() bool { return p.since >= reviewNodes || p.limits.nodes < int64(2*p.width) }

// isLate reports whether there is a deadline, and it has passed.
func (p *pace) isLate() bool {
	return !p.limits.deadline.IsZero() && time.Now().After(p.limits.deadline)
}

// review sets the width for so many levels. It reports false if the next has too many nodes, or if it is time to leave a
// Manhattan distance to placing.
func (p *pace) review(levels, manhattan, nodes int) bool {
	machine.Yield()
	now, affordable := time.Now(), float64(min(int64(p.limits.width), p.limits.nodes/int64(levels)))
	if !p.limits.deadline.IsZero() {
		p.nodes, p.busy, p.last = 0.98*p.nodes+float64(p.since), 0.98*p.busy+float64(now.Sub(p.last)), now
		affordable = min(affordable, float64(p.limits.deadline.Sub(now))*p.nodes/p.busy/float64(levels))
	}
	p.width, p.since = max(min(p.limits.width, leastWidth), int(affordable+0.5)), 0
	return int64(nodes) <= p.limits.nodes && (p.end.IsZero() || p.end.Sub(now) > time.Duration(manhattan)*placingTime)
}
