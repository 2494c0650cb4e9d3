package notation

import (
	"errors"
	"iter"
	"strconv"

	"github.com/slide/slide/puzzle"
)

// moveNumbers yields the numbers of text as they were written.
func moveNumbers(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for token := range moveTokens(text) {
			if token.kind == moveNumber && !yield(text[token.from:token.to]) {
				return
			}
		}
	}
}

// readTiles reads the tiles to slide. Where every tile is one digit, they need nothing between them.
func readTiles(text string, start puzzle.Board) (Reading, error) {
	oneDigit := true
	for tile := 1; tile < start.Shape().Cells(); tile++ {
		oneDigit = oneDigit && start.Label(tile) < 10
	}
	w := newWalk(start, TileNumbers)
	for number := range moveNumbers(text) {
		if padded := len(number) == 2 && number[0] == '0'; padded || !oneDigit {
			w.slideTile(number)
			continue
		}
		for i := range len(number) {
			w.slideTile(number[i : i+1])
		}
	}
	return w.finish()
}

func (w *walk) slideTile(number string) {
	if w.ended() {
		return
	}
	label, err := strconv.Atoi(number)
	tile, ok := w.board().TileLabelled(label)
	if err != nil || !ok || tile == puzzle.Blank {
		w.refuse("there is no tile %.24s", number)
		return
	}
	for _, cell := range w.beside() {
		if w.board().Tile(cell) == tile {
			w.slide(cell)
			return
		}
	}
	w.refuse("tile %d is not next to the blank", label)
}

// readPairs reads the cells that the blank leaves and enters.
func readPairs(text string, start puzzle.Board, outline moveOutline) (Reading, error) {
	if outline.numbers%2 != 0 || outline.opened > 1 && outline.unpaired {
		return Reading{}, errors.New("each pair must hold two cells, as in ((4 7) (7 8))")
	}
	w := newWalk(start, CellPairs)
	leaves := ""
	for enters := range moveNumbers(text) {
		if leaves == "" {
			leaves = enters
			continue
		}
		// A number too large gives the largest int, which is no cell either.
		from, _ := strconv.Atoi(leaves)
		to, _ := strconv.Atoi(enters)
		if blank := w.board().Blank(); from != blank {
			w.refuse("the blank is on cell %d, not on cell %.24s", blank, leaves)
		} else if !w.slide(to) {
			w.refuse("cell %.24s is not next to cell %d", enters, blank)
		}
		if leaves = ""; w.ended() {
			break
		}
	}
	return w.finish()
}
