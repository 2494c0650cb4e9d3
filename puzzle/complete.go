package puzzle

import (
	"iter"
	"math"
	"slices"
)

// Completion returns a board that meets goal and that b can reach, in which tiles that could trade places
// go to cells that are near. It is the zero Board if there is none.
func (b Board) Completion(goal Board) Board {
	end, _ := b.complete(goal, true)
	return end
}

// complete applies Wilson's theorem to a pattern. Once the blank's home is chosen, each block keeps its
// own tiles, so the blocks are filled one by one. If the goal does not place the blank, it tries each free cell.
func (b Board) complete(goal Board, near bool) (end Board, reason string) {
	k := b.Kinds(goal)
	if err := k.Err(); err != nil {
		return Board{}, err.Error()
	}
	homes := k.Cells[0]
	if len(homes) == 0 {
		homes = k.Cells[k.Free]
	}
	hopeless := make([]bool, len(b.tiles))
nextHome:
	for _, home := range slices.Backward(homes) {
		if hopeless[home] {
			continue
		}
		end = b.park(home)
		for _, blk := range b.shape.Blocks(home) {
			f := filling{Block: blk, kinds: k, board: end}
			if why := f.fill(near); why != "" {
				reason = why
				f.ruleOut(hopeless)
				continue nextHome
			}
		}
		return end, ""
	}
	return Board{}, reason
}

// A filling decides where the tiles of one block are to end. A place is an index into the block's cells.
type filling struct {
	Block
	kinds *Kinds
	board Board // with the blank at home
	order []int // the place where the tile in each place ends
	lacks bool  // the block does not have the tiles that it asks for
}

func (f *filling) tile(place int) int { return f.board.tiles[f.Cells[place]] }

func (f *filling) accepts(place, to int) bool { return f.kinds.Accepts(f.Cells[to], f.tile(place)) }

// fill moves the block's tiles to cells that accept them, in an order that it allows, or says why it cannot.
func (f *filling) fill(near bool) (reason string) {
	if kind := f.match(); kind != 0 {
		f.lacks = true
		return stranded(f.kinds.labels[kind-1])
	}
	switch {
	case f.IsRing():
		f.turn()
	case f.mayBeException():
		for _, order := range f.orders(f.board.shape) {
			if f.fits(func(place int) int { return order[place] }) {
				f.order = order[:]
			}
		}
	default:
		if near {
			f.shorten()
		}
		if f.bipartite && swaps(slices.Clone(f.order))%2 == 1 {
			f.changeParity(near)
		}
	}
	if reason := f.forbids(f.board.shape, slices.Clone(f.order)); reason != "" { // none of that has helped
		return reason
	}
	tiles := make([]int, len(f.order))
	for place, to := range f.order {
		tiles[to] = f.tile(place)
	}
	for place, tile := range tiles {
		f.board.tiles[f.Cells[place]] = tile
	}
	return ""
}

// match gives each tile a cell that accepts it, its own if it can. It returns a kind that there is too little of, or 0.
func (f *filling) match() (lacking int) {
	k, waiting := f.kinds, map[int][]int{} // by kind, the places of the tiles that have to move
	f.order = make([]int, len(f.Cells))
	stays := func(place int) bool {
		return k.OfCell[f.Cells[place]] == k.OfTile[f.tile(place)]
	}
	for place := 1; place < len(f.Cells); place++ {
		if kind := k.OfTile[f.tile(place)]; stays(place) {
			f.order[place] = place
		} else {
			waiting[kind] = append(waiting[kind], place)
		}
	}
	var free []int
	for to := 1; to < len(f.Cells); to++ {
		switch kind := k.OfCell[f.Cells[to]]; {
		case stays(to):
		case kind == k.Free:
			free = append(free, to)
		case len(waiting[kind]) == 0:
			return kind
		default:
			f.order[waiting[kind][0]], waiting[kind] = to, waiting[kind][1:]
		}
	}
	for place := 1; place < len(f.Cells); place++ {
		if f.order[place] == 0 {
			f.order[place], free = free[0], free[1:]
		}
	}
	return 0
}

// fits reports whether every tile is accepted where an order takes it.
func (f *filling) fits(order func(place int) int) bool {
	for place := 1; place < len(f.Cells); place++ {
		if !f.accepts(place, order(place)) {
			return false
		}
	}
	return true
}

// turn takes a rotation of a ring that fits, if there is one.
func (f *filling) turn() {
	tiles := len(f.Cells) - 1
	for steps := range tiles {
		if order := func(place int) int { return (place-1+steps)%tiles + 1 }; f.fits(order) {
			for place := 1; place <= tiles; place++ {
				f.order[place] = order(place)
			}
			return
		}
	}
}

// allPairs is about the largest group of which every pair is tried.
const allPairs = 128

// trades yields pairs of places whose tiles may trade their ends: two of a kind, or two that end on free cells.
// It takes all pairs of a small group. In a larger one it takes those at distances that rise in proportion, the faster the larger it is.
func (f *filling) trades() iter.Seq2[int, int] {
	k := f.kinds
	kinds, free := make([]int, len(f.Cells)), []int{}
	for place := 1; place < len(f.Cells); place++ {
		kinds[place] = k.OfTile[f.tile(place)] % k.Free
		if k.OfCell[f.Cells[f.order[place]]] == k.Free {
			free = append(free, place)
		}
	}
	return func(yield func(int, int) bool) {
		for _, group := range append(groups(kinds, k.Free)[1:], free) {
			for apart := 1; apart < len(group); apart += 1 + apart*min(len(group)/allPairs, 16)/16 {
				for i, a := range group[apart:] {
					if b := group[i]; f.accepts(a, f.order[b]) && f.accepts(b, f.order[a]) && !yield(a, b) {
						return
					}
				}
			}
		}
	}
}

// gain returns how much a trade lowers the sum of squared distances. A way to a free cell counts for little.
func (f *filling) gain(a, b int) int {
	cost := func(place, to int) int {
		d := f.board.shape.roughDistance(f.Cells[place], f.Cells[to])
		if f.kinds.OfCell[f.Cells[to]] == f.kinds.Free {
			return d * d
		}
		return 16 * d * d
	}
	return cost(a, f.order[a]) + cost(b, f.order[b]) - cost(a, f.order[b]) - cost(b, f.order[a])
}

// shorten makes the trades that gain.
func (f *filling) shorten() {
	const rounds = 8
	for round, gained := 0, true; round < rounds && gained; round++ {
		gained = false
		for a, b := range f.trades() {
			if (f.order[a] != a || f.order[b] != b) && f.gain(a, b) > 0 {
				f.order[a], f.order[b], gained = f.order[b], f.order[a], true
			}
		}
	}
}

// changeParity makes one trade, if there is any: the one that loses least if near is set.
func (f *filling) changeParity(near bool) {
	var first, second int
	most := math.MinInt
	for a, b := range f.trades() {
		if !near {
			first, second = a, b
			break
		} else if gain := f.gain(a, b); gain > most {
			first, second, most = a, b, gain
		}
	}
	f.order[first], f.order[second] = f.order[second], f.order[first]
}

// ruleOut marks the homes that would fail as this one has: all from which the blank enters the block by the same
// root. If the block lacks tiles, it does so with the blank on any of its cells too.
func (f *filling) ruleOut(hopeless []bool) {
	seen := make([]bool, len(hopeless))
	for _, cell := range f.Cells {
		seen[cell], hopeless[cell] = true, hopeless[cell] || f.lacks
	}
	for queue := []int{f.Cells[0]}; len(queue) > 0; queue = queue[1:] {
		hopeless[queue[0]] = true
		for _, next := range f.board.shape.neighbors[queue[0]] {
			if !seen[next] {
				seen[next], queue = true, append(queue, next)
			}
		}
	}
}
