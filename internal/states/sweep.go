package states

import (
	"context"
	"slices"

	"github.com/slide/slide/puzzle"
)

// A Sweep is a breadth-first search over whole boards, a level at a time. It numbers the boards from 0 as
// it meets them, taking moves in the order of [puzzle.Shape.Reach]; seeded boards depend on that order.
// It forgets old levels, since a board's neighbours are at most one level away.
type Sweep struct {
	shape    *puzzle.Shape
	metric   puzzle.Metric
	distance int
	first    int // the number of the level's first board
	// The value of each entry is the blank's cell.
	previous, level, next *Store[uint16]

	steps      []puzzle.Move
	successors []int
}

// NewSweep returns a sweep over boards with the tiles of like. Its level is those that meet the goal.
func NewSweep(like, goal puzzle.Board, metric puzzle.Metric) *Sweep {
	store := func() *Store[uint16] { return New[uint16](context.Background(), like) }
	s := &Sweep{shape: goal.Shape(), metric: metric, previous: store(), level: store(), next: store()}
	for board := range like.Completions(goal, true) {
		s.level.Insert(s.level.Pack(board), uint16(board.Blank()))
	}
	return s
}

// Distance returns how many moves the boards of the level are from the goal.
func (s *Sweep) Distance() int { return s.distance }

// Len returns the number of boards in the level, which is 0 beyond the last.
func (s *Sweep) Len() int { return s.level.Len() }

// Keys returns a copy of the level, in order.
func (s *Sweep) Keys() []Key {
	keys := make([]Key, s.Len())
	for i := range keys {
		keys[i] = slices.Clone(s.level.key(ID(i)))
	}
	return keys
}

// Bytes returns the memory that the sweep takes.
func (s *Sweep) Bytes() int64 { return s.previous.Bytes() + s.level.Bytes() + s.next.Bytes() }

// Advance goes on to the next level. For each board of this one it calls visit with the board's number
// and those of its successors, which are valid until visit returns. An error from visit ends it, and leaves
// the sweep at this level.
func (s *Sweep) Advance(visit func(board int, successors []int) error) error {
	s.next.reset()
	for id := range ID(s.Len()) {
		blank := int(*s.level.Value(id))
		s.successors = s.successors[:0]
		for _, to := range s.shape.Reach(blank, s.metric) {
			s.steps = s.shape.AppendSteps(s.steps[:0], blank, to, s.metric)
			key := s.level.After(id, s.steps[0])
			for _, step := range s.steps[1:] {
				s.level.slide(key, step)
			}
			s.successors = append(s.successors, s.number(key, to))
		}
		if err := visit(s.first+int(id), s.successors); err != nil {
			return err
		}
	}
	s.distance, s.first = s.distance+1, s.first+s.Len()
	s.previous, s.level, s.next = s.level, s.next, s.previous
	return nil
}

// number returns the number of a successor, which it adds to the next level if it is new.
func (s *Sweep) number(key Key, blank int) int {
	h := hash(key)
	if id := s.previous.find(key, h); id != None {
		return s.first - s.previous.Len() + int(id)
	}
	if id := s.level.find(key, h); id != None {
		return s.first + int(id)
	}
	s.next.makeRoom(s.next.Len() + 1)
	slot, tag := s.next.slot(key, h)
	if *slot == 0 {
		*slot = tag | uint32(s.next.Add(key, uint16(blank))+1)
	}
	return s.first + s.Len() + int(s.next.entryIn(*slot))
}
