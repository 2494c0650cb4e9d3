package report

import (
	"encoding/csv"
	"io"
	"slices"
	"strconv"

	"github.com/slide/slide/experiment"
	"github.com/slide/slide/internal/request"
)

// A CompareRow is a trial, or one run of it, as it is written in JSON and CSV.
type CompareRow struct {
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
	experiment.Summary
}

// LeftOut is the status of a trial that was not held.
const LeftOut request.Status = "left_out"

// CompareRows returns a row for each trial or, if eachRun is set, for each run and each trial left out.
func CompareRows(trials []experiment.Trial, eachRun bool) (rows []CompareRow) {
	for _, trial := range trials {
		if !eachRun || trial.LeftOut != "" {
			rows = append(rows, newCompareRow(trial))
			continue
		}
		for runs := range slices.Chunk(trial.Runs, 1) {
			trial.Runs = runs
			row := newCompareRow(trial)
			row.Label, row.Board = runs[0].Label, runs[0].Board.String()
			rows = append(rows, row)
		}
	}
	return rows
}

func newCompareRow(trial experiment.Trial) CompareRow {
	options := trial.Contender.Options
	row := CompareRow{
		Name: trial.Contender.Name, Algorithm: string(options.Algorithm), Heuristic: string(options.Heuristic), Weight: options.Weight,
		Status: request.Solved, Boards: len(trial.Runs), Stopped: trial.Stopped(), Longer: trial.Longer(), Summary: trial.Summary(),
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

// WriteCompareCSV writes a header and the rows. A value that a row does not have is an empty field.
func WriteCompareCSV(w io.Writer, rows []CompareRow) error {
	number := func(x float64) string { return strconv.FormatFloat(x, 'g', 10, 64) }
	statistics := []string{"mean", "sd", "min", "p10", "median", "p90", "max"}
	header := []string{"distance", "name", "algorithm", "heuristic", "weight", "label", "board", "status", "reason", "boards", "stopped", "longer"}
	for _, measure := range []string{"examined", "expanded", "generated", "seconds", "memory_bytes", "length", "branching"} {
		for _, statistic := range statistics {
			header = append(header, measure+"_"+statistic)
		}
	}
	out := csv.NewWriter(w)
	_ = out.Write(header) // out keeps its first error
	for _, row := range rows {
		var distance, weight string
		if row.Distance != nil {
			distance = strconv.Itoa(*row.Distance)
		}
		if row.Weight != 0 {
			weight = number(row.Weight)
		}
		record := []string{
			distance, CSVText(row.Name), row.Algorithm, row.Heuristic, weight, CSVText(row.Label), row.Board,
			string(row.Status), CSVText(row.Reason), strconv.Itoa(row.Boards), strconv.Itoa(row.Stopped), strconv.Itoa(row.Longer),
		}
		for _, s := range []*experiment.Spread{row.Examined, row.Expanded, row.Generated, row.Seconds, row.Memory, row.Length, row.Branching} {
			if s == nil {
				record = append(record, make([]string, len(statistics))...)
				continue
			}
			for _, x := range []float64{s.Mean, s.Deviation, s.Min, s.P10, s.Median, s.P90, s.Max} {
				record = append(record, number(x))
			}
		}
		_ = out.Write(record)
	}
	out.Flush()
	return out.Error()
}
