package cli

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/report"
	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
)

var readingNames = map[notation.MoveStyle]string{
	notation.BlankLetters: "moves of the blank",
	notation.TileLetters:  "moves of the tiles",
	notation.TileNumbers:  "tiles to slide",
	notation.CellPairs:    "cells of the blank (from to)",
	notation.States:       "boards along the way",
	notation.Coordinates:  "rows and columns of the blank",
}

func readingName(g *request.Grade) string {
	if g.Detail == "" {
		return readingNames[g.Style]
	}
	return readingNames[g.Style] + ", " + g.Detail
}

// appendGrade appends the full report on one solution.
func appendGrade(text []byte, g *request.Grade) []byte {
	if g.Style == notation.Unsolvable {
		return fmt.Appendf(appendBoards(text, &g.Row), "%s.\n", gradeSummary(g))
	}
	if g.Status == request.Unsolvable {
		return appendRow(text, &g.Row)
	}
	v := &g.Verdict
	text = fmt.Appendf(appendBoards(text, &g.Row), "%s.\n", gradeSummary(g))
	if !v.Legal && v.Metric == puzzle.MultiTile { // part of the move may have been made
		text = fmt.Appendf(text, "Where move %d stops:\n%s", g.FaultAt, notation.Draw(v.End))
	} else if !v.Legal {
		text = fmt.Appendf(text, "Before move %d:\n%s", v.FirstBadMove, notation.Draw(v.End))
	} else if !v.Valid {
		text = fmt.Appendf(text, "After %s:\n%s", bothLengths(v), notation.Draw(v.End))
	}
	if g.Style != "" {
		text = fmt.Appendf(text, "Read as %s", readingName(g))
		if g.Other != "" {
			text = fmt.Appendf(text, "; %s", g.Other)
		}
		text = append(text, ".\n"...)
	}
	return appendMistakes(fmt.Appendf(text, "%s.\n", shortfall(v)), g, "")
}

// appendMistakes appends the explanation, if there is one, with each line indented.
func appendMistakes(text []byte, g *request.Grade, indent string) []byte {
	if !g.Explained {
		return text
	}
	v := &g.Verdict
	mistakes, improved := report.Explain(g)
	lost := 0
	for _, m := range mistakes {
		lost += m.Cost
		if m.Last > m.Move {
			text = fmt.Appendf(text, "%sMoves %d to %d: ", indent, m.Move, m.Last)
		} else {
			text = fmt.Appendf(text, "%sMove %d: ", indent, m.Move)
		}
		text = fmt.Appendf(text, "played %s; better was %s. Cost: %d.\n", m.Played, cmp.Or(m.Better, "no move"), m.Cost)
	}
	switch {
	case len(mistakes) > 0:
		text = fmt.Appendf(text, "%sIn all, %s cost %s.\n", indent, countOf(int64(len(mistakes)), "mistake"), countMoves(lost, v.Metric))
	case v.Legal:
		text = fmt.Appendf(text, "%sNo move was found to be wasted.\n", indent)
	default:
		text = fmt.Appendf(text, "%sNo move before the bad one was found to be wasted.\n", indent)
	}
	if improved != nil && *improved != "" && (len(mistakes) > 0 || !v.Valid) {
		length := countMoves(g.Board.Shape().Length(v.Improved, v.Metric), v.Metric)
		text = fmt.Appendf(text, "%sImproved to %s, as %s: %s\n", indent, length, readingNames[report.ExplainedStyle(g)], *improved)
	}
	return text
}

// appendGradeLine appends one line for a submission of a batch.
func appendGradeLine(text []byte, g *request.Grade) []byte {
	return appendOutcome(fmt.Appendf(text, "%s: ", gradeTitle(g)), g)
}

// gradeTitle says which submission of a batch a grade is for.
func gradeTitle(g *request.Grade) string {
	switch {
	case g.Line == 0:
		return cmp.Or(printable(g.Name), g.Board.String())
	case g.Name == "":
		return fmt.Sprintf("Line %d", g.Line)
	}
	return fmt.Sprintf("Line %d, %s", g.Line, printable(g.Name))
}

// printable keeps a user's text from forging a line, or driving the terminal.
func printable(text string) string {
	if !utf8.ValidString(text) || strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsGraphic(r) }) {
		return strconv.Quote(text)
	}
	return text
}

// appendOutcome appends what follows the title.
func appendOutcome(text []byte, g *request.Grade) []byte {
	text = fmt.Appendf(text, "%s.", gradeSummary(g))
	if g.Replayed && g.Verdict.Valid {
		text = fmt.Appendf(text, " %s.", shortfall(&g.Verdict))
	}
	if g.Replayed && (g.Style.NeedsGrid() || g.Detail != "") {
		text = fmt.Appendf(text, " Read as %s.", readingName(g))
	}
	switch {
	case g.GoalName != "":
		text = fmt.Appendf(text, " Goal: %s.", g.GoalName)
	case !g.Goal.IsZero():
		text = fmt.Appendf(text, " Goal: %v.", g.Goal)
	}
	text = append(text, '\n')
	for line := range strings.Lines(g.Stderr) {
		text = fmt.Appendf(text, "  | %s\n", printable(strings.ReplaceAll(strings.TrimRight(line, "\r\n"), "\t", "    ")))
	}
	return appendMistakes(text, g, "  ")
}

func gradeSummary(g *request.Grade) string {
	switch g.Status {
	case request.Invalid:
		return "Invalid: " + g.Reason
	case request.Unsolvable:
		return "Unsolvable: " + string(g.AppendReason(nil, ". "))
	case request.Wrong:
		return "Wrong: " + g.Reason
	case request.Missing:
		return "Missing: " + g.Reason
	case request.Superseded:
		return "Superseded: " + g.Reason
	case request.Failed:
		return "Failed: " + g.Reason
	}
	if g.Style == notation.Unsolvable {
		return "Valid: the board is unsolvable, as the answer says"
	}
	return "Valid: it reaches the goal in " + bothLengths(&g.Verdict)
}

func bothLengths(v *slide.Verdict) string {
	if v.Metric == puzzle.MultiTile {
		return fmt.Sprintf("%s (%d single-tile)", countMoves(v.MultiLength, v.Metric), v.Length)
	}
	return fmt.Sprintf("%s (%d multi-tile)", countMoves(v.Length, v.Metric), v.MultiLength)
}

// shortfall says how the solution compares with the shortest.
func shortfall(v *slide.Verdict) string {
	bound := countMoves(v.LowerBound, v.Metric)
	switch {
	case v.Optimal:
		return "It is proven shortest"
	case v.Proven && v.Valid:
		return fmt.Sprintf("It is %d longer than the shortest, which takes %s", v.Counted()-v.LowerBound, bound)
	case v.Proven:
		return "The shortest solution takes " + bound
	case v.Longer:
		return "It is not the shortest, since a shorter one was found; none is shorter than " + bound
	}
	return fmt.Sprintf("No solution is shorter than %s; the shortest is not known: %s", bound, v.Reason)
}
