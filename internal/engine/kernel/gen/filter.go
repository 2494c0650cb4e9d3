package main

import (
	"fmt"
	"math/bits"
)

// Sizes that the kernel's tests hold the types to.
const (
	nodeBytes     = 64
	probeBytes    = 128
	placingBytes  = 8
	lookupBytes   = 8
	ruleBytes     = 16
	maxTiles      = 8
	firstHighSlot = 3 // whose term of the rank can have a high part
)

// A filterLoop is the filter for boards of up to 16 or 32 cells.
type filterLoop struct {
	*program
	cells                 int
	batch, length, probes scalar
}

func (p *program) filter(cells int) {
	p.function(fmt.Sprint("filterVector", cells), 8, "b", "count", "probes", "slack", "kept")
	f := filterLoop{p, cells, p.argument("b"), p.argument("count"), p.argument("probes")}
	p.count("collect", f.length, 1, f.collect)
	p.count("number", f.length, p.width, func(i scalar) { f.number(p.scalar(address, f.lookup(i))) })
	p.count("locate", f.length, 1, f.locate)
	p.count("fetch", f.length, 1, f.fetch)
	slacks, kept := p.scalar(address, at(f.batch, "Batch_Nodes", "Node_Slacks").indexed(p.argument("slack"), 4)), p.scalar(move, 0)
	p.count("update", f.length, 1, func(i scalar) { f.update(i, slacks, kept) })
	p.do(move, kept, p.word("kept"))
	p.do(leave)
}

func (f filterLoop) lookup(i scalar) memory {
	return at(f.batch, "Batch_lookups").indexed(i, lookupBytes)
}

func (f filterLoop) ref(i scalar) memory { return at(f.batch, "Batch_Refs").indexed(i, 4) }

// unpack returns the node of reference number i, and the probe of the tile that moved.
func (f filterLoop) unpack(i scalar) (node, probe memory) {
	node = at(f.batch, "Batch_Nodes").indexed(f.scalar(load16, f.ref(i)), 1)
	probe = at(f.probes, "Probes_ByTile").indexed(f.scalar(load16, f.ref(i).plus(2)), 1)
	return node, probe
}

// pointer returns the same memory with no index, so that it can take another. The index must count bytes.
func (p *program) pointer(m memory) memory {
	p.do(add, m.base, m.index)
	return at(m.index, m.offset)
}

// lookUp replaces each byte of indexes with the one that it numbers in a table of 16 or 32.
func (f filterLoop) lookUp(table memory, size int, indexes vector) vector {
	low := f.vector(loadChunk, table)
	if size == 16 {
		f.do(shuffle16, indexes, low, low)
		return low
	}
	high := f.vector(loadChunk, table.plus(16))
	f.do(shuffle32, indexes, low, high, low)
	f.release(high)
	return low
}

// collect gets the cells of a node's pattern, turned onto its table.
func (f filterLoop) collect(i scalar) {
	node, probe := f.unpack(i)
	cells := f.lookUp(node.plus("Node_At"), f.cells, f.vector(loadChunk, probe.plus("Probe_tiles")))
	cells = f.lookUp(probe.plus("Probe_turn"), f.cells, cells)
	if f.cells == 16 { // NoCell is beyond the shuffle's reach
		f.do(or, f.vector(loadChunk, probe.plus("Probe_absent")), cells, cells)
	}
	f.do(storeWord, cells, f.lookup(i))
}

// number is kernel.Number for a group, in place, with a byte lane for each node.
func (f filterLoop) number(lookups scalar) {
	var cells [maxTiles]vector
	for i := range cells {
		cells[i] = f.vector(loadVector, at(lookups, i*f.width))
	}
	// Each round rotates the seven bits that say where a byte is. Four leave each tile's cells in a vector.
	for range 4 {
		before := cells
		for i := range maxTiles / 2 {
			cells[2*i], cells[2*i+1] = f.zip(zip8, before[i], before[i+maxTiles/2])
		}
	}
	orders := f.orders(cells)
	f.sort(&cells)
	low, high := f.ranks(cells)
	for half := range 2 {
		ranks, wideOrders := f.widen(zip16, low[half]), f.widen(zip16, orders[half])
		for i, rest := range f.widen(zip16, high[half]) {
			f.do(shift32, symbol("const_lowRankBits"), rest, rest)
			f.do(add32, rest, ranks[i], ranks[i])
			f.release(rest)
			first, second := f.zip(zip32, ranks[i], wideOrders[i])
			f.do(storeVector, first, at(lookups, (4*half+2*i)*f.width))
			f.do(storeVector, second, at(lookups, (4*half+2*i+1)*f.width))
			f.release(first, second)
		}
	}
}

// zip takes lanes from a and b in turn. Its results replace them.
func (p *program) zip(halves [2]instruction, a, b vector) (first, second vector) {
	first = p.vector(halves[0], b, a)
	p.do(halves[1], b, a, b)
	p.release(a)
	return first, b
}

// digits returns, in bytes, the number that some tiles' digits make, the lowest tile's counting 1.
func (f filterLoop) digits(cells [maxTiles]vector, lowest, highest int) vector {
	sum := f.vector(zero)
	for tile := highest; tile >= lowest; tile-- {
		if tile < highest {
			f.times(add8, tile+1, sum)
		}
		for earlier := range tile {
			f.do(countGreater, cells[earlier], cells[tile], sum)
		}
	}
	return sum
}

// times multiplies the lanes that an addition works on by a constant.
func (p *program) times(add instruction, factor int, v vector) {
	original := p.vector(or, v, v)
	for bit := bits.Len(uint(factor)) - 2; bit >= 0; bit-- {
		p.do(add, v, v, v)
		if factor>>bit&1 != 0 {
			p.do(add, original, v, v)
		}
	}
	p.release(original)
}

// orders returns the orders in 16 bits, from three groups of digits that each fit in 8.
func (f filterLoop) orders(cells [maxTiles]vector) (orders [2]vector) {
	orders = f.widen(zip8, f.digits(cells, 6, 7))
	for _, group := range []struct{ lowest, highest, span int }{{5, 5, 6}, {1, 4, 120}} {
		for i, digits := range f.widen(zip8, f.digits(cells, group.lowest, group.highest)) {
			f.times(add16, group.span, orders[i])
			f.do(add16, digits, orders[i], orders[i])
			f.release(digits)
		}
	}
	return orders
}

// widen doubles the size of the lanes that a zip works on. Its results replace v.
func (p *program) widen(halves [2]instruction, v vector) (wide [2]vector) {
	wide[0], wide[1] = p.zip(halves, v, p.vector(zero))
	return wide
}

// sort is Batcher's odd-even merge sort, which makes 19 comparisons.
func (f filterLoop) sort(cells *[maxTiles]vector) {
	for run := 1; run < maxTiles; run *= 2 {
		for gap := run; gap > 0; gap /= 2 {
			for i := gap % run; i+gap < maxTiles; i++ {
				if j := i + gap; (i-gap%run)/gap%2 == 0 && i/(2*run) == j/(2*run) {
					lower := f.vector(min8, cells[i], cells[j])
					f.do(max8, cells[i], cells[j], cells[j])
					f.release(cells[i])
					cells[i] = lower
				}
			}
		}
	}
}

// ranks returns the two parts of the ranks of sorted cells, each in 16 bits. It uses the cells up.
func (f filterLoop) ranks(cells [maxTiles]vector) (low, high [2]vector) {
	tables := f.global("rankBytes")
	term := func(slot, part int) vector { return f.lookUp(at(tables, 32*(3*slot+part)), 32, cells[slot]) }
	low = f.widen(zip8, cells[0]) // the first slot's term is the cell
	for slot := 1; slot < maxTiles; slot++ {
		first, second := f.zip(zip8, term(slot, 0), term(slot, 1))
		f.do(add16, first, low[0], low[0])
		f.do(add16, second, low[1], low[1])
		f.release(first, second)
		if slot < firstHighSlot {
			f.release(cells[slot])
		}
	}
	sum := f.vector(zero)
	for slot := firstHighSlot; slot < maxTiles; slot++ {
		if f.cells > 16 {
			t := term(slot, 2)
			f.do(add8, t, sum, sum)
			f.release(t)
		}
		f.release(cells[slot])
	}
	return low, f.widen(zip8, sum)
}

// locate finds the entry's address, counted in bits.
func (f filterLoop) locate(i scalar) {
	node, probe := f.unpack(i)
	probe = f.pointer(probe)
	placing := at(f.scalar(move, probe.plus("Probe_placings"))).indexed(f.scalar(load32, f.lookup(i).plus("lookup_rank")), placingBytes)
	bit := f.scalar(load8, node.plus("Node_Blank"))
	f.do(load8, probe.plus("Probe_turn").indexed(bit, 1), bit)
	f.do(addStored32, placing.plus("Placing_Regions"), bit)
	f.do(addStored, probe.plus("Probe_regions"), bit)
	f.do(load8, at(bit), bit)
	f.do(addStored32, placing.plus("Placing_First"), bit)
	row := f.scalar(load32, f.lookup(i).plus("lookup_order"))
	f.do(multiplyStored, probe.plus("Probe_stride"), row)
	f.do(addStored, probe.plus("Probe_table"), row)
	f.do(address, at(bit).indexed(row, 8), bit)
	f.do(move, bit, f.lookup(i))
}

// fetch asks for the entry's cache line. In a loop of its own, more of these are under way at once.
func (f filterLoop) fetch(i scalar) {
	entry := f.scalar(move, f.lookup(i))
	f.do(shiftRight, 3, entry)
	f.do(prefetch, at(entry))
}

// update reads the entry, changes the slack, and keeps the reference unless the slack is negative.
func (f filterLoop) update(i, slacks, kept scalar) {
	node, probe := f.unpack(i)
	probe = f.pointer(probe)
	index := f.scalar(move, f.lookup(i))
	bit := f.scalar(loadBit, index)
	stored := at(slacks).indexed(node.index, 1)
	slack := f.scalar(load32, stored)
	f.do(move, probe.plus("Probe_shift"), index)
	f.do(shifted, index, slack, index)
	f.do(and, 3, index)
	f.do(address, at(bit).indexed(index, 2), index)
	f.do(addStored32, probe.plus("Probe_change").indexed(index, 4), slack)
	f.do(store32, slack, stored)
	f.do(store32, f.scalar(load32, f.ref(i)), f.ref(kept))
	f.do(countUnlessNegative, slack, kept)
}
