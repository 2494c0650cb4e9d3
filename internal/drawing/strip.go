package drawing

import (
	"strconv"

	"github.com/dustin/go-humanize/english"

	"github.com/slide/slide/puzzle"
)

// A Strip is a path, drawn as the board after each move, in rows that fit a page.
type Strip struct {
	Label       string
	Start, Goal puzzle.Board
	// Path must be legal, but may end anywhere.
	Path  []puzzle.Move
	Moves Moves
}

const (
	arrowWidth = 34
	// stripGap is the room under a board, which holds its number.
	stripGap = 30
)

// SVG returns the picture.
func (s Strip) SVG() (string, error) {
	shape := s.Start.Shape()
	length := shape.Length(s.Path, s.Moves.Metric)
	if err := stripLimit.check(length+1, (length+1)*cellsDrawn(shape)); err != nil {
		return "", err
	}
	var c canvas
	g := newGeometry(s.Start, stripCell)
	titleWidth, top := c.title(shortened(s.Label))
	// Each board has its arrow before it, so a row that goes on from the last begins with one.
	pitch := arrowWidth + g.width
	columns := min(length+1, max(1, int(pageWidth/pitch)))
	left := 0.0
	if columns <= length {
		left = arrowWidth
	}
	corner := func(i int) (x, y float64) {
		return left + float64(i%columns)*pitch, top + float64(i/columns)*(g.height+stripGap)
	}

	board, moves := s.Start, s.Moves.split(shape, s.Path)
	for i := range length + 1 {
		x, y := corner(i)
		caption, moved := "start", []int(nil)
		if i > 0 {
			c.arrow(x-arrowWidth, y+g.height/2, s.Moves.name(board, moves[i-1]))
			board, _ = board.Apply(moves[i-1]...) // the path is legal
			caption = strconv.Itoa(i)
			for _, step := range moves[i-1] {
				moved = append(moved, step.From)
			}
		}
		if i == length && board.Meets(s.Goal) {
			caption += ": goal"
		}
		c.board(x, y, g, board, plainLook, moved)
		c.text(x+g.width/2, y+g.height+11, centred, noteFont, caption)
	}

	_, bottom := corner(length)
	bottom += g.height + stripGap
	summary := english.Plural(length, "move", "")
	notesWidth, notesHeight := c.notes(0, bottom, summary+". Dark tiles have just moved. "+s.Moves.note(shape), boardNote(s.Start))
	width := max(titleWidth, notesWidth, left+float64(columns)*pitch-arrowWidth)
	return c.svg(width, bottom+notesHeight, summary+" from "+s.Start.String()), nil
}

func (c *canvas) arrow(x, y float64, name string) {
	c.line(pen{black, 1.2, ""}, "M%v %vh%vm-5 -3.5l5 3.5l-5 3.5", x+7, y, arrowWidth-14)
	c.text(x+arrowWidth/2, y-12, centred, headingFont, name)
}
