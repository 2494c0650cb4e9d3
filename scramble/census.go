package scramble

import (
	"context"
	"encoding/binary"

	"github.com/slide/slide/puzzle"
)

// Population returns the number of boards whose shortest solution has so many moves, if that is
// published or can be found by listing them within the limits.
func (g *Generator) Population(distance int) (n int64, known bool) {
	t := g.begin(context.Background())
	defer t.end()
	n, known, err := t.population(distance)
	if err != nil || !known {
		return 0, false
	}
	return n, true
}

// population returns the number of boards at a distance or, if that is not exact, an upper bound.
func (t *task) population(distance int) (n int64, exact bool, err error) {
	c := t.census
	counts, offset := publishedFor(t.goal, t.metric)
	switch {
	case distance < 0 || int64(distance) >= t.space.size || counts != nil && distance >= len(counts)+offset:
		return 0, true, nil
	case counts != nil && offset == 0:
		return counts[distance], true, nil
	case distance >= len(c.counts):
		if _, err := c.list(t, distance); err != nil {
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

// A census lists the boards at each distance, by breadth-first search from the goal. It keeps only two
// levels, since a board's neighbours are at most one level away.
type census struct {
	space           *space
	counts          []int64 // of every level listed so far
	distance        int
	previous, level []packed
}

const (
	// A space whose boards have no more than wholeCells cells in all is listed to its end: any of up to
	// 10 cells. In another, a level is listed if its candidates have no more than levelCells.
	wholeCells = 1 << 26
	levelCells = 1 << 21
)

func newCensus(s *space) *census {
	return &census{space: s, counts: []int64{1}, level: []packed{pack(s.goal)}}
}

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

// list returns the boards at a distance, in a fixed order, or nil if they are too many or none.
// The caller must not change the slice.
func (c *census) list(t *task, distance int) ([]packed, error) {
	if distance < c.distance {
		c.distance, c.previous, c.level = 0, nil, []packed{pack(c.space.goal)}
	}
	for c.distance < distance {
		if len(c.level) == 0 || !c.follows(int64(len(c.level))) {
			return nil, nil
		}
		if err := c.advance(t); err != nil {
			return nil, err
		}
	}
	return c.level, nil
}

func (c *census) advance(t *task) error {
	old := [][]packed{c.previous, c.level}
	if c.space.bipartite {
		old = old[:1] // no move stays within a level
	}
	seen := make(map[packed]bool, len(c.previous)+2*len(c.level))
	for _, level := range old {
		for i, p := range level {
			if i%1024 == 0 && t.ctx.Err() != nil {
				return t.spend(0)
			}
			seen[p] = true
		}
	}
	var next []packed
	var child []byte
	var steps []puzzle.Move
	for _, p := range c.level {
		if err := t.spend(1); err != nil {
			return err
		}
		if err := t.fit(len(seen)+len(c.level), len(p)+bytesPerBoard); err != nil {
			return err
		}
		blank := p.blank()
		for _, to := range t.reach(blank) {
			child = append(child[:0], p...)
			steps = t.appendSteps(steps[:0], blank, to)
			for _, step := range steps {
				copy(child[2*step.From:], p[2*step.To:2*step.To+2])
			}
			clear(child[2*to : 2*to+2])
			if !seen[packed(child)] {
				next = append(next, packed(child))
				seen[next[len(next)-1]] = true
			}
		}
	}
	c.distance, c.previous, c.level = c.distance+1, c.level, next
	if c.distance == len(c.counts) {
		c.counts = append(c.counts, int64(len(next)))
	}
	return nil
}

// A packed board has two bytes for each cell, the low one first.
type packed string

func pack(board puzzle.Board) packed {
	bytes := make([]byte, 0, 2*board.Shape().Cells())
	for cell := range board.Shape().Cells() {
		bytes = binary.LittleEndian.AppendUint16(bytes, uint16(board.Tile(cell)))
	}
	return packed(bytes)
}

func (p packed) tile(cell int) int { return int(p[2*cell]) | int(p[2*cell+1])<<8 }

func (p packed) blank() (cell int) {
	for p.tile(cell) != puzzle.Blank {
		cell++
	}
	return cell
}

func (p packed) unpack(shape *puzzle.Shape) puzzle.Board {
	tiles := make([]int, shape.Cells())
	for cell := range tiles {
		tiles[cell] = p.tile(cell)
	}
	return boardOf(shape, tiles)
}
