package pattern

import (
	"math/bits"
	"sync"

	"github.com/slide/slide/internal/engine/kernel"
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
	dark     uint32           // the dark cells, were the board a chessboard
	placings []kernel.Placing // by the rank of the occupied cells
	cohorts  int
	chunks   int // for each cohort

	link  sync.Mutex
	links [][]link // made by the first build
}

const occupiedRegion = 0xff

// NewLayout returns the layout for patterns of so many tiles on a rectangle of at most MaxCells.
func NewLayout(shape *puzzle.Shape, tiles int) *Layout {
	l := &Layout{
		shape: shape, adjacent: adjacency(shape), tiles: tiles, chunks: kernel.Chunks(tiles),
		placings: machine.Make[kernel.Placing](kernel.Ranks(shape.Cells(), tiles)),
	}
	for cell := range shape.Cells() {
		l.dark |= uint32(shape.Distance(0, cell)%2) << cell
	}
	occupied := uint32(1)<<tiles - 1
	for i := range l.placings {
		p := &l.placings[i]
		p.First = uint32(l.cohorts)
		for cell := range members(occupied) {
			p.Region[cell] = occupiedRegion
		}
		for free := (1<<shape.Cells() - 1) &^ occupied; free != 0; l.cohorts++ {
			region := l.adjacent.region(bits.TrailingZeros32(free), occupied)
			if number := uint8(l.cohorts - int(p.First)); number != 0 {
				for cell := range members(region) {
					p.Region[cell] = number
				}
			}
			free &^= region
		}
		occupied = successor(occupied)
	}
	return l
}

// Words returns the size of a table, in 64-bit words.
func (l *Layout) Words() int { return 2 * l.cohorts * l.chunks }

// Estimate returns, without making the layout, about how many cohorts and words a table has.
// It errs on the high side.
func Estimate(shape *puzzle.Shape, tiles int) (cohorts, words int64) {
	width, height := shape.Size()
	// Tiles cut the free cells apart more often the more of them there are and the narrower the board.
	regions := 1 + 2.1*float64(tiles*tiles)/float64(shape.Cells()*min(width, height))
	regions = min(regions, 0.7+0.52*float64(shape.Cells()-tiles))
	cohorts = int64(regions * float64(kernel.Ranks(shape.Cells(), tiles)))
	return cohorts, 2 * cohorts * int64(kernel.Chunks(tiles))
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
	return l.placings[rank].Cohort(s.blank)*l.chunks*128 + int(order)
}

func (l *Layout) occupied(s *state) (cells uint32) {
	for _, cell := range s.cells[:l.tiles] {
		cells |= 1 << (cell & 31)
	}
	return cells
}
