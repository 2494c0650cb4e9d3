package notation

import (
	"errors"
	"io"
	"iter"
	"strings"

	"github.com/slide/slide/puzzle"
)

// pathArrows turns what people put between the boards of a path into an empty line.
var pathArrows = strings.NewReplacer("->", "\n\n", "=>", "\n\n", "→", "\n\n", "↓", "\n\n")

// pathBoards returns the boards in text, and whether it opens with one.
func (o Options) pathBoards(text string, start puzzle.Board, outline moveOutline) (iter.Seq2[puzzle.Board, error], bool) {
	if outline.numbers > 0 && outline.directions == 0 && outline.numbers%start.Shape().Cells() == 0 {
		if boards := o.countedBoards(text); firstBoard(boards).Equal(start) {
			return boards, true
		}
	}
	if outline.directions > 0 {
		return o.writtenBoards(text), false
	}
	boards := o.writtenBoards(pathArrows.Replace(text))
	first := firstBoard(boards)
	mayBeTiles := outline.numbers > 0 && !outline.zero
	return boards, first.Equal(start) || !first.IsZero() && !mayBeTiles
}

func firstBoard(boards iter.Seq2[puzzle.Board, error]) puzzle.Board {
	for board, err := range boards {
		if err != nil {
			break
		}
		return board
	}
	return puzzle.Board{}
}

// writtenBoards yields the boards as a [Reader] finds them.
func (o Options) writtenBoards(text string) iter.Seq2[puzzle.Board, error] {
	return func(yield func(puzzle.Board, error) bool) {
		reader := NewReader(strings.NewReader(text), o)
		for {
			if entry, err := reader.Read(); errors.Is(err, io.EOF) || !yield(entry.Board, err) {
				return
			}
		}
	}
}

// countedBoards takes as many numbers for each board as it has cells, so a whole path may be on one line.
func (o Options) countedBoards(text string) iter.Seq2[puzzle.Board, error] {
	return func(yield func(puzzle.Board, error) bool) {
		var numbers []string
		for token := range moveTokens(text) {
			if token.kind != moveNumber {
				continue
			}
			if token.from > 0 && text[token.from-1] == '-' { // the blank may be -1
				token.from--
			}
			if numbers = append(numbers, text[token.from:token.to]); len(numbers) < o.Shape.Cells() {
				continue
			}
			board, err := Options{Shape: o.Shape}.Parse(strings.Join(numbers, " "))
			if bad, ok := errors.AsType[*Error](err); ok {
				err = token.fault(text, bad.Cause)
			}
			if numbers = numbers[:0]; !yield(board, err) {
				return
			}
		}
	}
}

// readStates reads the boards along a path, start first.
func readStates(boards iter.Seq2[puzzle.Board, error], start puzzle.Board) (Reading, error) {
	w, count := newWalk(start, States), 0
	for next, err := range boards {
		if err != nil {
			return Reading{}, err
		}
		count++
		switch now := w.board(); {
		case count == 1:
			if !next.Equal(start) {
				w.refuse("the boards do not begin with the start")
			}
		case !next.Shape().Equal(now.Shape()) || !now.Swap(now.Blank(), next.Blank()).Equal(next) || !w.slide(next.Blank()):
			w.refuse("board %d is not one move from the board before it", count)
		}
		if w.ended() {
			break
		}
	}
	if count == 0 {
		return Reading{}, errors.New("there is no board in the solution")
	}
	return w.finish()
}
