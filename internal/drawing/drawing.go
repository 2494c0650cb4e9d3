// Package drawing makes pictures of boards, solutions and search trees, and handouts of boards.
//
// A picture is text that stands alone: it loads nothing and runs nothing, and what a user wrote is never markup in it.
// Colour only repeats what weight, dashes and words say, so it reads as well in grey.
package drawing

import (
	"errors"
	"fmt"

	"github.com/dustin/go-humanize"

	"github.com/slide/slide/puzzle"
)

// ErrTooLarge is wrapped by every refusal to draw, which names the limit.
var ErrTooLarge = errors.New("too large to draw")

// A limit bounds the boards of a picture, and their cells together.
type limit struct {
	picture, unit string
	boards, cells int
}

var (
	treeLimit    = limit{"tree", "nodes", 1000, 25_000}
	stripLimit   = limit{"solution", "boards", 1000, 25_000}
	handoutLimit = limit{"handout", "boards", 2000, 50_000}
	boardLimit   = limit{"board", "boards", 1, 25_000}
)

func (l limit) check(boards, cells int) error {
	switch {
	case boards > l.boards:
		return fmt.Errorf("the %s is %w: the limit is %s %s", l.picture, ErrTooLarge, humanize.Comma(int64(l.boards)), l.unit)
	case cells > l.cells:
		return fmt.Errorf("the %s is %w: the limit is %s cells in all", l.picture, ErrTooLarge, humanize.Comma(int64(l.cells)))
	}
	return nil
}

// cellsDrawn is what a board counts against a limit. A wall takes as much drawing as a cell, and so does a line between two.
func cellsDrawn(shape *puzzle.Shape) int {
	if shape.IsGrid() {
		columns, rows := shape.Size()
		return columns * rows
	}
	ends := 0
	for cell := range shape.Cells() {
		ends += len(shape.Neighbors(cell))
	}
	return shape.Cells() + ends/2
}

// shortened cuts a label that would not fit any page.
func shortened(label string) string {
	const most = 80
	if runes := []rune(label); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return label
}
