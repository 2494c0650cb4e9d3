package beam

import (
	"context"
	"slices"

	"github.com/slide/slide/internal/machine"
)

// A placer solves a rectangle as people do: it fills one outer line after another, and never disturbs
// them again (Parberry, 1995). This always finishes, at about five moves for each step that a tile has to go.
type placer struct {
	*field
	fixed    []bool
	lastFree []int
	// For the blank's searches: the number of the last one to reach each cell, and from where.
	marks    []uint32
	searches uint32
	from     []uint16
	queue    []int
}

// place finishes the field, which must be solvable. It reports false if ctx ends first.
func (f *field) place(ctx context.Context) bool {
	cells, hole := len(f.homes), int(f.homes[f.blank])
	if min(f.width, f.height) == 1 {
		f.follow(f.shape.Route(f.blank, hole))
		return true
	}
	p := placer{field: f, fixed: make([]bool, cells), lastFree: f.lastFree(), marks: make([]uint32, cells), from: make([]uint16, cells)}
	left, top, width, height := 0, 0, f.width, f.height
	for width > 2 || height > 2 {
		machine.Yield()
		if ctx.Err() != nil {
			return false
		}
		// Take a short side, on the far side from the blank's home.
		switch corner := top*f.width + left; {
		case height >= width && 2*(int(f.y[hole])-top) >= height:
			p.line(corner, 1, f.width, width)
			top, height = top+1, height-1
		case height >= width:
			p.line(corner+(height-1)*f.width, 1, -f.width, width)
			height--
		case 2*(int(f.x[hole])-left) >= width:
			p.line(corner, f.width, 1, height)
			left, width = left+1, width-1
		default:
			p.line(corner+width-1, f.width, -1, height)
			width--
		}
	}
	corner := top*f.width + left
	window := []int{corner, corner + 1, corner + f.width, corner + f.width + 1}
	others := slices.DeleteFunc(slices.Clone(window), func(cell int) bool { return cell == hole })
	p.arrange(window, others[0], others[1], hole) // parity sees to the third tile
	return true
}

// line fills count cells from first, along apart. inward leads to the rest of the board, which is
// at least two lines deep.
func (p *placer) line(first, along, inward, count int) {
	if last := first + (count-1)*along; p.distance(p.blank, last) < p.distance(p.blank, first) {
		first, along = last, -along
	}
	for i := range count - 1 {
		cell := first + i*along
		p.freeUp(cell)
		p.bring(cell, cell, 0)
		p.fixed[cell] = true
	}
	// The last tile cannot enter without moving the one before, so the two are arranged together.
	b := first + (count-1)*along
	p.freeUp(b)
	if a := b - along; int(p.places[b]) != b {
		window := []int{a, b, a + inward, b + inward, a + 2*inward, b + 2*inward}
		if !slices.Contains(window, int(p.places[b])) {
			p.bring(b, b+inward, 1)
		}
		if !slices.Contains(window, int(p.places[b])) {
			p.bring(b, b+inward, 0)
		}
		p.route(int(p.places[b]), window...)
		p.arrange(window, a, b, -1)
	}
	p.fixed[b] = true
}

// bring takes a tile to within some steps of target, each time into the cell that the blank gets to soonest.
func (p *placer) bring(tile, target, within int) {
	for cell := int(p.places[tile]); p.distance(cell, target) > within; cell = int(p.places[tile]) {
		nearer := make([]int, 0, 2)
		for _, next := range p.shape.Neighbors(cell) {
			if !p.fixed[next] && p.distance(next, target) < p.distance(cell, target) {
				nearer = append(nearer, next)
			}
		}
		p.route(cell, nearer...)
		p.slide(cell)
	}
}

// route takes the blank to the nearest target, round the fixed cells and avoid. While it is far off it
// just heads that way, by the move that helps the tile it displaces; then it searches breadth first.
func (p *placer) route(avoid int, targets ...int) {
	for p.distance(p.blank, targets[0]) > 4 {
		best, bestGain := -1, -2
		for _, next := range p.shape.Neighbors(p.blank) {
			home := int(p.homes[next])
			gain := p.distance(next, home) - p.distance(p.blank, home)
			if !p.fixed[next] && next != avoid && p.distance(next, targets[0]) < p.distance(p.blank, targets[0]) && gain > bestGain {
				best, bestGain = next, gain
			}
		}
		if best < 0 {
			break
		}
		p.slide(best)
	}
	p.searches++
	p.marks[p.blank], p.marks[avoid], p.queue = p.searches, p.searches, append(p.queue[:0], p.blank)
	i := 0
	for ; !slices.Contains(targets, p.queue[i]); i++ {
		for _, next := range p.shape.Neighbors(p.queue[i]) {
			if !p.fixed[next] && p.marks[next] != p.searches {
				p.marks[next], p.from[next], p.queue = p.searches, uint16(p.queue[i]), append(p.queue, next)
			}
		}
	}
	way := append(p.queue[:0], p.queue[i])
	for way[len(way)-1] != p.blank {
		way = append(way, int(p.from[way[len(way)-1]]))
	}
	for _, cell := range slices.Backward(way[:len(way)-1]) {
		p.slide(cell)
	}
}

// arrange brings tiles a and b home in the fewest moves within a window, which holds them and the blank.
// The blank ends on hole, unless that is negative.
func (p *placer) arrange(window []int, a, b, hole int) {
	type state struct{ a, b, blank, before int }
	states := []state{{int(p.places[a]), int(p.places[b]), p.blank, -1}}
	seen := map[[3]int]bool{}
	i := 0
	for ; states[i].a != a || states[i].b != b || hole >= 0 && states[i].blank != hole; i++ {
		for _, to := range p.shape.Neighbors(states[i].blank) {
			next := state{states[i].a, states[i].b, to, i}
			switch to {
			case next.a:
				next.a = states[i].blank
			case next.b:
				next.b = states[i].blank
			}
			if key := [3]int{next.a, next.b, to}; slices.Contains(window, to) && !seen[key] {
				seen[key], states = true, append(states, next)
			}
		}
	}
	var way []int
	for ; i > 0; i = states[i].before {
		way = append(way, states[i].blank)
	}
	for _, cell := range slices.Backward(way) {
		p.slide(cell)
	}
}
