// Package placing solves a board of any shape by filling its cells in a fixed order, and never disturbing them again.
// It always finishes, at about five moves for each step that a tile has to go where there is room to pass.
//
// Tiles never leave their block (Wilson, 1974), so the blocks are solved in turn, those furthest from the blank's home first.
// A block is a shortest cycle, to which ears were added: paths whose two ends lie on what was there before (ears.go).
// They are filled from the last to the first. What remains is then always 2-connected, so the blank can get round
// any one tile, and any tile can be brought anywhere (Kornhauser, Miller and Spirakis, 1984). The cycle comes last (cycle.go).
package placing

import (
	"context"
	"slices"

	"github.com/slide/slide/internal/machine"
	"github.com/slide/slide/internal/route"
)

// A Board is being solved in place. Its tiles, the blank too, are named by their homes.
type Board interface {
	Blank() int
	Tile(cell int) int
	Place(tile int) int
	// Slide moves the blank to a neighbouring cell.
	Slide(to int)
	// Rename exchanges the homes of two tiles, both of which may end on any free cell.
	Rename(a, b int)
}

// A Placer fills the cells of one board.
type Placer struct {
	*Plan
	ctx   context.Context
	board Board
	// level is that of the plan, but for the root of a block that is being finished.
	level []int32
	// want holds the tile for each cell. It is the cell's own, except while a block is being finished.
	want []int32
	// walked holds the blank's cells since the finishing of a block began, and is otherwise nil.
	walked []int
	finder *route.Finder
}

// Placer returns a placer for a board that can reach the plan's goal.
func (plan *Plan) Placer(board Board) *Placer {
	p := &Placer{Plan: plan, board: board, level: slices.Clone(plan.level), want: make([]int32, len(plan.level)), finder: route.NewFinder(plan.shape)}
	for cell := range p.want {
		p.want[cell] = int32(cell)
	}
	return p
}

// Fill gives at least the first end cells of the order their tiles, if the first done have theirs. It stops early if ctx ends.
func (p *Placer) Fill(ctx context.Context, done, end int) {
	p.ctx = ctx
	for done < end && ctx.Err() == nil {
		machine.Yield()
		level := int(p.level[p.Order[done]])
		e := &p.ears[level]
		if level < e.block.inner {
			p.freeUp(e)
			p.fill(level)
			done = p.Rank[e.cells[len(e.cells)-1]] + 1
		} else {
			p.finish(e.block)
			done = e.block.end
		}
	}
}

func (p *Placer) holdsWanted(cells []int) bool {
	return !slices.ContainsFunc(cells, func(cell int) bool { return p.board.Tile(cell) != int(p.want[cell]) })
}

// fill gives an ear its tiles.
func (p *Placer) fill(level int) {
	e := &p.ears[level]
	switch {
	case p.holdsWanted(e.cells):
	case len(e.cells) == 1:
		p.enter(e.block, level)
		p.bring(int(p.want[e.cells[0]]), e.cells[0], level)
	default:
		tiles := make([]int, len(e.cells))
		for i, cell := range e.cells {
			tiles[i] = int(p.want[cell])
		}
		p.enter(e.block, level)
		p.load(level, tiles)
	}
}

// enter brings the blank into a block, so that no tile of another is on its root.
func (p *Placer) enter(b *block, level int) {
	if blank := p.board.Blank(); blank != b.root && p.Rank[blank] >= b.end {
		p.route(b.root, -1, level)
	}
}

// load puts tiles on the first cells of an ear. They go in at its mouth, the last first, and each pushes the others along.
func (p *Placer) load(level int, tiles []int) {
	e, rest := &p.ears[level], level+1
	inEar := func(cell int) bool { return int(p.level[cell]) == level }
	if inEar(p.board.Blank()) {
		for _, cell := range slices.Backward(e.cells[:slices.Index(e.cells, p.board.Blank())]) {
			p.slide(cell)
		}
		p.slide(e.mouth)
	}
	pushIn := func(avoid int) {
		p.route(e.tail, avoid, rest)
		for _, cell := range slices.Backward(e.cells) {
			p.slide(cell)
		}
		p.slide(e.mouth)
	}
	for i, tile := range slices.Backward(tiles) {
		// A tile that is in the ear is pushed out at the tail and set aside, and those already loaded are pushed back.
		pushes := 0
		for ; inEar(p.board.Place(tile)) && p.ctx.Err() == nil; pushes++ {
			pushIn(-1)
		}
		if p.ctx.Err() != nil {
			return
		}
		if pushes > 0 && i < len(tiles)-1 {
			beside := p.shape.Neighbors(e.tail)
			aside := beside[slices.IndexFunc(beside, func(cell int) bool {
				return cell != e.mouth && int(p.level[cell]) >= rest && p.inBlock(e.block, cell)
			})]
			p.bring(tile, aside, rest)
			for range pushes {
				p.route(e.mouth, aside, rest)
				p.follow(e.cells)
				p.slide(e.tail)
			}
		}
		if p.bring(tile, e.mouth, rest) {
			pushIn(e.mouth)
		}
	}
}

// bring takes a tile to a cell, through those of at least a level. It reports false if the placer's context has ended.
func (p *Placer) bring(tile, to, level int) bool {
	for _, next := range slices.Clone(p.find(p.board.Place(tile), to, -1, level)) {
		cell := p.board.Place(tile)
		p.route(next, cell, level)
		p.slide(cell)
	}
	return p.ctx.Err() == nil
}

// route takes the blank to a cell, through those of at least a level, and round one.
func (p *Placer) route(to, avoid, level int) {
	p.follow(p.find(p.board.Blank(), to, avoid, level))
}

func (p *Placer) find(from, to, avoid, level int) []int {
	return p.finder.Find(from, to, func(cell int) bool { return cell != avoid && int(p.level[cell]) >= level })
}

func (p *Placer) follow(cells []int) {
	for _, cell := range cells {
		p.slide(cell)
	}
}

func (p *Placer) slide(to int) {
	p.board.Slide(to)
	if p.walked != nil {
		p.walked = append(p.walked, to)
	}
}

// freeUp spares the work of bringing one particular tile to a free cell. It renames a tile that may as well end
// there, if one is on the cell or beside it, and a third so that the board stays solvable.
func (p *Placer) freeUp(e *ear) {
	for _, cell := range e.cells {
		if p.free == nil || !p.free[cell] {
			continue
		}
		spare := func(tile int) bool { return p.free[tile] && p.Rank[cell] <= p.Rank[tile] && p.Rank[tile] < e.block.end }
		near := append([]int{cell}, p.shape.Neighbors(cell)...)
		i := slices.IndexFunc(near, func(at int) bool { return spare(p.board.Tile(at)) })
		if i < 0 || p.board.Tile(near[i]) == cell {
			continue
		}
		tile := p.board.Tile(near[i])
		if third := slices.IndexFunc(e.block.lastFree, func(other int) bool { return other != tile && other != cell && spare(other) }); third >= 0 {
			p.board.Rename(tile, cell)
			p.board.Rename(tile, e.block.lastFree[third])
		}
	}
}
