package heuristic

import "github.com/slide/slide/puzzle"

// Gaschnig counts the moves that it would take if any tile could jump into the blank (Gaschnig, 1979). It serves any shape.
//
// That is one for each misplaced tile, and one more to break into each cycle of them that the blank is not part of.
func Gaschnig(goal puzzle.Board) (Heuristic, error) {
	if err := Serves(GaschnigName, goal); err != nil {
		return nil, err
	}
	return gaschnig{admissible{goal}, goal.Places()}, nil
}

type gaschnig struct {
	admissible
	homes []int
}

func (g gaschnig) Estimate(board puzzle.Board) float64 {
	seen, moves := append(make([]bool, 0, 64), make([]bool, len(g.homes))...), 0
	for first := range g.homes {
		tiles, hasBlank := 0, false
		for cell := first; !seen[cell]; cell = g.homes[board.Tile(cell)] {
			seen[cell], tiles, hasBlank = true, tiles+1, hasBlank || cell == board.Blank()
		}
		if hasBlank {
			moves += tiles - 1
		} else if tiles > 1 {
			moves += tiles + 1
		}
	}
	return float64(moves)
}
