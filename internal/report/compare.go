package report

import (
	"slices"

	"github.com/slide/slide/experiment"
	"github.com/slide/slide/internal/request"
)

// A CompareRow is a trial as it is written in JSON and CSV, with the spread of each measure.
type CompareRow measured[experiment.Spread]

// A RunRow is one run of a trial, with the value of each measure.
type RunRow measured[float64]

type measured[T any] struct {
	// Distance is nil if it is unknown.
	Distance  *int    `json:"distance,omitempty"`
	Name      string  `json:"name"`
	Algorithm string  `json:"algorithm"`
	Heuristic string  `json:"heuristic,omitempty"`
	Weight    float64 `json:"weight,omitempty"`
	// Label and Board are set in the row of a single run.
	Label string `json:"label,omitempty"`
	Board string `json:"board,omitempty"`
	// Status is solved if every run was, else stopped or LeftOut, with a Reason.
	Status  request.Status `json:"status"`
	Reason  string         `json:"reason,omitempty"`
	Boards  int            `json:"boards"`
	Stopped int            `json:"stopped"`
	Longer  int            `json:"longer"`
	experiment.Measures[T]
	Version string `json:"version"`
}

// LeftOut is the status of a trial that was not held.
const LeftOut request.Status = "left_out"

// CompareRows returns a row for each trial.
func CompareRows(trials []experiment.Trial) []CompareRow {
	rows := make([]CompareRow, len(trials))
	for i, trial := range trials {
		rows[i] = CompareRow(newRow(trial, trial.Summary()))
	}
	return rows
}

// EachRun returns a trial for each run, and each trial that was left out.
func EachRun(trials []experiment.Trial) (single []experiment.Trial) {
	for _, trial := range trials {
		if trial.LeftOut != "" {
			single = append(single, trial)
		}
		for trial.Runs = range slices.Chunk(trial.Runs, 1) {
			single = append(single, trial)
		}
	}
	return single
}

// RunRows returns a row for each of [EachRun].
func RunRows(trials []experiment.Trial) (rows []RunRow) {
	for _, trial := range EachRun(trials) {
		row := RunRow(newRow(trial, trial.Means()))
		for _, run := range trial.Runs {
			row.Label, row.Board = run.Label, run.Board.String()
		}
		rows = append(rows, row)
	}
	return rows
}

func newRow[T any](trial experiment.Trial, measures experiment.Measures[T]) measured[T] {
	options := trial.Contender.Options
	row := measured[T]{
		Name: trial.Contender.Name, Algorithm: string(options.Algorithm), Heuristic: string(options.Heuristic), Weight: options.Weight,
		Status: request.Solved, Boards: len(trial.Runs), Stopped: trial.Stopped(), Longer: trial.Longer(), Measures: measures, Version: Version,
	}
	if options.Estimator != nil {
		row.Heuristic = string(request.OwnName)
	}
	if trial.Distance != experiment.UnknownDistance {
		row.Distance = new(trial.Distance)
	}
	if trial.LeftOut != "" {
		row.Status, row.Reason = LeftOut, trial.LeftOut
	}
	var reasons []string
	for _, run := range trial.Runs {
		if request.Status(run.Status) == request.Stopped && !slices.Contains(reasons, run.Reason) {
			reasons = append(reasons, run.Reason)
			if len(reasons) > 1 {
				row.Reason += "; "
			}
			row.Status, row.Reason = request.Stopped, row.Reason+run.Reason
		}
	}
	return row
}
