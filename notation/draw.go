package notation

import "github.com/slide/slide/puzzle"

// Draw returns the board a row a line, in aligned columns, with "." for the blank.
func Draw(board puzzle.Board) string {
	var text []byte
	_, height := board.Shape().Size()
	for y := range height {
		text = append(AppendRow(text, board, y), '\n')
	}
	return string(text)
}

// AppendRow appends row y of what [Draw] returns, without the line end. All rows are equally long.
func AppendRow(text []byte, board puzzle.Board, y int) []byte {
	width, _ := board.Shape().Size()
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
