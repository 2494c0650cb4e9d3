package notation

import (
	"bufio"
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxLineBytes = 1 << 20

var errLongLine = errors.New("the line is longer than 1 MiB")

// A source yields numbered lines of UTF-8, and never holds much more than maxLineBytes.
type source struct {
	input    *bufio.Reader
	number   int
	text     []byte
	skipping bool // the rest of a line that was refused is still to come
}

func newSource(input io.Reader) source {
	return source{input: bufio.NewReader(transform.NewReader(input, unicode.BOMOverride(transform.Nop)))}
}

// next returns the next line, which is valid until the call after. It can go on after errLongLine.
func (s *source) next() ([]byte, error) {
	for s.skipping {
		_, err := s.input.ReadSlice('\n')
		s.skipping = errors.Is(err, bufio.ErrBufferFull)
		if err != nil && !s.skipping {
			return nil, err
		}
	}
	s.number++
	s.text = s.text[:0]
	for {
		part, err := s.input.ReadSlice('\n')
		s.text = append(s.text, part...)
		more := err != nil && errors.Is(err, bufio.ErrBufferFull)
		switch {
		case len(s.text) > maxLineBytes:
			s.skipping = more
			return nil, errLongLine
		case more:
		case len(s.text) > 0 && errors.Is(err, io.EOF):
			return s.text, nil
		default:
			return s.text, err
		}
	}
}
