package pattern

import (
	"math/bits"
	"sync"

	"github.com/slide/slide/internal/engine/kernel"
	"github.com/slide/slide/puzzle"
)

// A Layout numbers the entries of all the tables that have one shape and one number of tiles.
//
// An entry is a cohort and an order. The cohort is the set of cells that the tiles are on and the
// region of the blank among the other cells. The order says which tile is in which slot, where slots
// are those cells in reading order. A table has a row for each order, with a bit for each cohort.
type Layout struct {
	shape    *puzzle.Shape
	adjacent *neighborSets
	tiles    int
	dark     uint32 // the dark cells, were the board a chessboard
	kernel.Cohorts
	cohorts  int
	orders   int
	rowWords int // for each order
	chunks   int // for each cohort, during a build

	link  sync.Mutex
	links [][]link // made by the first build
}

// NewLayout returns the layout for patterns of so many tiles on a rectangle of at most MaxCells.
func NewLayout(shape *puzzle.Shape, tiles int) *Layout {
	l := &Layout{shape: shape, adjacent: adjacency(shape), tiles: tiles, orders: kernel.Orders(tiles), chunks: kernel.Chunks(tiles)}
	for cell := range shape.Cells() {
		l.dark |= uint32(shape.Distance(0, cell)%2) << cell
	}
	l.Placings, l.Regions = make([]kernel.Placing, kernel.Ranks(shape.Cells(), tiles)), make([]uint8, shape.Cells())
	known := map[regionMap]uint32{{}: 0}
	occupied := uint32(1)<<tiles - 1
	for i := range l.Placings {
		p := &l.Placings[i]
		regions, count := l.regionsAround(occupied)
		if count > 1 {
			var ok bool
			p.Regions, ok = known[regions]
			if !ok {
				p.Regions = uint32(len(l.Regions))
				known[regions], l.Regions = p.Regions, append(l.Regions, regions[:shape.Cells()]...)
			}
		}
		p.First, l.cohorts, occupied = uint32(l.cohorts), l.cohorts+count, successor(occupied)
	}
	l.rowWords = (l.cohorts + 63) / 64
	return l
}

type regionMap [MaxCells]uint8

// regionsAround numbers the regions of the free cells. The largest has the number 0, as the occupied
// cells do, so that the map shows only the small pockets and is the same for many placings.
func (l *Layout) regionsAround(occupied uint32) (m regionMap, count int) {
	var largest uint32
	for free := (1<<l.shape.Cells() - 1) &^ occupied; free != 0; count++ {
		region := l.adjacent.region(bits.TrailingZeros32(free), occupied)
		free &^= region
		if bits.OnesCount32(region) > bits.OnesCount32(largest) {
			largest, region = region, largest
		}
		for cell := range members(region) {
			m[cell] = uint8(count)
		}
	}
	return m, count
}

// Words returns the size of a table, in 64-bit words.
func (l *Layout) Words() int { return l.orders * l.rowWords }

// Estimate returns, without making the layout, about how many cohorts and words a table has.
// It errs on the high side.
func Estimate(shape *puzzle.Shape, tiles int) (cohorts, words int64) {
	width, height := shape.Size()
	// Tiles cut the free cells apart more often the more of them there are and the narrower the board.
	regions := 1 + 2.1*float64(tiles*tiles)/float64(shape.Cells()*min(width, height))
	regions = min(regions, 0.7+0.52*float64(shape.Cells()-tiles))
	cohorts = int64(regions * float64(kernel.Ranks(shape.Cells(), tiles)))
	return cohorts, (cohorts/64 + 1) * int64(kernel.Orders(tiles))
}

// parity returns 1 if an odd number of the cells are dark. Every move of a tile flips it.
func (l *Layout) parity(occupied uint32) int { return bits.OnesCount32(occupied&l.dark) & 1 }

// A state is the cell of each of a pattern's tiles, padded with NoCell, and that of the blank.
type state struct {
	cells [kernel.MaxTiles]uint8
	blank int
}

// index returns the number of a state's entry.
func (l *Layout) index(s *state) int {
	rank, order := kernel.Number(&s.cells)
	return int(order)*l.rowWords*64 + l.Find(rank, s.blank)
}

func (l *Layout) occupied(s *state) (cells uint32) {
	for _, cell := range s.cells[:l.tiles] {
		cells |= 1 << (cell & 31)
	}
	return cells
}
