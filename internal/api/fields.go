package api

import (
	"encoding/json"
	"errors"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"
)

// The groups of fields that requests share. They are exported so that the schemas see through them.
type (
	// GoalFields give the shape and the goal.
	GoalFields struct {
		Goal  string `json:"goal,omitempty" doc:"last, first, snail or a board"`
		Size  string `json:"size,omitempty" doc:"The size as WxH, width first"`
		Shape string `json:"shape,omitempty" doc:"The text of an adjacency table: a row holds a cell and then its neighbours"`
	}
	// BoardFields give one board.
	BoardFields struct {
		Board string `json:"board" doc:"One board, in any form that the command line reads" example:"8 6 7/2 5 4/3 0 1"`
		GoalFields
		Format string `json:"format,omitempty" doc:"base9, header, lines, grid or start-goal, where the board does not show it"`
	}
	// MoveFields say how moves are written and counted.
	MoveFields struct {
		Moves  string `json:"moves,omitempty" doc:"The notation of moves: blank, tile, numbers, pairs or states"`
		Metric string `json:"metric,omitempty" doc:"single, or multi, where sliding several tiles of a line is one move"`
	}
	// LimitFields stop a search.
	LimitFields struct {
		TimeLimit duration `json:"time_limit,omitempty" doc:"Stop each search after this long, as in 500ms or 2m"`
		NodeLimit int64    `json:"node_limit,omitempty" minimum:"0" doc:"Stop each search after examining this many nodes"`
	}
	// EffortFields say how hard to look for a shortest solution.
	EffortFields struct {
		Optimal bool      `json:"optimal,omitempty" doc:"Accept only a solution that is proven shortest"`
		Effort  *duration `json:"effort,omitempty" doc:"The time for shortening and proving, as in 1s; 0s takes the first solution"`
		LimitFields
	}
	// OrderFields tune a textbook algorithm.
	OrderFields struct {
		Order      string `json:"order,omitempty" doc:"The order in which the blank's moves are tried, as in UDLR"`
		Duplicates string `json:"duplicates,omitempty" doc:"Which repeated states to drop: none, parent or all"`
	}
)

// A duration is written as on the command line. The empty string is 0.
type duration time.Duration

func (duration) Schema(huma.Registry) *huma.Schema { return &huma.Schema{Type: huma.TypeString} }

func (d *duration) UnmarshalText(text []byte) (err error) {
	if len(text) > 0 {
		*(*time.Duration)(d), err = time.ParseDuration(string(text))
	}
	return err
}

// A list is a flag's value, with commas between its items. In JSON it may also be a number or an array.
type list string

const maxListBytes = 1 << 10

func (list) Schema(huma.Registry) *huma.Schema {
	item := []*huma.Schema{{Type: huma.TypeString}, {Type: huma.TypeNumber}}
	return &huma.Schema{AnyOf: append(item, &huma.Schema{Type: huma.TypeArray, Items: &huma.Schema{AnyOf: item}})}
}

func (l *list) UnmarshalJSON(text []byte) error {
	if len(text) > maxListBytes {
		return errors.New("a list is too long")
	}
	var items []list
	switch text[0] {
	case '"', 'n':
		return json.Unmarshal(text, (*string)(l))
	case '[':
		if err := json.Unmarshal(text, &items); err != nil {
			return err
		}
		text = nil
		for _, item := range items {
			text = append(append(text, item...), ',')
		}
	}
	*l = list(strings.TrimSuffix(string(text), ","))
	return nil
}

func (l list) items() []string {
	return strings.FieldsFunc(string(l), func(r rune) bool { return r == ',' })
}
