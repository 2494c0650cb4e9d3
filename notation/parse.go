package notation

import (
	"errors"
	"io"
	"strings"

	"github.com/slide/slide/puzzle"
)

// Parse returns the one board that text holds.
func Parse(text string) (puzzle.Board, error) { return Options{}.Parse(text) }

// Parse returns the one board that text holds, read with these options.
func (o Options) Parse(text string) (puzzle.Board, error) {
	return NewReader(strings.NewReader(text), o).only()
}

// only returns the next board, which must be the last.
func (r *Reader) only() (puzzle.Board, error) {
	entry, err := r.Read()
	if errors.Is(err, io.EOF) {
		err = &Error{r.name, 1, errors.New("there is no board")}
	}
	if err != nil {
		return puzzle.Board{}, err
	}
	switch extra, err := r.Read(); {
	case err == nil:
		return puzzle.Board{}, &Error{r.name, extra.Line, errors.New("there is more than one board")}
	case !errors.Is(err, io.EOF):
		return puzzle.Board{}, err
	}
	return entry.Board, nil
}
