package main

import "fmt"

// Sizes that the kernel's tests hold the types to.
const (
	nodeBytes     = 64
	probeBytes    = 128
	placingBytes  = 32
	lookupBytes   = 8
	maxTiles      = 8
	lowRankBits   = 13
	firstHighSlot = 3 // whose term of the rank can have more bits than that
)

// A filterLoop is the filter for boards of up to 16 or 32 cells.
type filterLoop struct {
	*program
	cells                 int
	batch, length, probes scalar
}

func (p *program) filter(cells int) {
	p.function(fmt.Sprint("filterVector", cells), 8, "b", "count", "probes", "gauge", "kept")
	f := filterLoop{p, cells, p.argument("b"), p.argument("count"), p.argument("probes")}
	// A group is as many nodes as a vector has bytes. Its entries are on their way while the next is numbered.
	p.count("group", f.length, p.width, func(first scalar) {
		end := p.scalar(address, at(first, p.width))
		p.unless(jumpIfLess, end, f.length, func() { p.do(move, f.length, end) })
		i := p.scalar(move, first)
		p.loop("collect", i, end, 1, func() { f.collect(i) })
		p.block(func() { f.number(p.scalar(address, f.lookup(first))) })
		p.do(move, first, i)
		p.loop("locate", i, end, 1, func() { f.locate(i) })
	})
	gauge, kept := p.argument("gauge"), p.scalar(move, 0)
	p.count("update", f.length, 1, func(i scalar) { f.update(i, gauge, kept) })
	p.do(move, kept, p.word("kept"))
	p.do(leave)
}

func (f filterLoop) lookup(i scalar) memory {
	return at(f.batch, "Batch_lookups").indexed(i, lookupBytes)
}

// unpack returns reference number i, its node, and the probe of the tile that moved.
func (f filterLoop) unpack(i scalar) (ref scalar, node, probe memory) {
	ref = f.scalar(load16, at(f.batch, "Batch_Refs").indexed(i, 2))
	node = at(f.batch, "Batch_Nodes").indexed(ref, 1)
	pointer := f.scalar(load8, node.plus("Node_Tile"))
	f.do(shiftLeft, log2(probeBytes), pointer)
	f.do(add, f.probes, pointer)
	return ref, node, at(pointer)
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
	_, node, probe := f.unpack(i)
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
		var ranks, wideOrders [2]vector
		ranks[0], ranks[1] = f.zip(zip16, low[half], f.vector(zero))
		f.addShifted(ranks, zip16, high[half], lowRankBits)
		wideOrders[0], wideOrders[1] = f.zip(zip16, orders[half], f.vector(zero))
		for i := range 2 {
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
			f.times(tile+1, sum)
		}
		for earlier := range tile {
			f.do(countGreater, cells[earlier], cells[tile], sum)
		}
	}
	return sum
}

// times multiplies bytes by a small constant.
func (p *program) times(factor int, v vector) {
	switch {
	case factor == 1:
	case factor%2 == 0:
		p.times(factor/2, v)
		p.do(add8, v, v, v)
	default:
		twice := p.vector(add8, v, v)
		p.times(factor/2, twice)
		p.do(add8, twice, v, v)
		p.release(twice)
	}
}

// orders returns the orders in 16 bits. The weights of tiles 5 and 6 are 128 and 3 x 256.
func (f filterLoop) orders(cells [maxTiles]vector) (orders [2]vector) {
	high := f.digits(cells, 6, 7)
	f.times(3, high)
	orders[0], orders[1] = f.zip(zip8, f.digits(cells, 1, 4), high)
	f.addShifted(orders, zip8, f.digits(cells, 5, 5), 7)
	return orders
}

// addShifted widens the lanes of v, and adds them to those of two sums after a shift. Nothing may overflow.
func (p *program) addShifted(sums [2]vector, halves [2]instruction, v vector, shift int) {
	first, second := p.zip(halves, v, p.vector(zero))
	for i, half := range []vector{first, second} {
		p.do(shift32, shift, half, half)
		p.do(add32, half, sums[i], sums[i])
		p.release(half)
	}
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
	low[0], low[1] = f.zip(zip8, cells[0], f.vector(zero)) // the first slot's term is the cell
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
	high[0], high[1] = f.zip(zip8, sum, f.vector(zero))
	return low, high
}

// locate finds the cohort, and asks for the word that holds the entry.
func (f filterLoop) locate(i scalar) {
	_, node, probe := f.unpack(i)
	placing := f.scalar(load32, f.lookup(i).plus("lookup_rank"))
	f.do(shiftLeft, log2(placingBytes), placing)
	f.do(addStored, probe.plus("Probe_placings"), placing)
	word := f.scalar(load8, node.plus("Node_Blank"))
	f.do(load8, probe.plus("Probe_turn").indexed(word, 1), word)
	f.do(load8, at(placing, "Placing_Region").indexed(word, 1), word)
	f.do(addStored32, at(placing, "Placing_First"), word)
	f.do(multiplyStored, probe.plus("Probe_stride"), word)
	f.do(addStored, probe.plus("Probe_table"), word)
	order := f.scalar(load32, f.lookup(i).plus("lookup_order"))
	f.do(shiftRight, 6, order)
	f.do(address, at(word).indexed(order, 8), word)
	f.do(prefetch, at(word))
	f.do(move, word, at(f.batch, "Batch_words").indexed(i, 8))
}

// update reads the entry, changes the gauge, and keeps the reference unless the gauge is negative.
func (f filterLoop) update(i, number, kept scalar) {
	ref, node, probe := f.unpack(i)
	bit := f.scalar(move, at(f.batch, "Batch_words").indexed(i, 8))
	f.do(move, at(bit), bit)
	index := f.scalar(load32, f.lookup(i).plus("lookup_order"))
	f.do(shifted, index, bit, bit)
	f.do(and, 1, bit)
	stored := at(f.scalar(address, node), "Node_Gauges").indexed(number, 4)
	gauge := f.scalar(load32, stored)
	f.do(move, probe.plus("Probe_shift"), index)
	f.do(shifted, index, gauge, index)
	f.do(and, 3, index)
	f.do(address, at(bit).indexed(index, 2), index)
	f.do(addStored32, probe.plus("Probe_change").indexed(index, 4), gauge)
	f.do(store32, gauge, stored)
	f.do(store16, ref, at(f.batch, "Batch_Refs").indexed(kept, 2))
	f.do(countUnlessNegative, gauge, kept)
}
