package operation

import "encoding/json"

// A ProgressLine comes ahead of the reply, during long work.
type ProgressLine struct {
	Progress progress `json:"progress"`
}

type progress struct {
	Table       string        `json:"table,omitempty" doc:"The table that is being built"`
	Doing       string        `json:"doing,omitempty" doc:"The step that a comparison is at"`
	LowerBound  int           `json:"lower_bound"`
	Best        int           `json:"best" doc:"The length of the best solution so far, or 0"`
	Examined    int64         `json:"examined"`
	Done        float64       `json:"done" doc:"The share of this step that is finished, from 0 to 1"`
	Rate        float64       `json:"rate" doc:"Nodes a second, or 0 if not known"`
	SecondsLeft float64       `json:"seconds_left" doc:"Until the search at this bound ends, or 0 if not known"`
	Solution    *SolutionJSON `json:"solution,omitempty" doc:"The best solution so far, if that has changed"`
}

// Places holds a grid's tiles, with nil for a wall.
type Places []*int

// SolutionJSON is a row that has been encoded.
type SolutionJSON struct{ json.RawMessage }
