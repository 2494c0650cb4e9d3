package cli

import (
	"fmt"
	"strconv"
	"time"
	"unicode/utf8"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/search"
)

// columnGap is the space between the board and the goal.
const columnGap = 4

// moveHeadings each end in what separates them from the moves.
var moveHeadings = map[notation.MoveStyle]string{
	notation.BlankLetters: "Moves of the blank: ",
	notation.TileLetters:  "Moves of the tiles: ",
	notation.TileNumbers:  "Tiles to slide: ",
	notation.CellPairs:    "Cells of the blank (from to): ",
	notation.States:       "Boards along the way:\n",
}

// appendPlain appends a row for people to read, with an empty line between it and the row before.
// The cause of a bad one is printed once: here only if errors go to the same place.
func (a *app) appendPlain(text []byte, row *request.Row) []byte {
	if row.Index > 0 {
		text = append(text, '\n')
	}
	if row.Status != request.Invalid {
		return appendRow(text, row)
	}
	if row.Label != "" {
		text = append(appendTitle(text, row), '\n')
	}
	if !a.console.joined {
		return append(text, "Invalid: standard error says why.\n"...)
	}
	return fmt.Appendf(text, "Invalid: %s\n", row.Reason)
}

func appendRow(text []byte, row *request.Row) []byte {
	text = appendBoards(text, row)
	switch row.Status {
	case request.Solvable:
		return append(text, "Solvable.\n"...)
	case request.Unsolvable:
		text = append(row.AppendReason(append(text, "Unsolvable: "...), ".\n"), ".\n"...)
	default:
		text = appendPaths(appendVerdict(text, row), row)
	}
	if row.Searched() {
		text = appendWork(text, row)
		if row.Workers != nil {
			text = fmt.Appendf(text, "The cluster had %s.\n", countOf(int64(*row.Workers), "worker"))
		}
	}
	return text
}

func appendTitle(text []byte, row *request.Row) []byte {
	text = append(text, "Board"...)
	if row.Label != "" {
		text = append(append(text, ' '), row.Label...)
	}
	return text
}

// appendBoards draws the board and the goal side by side.
func appendBoards(text []byte, row *request.Row) []byte {
	start := len(text)
	boardWidth := utf8.RuneCount(notation.AppendRow(text, row.Board, 0)[start:])
	text = appendTitle(text, row)
	column := max(boardWidth, len(text)-start) + columnGap

	text = append(padTo(text, start+column), "Goal"...)
	if row.GoalName != "" {
		text = append(append(append(text, " ("...), row.GoalName...), ')')
	}
	text = append(text, '\n')
	for y := range notation.Rows(row.Board) {
		text = notation.AppendRow(text, row.Board, y)
		text = padTo(text, len(text)+column-boardWidth)
		text = append(notation.AppendRow(text, row.Goal, y), '\n')
	}
	return text
}

func padTo(text []byte, length int) []byte {
	for len(text) < length {
		text = append(text, ' ')
	}
	return text
}

func appendVerdict(text []byte, row *request.Row) []byte {
	result := &row.Result
	if row.Status == request.Stopped {
		text = fmt.Appendf(text, "Stopped: %s.\n", row.Reason)
	}
	switch {
	case !result.MoveCost.IsUnit() && result.HasPath():
		proven := map[bool]string{true: "proven", false: "not proven"}[result.Optimal]
		text = fmt.Appendf(text, "Solved in %s at a cost of %.10g, %s cheapest.\n", countMoves(result.Length, result.Metric), result.Cost, proven)
	case !result.MoveCost.IsUnit():
	case result.Optimal:
		text = fmt.Appendf(text, "Solved in %s, proven shortest.\n", countMoves(result.Length, result.Metric))
	case result.Stages != nil:
		text = fmt.Appendf(text, "Solved in %s and %s. A shortest solution may be shorter.\n",
			countOf(int64(len(result.Stages)), "stage"), countMoves(result.Length, result.Metric))
	case row.Result.HasPath():
		text = fmt.Appendf(text, "Solved in %s, not proven shortest.\n", countMoves(result.Length, result.Metric))
		fallthrough
	default:
		text = fmt.Appendf(text, "No solution is shorter than %s.\n", countMoves(result.LowerBound, result.Metric))
	}
	if !result.Closest.IsZero() {
		which := map[bool]string{true: "Closest", false: "Board reached"}[result.Algorithm == string(search.Best)]
		text = fmt.Appendf(text, "%s, after %s: %v\n", which, countMoves(result.Length, result.Metric), result.Closest)
	}
	return text
}

// appendPaths appends the moves found, or the numbered list of all shortest solutions.
func appendPaths(text []byte, row *request.Row) []byte {
	if row.Solutions != nil {
		text = appendCount(text, row)
	}
	if row.Result.Stages != nil {
		text = appendStages(text, row)
	}
	heading := moveHeadings[row.Style]
	switch {
	case len(row.Solutions) > 1:
		text = append(append(text, heading[:len(heading)-1]...), '\n')
		width, gap := len(strconv.Itoa(len(row.Solutions))), heading[len(heading)-1]
		for i, moves := range row.Solutions {
			text = append(row.AppendWholeMoves(fmt.Appendf(text, "%*d.%c", width, i+1, gap), moves), '\n')
		}
	case len(row.Result.Moves) > 0:
		text = append(row.AppendWholeMoves(append(text, heading...), row.Result.Moves), '\n')
	}
	return text
}

func appendCount(text []byte, row *request.Row) []byte {
	text = fmt.Appendf(text, "Found %s", countOf(row.Result.Count, "shortest solution"))
	if row.Status == request.Stopped {
		text = append(text, " so far"...)
	}
	if listed := int64(len(row.Solutions)); listed < row.Result.Count {
		text = fmt.Appendf(text, "; the first %s are listed", humanize.Comma(listed))
	}
	return append(text, ".\n"...)
}

// appendWork says what the search cost: in full for an algorithm that the user chose to study.
func appendWork(text []byte, row *request.Row) []byte {
	result := &row.Result
	examined, elapsed := countOf(result.Examined, "node"), result.Elapsed.Round(time.Microsecond)
	if !row.Textbook {
		return fmt.Appendf(text, "Examined %s in %v.\n", examined, elapsed)
	}
	text = append(append(text, "Algorithm: "...), result.Algorithm...)
	if result.Heuristic != "" {
		text = append(append(text, ", with heuristic "...), result.Heuristic...)
	}
	text = fmt.Appendf(text, ".\nExamined %s, expanded %s and generated %s in %v.\n",
		examined, humanize.Comma(result.Expanded), humanize.Comma(result.Generated), elapsed)
	if result.Expanded > 0 {
		text = fmt.Appendf(text, "Branching factor: %.2f.\n", float64(result.Generated)/float64(result.Expanded))
	}
	if result.Stored > 0 {
		text = fmt.Appendf(text, "At most %s stored and %s in the frontier, to a depth of %s.\n",
			countOf(result.Stored, "node"), humanize.Comma(result.MaxFrontier), humanize.Comma(result.MaxDepth))
	}
	return text
}

func countOf(n int64, noun string) string {
	return humanize.Comma(n) + " " + english.PluralWord(int(min(n, 2)), noun, noun+"s")
}

func countMoves(n int, metric puzzle.Metric) string {
	return english.Plural(n, string(metric)+"-tile move", "")
}
