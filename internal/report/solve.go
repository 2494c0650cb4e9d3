package report

import (
	"math"

	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/search"
)

// A CheckRow says whether a board can reach its goal.
type CheckRow struct {
	Label          string            `json:"label,omitzero"`
	Board          puzzle.Board      `json:"board,omitzero"`
	Goal           puzzle.Board      `json:"goal,omitzero"`
	Status         request.Status    `json:"status,omitzero" required:"true" enum:"solved,solvable,unsolvable,stopped,invalid"`
	Reason         string            `json:"reason,omitzero"`
	ReachableGoals []puzzle.GoalName `json:"reachable_goals,omitzero" doc:"The named goals that an unsolvable board does reach"`
	Swap           Labels            `json:"swap,omitzero" doc:"Two tiles whose exchange makes the board solvable"`
}

// Check returns what is written of a row without a search.
func Check(row *request.Row) CheckRow {
	r := CheckRow{Label: row.Label, Board: row.Board, Goal: row.Goal, Status: row.Status, Swap: row.Swap}
	if row.Reason != "" {
		r.Reason = string(row.AppendReason(nil, ". "))
	}
	if row.Status == request.Unsolvable {
		r.ReachableGoals = append([]puzzle.GoalName{}, row.Reachable...)
	}
	return r
}

// A SolveRow adds what a search found, and what it cost.
type SolveRow struct {
	CheckRow
	Metric       puzzle.Metric `json:"metric,omitzero" enum:"single,multi"`
	Length       *int          `json:"length,omitempty"`
	Optimal      *bool         `json:"optimal,omitempty" doc:"The solution is proven shortest or, where moves have costs, cheapest"`
	LowerBound   *int          `json:"lower_bound,omitempty" doc:"No solution is shorter than this"`
	Moves        *string       `json:"moves,omitempty"`
	Tiles        Labels        `json:"tiles,omitzero" doc:"The tile that each step slides"`
	Cost         *float64      `json:"cost,omitempty" doc:"What the moves of a textbook algorithm cost"`
	Stages       []Stage       `json:"stages,omitzero" doc:"The parts of the solution, if they were asked for"`
	Closest      puzzle.Board  `json:"closest,omitzero" doc:"The board that best, hill-climbing or annealing had in hand when it was stopped"`
	ClosestMoves *string       `json:"closest_moves,omitempty"`
	Count        *int64        `json:"count,omitempty" doc:"The number of shortest solutions"`
	Solutions    []string      `json:"solutions,omitzero" doc:"The first of them"`
	Algorithm    string        `json:"algorithm,omitzero"`
	Heuristic    string        `json:"heuristic,omitzero"`
	Examined     *int64        `json:"examined,omitempty"`
	Expanded     *int64        `json:"expanded,omitempty"`
	Generated    *int64        `json:"generated,omitempty"`
	MaxDepth     *int64        `json:"max_depth,omitempty" doc:"The most moves to a node that a textbook algorithm kept"`
	MaxFrontier  *int64        `json:"max_frontier,omitempty" doc:"The most nodes that waited at once"`
	Stored       *int64        `json:"stored,omitempty" doc:"The most nodes held at once"`
	Seconds      *float64      `json:"seconds,omitempty"`
	Version      string        `json:"version,omitzero" doc:"Of the program"`
	Workers      *int          `json:"workers,omitempty" hidden:"true"` // of a cluster
}

// A Stage is a part of a solution.
type Stage struct {
	Aim    string `json:"aim" doc:"What it puts in place"`
	Goal   string `json:"goal" doc:"The pattern that it meets"`
	Length int    `json:"length"`
	Moves  string `json:"moves"`
	Tiles  Labels `json:"tiles" doc:"The tile that each step slides"`
	Board  string `json:"board" doc:"The board after it"`
}

func stages(row *request.Row) (list []Stage) {
	board := row.Board
	for _, s := range row.Result.Stages {
		moves := notation.AppendMovesIn(nil, board, s.Moves, row.Style, row.Result.Metric)
		list, board = append(list, Stage{s.Aim, s.Goal.String(), s.Length, string(moves), tiles(board, s.Moves), s.Board.String()}), s.Board
	}
	return list
}

// AppendRow appends a row, with or without a search, as one line of JSON.
func AppendRow(text []byte, row *request.Row) []byte {
	return AppendJSON(text, solveRow(text[len(text):], row))
}

// AppendRowCSV appends a row as one line of CSV, and before the first a header.
func AppendRowCSV(text []byte, row *request.Row) []byte {
	if row.Index == 0 {
		text = AppendTable[SolveRow](text, nil)
	}
	return appendCSV(text, solveRow(text[len(text):], row))
}

func solveRow(scratch []byte, row *request.Row) *SolveRow {
	r, result := &SolveRow{CheckRow: Check(row)}, &row.Result
	written := func(path []puzzle.Move) string { return string(row.AppendMoves(scratch, path)) }
	if row.Status == request.Solved || row.Status == request.Stopped {
		r.Metric, r.Optimal, r.LowerBound = result.Metric, &result.Optimal, &result.LowerBound
		if row.Result.HasPath() {
			r.Length, r.Moves, r.Tiles = &result.Length, new(written(result.Moves)), tiles(row.Board, result.Moves)
			r.Stages = stages(row)
			if row.Textbook {
				r.Cost = &result.Cost
			}
		}
		if !result.Closest.IsZero() {
			r.Closest, r.ClosestMoves = result.Closest, new(written(result.Moves))
		}
		if row.Solutions != nil {
			r.Count, r.Solutions = &result.Count, make([]string, len(row.Solutions))
		}
		for i, path := range row.Solutions {
			r.Solutions[i] = written(path)
		}
	}
	if row.Searched() {
		r.Algorithm, r.Heuristic, r.Workers = result.Algorithm, result.Heuristic, row.Workers
		r.Examined, r.Expanded, r.Generated = &result.Examined, &result.Expanded, &result.Generated
		r.Seconds, r.Version = new(float64(result.Elapsed)/1e9), Version
	}
	if row.Textbook && result.Stored > 0 {
		r.MaxDepth, r.MaxFrontier, r.Stored = &result.MaxDepth, &result.MaxFrontier, &result.Stored
	}
	return r
}

// AppendPath appends a path from the row's board as one line of JSON, with moves as they were written out.
func AppendPath(text []byte, row *request.Row, path []puzzle.Move, moves []byte) []byte {
	board := CheckRow{Label: row.Label, Board: row.Board, Goal: row.Goal}
	return AppendJSON(text, &SolveRow{CheckRow: board, Moves: new(string(moves)), Tiles: tiles(row.Board, path)})
}

// tiles is never nil, since an empty path is written too.
func tiles(board puzzle.Board, path []puzzle.Move) Labels {
	if len(path) == 0 {
		return []int{}
	}
	return board.Labels(board.Slid(path))
}

// A TraceEvent is a step of a search. Unlike other rows, it has an "event".
type TraceEvent struct {
	Event     string       `json:"event" enum:"iteration,examine,expand,generate,drop,cutoff,forget,goal"`
	Node      int          `json:"node" doc:"-1 for a successor that is not kept"`
	Parent    int          `json:"parent" doc:"-1 for a root"`
	Board     puzzle.Board `json:"board,omitzero"`
	G         float64      `json:"g" doc:"The cost of the moves from the root"`
	H         *float64     `json:"h,omitempty"`
	F         *float64     `json:"f,omitempty"`
	Examined  int64        `json:"examined"`
	Expanded  int64        `json:"expanded"`
	Generated int64        `json:"generated"`
}

// AppendEvent appends a step of a search as one line of JSON.
func AppendEvent(text []byte, e search.Event) []byte {
	return AppendJSON(text, &TraceEvent{string(e.Kind), e.Node, e.Parent, e.Board, math.Round(e.Cost*1e9) / 1e9, finite(e.H), finite(e.F), e.Examined, e.Expanded, e.Generated})
}

// finite leaves out the values that JSON has no number for.
func finite(x float64) *float64 {
	if math.IsInf(x, 0) || math.IsNaN(x) {
		return nil
	}
	return &x
}
