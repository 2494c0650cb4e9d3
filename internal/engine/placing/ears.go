package placing

import (
	"cmp"
	"container/heap"
	"math"
	"slices"

	"github.com/slide/slide/puzzle"
)

// A Plan is the order in which the cells of a shape are filled. It never changes.
type Plan struct {
	// Order lists every cell but the blank's home, and Rank gives each cell's place in it. The home comes after them all.
	Order, Rank []int

	shape *puzzle.Shape
	free  []bool
	ears  []ear
	level []int32 // of each cell: the index of its ear
}

// An ear is a path from beside its mouth to beside its tail, which are two cells of later ears.
// The last ear of a block is its cycle, and has neither.
type ear struct {
	cells       []int
	mouth, tail int
	block       *block
}

type block struct {
	root       int
	start, end int // in the order
	// The ears from inner to the cycle are filled together. They include the root and, unless this is a ring, an ear before the cycle.
	inner, cycle int
	rootLevel    int
	lastFree     []int // a few free cells that are filled late
}

func (p *Plan) inBlock(b *block, cell int) bool {
	return cell == b.root || b.start <= p.Rank[cell] && p.Rank[cell] < b.end
}

// NewPlan returns the plan for a goal with the blank on home. Unless free is nil, it marks the cells where any tile may end.
func NewPlan(shape *puzzle.Shape, home int, free []bool) *Plan {
	cells := shape.Cells()
	p := &Plan{shape: shape, free: free, Rank: make([]int, cells), level: make([]int32, cells)}
	p.Rank[home], p.level[home] = cells, math.MaxInt32
	blocks := shape.Blocks(home)
	slices.SortStableFunc(blocks, func(a, b puzzle.Block) int {
		return cmp.Compare(shape.Distance(b.Cells[0], home), shape.Distance(a.Cells[0], home))
	})
	g := &growth{shape: shape, home: home, status: make([]status, cells), keys: make([]int, cells), parents: make([]int, cells), seen: make([]int, cells)}
	for _, given := range blocks {
		b, ears := &block{root: given.Cells[0], start: len(p.Order)}, g.decompose(given)
		b.cycle = len(p.ears) + len(ears) - 1
		for _, e := range slices.Backward(ears) {
			for _, cell := range e.cells {
				if cell == b.root {
					b.rootLevel = len(p.ears)
				} else {
					p.Rank[cell], p.level[cell], p.Order = len(p.Order), int32(len(p.ears)), append(p.Order, cell)
				}
			}
			e.block = b
			p.ears = append(p.ears, e)
		}
		b.end, b.inner = len(p.Order), min(b.rootLevel, b.cycle-min(1, len(ears)-1))
		for i := b.end - 1; free != nil && i >= b.start && len(b.lastFree) < 3 && len(given.Cells) > exceptionCells; i-- {
			if free[p.Order[i]] {
				b.lastFree = append(b.lastFree, p.Order[i])
			}
		}
	}
	return p
}

// exceptionCells is the size of the one block, other than rings, in which not every three tiles can trade places.
const exceptionCells = 7

type status uint8

const (
	outside status = iota // the block
	waiting
	queued
	added
)

// A growth builds a block from a cycle, an ear at a time.
type growth struct {
	shape    *puzzle.Shape
	home     int
	status   []status
	keys     []int // cells of lower key are added first
	frontier []int // a heap
	// For breadth-first searches: each cell's parent, and the number of the last search to reach it.
	parents, seen []int
	searches      int
}

func (g *growth) Len() int           { return len(g.frontier) }
func (g *growth) Less(i, j int) bool { return g.keys[g.frontier[i]] < g.keys[g.frontier[j]] }
func (g *growth) Swap(i, j int)      { g.frontier[i], g.frontier[j] = g.frontier[j], g.frontier[i] }
func (g *growth) Push(cell any)      { g.frontier = append(g.frontier, cell.(int)) }

func (g *growth) Pop() any {
	cell := g.frontier[len(g.frontier)-1]
	g.frontier = g.frontier[:len(g.frontier)-1]
	return cell
}

// decompose returns the block's cycle, and then its ears in the order that they are added. A bridge counts as a cycle.
func (g *growth) decompose(b puzzle.Block) (ears []ear) {
	if b.IsRing() || len(b.Cells) == 2 {
		return []ear{{cells: b.Cells}}
	}
	for _, cell := range b.Cells {
		g.status[cell], g.keys[cell] = waiting, g.key(cell, b.Cells[0])
	}
	add := func(e ear) {
		ears = append(ears, e)
		for _, cell := range e.cells {
			g.status[cell] = added
		}
		for _, cell := range e.cells {
			for _, next := range g.shape.Neighbors(cell) {
				if g.status[next] == waiting {
					g.status[next] = queued
					heap.Push(g, next)
				}
			}
		}
	}
	for add(ear{cells: g.shortestCycle(b)}); g.Len() > 0; {
		if cell := heap.Pop(g).(int); g.status[cell] != added {
			add(g.earFrom(cell))
		}
	}
	for _, cell := range b.Cells {
		g.status[cell] = outside
	}
	return ears
}

// stripDepth is about how many lines of a grid are filled together.
const stripDepth = 4

// key has a grid filled in strips along its shorter side, each the other way from the last, so that cells that
// are near in the order are near on the board. The root's strip comes last. Other shapes are filled from the outside in.
func (g *growth) key(cell, root int) int {
	if !g.shape.IsGrid() {
		return g.shape.Distance(cell, g.home)
	}
	length, depth := g.shape.Size()
	along, down := g.shape.Position(cell)
	rootAlong, rootDown := g.shape.Position(root)
	if length > depth {
		length, depth, along, down, rootAlong, rootDown = depth, length, down, along, rootDown, rootAlong
	}
	if 2*rootAlong >= length {
		along, rootAlong = length-1-along, length-1-rootAlong
	}
	strips := max(1, depth/stripDepth)
	strip := down*strips/depth - rootDown*strips/depth
	switch {
	case strip == 0 && along < rootAlong:
		along = 2*length - 1 - along
	case strip%2 != 0:
		along = length - 1 - along
	}
	if strip < 0 {
		strip = strips - strip
	}
	return (strip*2*length+along)*depth + max(down-rootDown, rootDown-down)
}

// search visits the edges of the block breadth first from a cell, with the depth of their first ends, until visit returns true.
// It does not go on through cells that have been added.
func (g *growth) search(from int, visit func(cell, next, depth int) bool) {
	g.searches++
	g.seen[from], g.parents[from] = g.searches, -1
	for depth, level := 0, []int{from}; len(level) > 0; depth++ {
		var below []int
		for _, cell := range level {
			for _, next := range g.shape.Neighbors(cell) {
				switch {
				case g.status[next] == outside || next == g.parents[cell]:
				case visit(cell, next, depth):
					return
				case g.status[next] != added && g.seen[next] != g.searches:
					g.seen[next], g.parents[next], below = g.searches, cell, append(below, next)
				}
			}
		}
		level = below
	}
}

// wayTo returns the cells from the start of the last search to one that it reached.
func (g *growth) wayTo(cell int) (way []int) {
	for ; cell >= 0; cell = g.parents[cell] {
		way = append(way, cell)
	}
	slices.Reverse(way)
	return way
}

// shortestCycle returns a shortest cycle, or one of four cells, as near the root as it can.
func (g *growth) shortestCycle(b puzzle.Block) (cycle []int) {
	sources := slices.SortedFunc(slices.Values(b.Cells), func(a, b int) int { return cmp.Compare(g.keys[a], g.keys[b]) })
	for i := 0; i < len(sources) && (cycle == nil || len(cycle) > 4); i++ {
		if i > 0 && len(g.shape.Neighbors(sources[i])) == 2 { // every cycle has a junction
			continue
		}
		g.search(sources[i], func(cell, next, depth int) bool {
			if g.seen[next] == g.searches {
				out, back := g.wayTo(cell), g.wayTo(next)[1:]
				if out[1] != back[0] && (cycle == nil || len(out)+len(back) < len(cycle)) {
					slices.Reverse(back)
					cycle = append(out, back...)
				}
			}
			return cycle != nil && 2*depth+1 >= len(cycle)
		})
	}
	return cycle
}

// earFrom returns a shortest ear that begins with a cell of the frontier.
func (g *growth) earFrom(first int) (e ear) {
	e.mouth = -1
	g.search(first, func(cell, next, _ int) bool {
		switch {
		case g.status[next] != added || next == e.mouth:
		case e.mouth < 0:
			e.mouth = next
		default:
			e.cells, e.tail = g.wayTo(cell), next
		}
		return e.cells != nil
	})
	return e
}
