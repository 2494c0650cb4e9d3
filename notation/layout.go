package notation

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/slide/slide/puzzle"
)

// A layout is how a line's numbers lie: on what size, and whether a label comes first.
type layout struct {
	size    size
	labeled bool
}

// layout applies the rules of shape. given is the size that the caller named, if any, and it
// overrides the line's own prefix. Rows that contradict either are refused.
func (l *line) layout(given size) (layout, error) {
	given = cmp.Or(given, l.size)
	if len(l.rowEnds) < 2 || given.flat {
		return l.flatLayout(given)
	}
	found, err := l.rowLayout()
	if err == nil && given.known() && given != found.size {
		err = fmt.Errorf("the rows make a %v board, but the size given is %v", found.size, given)
	}
	return found, err
}

// flatLayout reads one row as a square, unless a size is given. One number too many is a label.
func (l *line) flatLayout(given size) (layout, error) {
	count := len(l.tiles)
	if given.known() {
		return layout{given, l.mayHaveLabel() && count == given.cells()+1}, nil
	}
	side := int(math.Sqrt(float64(count)))
	square := size{width: side, height: side}
	labeled := l.mayHaveLabel() && count == square.cells()+1
	if side < 2 || count != square.cells() && !labeled {
		return layout{}, fmt.Errorf("a list of %s is not a square board: put / between the rows, or give the size",
			countTiles(count))
	}
	return layout{square, labeled}, nil
}

// rowLayout reads rows of equal length. One number too many in the first is a label.
func (l *line) rowLayout() (layout, error) {
	width := l.rowEnds[0]
	labeled := l.mayHaveLabel() && width > 1 && len(l.tiles) == (width-1)*len(l.rowEnds)+1
	if labeled {
		width--
	}
	for row := 1; row < len(l.rowEnds); row++ {
		if length := l.rowEnds[row] - l.rowEnds[row-1]; length != width {
			return layout{}, &raggedError{row, length, width}
		}
	}
	return layout{size{width: width, height: len(l.rowEnds)}, labeled}, nil
}

func (l *line) mayHaveLabel() bool { return len(l.first) > 0 }

// A raggedError reports a row, counted from 0, that is not as long as the first.
type raggedError struct{ row, length, width int }

func (e *raggedError) Error() string {
	return fmt.Sprintf("row %d has %s, but row 1 has %d", e.row+1, countTiles(e.length), e.width)
}

func countTiles(n int) string {
	if n == 1 {
		return "1 tile"
	}
	return fmt.Sprintf("%d tiles", n)
}

// entry returns the board on the line. The label and line number are set even if it fails.
func (l *line) entry(given size, shapes shapeCache) (Entry, error) {
	entry, tiles := Entry{Line: l.number}, l.tiles
	found, err := l.layout(given)
	if found.labeled {
		entry.Label, tiles = string(l.first), tiles[1:]
	}
	if l.err != nil {
		return entry, l.err
	}
	if err != nil {
		return entry, err
	}
	shape, err := shapes.get(found.size)
	if err != nil {
		return entry, err
	}
	entry.Board, err = puzzle.NewBoard(shape, withBlank(tiles))
	return entry, err
}

// withBlank reads the number n as the blank of a board of n cells that has no other.
func withBlank(tiles []int) []int {
	if slices.Contains(tiles, puzzle.Blank) {
		return tiles
	}
	if cell := slices.Index(tiles, len(tiles)); cell >= 0 {
		tiles = slices.Clone(tiles)
		tiles[cell] = puzzle.Blank
	}
	return tiles
}
