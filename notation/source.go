package notation

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	maxLineBytes = 1 << 20
	// patience is how long input may pause before it is taken to be waiting for an answer.
	patience = 50 * time.Millisecond
)

var errLongLine = errors.New("the line is longer than 1 MiB")

// A textLine is a line without its end, or an error. Lines go on after errLongLine.
type textLine struct {
	text   string
	number int
	err    error
}

// A source yields numbered lines of UTF-8, and never holds much more than maxLineBytes.
type source struct {
	lines    *bufio.Scanner
	number   int
	ahead    []textLine    // read, but not yet taken
	coming   chan textLine // not nil while another goroutine reads a line
	partial  bool          // the rest of a line that was too long is still to come
	buffered bool          // the next line has begun to come
	finite   bool          // reading never waits
	paused   bool          // it has outlasted patience
}

func decode(input io.Reader) io.Reader {
	return transform.NewReader(input, unicode.BOMOverride(transform.Nop))
}

func newSource(input io.Reader) *source { return sourceOf(decode(input), 0) }

// sourceOf takes text that is already decoded. If it is all at hand, buffer is more than its length.
func sourceOf(input io.Reader, buffer int) *source {
	s := &source{lines: bufio.NewScanner(input), finite: buffer > 0}
	s.lines.Buffer(make([]byte, buffer), 4*maxLineBytes)
	s.lines.Split(s.split)
	return s
}

// split ends a line at a line feed with any carriage returns before it, or at a carriage return alone.
func (s *source) split(data []byte, atEOF bool) (advance int, line []byte, _ error) {
	line, rest, ended := bytes.Cut(data, []byte("\n"))
	if end := bytes.IndexByte(bytes.TrimRight(line, "\r"), '\r'); end >= 0 {
		line, rest, ended = data[:end], data[end+1:], true
	}
	ended = ended || atEOF
	if len(data) == 0 || !ended && len(data) <= maxLineBytes {
		return 0, nil, nil
	}
	s.partial, s.buffered = !ended, len(rest) > 0
	return len(data) - len(rest), line, nil
}

func (s *source) read() textLine {
	for s.partial && s.lines.Scan() { //nolint:revive // scanning is all there is to do
	}
	s.number++
	if !s.lines.Scan() {
		return textLine{number: s.number, err: cmp.Or(s.lines.Err(), io.EOF)}
	}
	if len(s.lines.Bytes()) > maxLineBytes {
		return textLine{number: s.number, err: errLongLine}
	}
	text := strings.TrimPrefix(s.lines.Text(), "\ufeff") // files joined by cat keep their marks
	return textLine{text: strings.TrimRight(text, "\r"), number: s.number}
}

// peek returns the line that comes after i others.
func (s *source) peek(i int) textLine {
	if s.coming != nil {
		s.ahead, s.coming = append(s.ahead, <-s.coming), nil
	}
	for len(s.ahead) <= i {
		s.ahead = append(s.ahead, s.read())
	}
	return s.ahead[i]
}

func (s *source) next() textLine {
	if len(s.ahead) == 0 && s.coming == nil {
		return s.read()
	}
	line := s.peek(0)
	s.ahead = s.ahead[1:]
	return line
}

// ready reports whether the next line is at hand, or comes soon.
func (s *source) ready() bool {
	if s.finite || len(s.ahead) > 0 || s.coming == nil && s.buffered {
		return true
	}
	if !s.paused {
		coming := make(chan textLine, 1)
		go func() { coming <- s.read() }()
		select {
		case line := <-coming:
			s.ahead = append(s.ahead, line)
		case <-time.After(patience):
			s.coming, s.paused = coming, true
		}
	}
	return !s.paused
}
