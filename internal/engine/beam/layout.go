package beam

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/slide/slide/puzzle"
)

// A spot is an index into the arrays that hold a board. On a grid they have a margin of wall on every side,
// so that every spot that a tile is paired with lies in them.
type spot = int32

const margin = 2

// A layout is a shape, prepared for the beam under one model. It never changes.
type layout struct {
	shape              *puzzle.Shape
	model              *Model
	metric             puzzle.Metric
	multiTile, hasFree bool
	longestMove        int // in steps

	stride    int32  // from row to row; 0 off a grid
	spots     []spot // of each cell
	sites     []site // by spot
	neighbors [][]spot
	// travels holds that of a tile at asHome of its home plus asPlace of its place.
	travels []travel
	// A kind is far × side + near, for a tile that has to go far steps along one axis and near along the other.
	hasDistances bool     // they are the true ones, round walls and through adjacency tables
	lengths      []uint16 // of each kind, in steps
	side, kinds  int
	stages       []func() *stageWeights
}

// A site is what the beam knows of a spot.
type site struct {
	placeKey, homeKey uint64 // a board's hash is the sum of their products
	asPlace, asHome   int32
	asTarget          int32 // asHome, but that it is never that of a free tile
	cell              int32
}

// A travel is the way that a tile has to go: its kind, and below that its code.
type travel uint32

func (t travel) code() uint8 { return uint8(t & codeMask) }
func (t travel) kind() int   { return int(t >> codeBits) }

// lastLayout saves the work where one board after another has the same shape.
var lastLayout atomic.Pointer[layout]

// layoutFor returns the layout of a shape under the model that suits it. The tiles of free cells, unless that is nil, count for nothing.
func layoutFor(shape *puzzle.Shape, free []bool, config Config) *layout {
	last := lastLayout.Load()
	if last != nil && free == nil && last.metric == config.Metric && last.shape.Equal(shape) {
		return last
	}
	l := newLayout(shape, free, config, modelFor(shape, config.Metric))
	if free == nil && (shape.IsRectangle() || l.hasDistances) {
		lastLayout.Store(l)
	}
	return l
}

// hasDetours reports whether a shape is no grid, or has walls enough to make its tiles' ways longer.
func hasDetours(shape *puzzle.Shape) bool {
	if shape.IsRectangle() || !shape.IsGrid() {
		return !shape.IsGrid()
	}
	const samples = 64
	width, height := shape.Size()
	random, straight, around := rand.New(rand.NewPCG(1, 1)), 0, 0
	for range samples {
		from, to := random.IntN(shape.Cells()), random.IntN(shape.Cells())
		x, y := shape.Position(from)
		toX, toY := shape.Position(to)
		straight, around = straight+max(x-toX, toX-x)+max(y-toY, toY-y), around+shape.Distance(from, to)
	}
	return 50*(around-straight) > straight || 40*(width*height-shape.Cells()) > width*height
}

// fewCells is the size up to which true distances take too little time to do without.
const fewCells = 512

func newLayout(shape *puzzle.Shape, free []bool, config Config, m *Model) *layout {
	l := &layout{shape: shape, model: m, metric: config.Metric, hasFree: free != nil, multiTile: config.Metric == puzzle.MultiTile, spots: make([]spot, shape.Cells()), side: 1}
	width, height := shape.Size()
	size := shape.Cells()
	l.longestMove = 1
	if l.multiTile {
		l.longestMove = max(width, height)
	}
	if shape.IsGrid() {
		l.stride, l.side, size = int32(width+margin), min(width, height), (height+2*margin)*(width+margin)+margin
	}
	l.sites, l.neighbors = make([]site, size), make([][]spot, size)
	random := rand.NewPCG(1, 1)
	for cell := range l.spots {
		l.spots[cell] = spot(cell)
		if shape.IsGrid() {
			x, y := shape.Position(cell)
			l.spots[cell] = spot(y+margin)*l.stride + spot(x+margin)
		}
		l.sites[l.spots[cell]] = site{placeKey: random.Uint64(), homeKey: random.Uint64(), cell: int32(cell), asPlace: int32(cell)}
	}
	all := make([]spot, 0, 4*len(l.spots))
	for cell, at := range l.spots {
		first := len(all)
		for _, next := range shape.Neighbors(cell) {
			all = append(all, l.spots[next])
		}
		l.neighbors[at] = all[first:]
	}

	cells := shape.Cells()
	l.hasDistances = !shape.IsRectangle() && cells <= puzzle.MappedCells && int64(8*cells*cells) <= config.Memory && (cells <= fewCells || hasDetours(shape))
	switch {
	case l.hasDistances:
		l.tabulateDistances()
	case shape.IsGrid():
		l.tabulateStraightLines()
	default:
		l.tabulateMisplacement()
	}
	l.kinds = slices.Max(l.travels).kind() + 1
	for kind := range l.kinds {
		l.lengths = append(l.lengths, uint16(kind/l.side+kind%l.side))
	}
	for _, at := range l.spots {
		l.sites[at].asTarget = l.sites[at].asHome
	}
	l.ignore(free)
	for stage := range stageOf(l.kinds/l.side+l.side, 1) + 1 {
		l.stages = append(l.stages, sync.OnceValue(func() *stageWeights { return m.forStage(stage, l) }))
	}
	return l
}

func (l *layout) travelOf(dx, dy int) travel {
	far, near := max(dx, -dx, dy, -dy), min(max(dx, -dx), max(dy, -dy))
	over := max(0, near-(l.side-1))
	return travel(((far+over)*l.side+near-over)<<codeBits | codeOf(dx, dy))
}

// tabulateStraightLines goes by columns and rows alone, so that the table is only four times the size of the grid.
func (l *layout) tabulateStraightLines() {
	width, height := l.shape.Size()
	for dy := -height; dy < height; dy++ {
		for dx := -width; dx < width; dx++ {
			l.travels = append(l.travels, l.travelOf(-dx, -dy))
		}
	}
	for cell, at := range l.spots {
		x, y := l.shape.Position(cell)
		l.sites[at].asPlace, l.sites[at].asHome = int32(y*2*width+x), int32((height-y)*2*width+width-x)
	}
}

// tabulateMisplacement counts a tile as one step from home wherever it is not at home.
func (l *layout) tabulateMisplacement() {
	cells := len(l.spots)
	l.travels = slices.Repeat([]travel{l.travelOf(1, 0)}, 2*cells)
	l.travels[cells] = l.travelOf(0, 0)
	for home, at := range l.spots {
		l.sites[at].asHome = int32(cells - home)
	}
}

// tabulateDistances gives each home a row of true distances.
func (l *layout) tabulateDistances() {
	cells := len(l.spots)
	l.travels = make([]travel, 0, cells*cells)
	distances, points := make([]int, cells), make([]point, cells)
	for cell := 0; l.shape.IsGrid() && cell < cells; cell++ {
		points[cell].x, points[cell].y = l.shape.Position(cell)
	}
	for home, at := range l.spots {
		l.sites[at].asHome = int32(len(l.travels))
		for cell := range distances {
			distances[cell] = l.shape.Distance(cell, home)
		}
		for cell, distance := range distances {
			var first point // the ways that a first step can go
			for _, next := range l.shape.Neighbors(cell) {
				if step := points[next].minus(points[cell]); distances[next] < distance {
					first = point{cmp.Or(step.x, first.x), cmp.Or(step.y, first.y)}
				}
			}
			l.travels = append(l.travels, l.travelOf(displacement(points[home].minus(points[cell]), first, distance)))
		}
	}
}

type point struct{ x, y int }

func (p point) minus(q point) point { return point{p.x - q.x, p.y - q.y} }

// displacement returns the columns and rows that a tile has to go. Where the true distance is more than the straight one,
// it shares that between the ways that the first step can go. Off a grid there are none, and it is all columns.
func displacement(straight, first point, distance int) (dx, dy int) {
	switch {
	case first.y == 0:
		return cmp.Or(first.x, 1) * distance, 0
	case first.x == 0:
		return 0, first.y * distance
	case straight.x*first.x+straight.y*first.y == distance:
		return straight.x, straight.y
	}
	return first.x * ((distance + 1) / 2), first.y * (distance / 2)
}

// freeKey is the homeKey of every free tile. It is not 0, or the hash would not tell where the blank is among them.
const freeKey = 0x9e3779b97f4a7c15

// ignore has the tiles of free cells at home everywhere, and all alike.
func (l *layout) ignore(free []bool) {
	if free == nil {
		return
	}
	first := len(l.travels)
	l.travels = append(l.travels, slices.Repeat([]travel{l.travelOf(0, 0)}, int(l.sites[l.spots[len(l.spots)-1]].asPlace)+1)...)
	for cell, at := range l.spots {
		if free[cell] {
			l.sites[at].asHome, l.sites[at].homeKey = int32(first), freeKey
		}
	}
}

func (l *layout) travel(home, place spot) travel {
	return l.travels[l.sites[home].asHome+l.sites[place].asPlace]
}

func (l *layout) steps(t travel) int { return int(l.lengths[t.kind()]) }

// gap returns about how many steps it is from one spot to another.
func (l *layout) gap(from, to spot) int {
	return l.steps(l.travels[l.sites[to].asTarget+l.sites[from].asPlace])
}

// change returns what it adds to a tile's distance to go from one spot to another.
func (l *layout) change(home, from, to spot) int {
	return l.steps(l.travel(home, to)) - l.steps(l.travel(home, from))
}
