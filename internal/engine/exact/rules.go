package exact

import (
	"context"
	"fmt"
	"math"

	"github.com/slide/slide/internal/engine/kernel"
	"github.com/slide/slide/internal/engine/tables"
	"github.com/slide/slide/internal/machine"
	"github.com/slide/slide/internal/states"
	"github.com/slide/slide/puzzle"
)

// rules is an automaton that refuses every sequence of moves with a shorter equivalent sequence, or an equally long
// one that sorts first (Taylor and Korf, 1993). Sequences are equivalent if they have the same effect from the
// same cell, so borders are respected, and the first of the shortest paths to any board survives.
//
// State c is where a blank on cell c starts.
type rules []kernel.Rule

// A sequence is a node in the tree of allowed sequences that start from one cell.
type sequence struct {
	longer [4]int32 // the sequence after one more move, or -1 if that is refused
	suffix int32    // the sequence without its first move, in the tree of cell second
	state  uint32
	second uint8
	cell   uint8 // where the blank ends
	begins bool  // whether a refused sequence, all of whose parts are allowed, begins with this one
}

// A forest holds the allowed sequences by length and first cell, each tree in sorted order.
type forest [][][]sequence

// buildRules returns the rules that know all equivalent sequences of up to depth moves. Depth 2 refuses only the
// move back, and so keeps every shortest path.
func buildRules(ctx context.Context, shape *puzzle.Shape, depth, jobs int) (rules, error) {
	f := make(forest, depth+1)
	for length := range f {
		f[length] = make([][]sequence, shape.Cells())
	}
	start, _ := shape.Goal(puzzle.First)                     // every shape has it
	boards := make([]*states.Store[struct{}], shape.Cells()) // that each tree's sequences lead to, in their order
	for cell := range boards {
		f[0][cell], boards[cell] = []sequence{{cell: uint8(cell), begins: true}}, states.New[struct{}](context.Background(), start)
		boards[cell].Insert(boards[cell].Pack(start.Swap(0, cell)), struct{}{})
	}
	for length := range depth {
		err := machine.Share(ctx, min(jobs, 1+boards[0].Len()/512), shape.Cells(), 1, func(first, _ int) {
			f.grow(shape, length, first, boards[first])
		})
		if err != nil {
			return nil, err
		}
	}
	return f.automaton(shape).minimal(shape.Cells()), nil
}

// grow adds a move to the sequences of one tree, and adds the boards that the new ones lead to.
func (f forest) grow(shape *puzzle.Shape, length, first int, boards *states.Store[struct{}]) {
	tree := f[length][first]
	grown, firstID := make([]sequence, 0, 5*len(tree)/2), boards.Len()-len(tree)
	for i := range tree {
		s := &tree[i]
		s.longer = [4]int32{-1, -1, -1, -1}
		for way, to := range shape.Neighbors(int(s.cell)) {
			next := sequence{second: uint8(to), cell: uint8(to)}
			if length > 0 {
				next.second, next.suffix = s.second, f[length-1][s.second][s.suffix].longer[way]
			}
			if next.suffix < 0 {
				continue
			}
			board := boards.After(states.ID(firstID+i), puzzle.Move{From: int(s.cell), To: to})
			if !boards.Insert(board, struct{}{}) {
				s.begins = true
				continue
			}
			s.longer[way], grown = int32(len(grown)), append(grown, next)
		}
	}
	f[length+1][first] = grown
}

// each visits the sequences of one length, with the trees that are one move longer.
func (f forest) each(length int, visit func(s *sequence, longer []sequence)) {
	for first, tree := range f[length] {
		for i := range tree {
			visit(&tree[i], f[min(length+1, len(f)-1)][first])
		}
	}
}

// automaton makes a state of each beginning of a refused sequence. Any other sequence is in the state
// of its suffix, as in the string matcher of Aho and Corasick.
func (f forest) automaton(shape *puzzle.Shape) rules {
	for length := len(f) - 2; length > 0; length-- {
		f.each(length, func(s *sequence, longer []sequence) {
			for _, i := range s.longer {
				s.begins = s.begins || i >= 0 && longer[i].begins
			}
		})
	}
	count := uint32(0)
	for length := range f {
		f.each(length, func(s *sequence, _ []sequence) {
			if s.begins {
				s.state = count
				count++
			} else {
				s.state = f[length-1][s.second][s.suffix].state
			}
		})
	}
	r := make(rules, count)
	for length := range len(f) - 1 {
		f.each(length, func(s *sequence, longer []sequence) {
			allowed := r[s.state][:0]
			for way, to := range shape.Neighbors(int(s.cell)) {
				if s.begins && s.longer[way] >= 0 {
					allowed = append(allowed, kernel.NewStep(longer[s.longer[way]].state, way, to))
				}
			}
		})
	}
	return r
}

// minimal merges states that allow the same steps until none do, so that more of them stay in the
// cache. The starting states keep their numbers.
func (r rules) minimal(starts int) rules {
	for {
		numbers, renumbered := make(map[kernel.Rule]uint32, len(r)), make([]uint32, len(r))
		kept := uint32(0)
		for state, steps := range r {
			number, ok := numbers[steps]
			if !ok || state < starts {
				number = kept
				kept++
				numbers[steps], r[number] = number, steps
			}
			renumbered[state] = number
		}
		if int(kept) == len(r) {
			return r
		}
		r = r[:kept]
		for state := range r {
			for i, s := range r[state] {
				if s != 0 {
					r[state][i] = kernel.NewStep(renumbered[s.State()], s.Way(), s.Cell())
				}
			}
		}
	}
}

type rulesKey struct{ width, height, depth int }

const rulesFormat = "%dx%d-rules-%d"

func (k rulesKey) Name() string { return fmt.Sprintf(rulesFormat, k.width, k.height, k.depth) }

func (k rulesKey) Estimate() tables.Estimate {
	branching := 2.9 - 1.6/float64(k.width) - 1.6/float64(k.height)
	sequences := int64(2 * float64(k.width*k.height) * math.Pow(max(1, branching), float64(k.depth)))
	return tables.Estimate{Bytes: sequences, BuildBytes: 64 * sequences, BuildNodes: 10 * sequences, LoadNodes: sequences / 1000}
}

func (k rulesKey) Build(ctx context.Context, s *tables.Store, _ func(float64)) ([]uint64, error) {
	r, err := buildRules(ctx, shapeOf(k.width, k.height), k.depth, s.Jobs())
	return machine.Cast[uint64](r), err
}

// parseItem returns the table or the rules that have a name.
func parseItem(name string) (tables.Item, bool) {
	if it, ok := tables.ParseItem(name); ok {
		return it, true
	}
	var k rulesKey
	_, err := fmt.Sscanf(name, rulesFormat, &k.width, &k.height, &k.depth)
	return k, err == nil && name == k.Name() && min(k.width, k.height) > 0 && k.width*k.height <= MaxCells && k.depth >= 2
}

// shapeOf returns the rectangle of a size that is known to be good.
func shapeOf(width, height int) *puzzle.Shape {
	shape, _ := puzzle.Rectangle(width, height)
	return shape
}
