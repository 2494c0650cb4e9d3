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

// labels stands for [report.Labels] in schemas.
type labels []any

func (labels) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{Type: huma.TypeArray, Items: &huma.Schema{AnyOf: []*huma.Schema{{Type: huma.TypeInteger}, {Type: huma.TypeString}}}}
}

func schemaOf[T any](schemas huma.Registry) *huma.Schema {
	return schemas.Schema(reflect.TypeFor[T](), true, "")
}
