package notation

import (
	"fmt"
	"strconv"

	"github.com/slide/slide/puzzle"
)

// A MoveStyle is a way to write a path.
type MoveStyle string

// The styles, each with the same two moves as an example.
const (
	BlankLetters MoveStyle = "blank"   // RD: the way that the blank goes
	TileLetters  MoveStyle = "tile"    // LU: the way that the tile goes
	TileNumbers  MoveStyle = "numbers" // 1 3: the tile that slides
	CellPairs    MoveStyle = "pairs"   // ((0 1) (1 3)): the cells that the blank leaves and enters, from 0
	States       MoveStyle = "states"  // the boards along the path, a line each, start first
)

// NeedsGrid reports whether the style writes directions, which only a grid has.
func (s MoveStyle) NeedsGrid() bool { return s == BlankLetters || s == TileLetters }

// ParseMoveStyle returns the style with the given name.
func ParseMoveStyle(name string) (MoveStyle, error) {
	switch style := MoveStyle(name); style {
	case BlankLetters, TileLetters, TileNumbers, CellPairs, States:
		return style, nil
	}
	return "", fmt.Errorf("no move notation is named %q: choose blank, tile, numbers, pairs or states", name)
}

// FormatMoves returns the moves, which must be legal from start, in the given style.
// Off a grid, [TileNumbers] stands in for a style that needs one.
func FormatMoves(start puzzle.Board, moves []puzzle.Move, style MoveStyle) string {
	return string(AppendMoves(nil, start, moves, style))
}

// AppendMoves appends what [FormatMoves] returns.
func AppendMoves(text []byte, start puzzle.Board, moves []puzzle.Move, style MoveStyle) []byte {
	return AppendMovesIn(text, start, moves, style, puzzle.SingleTile)
}

// AppendMovesIn is like [AppendMoves], but in [puzzle.MultiTile] it writes a run of letters as one
// letter and a count: R2D for RRD. The other styles list every step in either metric.
func AppendMovesIn(text []byte, start puzzle.Board, moves []puzzle.Move, style MoveStyle, metric puzzle.Metric) []byte {
	if !style.NeedsGrid() {
		metric = puzzle.SingleTile
	}
	return AppendWholeMoves(text, start, moves, style, metric)
}

// AppendWholeMoves is like [AppendMovesIn], but every style has one item for each move of the metric: the tile
// that a player would push, the cells between which the blank jumps, or the board afterwards.
func AppendWholeMoves(text []byte, start puzzle.Board, moves []puzzle.Move, style MoveStyle, metric puzzle.Metric) []byte {
	if !style.NeedsGrid() || !start.Shape().IsGrid() {
		return appendItems(text, start, moves, style, metric)
	}
	for direction, count := range start.Shape().Runs(moves) {
		if style == TileLetters {
			direction = direction.Opposite()
		}
		if metric == puzzle.MultiTile && count > 1 {
			text = strconv.AppendInt(append(text, byte(direction)), int64(count), 10)
			continue
		}
		for range count {
			text = append(text, byte(direction))
		}
	}
	return text
}

func appendItems(text []byte, start puzzle.Board, moves []puzzle.Move, style MoveStyle, metric puzzle.Metric) []byte {
	if style == States {
		text, _ = start.AppendText(text)
	}
	if style == CellPairs {
		text = append(text, '(')
	}
	cursor, space := start.Cursor(), ""
	for i, first := 0, 0; i < len(moves); i++ {
		to := moves[i].To
		if metric == puzzle.MultiTile && i+1 < len(moves) && start.Shape().Length(moves[i:i+2], metric) == 1 {
			continue
		}
		switch board := cursor.Board(); {
		case style == CellPairs:
			text = fmt.Appendf(text, "%s(%d %d)", space, board.Blank(), to)
		case style != States:
			text = appendTile(append(text, space...), board, to, metric)
		}
		for ; first <= i; first++ {
			cursor.Slide(moves[first].To)
		}
		if style == States {
			text, _ = cursor.Board().AppendText(append(text, '\n'))
		}
		space = " "
	}
	if style == CellPairs {
		text = append(text, ')')
	}
	return text
}
