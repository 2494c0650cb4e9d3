package cli

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/dustin/go-humanize"

	"github.com/slide/slide/experiment"
	"github.com/slide/slide/internal/report"
	"github.com/slide/slide/puzzle"
)

// compareTable returns the rows for people to read.
func compareTable(goal puzzle.Board, trials []experiment.Trial, eachRun bool) string {
	table := [][]string{{"Distance", "Search", "Boards", "Nodes generated", "Time (ms)", "Nodes stored", "Length", "Branching", ""}}
	costs := !trials[0].Contender.Options.Cost.IsUnit()
	if costs {
		table[0][6] = "Cost"
	}
	key := "Figures are mean ± standard deviation. "
	if eachRun {
		table[0][2], key, trials = "Board", "", report.EachRun(trials)
	}
	rows := report.CompareRows(trials)
	for i, row := range rows {
		distance := "unknown"
		if row.Distance != nil {
			distance = strconv.Itoa(*row.Distance)
		}
		if i > 0 && distance != table[len(table)-1][0] {
			table = append(table, nil)
		}
		bound, boards, solution := row.Stopped > 0, strconv.Itoa(row.Boards), spreadText(row.Length, 1, 0, false)
		if runs := trials[i].Runs; eachRun && len(runs) > 0 {
			boards = cmp.Or(runs[0].Label, runs[0].Board.String())
		}
		if costs {
			solution = spreadText(row.Cost, 1, 2, false)
		}
		table = append(table, []string{
			distance, row.Name, boards,
			spreadText(row.Generated, 1, 0, bound), spreadText(row.Seconds, 1e3, 3, bound), spreadText(row.Stored, 1, 0, bound),
			solution, spreadText(row.Branching, 1, 2, false), remark(row),
		})
	}
	key += "Branching is the effective branching factor.\n"
	if slices.ContainsFunc(rows, func(row report.CompareRow) bool { return row.Stopped > 0 }) {
		key += "≥ marks a lower bound: a run that was stopped counts at what it had spent.\n"
	}
	return fmt.Sprintf("Goal: %v\n\n%s\n%s", goal, alignColumns(table), key)
}

func remark(row report.CompareRow) string {
	var remarks []string
	if row.Status == report.LeftOut {
		remarks = append(remarks, "left out: "+row.Reason)
	}
	if row.Stopped > 0 {
		remarks = append(remarks, fmt.Sprintf("%d stopped: %s", row.Stopped, row.Reason))
	}
	if row.Longer > 0 {
		remarks = append(remarks, fmt.Sprintf("%d not shortest", row.Longer))
	}
	return strings.Join(remarks, "; ")
}

// spreadText writes a measure, times scale, to so many decimals.
func spreadText(s *experiment.Spread, scale float64, decimals int, lowerBound bool) string {
	text := func(x float64) string { return humanize.FormatFloat("#,###."+strings.Repeat("#", decimals), x*scale) }
	switch {
	case s == nil:
		return "-"
	case lowerBound:
		return "≥ " + text(s.Mean)
	case s.Min == s.Max:
		return text(s.Mean)
	case decimals == 0 && math.Round(s.Mean) < 100: // small counts would lose their differences
		decimals = 1
	}
	return text(s.Mean) + " ± " + text(s.Deviation)
}

// alignColumns lines up the cells of a table: names and remarks on the left, and numbers by the end of
// their mean. A nil row is an empty line.
func alignColumns(table [][]string) string {
	const nameColumn = 1
	split := func(cell string) (mean, rest string) {
		mean, _, _ = strings.Cut(cell, " ± ")
		return mean, cell[len(mean):]
	}
	last := len(table[0]) - 1
	means, rests := make([]int, last), make([]int, last)
	for _, row := range table[1:] {
		for i, cell := range row[:min(len(row), last)] {
			mean, rest := split(cell)
			means[i], rests[i] = max(means[i], utf8.RuneCountInString(mean)), max(rests[i], utf8.RuneCountInString(rest))
		}
	}
	var text strings.Builder
	for y, row := range table {
		line := ""
		for i, cell := range row {
			if i == last {
				line += cell
				break
			}
			width := max(means[i]+rests[i], len(table[0][i]))
			if i == nameColumn {
				width = -width
			} else if mean, rest := split(cell); y > 0 {
				cell = fmt.Sprintf("%s%-*s", mean, rests[i], rest)
			}
			line += fmt.Sprintf("%*s  ", width, cell)
		}
		text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return text.String()
}
