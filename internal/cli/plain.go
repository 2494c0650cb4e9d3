package cli

import (
	"fmt"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/notation"
)

// columnGap is the space between the board and the goal.
const columnGap = 4

var moveHeadings = map[notation.MoveStyle]string{
	notation.BlankLetters: "Moves of the blank: ",
	notation.TileLetters:  "Moves of the tiles: ",
	notation.TileNumbers:  "Tiles to slide: ",
	notation.CellPairs:    "Cells of the blank (from to): ",
	notation.States:       "Boards along the way:\n",
}

// appendPlain appends a row for people to read.
func appendPlain(text []byte, row *request.Row) []byte {
	if row.Index > 0 {
		text = append(text, '\n')
	}
	if row.Status == request.Invalid {
		if row.Label != "" {
			text = append(appendTitle(text, row), '\n')
		}
		return fmt.Appendf(text, "Invalid: %s\n", row.Reason)
	}
	text = appendBoards(text, row)
	switch row.Status {
	case request.Solvable:
		return append(text, "Solvable.\n"...)
	case request.Unsolvable:
		return append(row.AppendReason(append(text, "Unsolvable: "...), ".\n"), ".\n"...)
	default:
		return appendResult(text, row)
	}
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
	boardWidth := len(notation.AppendRow(text, row.Board, 0)) - start
	text = appendTitle(text, row)
	column := max(boardWidth, len(text)-start) + columnGap

	text = append(padTo(text, start+column), "Goal"...)
	if row.GoalName != "" {
		text = append(append(append(text, " ("...), row.GoalName...), ')')
	}
	text = append(text, '\n')
	_, height := row.Board.Shape().Size()
	for y := range height {
		start = len(text)
		text = padTo(notation.AppendRow(text, row.Board, y), start+column)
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

func appendResult(text []byte, row *request.Row) []byte {
	result := &row.Result
	if row.Status == request.Stopped {
		text = fmt.Appendf(text, "Stopped: %s.\n", row.Reason)
	}
	switch {
	case result.Optimal:
		text = fmt.Appendf(text, "Solved in %s, proven shortest.\n", countMoves(len(result.Moves)))
	case row.HasPath():
		text = fmt.Appendf(text, "Solved in %s, not proven shortest.\n", countMoves(len(result.Moves)))
		fallthrough
	default:
		text = fmt.Appendf(text, "No solution is shorter than %s.\n", countMoves(result.LowerBound))
	}
	if len(result.Moves) > 0 {
		text = append(text, moveHeadings[row.Style]...)
		text = append(notation.AppendMoves(text, row.Board, result.Moves, row.Style), '\n')
	}
	return fmt.Appendf(text, "Examined %s %s in %v.\n", humanize.Comma(result.Examined),
		english.PluralWord(int(min(result.Examined, 2)), "node", "nodes"), result.Elapsed.Round(time.Microsecond))
}

func countMoves(n int) string { return english.Plural(n, "single-tile move", "single-tile moves") }
