package placing

import (
	"math/rand/v2"
	"slices"
)

// finish fills the inner ears of a block and its cycle, and leaves the blank on the root.
//
// The cycle's tiles may come out in an order that cannot be put right among them: one of the wrong parity, where
// the odd cycles are elsewhere, or any wrong one beside an ear of under three cells. That cannot happen on a grid.
// Then the blank takes a random walk and the ears are filled anew, and every order that the block allows comes up sooner or later.
func (p *Placer) finish(b *block) {
	cycle := p.ears[b.cycle].cells
	if p.holdsWanted(p.Order[p.firstInner(b):b.end]) {
		return
	}
	p.enter(b, b.inner)
	anchor := b.root
	if b.inner < b.cycle {
		anchor = p.ears[b.cycle-1].mouth
	}
	at := slices.Index(cycle, anchor)
	cycle = slices.Concat(cycle[at+1:], cycle[:at+1])

	// The aim is the goal with the blank moved from the root to the anchor.
	way := append([]int{b.root}, p.find(b.root, anchor, -1, b.inner)...)
	for i, cell := range way[1:] {
		p.want[way[i]] = int32(cell)
	}
	p.level[b.root] = int32(b.rootLevel)
	solved := func(from int) bool {
		for level := from; level < b.cycle && p.ctx.Err() == nil; level++ {
			p.fill(level)
		}
		return p.ctx.Err() != nil || p.sortCycle(b, cycle)
	}
	p.walked = []int{p.board.Blank()}
	random := rand.New(rand.NewPCG(1, 1))
	for tries, from := 0, b.inner; !solved(from); tries++ {
		p.retrace(p.walked)
		p.walked = p.walked[:1]
		p.perturb(b, random, 4+tries)
		for _, cell := range p.walked {
			from = min(from, int(p.level[cell]))
		}
	}
	p.walked, p.level[b.root] = nil, p.Plan.level[b.root]
	if p.ctx.Err() == nil {
		p.retrace(way)
	}
	for _, cell := range way {
		p.want[cell] = int32(cell)
	}
}

// firstInner returns the place in the order of the first cell of a block's inner ears.
func (p *Placer) firstInner(b *block) int {
	first := b.end
	for first > b.start && int(p.level[p.Order[first-1]]) >= b.inner {
		first--
	}
	return first
}

// retrace takes the blank back from the last of some cells to the first.
func (p *Placer) retrace(cells []int) {
	for _, cell := range slices.Backward(cells[:len(cells)-1]) {
		p.slide(cell)
	}
}

// perturb walks at random within a block and then, half of the time, round the nearest odd cycle if there is one.
func (p *Placer) perturb(b *block, random *rand.Rand, steps int) {
	for back := -1; steps > 0; {
		blank := p.board.Blank()
		neighbors := p.shape.Neighbors(blank)
		if to := neighbors[random.IntN(len(neighbors))]; to != back && p.inBlock(b, to) {
			p.slide(to)
			back, steps = blank, steps-1
		}
	}
	from := p.board.Blank()
	depths := map[int]int{from: 0}
	for queue := []int{from}[:random.IntN(2)]; len(queue) > 0; queue = queue[1:] {
		for _, next := range p.shape.Neighbors(queue[0]) {
			if depth, seen := depths[next]; seen && depth == depths[queue[0]] {
				p.route(queue[0], -1, 0)
				p.slide(next)
				p.route(from, -1, 0)
				return
			} else if !seen && p.inBlock(b, next) {
				depths[next], queue = depths[queue[0]]+1, append(queue, next)
			}
		}
	}
}

// sortCycle gives the cycle its tiles, with the blank on its last cell, and reports whether it could.
func (p *Placer) sortCycle(b *block, cycle []int) bool {
	tiled, anchor := cycle[:len(cycle)-1], cycle[len(cycle)-1]
	p.route(anchor, -1, b.cycle)
	// Each time that the blank goes round, the tiles come one place back.
	turns := slices.Index(tiled, p.board.Place(int(p.want[tiled[0]])))
	for i := 0; i < turns && 2*turns <= len(tiled) && p.ctx.Err() == nil; i++ {
		p.follow(cycle)
	}
	for i := turns; i < len(tiled) && 2*turns > len(tiled) && p.ctx.Err() == nil; i++ {
		p.retrace(append([]int{anchor}, cycle...))
	}
	if p.holdsWanted(tiled) || p.ctx.Err() != nil {
		return true
	}
	if p.isOdd(tiled) && len(cycle)%2 == 1 {
		p.follow(cycle)
	}
	if p.isOdd(tiled) || len(p.ears[b.cycle-1].cells) < 3 {
		return false
	}

	// Any three tiles can trade places: they are loaded into the ear, traded there, and taken back by the same moves.
	trade := p.tradeInEar(b, cycle)
	for i, cell := range tiled {
		from := p.board.Place(int(p.want[cell]))
		if from == cell || p.ctx.Err() != nil {
			continue
		}
		third := tiled[i+1] // the order is even, so there are two more
		if third == from {
			third = tiled[i+2]
		}
		setup := p.loadFrom(b, [3]int{from, cell, third})
		if p.ctx.Err() == nil {
			p.follow(trade)
			p.retrace(setup)
		}
	}
	return true
}

// isOdd reports whether it takes an odd number of swaps among some cells to give them their tiles.
func (p *Placer) isOdd(cells []int) (odd bool) {
	seen := map[int]bool{}
	for _, first := range cells {
		for cell := first; !seen[cell]; cell = p.board.Place(int(p.want[cell])) {
			seen[cell], odd = true, odd != (cell != first)
		}
	}
	return odd
}

// loadFrom puts the tiles of three cells first in the ear beside the cycle. It returns the blank's cells, from the mouth to the mouth.
func (p *Placer) loadFrom(b *block, cells [3]int) []int {
	first := len(p.walked) - 1
	p.load(b.cycle-1, []int{p.board.Tile(cells[0]), p.board.Tile(cells[1]), p.board.Tile(cells[2])})
	return slices.Clone(p.walked[first:])
}

// A loop is the blank's cells on a walk, the first and the last being the same.
type loop []int

func (l loop) inverse() loop {
	back := slices.Clone(l)
	slices.Reverse(back)
	return back
}

func chain(loops ...loop) loop {
	whole := loop{loops[0][0]}
	for _, l := range loops {
		whole = append(whole, l[1:]...)
	}
	return whole
}

func commutator(a, b loop) loop { return chain(a, b, a.inverse(), b.inverse()) }

// image returns where the tile on a cell is after the loop.
func (l loop) image(cell int) int {
	for i, to := range l[1:] {
		if to == cell {
			cell = l[i]
		}
	}
	return cell
}

// tradeInEar returns the moves from the mouth that take the first tile of the ear to its second cell, the second to
// the third and the third to the first, and leave all else as it was.
//
// The ear makes two more cycles. Their commutator moves tiles only where they part, at most four. If it is four, it is
// shifted until it has just one cell in common with itself, and the commutator of those two moves exactly three.
func (p *Placer) tradeInEar(b *block, cycle []int) []int {
	e := &p.ears[b.cycle-1]
	ring := append(loop{e.mouth}, cycle...)
	at := slices.Index(ring, e.tail)
	through := slices.Concat(loop{e.mouth}, e.cells, ring[at:])
	turns := []loop{ring, through, chain(through, ring.inverse())}
	moved := func(l loop) (cells []int) {
		for _, cell := range slices.Concat(ring[1:len(cycle)], e.cells) {
			if l.image(cell) != cell {
				cells = append(cells, cell)
			}
		}
		return cells
	}
	trade := commutator(turns[1], turns[2])
	cells := moved(trade)
	for shifts := []loop{{e.mouth}}; len(cells) != 3; shifts = shifts[1:] {
		shift := shifts[0]
		if len(slices.DeleteFunc(slices.Clone(cells), func(cell int) bool { return !slices.Contains(cells, shift.image(cell)) })) == 1 {
			trade = commutator(trade, chain(shift.inverse(), trade, shift))
			cells = moved(trade)
		}
		for _, turn := range turns {
			shifts = append(shifts, chain(shift, turn), chain(shift, turn.inverse()))
		}
	}
	second := trade.image(cells[0])
	setup := loop(p.loadFrom(b, [3]int{cells[0], second, trade.image(second)}))
	p.retrace(setup)
	return chain(setup.inverse(), trade, setup)[1:]
}
