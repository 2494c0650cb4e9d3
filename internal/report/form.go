package report

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/slide/slide/internal/drawing"
	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
)

// A Form is what convert writes: a style of board, a notation of moves, or one of those below.
type Form string

// The forms that package notation does not have.
const (
	CSV  Form = "csv"
	JSON Form = "json"
	SVG  Form = "svg"  // a picture of one board, or of a solution
	HTML Form = "html" // a handout
)

// ErrOneBoard refuses several boards as SVG.
var ErrOneBoard = errors.New("the form svg holds one board, and there are more: html holds many")

// BoardForms lists the forms that boards are written in.
func BoardForms() (forms []Form) {
	for _, style := range notation.BoardStyles() {
		forms = append(forms, Form(style))
	}
	return append(forms, CSV, JSON, SVG, HTML)
}

// SolutionForms lists the forms that a solution is written in.
func SolutionForms() []Form {
	return []Form{
		Form(notation.BlankLetters), Form(notation.TileLetters), Form(notation.TileNumbers),
		Form(notation.CellPairs), Form(notation.States), SVG,
	}
}

// Forms lists them all.
func Forms() []Form {
	return append(BoardForms(), slices.DeleteFunc(SolutionForms(), Form.HoldsBoards)...)
}

// ParseForm returns the form with the given name.
func ParseForm(name string) (Form, error) {
	if !slices.Contains(Forms(), Form(name)) {
		return "", fmt.Errorf("no form is named %.24q: choose one of %v", name, Forms())
	}
	return Form(name), nil
}

// HoldsBoards reports whether boards can be written in the form.
func (f Form) HoldsBoards() bool { return slices.Contains(BoardForms(), f) }

// HoldsSolution reports whether a solution can be written in the form.
func (f Form) HoldsSolution() bool { return slices.Contains(SolutionForms(), f) }

// IsPicture reports whether the form is drawn. Its boards then go through [Form.Draw], and not [Form.Board].
func (f Form) IsPicture() bool { return f == SVG || f == HTML }

// Header returns what comes before the first board.
func (f Form) Header() string {
	if f == CSV {
		return string(appendRecord(nil, "label", "board", "goal"))
	}
	return ""
}

// Board returns a row's board as whole lines, or says why the form cannot hold it.
func (f Form) Board(row *request.Row) (string, error) {
	switch f {
	case JSON:
		return string(AppendRow(nil, row)), nil
	case CSV:
		return string(appendRecord(nil, CSVText(row.Label), CSVText(row.Board.String()), CSVText(row.Goal.String()))), nil
	}
	text, err := notation.FormatBoard(row.Board, row.Label, notation.BoardStyle(f))
	return text + "\n", err
}

// Draw returns one picture of the rows' boards, which is empty if there are none. It takes no more rows after one that does not fit.
func (f Form) Draw(rows iter.Seq[request.Row]) (picture string, err error) {
	var handout drawing.Handout
	count := 0
	for row := range rows {
		count++
		switch {
		case f == HTML:
			err = handout.Add(row.Label, row.Board, row.Goal)
		case count > 1:
			err = ErrOneBoard
		default:
			picture, err = drawing.Board(row.Board, row.Label)
		}
		if err != nil {
			return "", err
		}
	}
	if f == HTML && count > 0 {
		return handout.HTML(), nil
	}
	return picture, nil
}

// Solution returns a legal path from a row's board, whose shape the form must suit, with an item for each move of the metric.
// An error wraps [drawing.ErrTooLarge].
func (f Form) Solution(row *request.Row, path []puzzle.Move, metric puzzle.Metric) (string, error) {
	if f == SVG {
		strip := drawing.Strip{Label: row.Label, Start: row.Board, Goal: row.Goal, Path: path, Moves: drawing.Moves{Metric: metric, Style: row.Style}}
		picture, err := strip.SVG()
		return strings.TrimSuffix(picture, "\n"), err
	}
	return string(notation.AppendWholeMoves(nil, row.Board, path, notation.MoveStyle(f), metric)), nil
}

// Suits says why a solution on a shape cannot be written in the form, unless it can.
func (f Form) Suits(shape *puzzle.Shape) error {
	if f == SVG {
		return nil
	}
	_, err := request.New(request.Options{Shape: shape, Moves: string(f)})
	return err
}
