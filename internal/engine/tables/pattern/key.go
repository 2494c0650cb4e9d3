// Package pattern builds and reads additive pattern tables. The distances that the tables of one
// partition give never add up to more than the length of a shortest solution.
//
// A pattern is a set of up to eight tiles. Its table holds, for each placing of those tiles and each
// region that they leave for the blank, how many moves of those tiles it takes to bring them home
// (Korf and Felner, 2002). On a grid every move changes that number by exactly one, so a table keeps
// a single bit of it, and a search tracks the rest (Clausecker and Reinefeld, 2019).
//
// Throughout, a tile is named by its goal cell, which makes every goal look alike.
package pattern

import (
	"fmt"
	"math/bits"

	"github.com/slide/slide/internal/engine/kernel"
	"github.com/slide/slide/puzzle"
)

// MaxCells is the size of the largest shape.
const MaxCells = kernel.MaxCells

// A Key names a table. Patterns that are mirror images of each other have the same Key.
type Key struct {
	Width, Height int
	Tiles         uint32 // a bit for each tile's goal cell
	Blank         int    // the lowest cell of the region where the blank ends
}

// KeyFor returns the key of the table for a set of tiles, given the blank's goal cell, and the
// symmetry that turns the board onto that table.
func KeyFor(shape *puzzle.Shape, tiles uint32, blank int) (key Key, turn []int) {
	adjacent := adjacency(shape)
	for _, symmetry := range shape.Symmetries() {
		var k Key
		k.Width, k.Height = shape.Size()
		k.Tiles = Symmetry(tiles, symmetry)
		k.Blank = bits.TrailingZeros32(adjacent.region(symmetry[blank], k.Tiles))
		if turn == nil || k.Tiles < key.Tiles || k.Tiles == key.Tiles && k.Blank < key.Blank {
			key, turn = k, symmetry
		}
	}
	return key, turn
}

const keyFormat = "%dx%d-tiles-%x-blank-%d"

// String returns the table's name.
func (k Key) String() string { return fmt.Sprintf(keyFormat, k.Width, k.Height, k.Tiles, k.Blank) }

// ParseKey is the inverse of [Key.String].
func ParseKey(name string) (k Key, ok bool) {
	_, err := fmt.Sscanf(name, keyFormat, &k.Width, &k.Height, &k.Tiles, &k.Blank)
	cells := k.Width * k.Height
	return k, err == nil && name == k.String() && 0 <= k.Blank && k.Blank < cells && cells <= MaxCells &&
		k.Size() <= kernel.MaxTiles && k.Tiles>>cells == 0 && k.Tiles>>k.Blank&1 == 0
}

// Size returns the number of tiles.
func (k Key) Size() int { return bits.OnesCount32(k.Tiles) }

// Symmetry returns the image of a set of cells under a symmetry.
func Symmetry(cells uint32, symmetry []int) (turned uint32) {
	for cell := range members(cells) {
		turned |= 1 << symmetry[cell]
	}
	return turned
}
