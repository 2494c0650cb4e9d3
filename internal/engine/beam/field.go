package beam

import "github.com/slide/slide/puzzle"

// A field is a rectangle of any size that is being solved in place. Tiles are named by their homes.
type field struct {
	width, height int
	homes         []uint16 // of the tile on each cell
	places        []uint16 // of the tile with each home
	blank         int
	trail         []uint16 // the cells that the blank has been on, the present one last
	x, y          []int16  // of each cell
	shape         *puzzle.Shape
	free          []bool // the cells where any tile may end; nil if there are none
}

func newField(start, goal puzzle.Board) *field {
	shape, homes := start.Shape(), goal.Places()
	f := &field{
		shape: shape, blank: start.Blank(), trail: []uint16{uint16(start.Blank())},
		homes: make([]uint16, len(homes)), places: make([]uint16, len(homes)), x: make([]int16, len(homes)), y: make([]int16, len(homes)),
	}
	f.width, f.height = shape.Size()
	for cell := range homes {
		home := homes[start.Tile(cell)]
		x, y := shape.Position(cell)
		f.homes[cell], f.places[home], f.x[cell], f.y[cell] = uint16(home), uint16(cell), int16(x), int16(y)
	}
	return f
}

// slide moves the blank to a neighbouring cell. A move that undoes the last takes it off the trail.
func (f *field) slide(to int) {
	tile, hole := f.homes[to], f.homes[f.blank]
	f.homes[f.blank], f.homes[to] = tile, hole
	f.places[tile], f.places[hole], f.blank = uint16(f.blank), uint16(to), to
	if n := len(f.trail); n >= 2 && int(f.trail[n-2]) == to {
		f.trail = f.trail[:n-1]
	} else {
		f.trail = append(f.trail, uint16(to))
	}
}

func (f *field) follow(moves []puzzle.Move) {
	for _, move := range moves {
		f.slide(move.To)
	}
}

// gaps returns the columns and rows between two cells.
func (f *field) gaps(a, b int) (columns, rows int) {
	dx, dy := int(f.x[a]-f.x[b]), int(f.y[a]-f.y[b])
	return max(dx, -dx), max(dy, -dy)
}

func (f *field) distance(a, b int) int {
	columns, rows := f.gaps(a, b)
	return columns + rows
}

// manhattan is the Manhattan distance, counting the blank as a tile.
func (f *field) manhattan() (sum int) {
	for cell, home := range f.homes {
		sum += f.distance(cell, int(home))
	}
	return sum
}

func (f *field) moves() []puzzle.Move {
	moves := make([]puzzle.Move, len(f.trail)-1)
	for i := range moves {
		moves[i] = puzzle.Move{From: int(f.trail[i]), To: int(f.trail[i+1])}
	}
	return moves
}
