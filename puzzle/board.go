package puzzle

import (
	"fmt"
	"slices"
)

// Blank is the tile number of the empty cell.
const Blank = 0

// A Board is an arrangement of the tiles 1 to n-1 and the blank on a shape of n cells.
// It never changes: moves make new boards. The zero Board stands for no board at all.
// Tiles that look alike have the same label, but each keeps a number of its own.
type Board struct {
	_         [0]func() // compare boards with Equal
	*contents           // one word, so that searches pass boards in a register
}

type contents struct {
	shape     *Shape
	tiles     []int
	blank     int
	labelling *labelling // nil if each tile shows its number
}

func newBoard(shape *Shape, tiles []int) Board {
	return Board{contents: &contents{shape: shape, tiles: tiles, blank: slices.Index(tiles, Blank)}}
}

// NewBoard returns the board that has tiles[i] on cell i. It copies tiles.
// An error about one tile is a [*TileError].
func NewBoard(shape *Shape, tiles []int) (Board, error) { return NewLabelledBoard(shape, tiles, nil) }

// IsZero reports whether b is the zero Board.
func (b Board) IsZero() bool { return b.contents == nil }

// Shape returns the shape that the tiles lie on.
func (b Board) Shape() *Shape { return b.shape }

// Tile returns the tile on cell.
func (b Board) Tile(cell int) int { return b.tiles[cell] }

// Tiles returns a copy of the tiles, in cell order.
func (b Board) Tiles() []int { return slices.Clone(b.tiles) }

// Places returns the cell of each tile: the inverse of Tiles.
func (b Board) Places() []int {
	places := make([]int, len(b.tiles))
	for cell, tile := range b.tiles {
		places[tile] = cell
	}
	return places
}

// Blank returns the empty cell.
func (b Board) Blank() int { return b.blank }

// Equal reports whether the two boards have the same tiles on the same shape. If either is a pattern,
// it is their labels that must be the same.
func (b Board) Equal(other Board) bool {
	if b.IsZero() || other.IsZero() {
		return b.contents == other.contents
	}
	if b.IsPattern() || other.IsPattern() {
		sameLabel := func(own, theirs int) bool { return b.Label(own) == other.Label(theirs) }
		return slices.EqualFunc(b.tiles, other.tiles, sameLabel) && b.shape.Equal(other.shape)
	}
	return b.blank == other.blank && slices.Equal(b.tiles, other.tiles) && b.shape.Equal(other.shape)
}

// Moves returns the legal moves, in the order of the shape's adjacency table.
func (b Board) Moves() []Move {
	neighbors := b.shape.Neighbors(b.blank)
	moves := make([]Move, len(neighbors))
	for i, to := range neighbors {
		moves[i] = Move{b.blank, to}
	}
	return moves
}

// Apply returns the board after the moves. If one is illegal, it returns the board as it stood
// before that move and an [*IllegalMoveError].
func (b Board) Apply(moves ...Move) (Board, error) {
	b = b.Clone()
	for i, m := range moves {
		if m.From != b.blank || !slices.Contains(b.shape.Neighbors(b.blank), m.To) {
			return b, &IllegalMoveError{i, m}
		}
		b.tiles[m.From], b.tiles[m.To], b.blank = b.tiles[m.To], Blank, m.To
	}
	return b, nil
}

// Slid returns the tile that each move slides. The moves must be legal.
func (b Board) Slid(moves []Move) []int {
	tiles, slid := b.Tiles(), make([]int, len(moves))
	for i, m := range moves {
		slid[i] = tiles[m.To]
		tiles[m.From] = slid[i]
	}
	return slid
}

// Manhattan returns the sum of each tile's distance from its cell in goal; the blank is not a tile.
// No solution is shorter, since a move takes one tile one step. For a pattern, see [Kinds.Manhattan].
func (b Board) Manhattan(goal Board) (sum int) {
	if goal.IsPattern() {
		return b.Kinds(goal).Manhattan(b)
	}
	homes := goal.Places()
	for cell, tile := range b.tiles {
		if tile != Blank {
			sum += b.shape.Distance(cell, homes[tile])
		}
	}
	return sum
}

// Swap returns the board with the contents of two cells exchanged, as if lifted out by hand.
func (b Board) Swap(i, j int) Board {
	b = b.Clone()
	b.tiles[i], b.tiles[j] = b.tiles[j], b.tiles[i]
	b.blank = slices.Index(b.tiles, Blank)
	return b
}

// AppendText appends the form that [Board.String] returns. It never fails.
func (b Board) AppendText(text []byte) ([]byte, error) {
	if b.IsZero() {
		return text, nil
	}
	width, height := b.shape.Size()
	switch min(width, height) {
	case 0:
		width, height = len(b.tiles), 1
	case 1:
		text = fmt.Appendf(text, "%dx%d:", width, height)
	}
	cell := 0
	for y := range height {
		for x := range width {
			if cells := b.shape.cells; cells != nil && cells[y*width+x] < 0 {
				text = append(text, "= "...)
				continue
			}
			text = append(AppendLabel(text, b.Label(b.tiles[cell])), ' ')
			cell++
		}
		text[len(text)-1] = '/'
	}
	return text[:len(text)-1], nil
}

// String returns the rows joined by "/", with 0 for the blank: "1 2 3/4 5 6/7 8 0".
// A board of one row or column starts with its size, as in "4x1:1 2 3 0", so as not to be taken for a square.
// A wall is "=", and a board that is not on a grid is a flat list. Tiles show their labels.
func (b Board) String() string {
	text, _ := b.AppendText(make([]byte, 0, 64))
	return string(text)
}
