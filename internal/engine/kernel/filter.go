package kernel

import "unsafe"

// A Placing lists the cohorts of one set of occupied cells. A cohort has an entry for each order.
type Placing struct {
	First  uint32
	Region [28]uint8 // for each free cell, which cohort the blank is in there, counted from First
}

// Cohort returns the number of the cohort with the blank on a free cell.
func (p *Placing) Cohort(blank int) int { return int(p.First) + int(p.Region[blank]) }

// Probes says, for one partition, which table to look in when each tile moves.
type Probes struct {
	ByTile [32]Probe
	Cells  int // of the board
}

// A Probe is all that it takes to look up one pattern. Its size is a power of two.
type Probe struct {
	turn     [32]uint8 // the table's cell for each cell of the board
	tiles    [16]uint8 // in the table's order; padded with NoCell, a tile that is always on NoCell
	absent   [16]uint8 // NoCell for that padding, and else zero
	change   [8]Gauge  // what to add to the gauge, by 2 x the distance so far + the table's bit
	placings *Placing  // by rank
	table    *Chunk
	stride   uint64 // bytes for each cohort
	shift    uint64 // of the pattern's distance in a gauge
}

// NewProbe returns the probe for the pattern with some number in its partition. turn gives the table's cell
// for each cell of the board. Its table holds the second bit of each distance, so that every look-up must
// change the distance by exactly one.
func NewProbe(number int, tiles []uint8, turn []int, placings []Placing, table []Chunk, chunksPerCohort int) Probe {
	p := Probe{placings: &placings[0], table: &table[0], stride: uint64(chunksPerCohort * chunkBytes), shift: uint64(2 * number)}
	for i := copy(p.tiles[:], tiles); i < MaxTiles; i++ {
		p.tiles[i], p.absent[i] = NoCell, NoCell
	}
	for cell, turned := range turn {
		p.turn[cell] = uint8(turned)
	}
	p.turn[NoCell] = NoCell
	for before := range 4 {
		nearer, further := (before+3)%4, (before+1)%4
		p.change[2*before+nearer>>1] = p.Gauge(nearer) - p.Gauge(before)
		p.change[2*before+further>>1] = p.Gauge(further) - p.Gauge(before) - Slack
	}
	return p
}

// Gauge returns the pattern's part of a gauge, at some distance.
func (p *Probe) Gauge(distance int) Gauge { return Gauge(distance % 4 << p.shift) }

// Read gets the pattern's state as its table sees it.
func (p *Probe) Read(n *Node, cells *[MaxTiles]uint8) (blank int) {
	for i := range cells {
		cells[i] = p.turn[n.At[p.tiles[i]&31]&31]
	}
	return int(p.turn[n.Blank&31])
}

// A lookup is what [Number] returns. In the vector code its bytes first hold the cells.
type lookup struct{ rank, order uint32 }

func filterPortable(b *Batch, count int, probes *Probes, gauge int) (kept int) {
	refs := b.Refs[:count]
	for i, ref := range refs {
		n := b.Node(ref)
		var cells [MaxTiles]uint8
		probes.ByTile[n.Tile&31].Read(n, &cells)
		b.lookups[i].rank, b.lookups[i].order = Number(&cells)
	}
	for i, ref := range refs {
		n := b.Node(ref)
		p := &probes.ByTile[n.Tile&31]
		placing := (*Placing)(unsafe.Add(unsafe.Pointer(p.placings), uintptr(b.lookups[i].rank)*unsafe.Sizeof(Placing{})))
		offset := uint64(placing.Cohort(int(p.turn[n.Blank&31])))*p.stride + uint64(b.lookups[i].order/64*8)
		b.words[i] = *(*uint64)(unsafe.Add(unsafe.Pointer(p.table), offset))
	}
	for i, ref := range refs {
		n := b.Node(ref)
		p, g := &probes.ByTile[n.Tile&31], n.Gauges[gauge%MaxPartitions]
		g += p.change[uint64(g>>(p.shift&31)&3)<<1|b.words[i]>>(b.lookups[i].order%64)&1]
		n.Gauges[gauge%MaxPartitions], refs[kept] = g, ref
		kept += 1 + int(g>>31)
	}
	return kept
}
