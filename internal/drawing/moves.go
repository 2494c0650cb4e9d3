package drawing

import (
	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
)

// Moves says how a picture counts and names moves.
type Moves struct {
	Metric puzzle.Metric
	// Style gives way to the usual one unless it is letters or tile numbers, since the others do not fit beside an arrow.
	Style notation.MoveStyle
}

func (m Moves) style(shape *puzzle.Shape) notation.MoveStyle {
	switch {
	case !shape.IsGrid() || m.Style == notation.TileNumbers:
		return notation.TileNumbers
	case m.Style == notation.TileLetters:
		return notation.TileLetters
	}
	return notation.BlankLetters
}

// name returns what is written beside the one move that some steps make from a board.
func (m Moves) name(from puzzle.Board, steps []puzzle.Move) string {
	return string(notation.AppendWholeMoves(nil, from, steps, m.style(from.Shape()), m.Metric))
}

// note says what the names mean.
func (m Moves) note(shape *puzzle.Shape) string {
	switch m.style(shape) {
	case notation.TileNumbers:
		return "A move is named by the tile that slides."
	case notation.TileLetters:
		return "U, D, L and R are the ways that a tile slides."
	}
	return "U, D, L and R are the ways that the blank goes."
}

// split returns the steps of each move of a path.
func (m Moves) split(shape *puzzle.Shape, path []puzzle.Move) (moves [][]puzzle.Move) {
	for len(path) > 0 {
		steps := 1
		for steps < len(path) && shape.Length(path[:steps+1], m.Metric) == 1 {
			steps++
		}
		moves, path = append(moves, path[:steps]), path[steps:]
	}
	return moves
}
