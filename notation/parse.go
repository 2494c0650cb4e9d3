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
	reader := NewReader(strings.NewReader(text), o)
	entry, err := reader.Read()
	if errors.Is(err, io.EOF) {
		err = &Error{o.Name, 1, errors.New("there is no board")}
	}
	if err != nil {
		return puzzle.Board{}, err
	}
	if extra, err := reader.Read(); !errors.Is(err, io.EOF) {
		return puzzle.Board{}, &Error{o.Name, extra.Line, errors.New("there is more than one board")}
	}
	return entry.Board, nil
}
