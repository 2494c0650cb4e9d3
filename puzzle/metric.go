package puzzle

import "iter"

// A Metric is a way to count the moves of a path.
type Metric string

// The metrics.
const (
	SingleTile Metric = "single" // each tile slid is a move
	MultiTile  Metric = "multi"  // a run of steps in one direction is a move
)

// Runs yields each run of steps in one direction: the way that the blank goes, and how many tiles
// slide. The moves must be a legal path on this grid.
func (s *Shape) Runs(moves []Move) iter.Seq2[Direction, int] {
	return func(yield func(Direction, int) bool) {
		for rest := moves; len(rest) > 0; {
			direction, count := s.Direction(rest[0]), 1
			for count < len(rest) && s.Direction(rest[count]) == direction {
				count++
			}
			if !yield(direction, count) {
				return
			}
			rest = rest[count:]
		}
	}
}

// Length returns the length of a legal path in the metric m. Off a grid there are no directions, so
// every step is a move in either metric.
func (s *Shape) Length(moves []Move, m Metric) (length int) {
	if m != MultiTile || !s.IsGrid() {
		return len(moves)
	}
	for range s.Runs(moves) {
		length++
	}
	return length
}
