package report

import (
	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
)

// A GeneratedBoard is a board that was made. A length is always proven shortest; a board without one gets a lower bound instead.
type GeneratedBoard struct {
	Name       string        `json:"name,omitempty" doc:"Whose board it is, if there is a roster"`
	Board      puzzle.Board  `json:"board"`
	Goal       puzzle.Board  `json:"goal"`
	Metric     puzzle.Metric `json:"metric" enum:"single,multi"`
	Length     *int          `json:"length,omitempty"`
	Optimal    bool          `json:"optimal" doc:"There is a solution, and it is proven shortest"`
	LowerBound *int          `json:"lower_bound,omitempty" doc:"No solution is shorter than this"`
	Moves      string        `json:"moves,omitzero"`
	Tiles      Labels        `json:"tiles,omitzero" doc:"The tile that each step slides"`
}

// AppendGenerated appends the board, its goal and any solution as one line of JSON.
func AppendGenerated(text []byte, g request.Generated) []byte {
	r := &GeneratedBoard{Name: g.Name, Board: g.Board, Goal: g.Goal, Metric: g.Metric, Optimal: g.Moves != nil}
	if r.Optimal {
		r.Length, r.Tiles = new(g.Board.Shape().Length(g.Moves, g.Metric)), tiles(g.Board, g.Moves)
		r.Moves = string(notation.AppendMovesIn(nil, g.Board, g.Moves, g.Style, g.Metric))
	} else {
		r.LowerBound = new(g.Board.LowerBound(g.Goal, g.Metric))
	}
	return AppendJSON(text, r)
}
