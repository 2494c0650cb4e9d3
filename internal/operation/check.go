package operation

import (
	"github.com/slide/slide/internal/report"
	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/puzzle"
)

// A CheckRequest is the request of [Call.Check].
type CheckRequest struct{ BoardFields }

// A CheckReply adds what a page needs to show a board without parsing it.
type CheckReply struct {
	report.CheckRow
	Grid     *grid        `json:"grid,omitempty" doc:"Left out for an invalid board, and for an adjacency table"`
	Repaired puzzle.Board `json:"repaired,omitzero" doc:"The unsolvable board after the swap"`
}

type grid struct {
	Width      int           `json:"width"`
	Height     int           `json:"height"`
	Cells      Places        `json:"cells"`
	Goal       Places        `json:"goal"`
	Labels     report.Labels `json:"labels,omitempty" doc:"What is written on each tile, the blank first, unless that is its number"`
	GoalLabels report.Labels `json:"goal_labels,omitempty" doc:"For a pattern, goal is one way to meet it, and this says what the pattern asks for where that has each tile"`
}

// Check returns the reply as a line of JSON.
func (c *Call) Check(body *CheckRequest) ([]byte, error) {
	checked, input, err := c.read(body.BoardFields)
	if err != nil {
		return nil, err
	}
	row := checked.Check(input)
	reply := &CheckReply{CheckRow: report.Check(&row)}
	if row.Status == request.Invalid {
		return report.AppendJSON(nil, reply), nil
	}
	if row.Board.Shape().IsGrid() {
		reply.Grid = newGrid(row.Board, row.Goal)
	}
	if i, j, ok := row.Board.Repair(row.Goal); ok {
		reply.Repaired = row.Board.Swap(i, j)
	}
	return report.AppendJSON(nil, reply), nil
}

func newGrid(board, goal puzzle.Board) *grid {
	g := &grid{Cells: placesOf(board), Goal: placesOf(goal)}
	g.Width, g.Height = board.Shape().Size()
	if last := board.Shape().Cells() - 1; board.IsNamed() || board.Label(puzzle.Blank) != 0 || board.Label(last) != last { // labels ascend
		for tile := range last + 1 {
			g.Labels = append(g.Labels, board.Label(tile))
		}
	}
	if goal.IsPattern() {
		for end := range board.Completions(goal, true) {
			g.Goal, g.GoalLabels = placesOf(end), make(report.Labels, board.Shape().Cells())
			for tile, cell := range end.Places() {
				g.GoalLabels[tile] = goal.Label(goal.Tile(cell))
			}
			break
		}
	}
	return g
}

func placesOf(board puzzle.Board) Places {
	width, height := board.Shape().Size()
	all := make(Places, width*height)
	for cell, tile := range board.Tiles() {
		x, y := board.Shape().Position(cell)
		all[y*width+x] = &tile
	}
	return all
}
