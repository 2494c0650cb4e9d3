package notation

import (
	"bufio"
	"errors"
	"io"
	"strings"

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
	skipping bool   // the rest of a line that was refused is still to come
	rest     string // what nextLine has yet to return; all of the text, if there is no input
	err      error  // what extend met, for nextLine to return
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

// nextLine is like next, but leaves out the line end, and takes a lone carriage return for one too.
func (s *source) nextLine() (line string, err error) {
	switch {
	case s.err != nil:
		err, s.err = s.err, nil
		return "", err
	case s.rest != "":
		s.number++
	case s.input == nil:
		return "", io.EOF
	default:
		text, err := s.next()
		if err != nil {
			return "", err
		}
		s.rest = string(text)
	}
	line, after, _ := strings.Cut(s.rest, "\n")
	if end := strings.IndexByte(strings.TrimRight(line, "\r"), '\r'); end >= 0 {
		line, after = line[:end], s.rest[end+1:]
	}
	s.rest = after
	return strings.TrimRight(line, "\r"), nil
}

// extend adds lines to text until the sum of their weights is enough, or the limit is reached.
func (s *source) extend(text string, weigh func(string) int, enough func(int) bool) string {
	var all strings.Builder
	all.WriteString(text)
	for sum := weigh(text); !enough(sum) && all.Len() <= maxLineBytes; sum += weigh(text) {
		if text, s.err = s.nextLine(); s.err != nil {
			break
		}
		all.WriteString("\n" + text)
	}
	return all.String()
}
