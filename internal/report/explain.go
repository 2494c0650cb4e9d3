package report

import (
	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
)

// A Mistake is a stretch of a solution that loses moves, written as the solution was.
type Mistake struct {
	Move   int    `json:"move" doc:"The number of its first move, from 1"`
	Last   int    `json:"last_move" doc:"That of its last: the same where distances are proven"`
	Played string `json:"played"`
	Better string `json:"better" doc:"The first move of a shortest solution from there, or a shorter way through the stretch; empty if no move is better"`
	Cost   int    `json:"cost" doc:"The moves that it loses"`
}

// ExplainedStyle returns the notation of a grade's mistakes: the solution's own, if that is letters or tiles.
func ExplainedStyle(g *request.Grade) notation.MoveStyle {
	if g.Style.NeedsGrid() || g.Style == notation.CellPairs && g.Detail == "" {
		return g.Style
	} else if g.Style == "" && g.Board.Shape().IsGrid() {
		return notation.BlankLetters
	}
	return notation.TileNumbers
}

// Explain returns a grade's mistakes, never nil, and its improved solution if it has one.
func Explain(g *request.Grade) (mistakes []Mistake, improved *string) {
	v, board, done := &g.Verdict, g.Board, 0
	written := func(from puzzle.Board, moves []puzzle.Move) string {
		if len(moves) == 0 {
			return ""
		}
		return string(notation.AppendWholeMoves(nil, from, moves, ExplainedStyle(g), v.Metric))
	}
	mistakes = []Mistake{}
	for _, m := range v.Mistakes {
		board, _ = board.Apply(g.Moves[done:m.Step]...) // mistakes are legal
		last := m.Move + board.Shape().Length(m.Played, v.Metric) - 1
		mistakes, done = append(mistakes, Mistake{m.Move, last, written(board, m.Played), written(board, m.Better), m.Cost}), m.Step
	}
	if v.Improved != nil {
		improved = new(written(g.Board, v.Improved))
	}
	return mistakes, improved
}
