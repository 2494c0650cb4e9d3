package scramble

import (
	"cmp"
	"context"

	"github.com/slide/slide/internal/states"
)

// Population returns the number of boards whose shortest solution has so many moves, if that is
// published or can be found by listing them within the limits.
func (g *Generator) Population(distance int) (n int64, known bool) {
	t := g.begin(context.Background())
	defer t.end()
	n, known, err := t.population(distance)
	if err != nil || !known || distance == 0 && !g.pattern.IsZero() {
		return 0, false
	}
	return n, true
}

// population returns the number of boards at a distance or, if that is not exact, an upper bound.
func (t *task) population(distance int) (n int64, exact bool, err error) {
	c := t.census
	counts, offset := t.published()
	switch {
	case distance < 0 || int64(distance) >= t.space.size || counts != nil && distance >= len(counts)+offset:
		return 0, true, nil
	case counts != nil && offset == 0:
		return counts[distance], true, nil
	case !t.pattern.IsZero() && !c.whole(): // even the boards that meet it may be too many to list
		return t.space.size - 1, false, nil
	case distance >= len(c.counts):
		if err := c.sweepTo(t, distance); err != nil {
			return 0, false, err
		}
	}
	last := len(c.counts) - 1
	if distance <= last || c.counts[last] == 0 {
		return c.counts[min(distance, last)], true, nil
	}
	// Of a board's neighbours at least one is nearer, unless it is the goal.
	n = times(c.counts[last], int64(t.space.degree))
	for range min(distance-last-1, 64) {
		n = times(n, int64(t.space.degree-1))
	}
	return min(n, t.space.size-1), false, nil
}

// published returns what [publishedFor] does. No counts are published for patterns.
func (t *task) published() (counts []int64, offset int) {
	if !t.pattern.IsZero() {
		return nil, 0
	}
	return publishedFor(t.goal, t.metric)
}

// A census counts the boards at each distance, and lists them.
type census struct {
	space  *space
	counts []int64       // of every level listed so far
	sweep  *states.Sweep // nil until a level is wanted
}

const (
	// A space whose boards have no more than wholeCells cells in all is listed to its end: any of up to
	// 10 cells. In another, a level is listed if its candidates have no more than levelCells.
	wholeCells = 1 << 26
	levelCells = 1 << 21
)

func (c *census) whole() bool {
	return times(c.space.size, int64(c.space.goal.Shape().Cells())) <= wholeCells
}

// follows reports whether the level after one of so many boards is small enough to list.
func (c *census) follows(boards int64) bool {
	return c.whole() || times(boards, int64(c.space.degree*c.space.goal.Shape().Cells())) <= levelCells
}

// reaches reports false if the counts show that the boards at a distance are too many to list.
func (c *census) reaches(counts []int64, distance int) bool {
	for _, n := range counts[:min(distance, len(counts))] {
		if !c.follows(n) {
			return false
		}
	}
	return true
}

// sweepTo takes the sweep to a distance. It stops short if the boards there are too many or none.
func (c *census) sweepTo(t *task, distance int) error {
	if c.sweep == nil || distance < c.sweep.Distance() {
		c.sweep = states.NewSweep(t.example, t.target(), t.metric)
	}
	visit := func(int, []int) error { return cmp.Or(t.spend(1), t.fit(1, int(c.sweep.Bytes()))) }
	for c.sweep.Distance() < distance && c.sweep.Len() > 0 && c.follows(int64(c.sweep.Len())) {
		if err := c.sweep.Advance(visit); err != nil {
			return err
		}
		if c.sweep.Distance() == len(c.counts) {
			c.counts = append(c.counts, int64(c.sweep.Len()))
		}
	}
	return nil
}

// list returns the boards at a distance, in a fixed order, or none if they are too many.
func (c *census) list(t *task, distance int) ([]states.Key, error) {
	if err := c.sweepTo(t, distance); err != nil || c.sweep.Distance() != distance {
		return nil, err
	}
	return c.sweep.Keys(), nil
}
