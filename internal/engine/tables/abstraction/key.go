// Package abstraction builds and reads the tables for goals that are patterns. A table follows the blank and the tiles
// of some kinds, and sees all other tiles as alike. It holds how many moves, of any tile, it takes to meet what
// is left of the goal (Culberson and Schaeffer, 1998). So no solution is shorter than any table says,
// and a table that tells apart all that the goal does is exact.
//
// The additive tables of package pattern cannot serve here. They need one home for each tile, and they leave out
// the moves of free tiles, which are most of a solution.
package abstraction

import (
	"fmt"
	"math"
	"strings"

	"github.com/slide/slide/internal/engine/tables/tablecache"
	"github.com/slide/slide/puzzle"
)

// The most places in a table's grid, walls included, and the most tiles that it follows.
const (
	MaxPlaces = 64
	maxTiles  = 16
)

// Takes reports whether there are tables for a shape.
func Takes(shape *puzzle.Shape) bool {
	width, height := shape.Size()
	return shape.IsGrid() && width*height <= MaxPlaces
}

// A Key names a table. The kinds that it follows are the letters from "a" on.
type Key struct {
	Width, Height int
	Metric        puzzle.Metric
	Goal          string // for each place, the letter of its kind, or one of the marks
	Tiles         string // a letter for each tile that it follows, in order
	// Exact is true if the table tells apart all that the goal does.
	Exact bool
}

// What else a place of the goal may be.
const (
	wallMark  = 'w'
	blankMark = 'x'
	freeMark  = 'y' // it takes anything
	otherMark = 'z' // it takes a tile that the table does not follow
)

const exactMark = "-exact"

// String returns the table's name.
func (k Key) String() string {
	name := fmt.Sprintf("%dx%d-%s%s%s-%s", k.Width, k.Height, k.Metric, tablecache.SpareMark, k.Goal, k.Tiles)
	if k.Exact {
		name += exactMark
	}
	return name
}

// ParseKey is the inverse of [Key.String].
func ParseKey(name string) (k Key, ok bool) {
	_, err := fmt.Sscanf(strings.NewReplacer(tablecache.SpareMark, " ", "-", " ").Replace(name), "%dx%d %s %s %s", &k.Width, &k.Height, &k.Metric, &k.Goal, &k.Tiles)
	k.Exact = strings.HasSuffix(name, exactMark)
	if err != nil || name != k.String() || k.Metric.Check() != nil || len(k.Goal) != k.Width*k.Height || len(k.Goal) > MaxPlaces {
		return k, false
	}
	shape, err := k.shape()
	letters := ""
	for kind, count := range k.counts() {
		letters += strings.Repeat(string(rune('a'+kind)), count)
	}
	return k, err == nil && letters == k.Tiles && len(letters) <= min(maxTiles, shape.Cells()-1) && k.fits()
}

func (k Key) shape() (*puzzle.Shape, error) {
	var walls []int
	for place, mark := range k.Goal {
		if mark == wallMark {
			walls = append(walls, place)
		}
	}
	return puzzle.Walled(k.Width, k.Height, walls)
}

// cells returns the goal without its walls.
func (k Key) cells() string { return strings.ReplaceAll(k.Goal, string(wallMark), "") }

// counts returns the number of tiles of each kind.
func (k Key) counts() (counts []int) {
	for letter := "a"; strings.Contains(k.Tiles, letter); letter = string(letter[0] + 1) {
		counts = append(counts, strings.Count(k.Tiles, letter))
	}
	return counts
}

// Size returns the number of the table's rows, and of the entries in each. They are floats since they may be huge.
func (k Key) Size() (rows, orders float64) {
	cells, left := len(k.cells()), len(k.Tiles)
	rows, orders = float64(choose[left][cells])*float64(cells-left), 1
	for _, count := range k.counts() {
		orders *= float64(choose[count][left])
		left -= count
	}
	return rows, orders
}

// Bytes returns the size of the table.
func (k Key) Bytes() float64 {
	rows, orders := k.Size()
	if k.Exact {
		return rows * 16 * math.Ceil(orders/64)
	}
	return rows * orders
}

// The most rows that links can name, and the largest table that is worth building.
const (
	maxRows  = 1<<24 - 2
	maxBytes = 150e6
)

func (k Key) fits() bool {
	rows, _ := k.Size()
	return rows <= maxRows && k.Bytes() <= maxBytes
}
