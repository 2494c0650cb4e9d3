// Package figure plots a comparison. It is apart from package report, since its fonts alone are too large for WebAssembly.
package figure

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/slide/slide/experiment"
	"github.com/slide/slide/internal/chart"
	"github.com/slide/slide/internal/report"
	"github.com/slide/slide/puzzle"
)

// Compare plots each measure against distance, from a row for each trial. Rows of unknown distance
// have no place in it, and lengths have a panel only if some are not shortest.
func Compare(goal puzzle.Board, rows []report.CompareRow) chart.Figure {
	panel := func(title string, y chart.Axis, measure func(report.CompareRow) *experiment.Spread) chart.Panel {
		p := chart.Panel{Title: title, X: chart.Axis{Label: "moves in a shortest solution", Whole: true}, Y: y}
		for _, row := range rows {
			i := slices.IndexFunc(p.Lines, func(line chart.Line) bool { return line.Name == row.Name })
			if i < 0 {
				i, p.Lines = len(p.Lines), append(p.Lines, chart.Line{Name: row.Name})
			}
			if s := measure(row); s != nil && row.Distance != nil {
				point := chart.Point{X: float64(*row.Distance), Y: s.Median, Low: s.P10, High: s.P90, Hollow: row.Stopped > 0}
				p.Lines[i].Points = append(p.Lines[i].Points, point)
			}
		}
		return p
	}
	// The factor keeps a power of ten that fell just short from taking the smaller prefix.
	seconds := chart.Axis{Log: true, Format: func(x float64) string { return humanize.SIWithDigits(x*(1+1e-9), 0, "s") }}
	figure := chart.Figure{
		Title: "The cost of search, by distance from the goal",
		Notes: []string{"Lines are medians, and bands hold the middle 80% of the boards."},
		Panels: []chart.Panel{
			panel("Nodes generated", chart.Axis{Log: true}, func(r report.CompareRow) *experiment.Spread { return r.Generated }),
			panel("Effective branching factor", chart.Axis{}, func(r report.CompareRow) *experiment.Spread { return r.Branching }),
			panel("Time", seconds, func(r report.CompareRow) *experiment.Spread { return r.Seconds }),
			panel("Most nodes held at once", chart.Axis{Log: true}, func(r report.CompareRow) *experiment.Spread { return r.Stored }),
		},
	}
	if goal.Shape().Cells() <= 25 { // a larger one would not fit
		figure.Notes[0] = fmt.Sprintf("Goal %v. %s", goal, figure.Notes[0])
	}
	if slices.ContainsFunc(rows, func(r report.CompareRow) bool { return r.Longer > 0 }) {
		long := slices.ContainsFunc(rows, func(r report.CompareRow) bool { return r.Length != nil && r.Length.Max > 1000 })
		figure.Panels = append(figure.Panels,
			panel("Moves in the solution found", chart.Axis{Log: long, Whole: true}, func(r report.CompareRow) *experiment.Spread { return r.Length }))
	}
	if slices.ContainsFunc(rows, func(r report.CompareRow) bool { return r.Cost != nil }) {
		figure.Panels = append(figure.Panels, panel("Cost of the solution found", chart.Axis{}, func(r report.CompareRow) *experiment.Spread { return r.Cost }))
	}
	if slices.ContainsFunc(rows, func(r report.CompareRow) bool { return r.Stopped > 0 }) {
		figure.Notes = append(figure.Notes, "A hollow marker is a lower bound: some of its runs were stopped.")
	}
	if slices.ContainsFunc(rows, func(r report.CompareRow) bool { return r.Distance == nil }) {
		figure.Notes = append(figure.Notes, "Boards of unknown distance are not shown.")
	}
	return figure
}

// CompareSVG returns that plot as SVG, which is empty if there is nothing to draw.
func CompareSVG(goal puzzle.Board, rows []report.CompareRow) (string, error) {
	var svg strings.Builder
	err := Compare(goal, rows).Write(&svg, chart.SVG)
	if errors.Is(err, chart.ErrEmpty) {
		return "", nil
	}
	return svg.String(), err
}
