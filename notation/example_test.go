package notation_test

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
)

func ExampleReader() {
	text := "7  1 2 3 4 5 6 7 0 8\n8  1 2 3 4 5 6 7 0 7\n9  0 1 2 3 4 5 6 7 8\n"
	reader := notation.NewReader(strings.NewReader(text), notation.Options{Name: "boards.txt"})
	for {
		entry, err := reader.Read()
		switch {
		case errors.Is(err, io.EOF):
			return
		case err != nil:
			fmt.Println(err)
		default:
			fmt.Printf("%s: %v\n", entry.Label, entry.Board)
		}
	}
	// Output:
	// 7: 1 2 3/4 5 6/7 0 8
	// boards.txt: line 2: tile 7 appears twice and 8 is missing
	// 9: 0 1 2/3 4 5/6 7 8
}

func ExampleFormatMoves() {
	board, _ := notation.Parse("0 1/3 2")
	moves := []puzzle.Move{{From: 0, To: 1}, {From: 1, To: 3}}
	for _, name := range []string{"blank", "tile", "numbers", "pairs", "states"} {
		style, _ := notation.ParseMoveStyle(name)
		fmt.Println(notation.FormatMoves(board, moves, style))
	}
	// Output:
	// RD
	// LU
	// 1 2
	// ((0 1) (1 3))
	// 0 1/3 2
	// 1 0/3 2
	// 1 2/3 0
}

func ExampleDraw() {
	board, _ := notation.Parse("4x3:11,2,3,4,5,6,7,8,9,10,0,1")
	fmt.Print(notation.Draw(board))
	// Output:
	// 11  2  3  4
	//  5  6  7  8
	//  9 10  .  1
}
