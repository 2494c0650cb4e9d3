package api

import (
	"reflect"

	"github.com/danielgtaylor/huma/v2"
)

type progressLine struct {
	Progress progress `json:"progress"`
}

type progress struct {
	Table       string  `json:"table,omitempty" doc:"The table that is being built"`
	Doing       string  `json:"doing,omitempty" doc:"The step that a comparison is at"`
	LowerBound  int     `json:"lower_bound"`
	Best        int     `json:"best" doc:"The length of the best solution so far, or 0"`
	Examined    int64   `json:"examined"`
	Done        float64 `json:"done" doc:"The share of this step that is finished, from 0 to 1"`
	Rate        float64 `json:"rate" doc:"Nodes a second, or 0 if not known"`
	SecondsLeft float64 `json:"seconds_left" doc:"Until the search at this bound ends, or 0 if not known"`
}

// A failureLine ends a stream that cannot end in its reply.
type failureLine struct {
	Status string `json:"status" enum:"invalid,failed"`
	Reason string `json:"reason"`
}

// places holds a grid's tiles, with nil for a wall.
type places []*int

func (places) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{
		Type: huma.TypeArray, Items: &huma.Schema{Type: huma.TypeInteger, Nullable: true},
		Description: "The tile numbers in reading order, with 0 for the blank and null for a wall",
	}
}

func schemaOf[T any](schemas huma.Registry) *huma.Schema {
	return schemas.Schema(reflect.TypeFor[T](), true, "")
}

// These types only describe, for the OpenAPI document, what package request writes. The tests hold
// every reply against that document.
type (
	// RowFields open the answer about a board.
	RowFields struct {
		Label          string   `json:"label,omitempty"`
		Board          string   `json:"board,omitempty"`
		Goal           string   `json:"goal,omitempty"`
		Status         string   `json:"status" enum:"solved,solvable,unsolvable,stopped,invalid"`
		Reason         string   `json:"reason,omitempty"`
		ReachableGoals []string `json:"reachable_goals,omitempty" doc:"The named goals that an unsolvable board does reach"`
		Swap           []int    `json:"swap,omitempty" doc:"Two tiles whose exchange makes the board solvable"`
	}
	// PathFields hold a solution, and what is known of the shortest.
	PathFields struct {
		Metric     string `json:"metric,omitempty" enum:"single,multi"`
		Length     int    `json:"length,omitempty"`
		Optimal    bool   `json:"optimal,omitempty" doc:"The solution is proven shortest"`
		LowerBound int    `json:"lower_bound,omitempty" doc:"No solution is shorter than this"`
		Moves      string `json:"moves,omitempty"`
		Tiles      []int  `json:"tiles,omitempty" doc:"The tile that each step slides"`
	}
	// CounterFields measure a search.
	CounterFields struct {
		Examined  int64 `json:"examined,omitempty"`
		Expanded  int64 `json:"expanded,omitempty"`
		Generated int64 `json:"generated,omitempty"`
	}
	checkReply struct {
		RowFields
		DrawingFields
	}
	solveReply struct {
		RowFields
		PathFields
		Closest      string   `json:"closest,omitempty" doc:"The board that the algorithm best had in hand when it was stopped"`
		ClosestMoves string   `json:"closest_moves,omitempty"`
		Count        int64    `json:"count,omitempty" doc:"The number of shortest solutions"`
		Solutions    []string `json:"solutions,omitempty" doc:"The first of them"`
		Algorithm    string   `json:"algorithm,omitempty"`
		Heuristic    string   `json:"heuristic,omitempty"`
		CounterFields
		Seconds float64 `json:"seconds,omitempty"`
	}
	traceEvent struct {
		Event  string  `json:"event" enum:"iteration,examine,expand,generate,drop,cutoff,goal"`
		Node   int     `json:"node" doc:"-1 for a successor that is not kept"`
		Parent int     `json:"parent" doc:"-1 for a root"`
		Board  string  `json:"board,omitempty"`
		G      int     `json:"g"`
		H      float64 `json:"h,omitempty"`
		F      float64 `json:"f,omitempty"`
		CounterFields
	}
	generatedBoard struct {
		Board string `json:"board"`
		Goal  string `json:"goal"`
		PathFields
	}
)
