package report

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
)

// A GradeRow is a Grade as it is written in JSON and CSV. What is not known is left out.
type GradeRow struct {
	Line   int            `json:"line,omitempty"`
	Name   string         `json:"name,omitempty"`
	Label  string         `json:"label,omitempty"`
	Board  string         `json:"board,omitempty"`
	Goal   string         `json:"goal,omitempty"`
	Status request.Status `json:"status"`
	Reason string         `json:"reason,omitempty"`
	Valid  bool           `json:"valid"`
	Legal  *bool          `json:"legal,omitempty"`
	// Reading is the notation that the solution was read in, and OtherReading how letters fared the other way.
	Reading       string `json:"reading,omitempty"`
	ReadingDetail string `json:"reading_detail,omitempty"`
	OtherReading  string `json:"other_reading,omitempty"`
	FirstBadMove  *int   `json:"first_bad_move,omitempty"`
	// Reached is the board before the first bad move or, if that is not the goal, after the last move.
	Reached      string        `json:"reached,omitempty"`
	Metric       puzzle.Metric `json:"metric,omitempty"`
	Length       *int          `json:"length,omitempty"`
	SingleLength *int          `json:"single_length,omitempty"`
	MultiLength  *int          `json:"multi_length,omitempty"`
	Optimal      *bool         `json:"optimal,omitempty"`
	Shortest     *int          `json:"shortest,omitempty"`
	LowerBound   *int          `json:"lower_bound,omitempty"`
	// Excess is how many moves a valid solution is longer than the shortest.
	Excess *int `json:"excess,omitempty"`
	// Stderr is the end of the standard error of a program that was not right.
	Stderr string `json:"stderr,omitempty"`
	// The rest are there if an explanation was asked for.
	Mistakes       []Mistake `json:"mistakes,omitzero"`
	Improved       *string   `json:"improved,omitempty" doc:"A solution without the mistakes"`
	ImprovedLength *int      `json:"improved_length,omitempty"`
}

func gradeRow(g *request.Grade) GradeRow {
	row := GradeRow{
		Line: g.Line, Name: g.Name, Label: g.Label, Board: g.Board.String(), Goal: g.Goal.String(),
		Status: g.Status, Reason: string(g.AppendReason(nil, ". ")), Stderr: g.Stderr,
	}
	if !g.Replayed {
		if g.Style == notation.Unsolvable {
			row.Reading, row.Valid = string(g.Style), g.Status == request.Solved
		}
		return row
	}
	v := g.Verdict
	row.Valid, row.Legal, row.Optimal, row.Metric = v.Valid, &v.Legal, &v.Optimal, v.Metric
	row.Reading, row.ReadingDetail, row.OtherReading = string(g.Style), g.Detail, g.Other
	if v.Legal {
		row.Length, row.SingleLength, row.MultiLength = new(v.Counted()), &v.Length, &v.MultiLength
	} else {
		row.FirstBadMove = &v.FirstBadMove
	}
	if !v.Valid {
		row.Reached = v.End.String()
	}
	switch {
	case v.Proven:
		row.Shortest = &v.LowerBound
		if v.Valid {
			row.Excess = new(v.Counted() - v.LowerBound)
		}
	case v.Solvable:
		row.LowerBound = &v.LowerBound
	}
	if g.Explained {
		row.Mistakes, row.Improved = Explain(g)
	}
	if row.Improved != nil {
		row.ImprovedLength = new(g.Board.Shape().Length(v.Improved, v.Metric))
	}
	return row
}

// AppendGrade appends the grade as one line of JSON.
func AppendGrade(text []byte, g *request.Grade) []byte {
	return AppendJSON(text, new(gradeRow(g)))
}

const gradeHeader = "line,name,status,valid,optimal,length,multi_length,shortest,lower_bound,excess," +
	"reading,first_bad_move,reason,board,goal,reached,metric,single_length"

// AppendGradeCSV appends the grade as a record, under the header if it is the first. No spreadsheet
// takes any of its cells for a formula.
func AppendGradeCSV(text []byte, g *request.Grade) []byte {
	row := gradeRow(g)
	line := &row.Line
	if row.Line == 0 {
		line = nil
	}
	record := []string{
		known(line), row.Name, string(row.Status), known(&row.Valid), known(row.Optimal),
		known(row.Length), known(row.MultiLength), known(row.Shortest), known(row.LowerBound), known(row.Excess),
		row.Reading, known(row.FirstBadMove), row.Reason, row.Board, row.Goal, row.Reached,
		string(row.Metric), known(row.SingleLength),
	}
	for i, cell := range record {
		record[i] = CSVText(withoutCellBreaks(cell))
	}
	if g.Index == 0 {
		text = append(text, gradeHeader+"\n"...)
	}
	return appendRecord(text, record...)
}

// withoutCellBreaks keeps a cell whole in a spreadsheet that splits at semicolons or tabs too,
// where what follows one could begin a formula. Other control characters could drive a terminal.
func withoutCellBreaks(cell string) string {
	return strings.Map(func(r rune) rune {
		if r == ';' {
			return ','
		} else if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, cell)
}

func known[T any](value *T) string {
	if value == nil {
		return ""
	}
	return fmt.Sprint(*value)
}
