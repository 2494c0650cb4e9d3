// Package colour builds and reads the tables of the multi-tile metric, on rectangles of up to
// 16 cells. No table's distance is more than the length of a shortest solution.
//
// One move can shift tiles of several patterns, so pattern tables do not add here. Instead a table
// keeps every tile but tells only up to four colours apart, and a search takes the largest distance.
//
// The moves of a shortest path alternate between rows and columns. So what matters of a board is the
// line that the blank slides along next, and not where on it the blank is: the boards that differ only
// in that make one track. A table holds, for each track, how many turns from one track on to another
// it takes to reach a track of the goal. One more move then ends the path. A turn changes that number
// by at most one, so a table keeps it modulo 3, and a search tracks the rest (Breyer and Korf, 2010).
package colour

import (
	"fmt"
	"strings"

	"github.com/slide/slide/puzzle"
)

// The largest shape, and the most colours. A coloured board fits in 32 bits.
const (
	MaxCells   = 16
	MaxColours = 4
)

// A Key names a table. Colourings that are mirror images of each other have the same Key.
type Key struct {
	Width, Height int
	Goal          string // for each cell, the digit of its tile's colour, or blankMark
}

const blankMark = "x"

// KeyFor returns the key of the table for a colour of each goal cell, given the blank's goal cell, and
// the symmetry that turns the board onto that table.
func KeyFor(shape *puzzle.Shape, colours []int, blank int) (key Key, turn []int) {
	key.Width, key.Height = shape.Size()
	for _, symmetry := range shape.Symmetries() {
		goal := make([]byte, len(colours))
		for cell, colour := range colours {
			goal[symmetry[cell]] = byte(colour)
		}
		var digits [MaxColours]byte // colours are numbered as they appear
		next := byte('0')
		for cell, colour := range goal {
			if cell == symmetry[blank] {
				goal[cell] = blankMark[0]
				continue
			}
			if digits[colour] == 0 {
				digits[colour], next = next, next+1
			}
			goal[cell] = digits[colour]
		}
		if turn == nil || string(goal) < key.Goal {
			key.Goal, turn = string(goal), symmetry
		}
	}
	return key, turn
}

const keyFormat = "%dx%d-multi-%s"

// String returns the table's name.
func (k Key) String() string { return fmt.Sprintf(keyFormat, k.Width, k.Height, k.Goal) }

// ParseKey is the inverse of [Key.String].
func ParseKey(name string) (k Key, ok bool) {
	_, err := fmt.Sscanf(name, keyFormat, &k.Width, &k.Height, &k.Goal)
	cells := len(k.Goal)
	return k, err == nil && name == k.String() && 2 <= cells && cells <= MaxCells &&
		k.Width > 0 && cells%k.Width == 0 && cells/k.Width == k.Height && strings.Trim(k.Goal, "0123") == blankMark
}

// Tracks returns the number of entries that the table needs.
func (k Key) Tracks() int64 {
	var counts [MaxColours]int64
	sequences := int64(1)
	for i, digit := range strings.Replace(k.Goal, blankMark, "", 1) {
		counts[digit-'0']++
		sequences = sequences * int64(i+1) / counts[digit-'0']
	}
	return sequences * int64(k.Width+k.Height)
}
