package drawing

import (
	"math"
	"slices"
	"strings"

	"github.com/slide/slide/puzzle"
)

// The side of a cell, unless its label needs more.
const (
	treeCell  = 16
	stripCell = 24
	largeCell = 40
)

// Board returns an SVG picture of a board, under its label if it has one.
func Board(board puzzle.Board, label string) (string, error) {
	if err := boardLimit.check(1, cellsDrawn(board.Shape())); err != nil {
		return "", err
	}
	return boardSVG(board, shortened(label)), nil
}

func boardSVG(board puzzle.Board, label string) string {
	var c canvas
	g := newGeometry(board, largeCell)
	width, top := c.title(label)
	c.board(0, top, g, board, plainLook, nil)
	return c.svg(max(width, g.width), top+g.height, board.String())
}

// A look is how a board is inked.
type look struct {
	frame             pen
	ink, tiles, blank string
}

var (
	plainLook = look{pen{black, 1.2, ""}, black, white, "#c8c8c8"}
	pathLook  = look{pen{blue, 2.6, ""}, black, "#e6f0fc", "#9db9dc"}
)

const (
	wallFill  = "#2b2b2b"
	movedFill = blue
)

// fill returns the colour of a cell that has the label.
func (l look) fill(label string) string {
	if label == "" {
		return l.blank
	}
	return l.tiles
}

// A geometry places the cells of a shape. An adjacency table has no places of its own, so its cells go round a circle.
type geometry struct {
	shape               *puzzle.Shape
	cell, width, height float64
	font                font
}

// newGeometry suits every board that has the same tiles as this one.
func newGeometry(board puzzle.Board, cell float64) geometry {
	g := geometry{shape: board.Shape(), cell: cell, font: font{size: math.Round(0.62 * cell)}}
	for place := range g.shape.Cells() {
		g.cell = max(g.cell, math.Ceil(g.font.width(labelAt(board, place))+cell/4))
	}
	if g.shape.IsGrid() {
		columns, rows := g.shape.Size()
		g.width, g.height = float64(columns)*g.cell, float64(rows)*g.cell
		return g
	}
	const spacing = 1.6 // in cells, from one centre to the next
	diameter := spacing * g.cell / math.Sin(math.Pi/float64(max(2, g.shape.Cells())))
	g.width, g.height = diameter+g.cell, diameter+g.cell
	return g
}

func (g geometry) centre(cell int) (x, y float64) {
	if g.shape.IsGrid() {
		column, row := g.shape.Position(cell)
		return (float64(column) + 0.5) * g.cell, (float64(row) + 0.5) * g.cell
	}
	sin, cos := math.Sincos(2 * math.Pi * float64(cell) / float64(g.shape.Cells()))
	radius := (g.width - g.cell) / 2
	return g.width/2 + radius*sin, g.height/2 - radius*cos
}

// boardNote explains whatever is unusual in the drawing of a board.
func boardNote(board puzzle.Board) string {
	var notes []string
	if shape := board.Shape(); !shape.IsGrid() {
		notes = append(notes, "Cells go clockwise from the top, with lines between neighbours.")
	} else if !shape.IsRectangle() {
		notes = append(notes, "A black square is a wall.")
	}
	if board.HasAny() {
		notes = append(notes, "A ? stands for any tile.")
	}
	return strings.Join(notes, " ")
}

// labelAt returns what is written on a cell, which for the blank is nothing. A goal need not have a blank.
func labelAt(board puzzle.Board, cell int) string {
	label := board.Label(board.Tile(cell))
	if cell == board.Blank() && label != puzzle.Any {
		return ""
	}
	return puzzle.LabelText(label)
}

// board draws a board from its top left corner. The tiles on the cells moved stand out.
func (c *canvas) board(x, y float64, g geometry, board puzzle.Board, l look, moved []int) {
	c.add(`<g class="board" transform="translate(%v %v)">`, x, y)
	fill := func(cell int) string {
		if slices.Contains(moved, cell) {
			return movedFill
		}
		return l.fill(labelAt(board, cell))
	}
	if g.shape.IsGrid() {
		c.grid(g, l, fill)
	} else {
		c.circle(g, l, fill)
	}
	c.add(`<g text-anchor="middle"`)
	c.face(font{g.font.size, l.ink, false})
	c.add(">")
	for cell := range g.shape.Cells() {
		x, y := g.centre(cell)
		if label := labelAt(board, cell); slices.Contains(moved, cell) {
			c.text(x, y, centred, font{g.font.size, white, true}, label)
		} else if label != "" {
			c.add(`<text x="%v" y="%v">%v</text>`, x, g.font.baseline(y), label)
		}
	}
	c.add("</g></g>\n")
}

func (c *canvas) grid(g geometry, l look, fill func(cell int) string) {
	c.add(`<rect width="%v" height="%v" fill="%v"/>`, g.width, g.height, l.tiles)
	columns, rows := g.shape.Size()
	for place := range columns * rows {
		column, row, colour := place%columns, place/columns, wallFill
		if cell, ok := g.shape.CellAt(column, row); ok {
			colour = fill(cell)
		}
		if colour != l.tiles {
			c.add(`<rect x="%v" y="%v" width="%[3]v" height="%[3]v" fill="%v"/>`, float64(column)*g.cell, float64(row)*g.cell, g.cell, colour)
		}
	}
	var rules canvas
	for column := 1; column < columns; column++ {
		rules.add("M%v 0V%v", float64(column)*g.cell, g.height)
	}
	for row := 1; row < rows; row++ {
		rules.add("M0 %vH%v", float64(row)*g.cell, g.width)
	}
	c.line(pen{"#999999", 0.6, ""}, "%v", rules.String())
	c.box(0, 0, g.width, g.height, 0, "none", l.frame)
}

func (c *canvas) circle(g geometry, l look, fill func(cell int) string) {
	var lines canvas
	cells := g.shape.Cells()
	for cell := range cells {
		x, y := g.centre(cell)
		for _, other := range g.shape.Neighbors(cell) {
			switch toX, toY := g.centre(other); {
			case other < cell: // it has been drawn from the other end
			case other == cell+1 || other == cell+cells-1:
				lines.add("M%v %vL%v %v", x, y, toX, toY)
			default: // a straight line would graze the cells in between
				lines.add("M%v %vQ%v %v %v %v", x, y, g.width/2, g.height/2, toX, toY)
			}
		}
	}
	c.line(pen{l.ink, 1, ""}, "%v", lines.String())
	for cell := range cells {
		x, y := g.centre(cell)
		c.box(x-g.cell/2, y-g.cell/2, g.cell, g.cell, g.cell/2, fill(cell), l.frame)
	}
}
