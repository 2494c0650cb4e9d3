package puzzle

import (
	"slices"

	"github.com/slide/slide/internal/route"
)

// MappedCells is the size of the largest shape that keeps the distances between all of its cells. They then take 8 MB.
const MappedCells = 2048

// Distance returns the fewest steps from one cell to another. Beyond [MappedCells] and off a rectangle, that takes a search.
func (s *Shape) Distance(from, to int) int {
	switch {
	case s.IsRectangle():
		gaps := s.gaps(from, to)
		return gaps[0] + gaps[1]
	case from == to: // a tile at home needs no map of distances
		return 0
	case s.Cells() <= MappedCells || s.distances[to].Load() != nil:
		return int(s.distancesTo(to)[from])
	}
	finder := s.finders.Get().(*route.Finder)
	defer s.finders.Put(finder)
	return len(finder.Find(from, to, func(int) bool { return true }))
}

// distanceTo returns the distance to one cell as a function, which is quick on any shape.
func (s *Shape) distanceTo(to int) func(from int) int {
	if s.IsRectangle() {
		return func(from int) int { return s.Distance(from, to) }
	}
	distances := s.distancesTo(to)
	return func(from int) int { return int(distances[from]) }
}

// roughDistance is Distance where that takes no search. Elsewhere it ignores walls, or says only whether the cells differ.
func (s *Shape) roughDistance(from, to int) int {
	switch {
	case s.Cells() <= MappedCells || from == to:
		return s.Distance(from, to)
	case s.IsGrid():
		gaps := s.gaps(from, to)
		return gaps[0] + gaps[1]
	}
	return 1
}

// gaps returns the columns and the rows between two cells of a grid.
func (s *Shape) gaps(from, to int) [2]int {
	x0, y0 := s.Position(from)
	x1, y1 := s.Position(to)
	return [2]int{max(x0-x1, x1-x0), max(y0-y1, y1-y0)}
}

const unreached = 0xffff

func (s *Shape) distancesTo(target int) []uint16 {
	if known := s.distances[target].Load(); known != nil {
		return *known
	}
	distances := s.distancesToNearest(target)
	if s.Cells() <= MappedCells || s.mapped.Add(int64(s.Cells())) <= MappedCells*MappedCells {
		s.distances[target].Store(&distances)
	}
	return distances
}

func (s *Shape) distancesToNearest(targets ...int) []uint16 {
	distances := slices.Repeat([]uint16{unreached}, s.Cells())
	for _, target := range targets {
		distances[target] = 0
	}
	queue := append(make([]int, 0, s.Cells()), targets...)
	for i := 0; i < len(queue); i++ {
		for _, next := range s.neighbors[queue[i]] {
			if distances[next] == unreached {
				distances[next] = distances[queue[i]] + 1
				queue = append(queue, next)
			}
		}
	}
	return distances
}

// Route returns a shortest way for the blank from one cell to another.
func (s *Shape) Route(from, to int) (moves []Move) {
	for distance := s.distanceTo(to); from != to; {
		i := slices.IndexFunc(s.neighbors[from], func(next int) bool { return distance(next) < distance(from) })
		moves, from = append(moves, Move{from, s.neighbors[from][i]}), s.neighbors[from][i]
	}
	return moves
}
