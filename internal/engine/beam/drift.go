package beam

import (
	"context"
	"math"

	"github.com/slide/slide/internal/machine"
	"github.com/slide/slide/work"
)

// A drifter brings all the tiles of a huge board near their homes at once, far more cheaply than placing
// them in turn. The blank wanders, looking a few moves ahead for those that help the most. Left at that
// it would stay in a region that it has sorted, so each visit to a cell raises the price of the next.
type drifter struct {
	*field
	potential []int32 // of a tile, by its columns and rows from home
	tolls     []int32
	counters  work.Counters
}

// A driftParameters says how to drift.
type driftParameters struct {
	depth int     // of the look-ahead
	toll  float64 // for a visit, where a step home for a tile at the mean distance is worth 24
}

var quickDrift = driftParameters{depth: 2, toll: 7}

// drift moves the blank until placing would do better, ctx ends, or it has examined so many nodes.
func (f *field) drift(ctx context.Context, how driftParameters, limit int64) work.Counters {
	d := drifter{field: f, potential: make([]int32, len(f.homes)), tolls: make([]int32, len(f.homes))}
	for cell := range d.potential { // it grows faster than distance, so that far tiles move first
		d.potential[cell] = int32(16 * math.Pow(math.Hypot(float64(f.x[cell]), float64(f.y[cell])), 1.5))
	}
	limit -= int64(2 * math.Pow(3, float64(how.depth))) // what one look-ahead can take
	stride, back := (how.depth+1)/2, -1
	for round, manhattan := 0, f.manhattan(); ; round++ {
		toll := int32(how.toll * math.Sqrt(float64(manhattan)/float64(len(f.homes))))
		for moves := 0; moves < 2*len(f.homes); moves += stride {
			if moves%256 < stride {
				machine.Yield()
			}
			if moves%256 < stride && ctx.Err() != nil || d.counters.Examined > limit {
				return d.counters
			}
			_, way := d.best(f.blank, back, how.depth)
			for range stride {
				to := f.shape.Neighbors(f.blank)[way&3]
				back, way = f.blank, way>>2
				f.slide(to)
				d.tolls[to] += toll
			}
		}
		// Placing gains a step in four moves. The tolls take some rounds to start working.
		before := manhattan
		manhattan = f.manhattan()
		if round >= 6 && before-manhattan < len(f.homes)/2 {
			return d.counters
		}
	}
}

// best returns the least cost of depth moves, and those moves: two bits each, the first lowest.
func (d *drifter) best(blank, back, depth int) (least int32, way uint64) {
	d.counters.Examined++
	d.counters.Expanded++
	least = math.MaxInt32
	for i, to := range d.shape.Neighbors(blank) {
		if to == back {
			continue
		}
		d.counters.Generated++
		home := d.homes[to]
		cost, rest := d.tolls[to]+d.worth(blank, int(home))-d.worth(to, int(home)), uint64(0)
		if depth > 1 {
			held := d.homes[blank]
			d.homes[blank] = home
			var more int32
			more, rest = d.best(to, blank, depth-1)
			d.homes[blank], d.homes[to] = held, home
			cost += more
		}
		if cost < least {
			least, way = cost, rest<<2|uint64(i)
		}
	}
	return least, way
}

func (d *drifter) worth(cell, home int) int32 {
	columns, rows := d.gaps(cell, home)
	return d.potential[rows*d.width+columns]
}
