package notation

import "github.com/slide/slide/puzzle"

// Draw returns the board a row a line, in aligned columns, with "." for the blank.
// A shape that is not a grid is drawn as one row, in cell order.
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
	width := sizeOf(board.Shape()).width
	padding := " "
	for largest := board.Shape().Cells() - 1; largest >= 10; largest /= 10 {
		padding = "      "[:len(padding)+1]
	}
	for x := range width {
		if x > 0 {
			text = append(text, ' ')
		}
		text = append(text, padding...)
		last := len(text) - 1
		text[last] = '.'
		for tile := board.Tile(y*width + x); tile > 0; tile /= 10 {
			text[last] = byte('0' + tile%10)
			last--
		}
	}
	return text
}
