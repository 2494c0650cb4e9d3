package puzzle

import (
	"fmt"
	"slices"
)

// A Move takes the blank from one cell to a neighbouring one. The tile there slides the other way.
type Move struct{ From, To int }

// Reverse returns the move that undoes m.
func (m Move) Reverse() Move { return Move{m.To, m.From} }

// Reverse turns a path into the one that undoes it, in place, and returns it.
func Reverse(path []Move) []Move {
	slices.Reverse(path)
	for i, move := range path {
		path[i] = move.Reverse()
	}
	return path
}

// A Direction is one of the four ways to go on a grid. Its value is its initial letter.
type Direction byte

// The four directions.
const (
	Up    Direction = 'U'
	Down  Direction = 'D'
	Left  Direction = 'L'
	Right Direction = 'R'
)

// Opposite returns the direction in which the tile slides when the blank goes in direction d.
func (d Direction) Opposite() Direction {
	switch d {
	case Up:
		return Down
	case Down:
		return Up
	case Left:
		return Right
	default:
		return Left
	}
}

func (d Direction) offset() (dx, dy int) {
	switch d {
	case Up:
		return 0, -1
	case Down:
		return 0, 1
	case Left:
		return -1, 0
	default:
		return 1, 0
	}
}

// Direction returns the way that the blank goes in m, which must be a legal move on this grid.
func (s *Shape) Direction(m Move) Direction {
	_, y0 := s.Position(m.From)
	_, y1 := s.Position(m.To)
	switch {
	case y1 < y0:
		return Up
	case y1 > y0:
		return Down
	case m.To < m.From:
		return Left
	default:
		return Right
	}
}

// An IllegalMoveError reports the first move of a path that cannot be made.
type IllegalMoveError struct {
	Index int // the move's place in the path, from 0
	Move  Move
}

func (e *IllegalMoveError) Error() string {
	return fmt.Sprintf("move %d cannot be made: the blank is not on cell %d next to cell %d",
		e.Index+1, e.Move.From, e.Move.To)
}
