package beam

import (
	"context"
	"math"
	"sync"
)

const (
	// Circulating ends at this mean distance from home, or after so many visits to each cell have gained it less than a quarter of a step.
	sweepDistance = 2
	idleRounds    = 16
	// The board is saved every so many levels.
	savePeriod = 64
)

// circulate brings all the tiles of a large board near their homes at once. Left to itself the blank would stay in a corner,
// so every so often a survey of the board (survey.go) prices its places, and each visit to a spot raises the toll for the next.
//
// If the attempt has a partner, which works from the other end, each takes the other's moves to be moves on its goal.
func (a *attempt) circulate(ctx context.Context) {
	cells, start, t := len(a.spots), a.distance, a.tuning()
	enough := sweepDistance * cells
	a.levelsLeft = func() int {
		const weight = 10_000 // of the first guess, in steps
		rate := (float64(a.pace.levels) + t.levelsPerStep*weight) / float64(max(0, start-a.distance)+weight)
		return int(1.1*rate*float64(max(0, a.distance-enough))) + t.levelsPerCell*cells
	}
	var (
		s        survey
		visited  spot
		strength float32 // of the tolls; a wider beam sees further, and so feels them more
		// The level of the next survey, and the last ones with any progress and with much.
		due, nearestAt, gainedAt int
		nearest, gained          = start, start
	)
	goesOn := func() bool { return a.distance > enough && a.pace.levels < gainedAt+idleRounds*cells && a.isOfUse() }
	for goesOn() && !a.halted {
		end := math.MaxInt
		if a.meeting != nil {
			end = a.length + cells/2
		}
		a.search(ctx, math.MaxInt/2, func(n *node) {
			visited = n.blank
			if int(n.manhattan) < nearest {
				nearest, nearestAt = int(n.manhattan), a.pace.levels
			}
			if a.level >= end || int(n.manhattan) <= enough || a.level%savePeriod == 0 {
				a.keep(n)
			}
		}, func() bool {
			now := a.pace.levels
			a.tolls[visited] += int32(strength * (t.toll + strength*t.tollRise*float32(min(now-nearestAt, 1000))))
			if now >= due { // a survey costs about as much as a node for each cell
				strength = float32(3.5 / math.Log2(float64(a.pace.width+2)))
				s.update(a.beam, strength*t.rebate)
				due = now + max(cells/4, 7*cells/2/a.pace.width)/min(a.longestMove, 3)
			}
			if a.distance < gained-cells/4 {
				gained, gainedAt = a.distance, now
			}
			return a.length < end && goesOn()
		})
		a.meet()
	}
	clear(a.tolls)
	clear(a.lift)
}

// A meeting holds the trails of two attempts that work towards each other, as far as they are final.
type meeting struct {
	sync.Mutex
	trails [2][]spot
}

// meet tells the partner of the attempt's moves, and makes the partner's on the goal.
func (a *attempt) meet() {
	m := a.meeting
	if m == nil {
		return
	}
	m.Lock()
	m.trails[a.end] = append(m.trails[a.end], a.trail[len(m.trails[a.end]):]...)
	theirs := m.trails[1-a.end]
	m.Unlock()
	for _, to := range theirs[min(len(theirs), len(a.goalTrail)):] {
		a.moveGoal(to)
	}
	if len(theirs) > 0 {
		a.goalTrail = theirs
	}
}
