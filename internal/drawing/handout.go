package drawing

import (
	_ "embed" // for the template
	"html/template"
	"strconv"
	"strings"

	"github.com/slide/slide/puzzle"
)

// A Handout is boards to print, each with its goal and room for an answer. The zero Handout is empty.
type Handout struct {
	exercises []exercise
	cells     int
}

type exercise struct {
	label       string
	board, goal puzzle.Board
}

// Add adds a board, unless that would pass a limit. One without a label goes by its place, from 1.
func (h *Handout) Add(label string, board, goal puzzle.Board) error {
	cells := h.cells + cellsDrawn(board.Shape())
	if err := handoutLimit.check(len(h.exercises)+1, cells); err != nil {
		return err
	}
	h.exercises, h.cells = append(h.exercises, exercise{label, board, goal}), cells
	return nil
}

// A sheet starts a new page.
type sheet struct {
	Name  string
	Cards []card
}

// A card is never cut in two by the end of a page.
type card struct {
	Heading, Note string
	Board, Goal   template.HTML
	Wide          bool // its boards would be too small in half a page
}

//go:embed handout.html
var handoutTemplate string

// HTML returns the handout as one document. Where boards in a row have the same label, it is
// taken for someone's name, and each name gets pages of its own.
func (h *Handout) HTML() (string, error) {
	page, err := template.New("handout").Parse(handoutTemplate)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	err = page.Execute(&text, h.sheets())
	return text.String(), err
}

func (h *Handout) sheets() (sheets []sheet) {
	byName := false
	for i, e := range h.exercises {
		byName = byName || i > 0 && e.label != "" && e.label == h.exercises[i-1].label
	}
	for i, e := range h.exercises {
		if i == 0 || byName && e.label != h.exercises[i-1].label {
			sheets = append(sheets, sheet{})
		}
		last := &sheets[len(sheets)-1]
		heading := strconv.Itoa(len(last.Cards) + 1)
		if byName {
			last.Name = shortened(e.label)
		} else if e.label != "" {
			heading = shortened(e.label)
		}
		last.Cards = append(last.Cards, card{
			Heading: heading, Note: boardNote(e.goal), Wide: newGeometry(e.board, largeCell).width > 6*largeCell,
			Board: template.HTML(boardSVG(e.board, "")), Goal: template.HTML(boardSVG(e.goal, "")), // a canvas escapes its text
		})
	}
	return sheets
}
