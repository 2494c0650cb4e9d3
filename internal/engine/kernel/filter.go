package kernel

import "unsafe"

// Cohorts numbers the cohorts of a table: the sets of occupied cells, each with a region for the blank among the rest.
type Cohorts struct {
	Placings []Placing // by rank
	// Regions holds maps that give the number of the region for each free cell. Many placings share each.
	Regions []uint8
}

// A Placing says where the cohorts of one set of occupied cells start, and where its map of regions does.
type Placing struct{ First, Regions uint32 }

// Find returns the number of the cohort with the blank on a free cell.
func (c *Cohorts) Find(rank uint32, blank int) int {
	p := c.Placings[rank]
	return int(p.First) + int(c.Regions[int(p.Regions)+blank])
}

// Probes says, for one partition, which table to look in when each tile moves.
type Probes struct {
	ByTile [32]Probe
	Cells  int // of the board
}

// A Probe is all that it takes to look up one pattern. The assembly takes its size to be 128 bytes.
type Probe struct {
	turn     [32]uint8       // the table's cell for each cell of the board
	tiles    [MaxTiles]uint8 // in the table's order; padded with NoCell, a tile that is always on NoCell
	absent   [MaxTiles]uint8 // NoCell for that padding, and else zero
	change   [8]Slack        // what to add to the slack, by 2 x the distance so far + the table's bit
	placings *Placing        // by rank
	regions  *uint8
	table    *uint64
	stride   uint64 // bytes for each order
	shift    uint64 // of the pattern's distance in a slack
	_        [8]byte
}

// NewProbe returns the probe for the pattern with some number in its partition. turn gives the table's cell
// for each cell of the board. Its table holds the second bit of each distance, so that every look-up must
// change the distance by exactly one.
func NewProbe(number int, tiles []uint8, turn []int, cohorts *Cohorts, table []uint64) Probe {
	p := Probe{placings: &cohorts.Placings[0], regions: &cohorts.Regions[0], table: &table[0], stride: uint64(8 * len(table) / Orders(len(tiles))), shift: uint64(2 * number)}
	for i := copy(p.tiles[:], tiles); i < MaxTiles; i++ {
		p.tiles[i], p.absent[i] = NoCell, NoCell
	}
	for cell, turned := range turn {
		p.turn[cell] = uint8(turned)
	}
	p.turn[NoCell] = NoCell
	for before := range 4 {
		nearer, further := (before+3)%4, (before+1)%4
		p.change[2*before+nearer>>1] = p.Slack(nearer) - p.Slack(before)
		p.change[2*before+further>>1] = p.Slack(further) - p.Slack(before) - SlackUnit
	}
	return p
}

// Slack returns the pattern's part of a slack, at some distance.
func (p *Probe) Slack(distance int) Slack { return Slack(distance % 4 << p.shift) }

// Read gets the cells of the pattern's tiles, as its table sees them.
func (p *Probe) Read(n *Node, cells *[MaxTiles]uint8) {
	for i := range cells {
		cells[i] = p.cell(n, i)
	}
}

func (p *Probe) cell(n *Node, i int) uint8 {
	return element(&p.turn[0], uint32(element(&n.At[0], uint32(p.tiles[i]))))
}

// Blank returns the blank's cell, as the table sees it.
func (p *Probe) Blank(n *Node) int { return int(p.turn[n.Blank&31]) }

// A lookup is what [Number] returns. Before and after, its bytes hold the cells and then the entry's place.
type lookup struct{ rank, order uint32 }

func (p *Probes) of(r Ref) *Probe { return (*Probe)(unsafe.Add(unsafe.Pointer(&p.ByTile), r>>16)) }

// element is a[i], given a pointer to the start of a.
func element[T any](first *T, i uint32) T {
	return *(*T)(unsafe.Add(unsafe.Pointer(first), uintptr(i)*unsafe.Sizeof(*first)))
}

// filterPortable keeps each loop that misses the cache short, so that more misses are under way at once.
func filterPortable(b *Batch, count int, probes *Probes, slack int) (kept int) {
	refs, lookups, words := b.Refs[:count], b.lookups[:count], b.words[:count]
	for i, ref := range refs { // Read and Number, unrolled
		p, n := probes.of(ref), b.Node(ref)
		var cells uint64
		var occupied thirds
		take := func(cell uint8) { cells, occupied = cells<<8|uint64(cell), occupied+cellThirds[cell] }
		take(p.cell(n, 7))
		take(p.cell(n, 6))
		take(p.cell(n, 5))
		take(p.cell(n, 4))
		take(p.cell(n, 3))
		take(p.cell(n, 2))
		take(p.cell(n, 1))
		take(p.cell(n, 0))
		words[i], lookups[i].rank = cells, occupied.rank()
	}
	for i, cells := range words {
		lookups[i].order = orderOf(cells)
	}
	for i, ref := range refs {
		p, l := probes.of(ref), &lookups[i]
		placing := element(p.placings, l.rank)
		cohort := placing.First + uint32(element(p.regions, placing.Regions+uint32(p.Blank(b.Node(ref)))))
		l.rank, l.order = cohort%64, l.order*uint32(p.stride/8)+cohort/64 // the bit, and the word
	}
	for i, ref := range refs {
		words[i] = element(probes.of(ref).table, lookups[i].order) >> (lookups[i].rank % 64)
	}
	number := uint(slack) % MaxPartitions
	for i, ref := range refs {
		p, g := probes.of(ref), &b.Node(ref).Slacks[number]
		after := *g + p.change[(uint32(*g)>>(p.shift&31)&3)<<1|uint32(words[i])&1]
		*g, b.Refs[uint(kept)%BatchSize] = after, ref
		kept += 1 + int(after>>31)
	}
	return kept
}
