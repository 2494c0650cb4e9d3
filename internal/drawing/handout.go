package drawing

import (
	"cmp"
	_ "embed" // for the head
	"fmt"
	"strconv"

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

// handoutHead is the document as far as its body. The rest is written by hand, since html/template would add a
// third to the size of the solver as WebAssembly.
//
//go:embed handout.html
var handoutHead string

const (
	sheetStart = `<section>
<header>
<h1 dir="auto">%s</h1>
<p>Slide tiles into the grey blank, to get from the start to the goal.</p>
</header>
<div class="cards">
`
	sheetEnd = "</div>\n</section>\n"
	card     = `<article%s>
<h2 dir="auto">%s</h2>
<div class="boards">
<figure>%s<figcaption>Start</figcaption></figure>
<figure>%s<figcaption>Goal</figcaption></figure>
</div>
%s<p class="answer">Moves</p>
<p class="answer"></p>
</article>
`
)

// HTML returns the handout as one document. Where boards in a row have the same label, it is
// taken for someone's name, and each name gets pages of its own.
func (h *Handout) HTML() string {
	byName := false
	for i, e := range h.exercises {
		byName = byName || i > 0 && e.label != "" && e.label == h.exercises[i-1].label
	}
	text, first := []byte(handoutHead), 0 // the sheet's first exercise
	for i, e := range h.exercises {
		name, heading := "", shortened(e.label)
		if byName {
			name, heading = heading, ""
		}
		if i > 0 && byName && e.label != h.exercises[i-1].label {
			text, first = append(text, sheetEnd...), i
		}
		if i == first {
			text = fmt.Appendf(text, sheetStart, escaped(cmp.Or(name, "Sliding puzzles")))
		}
		text = e.appendCard(text, cmp.Or(heading, strconv.Itoa(i-first+1)))
	}
	if len(h.exercises) > 0 {
		text = append(text, sheetEnd...)
	}
	return string(text) + "</body>\n</html>\n"
}

// appendCard appends what is never cut in two by the end of a page.
func (e exercise) appendCard(text []byte, heading string) []byte {
	class, note := "", boardNote(e.goal)
	if newGeometry(e.board, largeCell).width > 6*largeCell { // its boards would be too small in half a page
		class = ` class="wide"`
	}
	if note != "" {
		note = `<p class="note">` + escaped(note) + "</p>\n"
	}
	return fmt.Appendf(text, card, class, escaped(heading), boardSVG(e.board, ""), boardSVG(e.goal, ""), note) // a canvas escapes its text
}
