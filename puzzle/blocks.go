package puzzle

import (
	"slices"
)

// A Block is a largest part of a shape that no single cell cuts in two, or else a bridge. Tiles can
// be rearranged only within blocks, in ways that depend on the kind of block (Wilson, 1974).
type Block struct {
	// Cells begins with the root: the cell by which the blank enters. On a ring they are in order round it.
	Cells     []int
	edges     int
	bipartite bool
}

// IsRing reports whether the block is a single loop, round which its tiles can only rotate.
func (blk Block) IsRing() bool { return blk.edges == len(blk.Cells) }

// Blocks returns the blocks of the shape, each with its root at the cell nearest the blank's home.
// Every cell but home is in exactly one block of which it is not the root.
func (s *Shape) Blocks(home int) []Block {
	find := s.blocks
	if find == nil { // a rectangle does not keep its one block
		find = s.findBlocks
	}
	blocks, distance := slices.Clone(find()), s.distanceTo(home)
	for b, blk := range blocks {
		root := 0
		for i, cell := range blk.Cells {
			if distance(cell) < distance(blk.Cells[root]) {
				root = i
			}
		}
		blocks[b].Cells = slices.Concat(blk.Cells[root:], blk.Cells[:root])
	}
	return blocks
}

// findBlocks is the depth-first search of Hopcroft and Tarjan.
func (s *Shape) findBlocks() (blocks []Block) {
	depth := make([]int, s.Cells()) // from 1
	var stack []int
	// visit returns the least depth that the cell's subtree touches.
	var visit func(cell int) int
	visit = func(cell int) int {
		low := depth[cell]
		for _, next := range s.neighbors[cell] {
			if depth[next] != 0 {
				low = min(low, depth[next])
				continue
			}
			first := len(stack)
			depth[next], stack = depth[cell]+1, append(stack, next)
			reach := visit(next)
			low = min(low, reach)
			if reach < depth[cell] {
				continue
			}
			// Every edge from these cells to a shallower one belongs to this block.
			b := Block{Cells: append([]int{cell}, stack[first:]...), bipartite: true}
			for _, member := range stack[first:] {
				for _, other := range s.neighbors[member] {
					if rise := depth[member] - depth[other]; rise > 0 {
						b.edges++
						b.bipartite = b.bipartite && rise%2 == 1
					}
				}
			}
			blocks, stack = append(blocks, b), stack[:first]
		}
		return low
	}
	depth[0] = 1
	visit(0)
	return blocks
}

// blockObstacle applies Wilson's theorem. With the blank at home, each block is entered at its root,
// the cell nearest the blank; the tiles on its other cells stay on those, in an order that it allows.
// It also returns the cells of the block at fault.
func (b Board) blockObstacle(goal Board) (reason string, cells []int) {
	parked, homes := b.park(goal.blank), goal.Places()
	place := make([]int, len(b.tiles)) // in the current block, from 1
	for _, blk := range b.shape.Blocks(goal.blank) {
		for i, cell := range blk.Cells {
			place[cell] = i
		}
		// order[i] is the place in the block where the tile in place i belongs.
		order := make([]int, len(blk.Cells))
		for i, cell := range blk.Cells[1:] {
			order[i+1] = place[homes[parked.tiles[cell]]]
			if order[i+1] == 0 {
				return stranded(b.Label(parked.tiles[cell])), nil
			}
		}
		if reason := blk.forbids(b.shape, order); reason != "" {
			return reason, blk.Cells
		}
		for _, cell := range blk.Cells {
			place[cell] = 0
		}
	}
	return "", nil
}

func stranded(label int) string {
	return "tile " + LabelText(label) + " can never get to its cell: tiles cannot pass each other where the board is one cell wide"
}

// mayBeException reports whether the block has the cells and edges of Wilson's one exception.
func (blk Block) mayBeException() bool { return len(blk.Cells) == 7 && blk.edges == 8 }

// forbids says why the block does not allow an order of its tiles, if it does not.
func (blk Block) forbids(shape *Shape, order []int) string {
	switch size := len(blk.Cells); {
	case blk.IsRing():
		for i := 2; i < size; i++ {
			if order[i] != order[i-1]%(size-1)+1 {
				return "tiles on a ring can only go round it, and their order differs from the goal's"
			}
		}
	case blk.bipartite && swaps(order)%2 == 1:
		return wrongParity
	case blk.mayBeException() && !slices.Contains(blk.orders(shape), [7]int(order)):
		return "this shape of seven cells allows only 120 of the 720 orders of its tiles, and the goal's is not among them"
	}
	return ""
}

// orders lists those that a block of seven cells allows, by searching its states.
func (blk Block) orders(shape *Shape) (orders [][7]int) {
	queue := [][7]int{{0, 1, 2, 3, 4, 5, 6}}
	seen := map[[7]int]bool{queue[0]: true}
	for ; len(queue) > 0; queue = queue[1:] {
		blank := slices.Index(queue[0][:], Blank)
		if blank == 0 {
			orders = append(orders, queue[0])
		}
		for _, cell := range shape.neighbors[blk.Cells[blank]] {
			if to := slices.Index(blk.Cells, cell); to >= 0 {
				next := queue[0]
				next[blank], next[to] = next[to], Blank
				if !seen[next] {
					seen[next], queue = true, append(queue, next)
				}
			}
		}
	}
	return orders
}
