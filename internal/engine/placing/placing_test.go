package placing

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/puzzle"
)

// A checked board fails its test at an illegal move.
type checked struct {
	t             *testing.T
	shape         *puzzle.Shape
	tiles, places []int
	home, moves   int
	onSlide       func()
}

// shuffled returns a board that a walk has reached from a goal with the blank anywhere.
func shuffled(t *testing.T, random *rand.Rand, shape *puzzle.Shape, steps int) *checked {
	b := &checked{t: t, shape: shape, home: random.IntN(shape.Cells()), onSlide: func() {}}
	for cell := range shape.Cells() {
		b.tiles, b.places = append(b.tiles, cell), append(b.places, cell)
	}
	for back := -1; steps > 0; steps-- {
		neighbors := shape.Neighbors(b.Blank())
		if to := neighbors[random.IntN(len(neighbors))]; to != back || len(neighbors) == 1 {
			back = b.Blank()
			b.Slide(to)
		}
	}
	b.moves = 0
	return b
}

func (b *checked) Blank() int         { return b.places[b.home] }
func (b *checked) Tile(cell int) int  { return b.tiles[cell] }
func (b *checked) Place(tile int) int { return b.places[tile] }

func (b *checked) Rename(x, y int) {
	b.places[x], b.places[y] = b.places[y], b.places[x]
	b.tiles[b.places[x]], b.tiles[b.places[y]] = x, y
}

func (b *checked) Slide(to int) {
	if !slices.Contains(b.shape.Neighbors(b.Blank()), to) {
		b.t.Fatalf("%v: the blank jumps from %d to %d", b.shape, b.Blank(), to)
	}
	b.Rename(b.home, b.tiles[to])
	b.moves++
	b.onSlide()
}

// solve fills the board a few cells at a time.
func (b *checked) solve(random *rand.Rand, free []bool) {
	p := NewPlan(b.shape, b.home, free).Placer(b)
	for done := 0; done < len(p.Order); {
		end := min(len(p.Order), done+1+random.IntN(1+len(p.Order)/4))
		p.Fill(b.t.Context(), done, end)
		for _, cell := range p.Order[:end] {
			if b.tiles[cell] != cell {
				b.t.Fatalf("%v, home %d: cell %d is not filled in %v", adjacency(b.shape), b.home, cell, b.tiles)
			}
		}
		done = end
	}
	if !slices.IsSorted(b.tiles) {
		b.t.Fatalf("%v ends as %v", adjacency(b.shape), b.tiles)
	}
}

func adjacency(shape *puzzle.Shape) (table [][]int) {
	for cell := range shape.Cells() {
		table = append(table, shape.Neighbors(cell))
	}
	return table
}

// withEars returns a path of two cells to which paths of so many more were added, each between the two cells that ends gives.
func withEars(lengths []int, ends func(cells int) (a, b int)) (*puzzle.Shape, error) {
	table := [][]int{nil, nil}
	join := func(a, b int) { table[a], table[b] = append(table[a], b), append(table[b], a) }
	for _, length := range lengths {
		last, end := ends(len(table))
		for range length {
			table = append(table, nil)
			join(last, len(table)-1)
			last = len(table) - 1
		}
		join(last, end)
	}
	return puzzle.NewShape(table)
}

func TestGrids(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 6000 {
		width, height := 1+random.IntN(9), 1+random.IntN(9)
		shape, err := puzzle.Walled(width, height, random.Perm(width * height)[:random.IntN(1+width*height*(i%3)/5)])
		if err != nil {
			continue
		}
		var free []bool
		for cell := 0; i%2 == 0 && cell < shape.Cells(); cell++ {
			free = append(free, random.IntN(3) > 0)
		}
		shuffled(t, random, shape, 1+random.IntN(2000)).solve(random, free)
	}
}

// Three paths between two cells are what remains of every block at the end. Wilson's exception is among them.
func TestThetaGraphs(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for i := range 8 * 8 * 8 * 3 {
		if shape, err := withEars([]int{i % 8, i / 8 % 8, i / 64 % 8}, func(int) (int, int) { return 0, 1 }); err == nil {
			shuffled(t, random, shape, 3000).solve(random, nil)
		}
	}
}

func TestAnyGraph(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for i := range 5000 {
		lengths := make([]int, 1+random.IntN(8))
		for j := range lengths {
			lengths[j] = random.IntN(2 + i%6)
		}
		if shape, err := withEars(lengths, func(cells int) (int, int) { return random.IntN(cells), random.IntN(cells) }); err == nil {
			shuffled(t, random, shape, 1+random.IntN(3000)).solve(random, nil)
		}
	}
}

// pillars returns a grid in which no four cells make a square.
func pillars(side int) *puzzle.Shape {
	var walls []int
	for spot := range side * side {
		if spot%side%2 == 1 && spot/side%2 == 1 {
			walls = append(walls, spot)
		}
	}
	return truth.Must(puzzle.Walled(side, side, walls))
}

func TestLengthGrowsWithTheDistances(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for shape, most := range map[*puzzle.Shape]int{truth.Must(puzzle.Walled(30, 30, []int{400})): 5, pillars(25): 16} {
		b, distance := shuffled(t, random, shape, 1_000_000), 0
		for cell, tile := range b.tiles {
			distance += shape.Distance(cell, tile)
		}
		if b.solve(random, nil); b.moves > most*distance {
			t.Errorf("%v: %d moves for a distance of %d", shape, b.moves, distance)
		}
	}
}

func TestItStopsAtAnyMove(t *testing.T) {
	for after := 1; after < 20_000; after += 1 + after/20 {
		b := shuffled(t, rand.New(rand.NewPCG(5, 5)), pillars(5), 5000)
		ctx, cancel := context.WithCancel(t.Context())
		b.onSlide = func() {
			if b.moves == after {
				cancel()
			}
		}
		p := NewPlan(b.shape, b.home, nil).Placer(b)
		if p.Fill(ctx, 0, len(p.Order)); b.moves > after+2000 {
			t.Fatalf("%d moves, when it was stopped after %d", b.moves, after)
		}
		cancel()
	}
}
