package puzzle

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"sync"
)

// Kinds sorts the tiles of a board, and the cells, by what a goal asks of them. Kind 0 is the blank, and the labels
// that the goal names follow in order. The last kind, Free, is that of all other tiles, and of the cells with [Any].
// A kind may have more tiles than cells; those left over end on free cells. The caller must change nothing in it.
type Kinds struct {
	OfTile, OfCell []int
	// Tiles and Cells list those of each kind.
	Tiles, Cells [][]int
	Free         int

	goal      Board
	source    *labelling // the board's
	masked    *labelling
	labels    []int             // of the kinds from 1 to before Free
	distances []uint8           // on small boards, by tile and cell: to the nearest cell of the tile's kind
	maps      func() [][]uint16 // on others, the same by kind and cell, for the kinds that have many cells
}

const (
	tabulatedCells = 64
	manyCells      = 32
)

// Kinds returns the kinds of b's tiles for a goal of its shape. They serve every board that has b's labels.
func (b Board) Kinds(goal Board) *Kinds {
	if !goal.IsPattern() && !b.IsPattern() && (!goal.IsNamed() || b.labelling == goal.labelling) {
		return newKinds(b.Unlabelled(), goal.Unlabelled())
	} else if goal.labelling == nil {
		return newKinds(b, goal)
	}
	if b.labelling != nil && b.labelling.maskOf != nil && b.labelling.maskOf.goal.Equal(goal) { // as at each node of a search
		return b.labelling.maskOf
	}
	k := goal.labelling.kinds.Load()
	if k == nil || !k.serves(b.labelling) || k.goal.contents != goal.contents {
		k = newKinds(b, goal)
		k.tabulate()
		goal.labelling.kinds.Store(k)
	}
	return k
}

func (k *Kinds) serves(l *labelling) bool {
	same := func(own *labelling) bool {
		return l == own || l != nil && own != nil && slices.Equal(l.labels, own.labels)
	}
	return same(k.masked) || same(k.source)
}

func newKinds(b, goal Board) *Kinds {
	n := len(b.tiles)
	k := &Kinds{OfTile: make([]int, n), OfCell: make([]int, n), goal: goal, source: b.labelling, labels: make([]int, 0, n)}
	for tile := 1; tile < n; tile++ {
		if label := goal.Label(tile); label != Any {
			k.labels = append(k.labels, label)
		}
	}
	slices.Sort(k.labels)
	k.labels = slices.Compact(k.labels)
	k.Free = len(k.labels) + 1
	kindOf := func(tile, label int) int {
		if i, ok := slices.BinarySearch(k.labels, label); ok && tile != Blank {
			return i + 1
		} else if tile == Blank && label != Any {
			return 0
		}
		return k.Free
	}
	k.masked = &labelling{labels: make([]int, n), named: true, pattern: true, maskOf: k}
	for i := range n {
		k.OfTile[i], k.OfCell[i], k.masked.labels[i] = kindOf(i, b.Label(i)), kindOf(goal.tiles[i], goal.Label(goal.tiles[i])), b.Label(i)
		if k.OfTile[i] == k.Free {
			k.masked.labels[i] = Any
		}
	}
	k.Tiles, k.Cells = groups(k.OfTile, k.Free+1), groups(k.OfCell, k.Free+1)
	k.maps = sync.OnceValue(func() [][]uint16 {
		maps := make([][]uint16, k.Free+1)
		for kind, cells := range k.Cells[:k.Free] {
			if len(cells) > manyCells {
				maps[kind] = goal.shape.distancesToNearest(cells...)
			}
		}
		return maps
	})
	return k
}

// groups lists the places that hold each value below count.
func groups(values []int, count int) [][]int {
	lists, all, sizes := make([][]int, count), make([]int, len(values)), make([]int, count)
	for _, value := range values {
		sizes[value]++
	}
	for value, size := range sizes {
		lists[value], all = all[:0:size], all[size:]
	}
	for i, value := range values {
		lists[value] = append(lists[value], i)
	}
	return lists
}

func (k *Kinds) tabulate() {
	if n := len(k.OfCell); n <= tabulatedCells {
		k.distances = make([]uint8, n*n)
		for i := range k.distances {
			k.distances[i] = uint8(k.nearest(i%n, i/n, k.Cells, k.goal.shape.Distance))
		}
	}
}

// Err names a tile that the goal has more of than the board does, if there is one.
func (k *Kinds) Err() error {
	for i, label := range k.labels {
		if has, wants := len(k.Tiles[i+1]), len(k.Cells[i+1]); has == 0 {
			return fmt.Errorf("the goal has tile %s, and the board does not", LabelText(label))
		} else if has < wants {
			return fmt.Errorf("the goal has %d of tile %s, and the board only %d", wants, LabelText(label), has)
		}
	}
	return nil
}

// Accepts reports whether a tile may end on a cell.
func (k *Kinds) Accepts(cell, tile int) bool {
	return k.OfCell[cell] == k.Free || k.OfCell[cell] == k.OfTile[tile]
}

// Met reports whether every cell of the board accepts its tile.
func (k *Kinds) Met(b Board) bool {
	for cell, tile := range b.tiles {
		if !k.Accepts(cell, tile) {
			return false
		}
	}
	return true
}

// Misplaced counts the cells that lack the tile that they ask for. The blank is not a tile.
func (k *Kinds) Misplaced(b Board) (count int) {
	for cell, tile := range b.tiles {
		if k.OfCell[cell] != 0 && !k.Accepts(cell, tile) {
			count++
		}
	}
	return count
}

// Manhattan adds up the distance of each tile to the nearest cell of its kind. Where a kind has more tiles than
// cells, only the nearest count. No solution is shorter, and no move changes it by more than one.
func (k *Kinds) Manhattan(b Board) (sum int) {
	sum, _ = k.travel(b, k.Distance)
	return sum
}

// Distance returns the steps from a cell to the nearest one of a tile's kind. For the blank and free tiles it is 0.
func (k *Kinds) Distance(cell, tile int) int {
	if k.distances != nil {
		return int(k.distances[tile*len(k.OfCell)+cell])
	}
	if known := k.maps()[k.OfTile[tile]]; known != nil {
		return int(known[cell])
	}
	return k.nearest(cell, tile, k.Cells, k.goal.shape.Distance)
}

// nearest is given the cells to try for each kind.
func (k *Kinds) nearest(cell, tile int, homes [][]int, distance func(from, to int) int) int {
	kind := k.OfTile[tile]
	if kind == 0 || kind == k.Free || kind == k.OfCell[cell] {
		return 0
	}
	least := math.MaxInt
	for _, home := range homes[kind] {
		least = min(least, distance(cell, home))
	}
	return least
}

// travel returns the sum and the largest of the costs of the tiles that must end on named cells.
func (k *Kinds) travel(b Board, cost func(cell, tile int) int) (sum, most int) {
	const kindUnit = MaxCells
	spare := make([]int, 0, 32) // the kind and cost of each tile that might be left over
	for cell, tile := range b.tiles {
		switch kind := k.OfTile[tile]; {
		case kind == 0 || kind == k.Free:
		case len(k.Tiles[kind]) > len(k.Cells[kind]):
			spare = append(spare, kind*kindUnit+cost(cell, tile))
		default:
			c := cost(cell, tile)
			sum, most = sum+c, max(most, c)
		}
	}
	for slices.Sort(spare); len(spare) > 0; {
		kind := spare[0] / kindUnit
		for _, c := range spare[:len(k.Cells[kind])] {
			sum, most = sum+c%kindUnit, max(most, c%kindUnit)
		}
		spare = spare[len(k.Tiles[kind]):]
	}
	return sum, most
}

// Count returns the number of ways to put the numbered tiles so that they meet the goal, reachable or not.
func (k *Kinds) Count() float64 {
	count := 1.0
	for kind, cells := range k.Cells {
		for i := range cells {
			if kind == k.Free {
				count *= float64(i + 1)
			} else {
				count *= float64(len(k.Tiles[kind]) - i)
			}
		}
	}
	return count
}

// Completions yields the boards with b's tiles that meet the goal, reachable or not. If byLabel is set it yields only one of
// those that look alike. Each is valid until the next.
func (b Board) Completions(goal Board, byLabel bool) iter.Seq[Board] {
	k := b.Kinds(goal)
	cells, all := slices.Concat(k.Cells...), slices.Concat(k.Tiles...) // free cells come last, and take what is left
	before := make([]int, len(all))                                    // for each tile, an alike one that must be used first, or itself
	for _, tiles := range b.LookAlikes() {
		for i, tile := range tiles {
			before[tile] = tile
			if byLabel {
				before[tile] = tiles[max(0, i-1)]
			}
		}
	}
	return func(yield func(Board) bool) {
		cursor, used := b.Cursor(), make([]bool, len(all))
		var fill func(rest []int) bool
		fill = func(rest []int) bool {
			if len(rest) == 0 {
				return yield(cursor.Board())
			}
			tiles := all
			if kind := k.OfCell[rest[0]]; kind != k.Free {
				tiles = k.Tiles[kind]
			}
			for _, tile := range tiles {
				if used[tile] || before[tile] != tile && !used[before[tile]] {
					continue
				}
				cursor.Put(rest[0], tile)
				used[tile] = true
				if !fill(rest[1:]) {
					return false
				}
				used[tile] = false
			}
			return true
		}
		fill(cells)
	}
}
