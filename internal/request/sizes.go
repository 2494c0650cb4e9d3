package request

import (
	"fmt"

	"github.com/dustin/go-humanize"

	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
)

// MoveBytes is the size of a [puzzle.Move].
const MoveBytes = 16

// The text of moves is held whole and copied as it grows, so it may take only the memory over textShare.
const textShare = 8

// maxMoves bounds a solution that is read. Letters are read both ways, and each list is copied as it grows.
func (o Options) maxMoves() int {
	if o.Memory == 0 {
		return 0
	}
	return int(max(1, min(o.Memory/(4*MoveBytes), notation.MaxSolutionMoves)))
}

// TextBytes returns about how long the text of so many moves is. As states, each is a whole board.
func TextBytes(moves int, board puzzle.Board, style notation.MoveStyle) int64 {
	each := len("(1023 1022) ")
	if style == notation.States {
		each = len(board.String()) + 2
	}
	return int64(moves) * int64(each)
}

// FitsMemory says why so many moves cannot be written as states, unless they can.
// Other styles take less than the moves themselves.
func FitsMemory(memory int64, moves int, board puzzle.Board, style notation.MoveStyle) error {
	if style != notation.States || memory == 0 || TextBytes(moves, board, style) <= memory/textShare {
		return nil
	}
	return fmt.Errorf("as states, the moves take at least %s, and the memory limit leaves them %s: choose another notation",
		humanize.Bytes(uint64(TextBytes(moves, board, style))), humanize.Bytes(uint64(memory/textShare)))
}

// Bytes returns about how much memory the input's answer may hold: the distances between all cells of an odd shape, or a long path.
func (i Input) Bytes() int64 {
	if i.Board.IsZero() {
		return 0
	}
	cells := int64(i.Board.Shape().Cells())
	return 4 * cells * cells
}
