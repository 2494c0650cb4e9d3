package notation

import (
	"strconv"

	"github.com/slide/slide/puzzle"
)

// Draw returns the board a row a line, in aligned columns, with "=" for a wall and "." for the blank
// (-1 where tiles count from 0). A shape that is not a grid is drawn as one row, in cell order.
func Draw(board puzzle.Board) string {
	var text []byte
	for y := range Rows(board) {
		text = append(AppendRow(text, board, y), '\n')
	}
	return string(text)
}

// Rows returns the number of rows that [Draw] draws.
func Rows(board puzzle.Board) int { return sizeOf(board.Shape()).height }

// AppendRow appends row y of what [Draw] returns, without the line end. All rows are equally long.
func AppendRow(text []byte, board puzzle.Board, y int) []byte {
	shape := board.Shape()
	width, blank := sizeOf(shape).width, board.Label(puzzle.Blank)
	padding := "      "[:max(1-blank, len(strconv.Itoa(board.Label(shape.Cells()-1))))]
	walled := shape.IsGrid() && !shape.IsRectangle()
	for x := range width {
		if x > 0 {
			text = append(text, ' ')
		}
		text = append(text, padding...)
		last, cell := len(text)-1, y*width+x
		if walled {
			cell, _ = shape.CellAt(x, y)
		}
		switch {
		case cell < 0:
			text[last] = '='
		case cell == board.Blank() && blank == 0:
			text[last] = '.'
		case cell == board.Blank():
			copy(text[last-1:], "-1")
		default:
			text[last] = '0'
			for label := board.Label(board.Tile(cell)); label > 0; label, last = label/10, last-1 {
				text[last] = byte('0' + label%10)
			}
		}
	}
	return text
}
