package puzzle

import "slices"

// A Cursor is a board that changes in place, for searches that visit millions of them.
// Unlike [Board.Apply] it checks nothing.
type Cursor struct{ board Board }

// Cursor returns a cursor that starts at b.
func (b Board) Cursor() Cursor { return Cursor{b.Clone()} }

// Clone returns a copy of b. Only a board that came from [Cursor.Board] ever needs one.
func (b Board) Clone() Board {
	clone := *b.contents
	clone.tiles = slices.Clone(b.tiles)
	return Board{contents: &clone}
}

// Board returns the current board, which is valid until the cursor next changes.
func (c *Cursor) Board() Board { return c.board }

// Slide moves the blank to a neighbouring cell.
func (c *Cursor) Slide(to int) {
	b := c.board
	b.tiles[b.blank], b.tiles[to], b.blank = b.tiles[to], Blank, to
}

// Put sets the tile on a cell. The caller must go on until each tile is on one cell again.
func (c *Cursor) Put(cell, tile int) {
	c.board.tiles[cell] = tile
	if tile == Blank {
		c.board.blank = cell
	}
}
