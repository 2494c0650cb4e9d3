package pattern

// BatchSize is the most nodes that are looked up together.
const BatchSize = 512

// A Ref points at a node of a batch and names the tile that has just moved in it.
type Ref uint32

// NewRef returns the reference to a node. The index is stored as an offset in bytes.
func NewRef(index, tile int) Ref { return Ref(index<<6 | tile) }

// Index returns the node's place in the batch.
func (r Ref) Index() int { return int(r>>6) % BatchSize }

func (r Ref) tile() int { return int(r & 31) }

// A Batch holds nodes that have each made one move since their gauges were last right.
//
// A look-up is likely to miss the cache. Taking each step for all the nodes before the next step
// lets the processor wait for many misses at once.
type Batch struct {
	Nodes [BatchSize]Node
	Refs  [BatchSize]Ref

	// Working space: what one step leaves for the next.
	cells   [BatchSize]uint64
	placing [BatchSize]uint32
	order   [BatchSize]uint32
}

// filterPortable is [Partition.Filter] without assembly.
func (p *Partition) filterPortable(b *Batch, count, gauge int) (kept int) {
	refs := b.Refs[:count]
	for i, ref := range refs {
		pr := &p.probes[ref.tile()]
		var cells [MaxTiles]uint8
		e := pr.table.layout.locate(&cells, pr.read(&b.Nodes[ref.Index()], &cells))
		b.cells[i], b.placing[i] = uint64(e.index), uint32(pr.table.layout.parity(e.occupied))
	}
	for i, ref := range refs {
		b.order[i] = b.placing[i]<<1 | uint32(p.probes[ref.tile()].table.bit(entry{index: int(b.cells[i])}))
	}
	for i, ref := range refs {
		pr, g := &p.probes[ref.tile()], &b.Nodes[ref.Index()].Gauges[gauge]
		*g += pr.change[uint32(*g>>(pr.number&7)&1)<<2|b.order[i]&3]
		refs[kept] = ref
		kept += 1 + int(*g>>15)
	}
	return kept
}

// Filter brings one gauge up to date in the nodes that the first count references point at. It moves
// the references to those still within the bound to the front, in order, and returns their number.
func (p *Partition) Filter(b *Batch, count, gauge int) (kept int) {
	if count == 0 {
		return 0
	}
	return p.filter(b, count, gauge)
}
