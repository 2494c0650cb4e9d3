package pattern

import (
	"math/bits"
	"sync"

	"github.com/slide/slide/internal/machine"
	"github.com/slide/slide/puzzle"
)

// A Layout numbers the entries of all the tables that have one shape and one number of tiles.
//
// An entry is a cohort and an order. The cohort is the set of cells that the tiles are on and the
// region of the blank among the other cells. The order says which tile is in which slot, where slots
// are those cells in reading order. A table is a bit set over orders for each cohort.
type Layout struct {
	shape    *puzzle.Shape
	adjacent *neighborSets
	tiles    int
	dark     uint32    // the dark cells, were the board a chessboard
	placings []placing // by the rank of the occupied cells
	cohorts  int
	words    int // for each cohort

	link  sync.Mutex
	links [][]link // made by the first build
}

// A placing lists the cohorts of one set of occupied cells. The assembly knows its size.
type placing struct {
	first  uint32
	region [28]uint8 // for each free cell, which cohort the blank is in there, counted from first
}

const occupiedRegion = 0xff

// NewLayout returns the layout for patterns of so many tiles on a rectangle of at most MaxCells.
func NewLayout(shape *puzzle.Shape, tiles int) *Layout {
	l := &Layout{
		shape: shape, adjacent: adjacency(shape), tiles: tiles, words: orderWords[tiles],
		placings: machine.Cast[placing](machine.Words(4 * int(choose[tiles-1][shape.Cells()]))),
	}
	for cell := range shape.Cells() {
		l.dark |= uint32(shape.Distance(0, cell)%2) << cell
	}
	occupied := uint32(1)<<tiles - 1
	for i := range l.placings {
		p := &l.placings[i]
		p.first = uint32(l.cohorts)
		for cell := range members(occupied) {
			p.region[cell] = occupiedRegion
		}
		for free := (1<<shape.Cells() - 1) &^ occupied; free != 0; l.cohorts++ {
			region := l.adjacent.region(bits.TrailingZeros32(free), occupied)
			if number := uint8(l.cohorts - int(p.first)); number != 0 {
				for cell := range members(region) {
					p.region[cell] = number
				}
			}
			free &^= region
		}
		occupied = successor(occupied)
	}
	return l
}

// Words returns the size of a table, in 64-bit words.
func (l *Layout) Words() int { return l.cohorts * l.words }

// Estimate returns, without making the layout, about how many cohorts and words a table has.
// It errs on the high side.
func Estimate(shape *puzzle.Shape, tiles int) (cohorts, words int64) {
	width, height := shape.Size()
	// Tiles cut the free cells apart more often the more of them there are and the narrower the board.
	regions := 1 + 2.1*float64(tiles*tiles)/float64(shape.Cells()*min(width, height))
	regions = min(regions, 0.7+0.52*float64(shape.Cells()-tiles))
	cohorts = int64(regions * float64(choose[tiles-1][shape.Cells()]))
	return cohorts, cohorts * int64(orderWords[tiles])
}

// parity returns 1 if an odd number of the cells are dark. Every move of a tile flips it.
func (l *Layout) parity(occupied uint32) int { return bits.OnesCount32(occupied&l.dark) & 1 }

func (p *placing) cohort(blank int) int { return int(p.first) + int(p.region[blank]) }

// An entry is a pattern's state, located in the layout.
type entry struct {
	occupied uint32
	index    int
}

// locate returns the entry with the pattern's i-th tile on cells[i]. Tiles that the pattern does not
// have are on NoCell, where they add nothing, so the loops have no branch to mispredict.
func (l *Layout) locate(cells *[MaxTiles]uint8, blank int) entry {
	var occupied, placing, order uint32
	for _, cell := range cells {
		occupied |= cellTerms[cell&31].bit
	}
	later := occupied
	for _, cell := range cells {
		terms := &cellTerms[cell&31]
		later &^= terms.bit
		slot := bits.OnesCount32(occupied&terms.before) & 7
		placing += terms.choose[slot]
		order += uint32(bits.OnesCount32(later&terms.before)) * slotWeights[slot]
	}
	return entry{occupied, l.placings[placing].cohort(blank)*l.words*64 + int(order)}
}

// cellTerms holds what a tile on each cell contributes to an index.
var cellTerms = func() (all [32]struct {
	bit, before uint32
	choose      [MaxTiles]uint32
}) {
	for cell := range MaxCells {
		all[cell].bit, all[cell].before = 1<<cell, 1<<cell-1
		for slot := range MaxTiles {
			all[cell].choose[slot] = choose[slot][cell]
		}
	}
	return all
}()
