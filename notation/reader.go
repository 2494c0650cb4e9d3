package notation

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/slide/slide/puzzle"
)

// A Reader reads boards one after another, in constant memory.
//
// It can serve a pipe that waits for answers. A goal may follow its board, so after each board it
// looks at what comes next; but if that keeps it waiting even once, it looks ahead no more.
type Reader struct {
	name    string
	source  *source
	builder *builder
	scan    scanner
	group   grouper
	pair    pairer
	next    int   // how many of the pairer's outcomes have been returned
	err     error // what ended the input

	excused error   // what the last board would have been refused for, had its tiles to be numbers
	inField bool    // the text is one field of a record, so it has no titles or records of its own
	begun   bool    // the titles are over
	title   outcome // what to say of the last title, should no board follow it
	columns *columns
	goal    *goal // of the last record
}

// NewReader returns a Reader of UTF-8 text, or of UTF-16 that starts with a byte order mark.
func NewReader(input io.Reader, options Options) *Reader {
	return newReader(options.Name, newSource(input), newBuilder(options))
}

func newReader(name string, text *source, b *builder) *Reader {
	r := &Reader{name: name, source: text, builder: b, pair: pairer{builder: b}}
	r.group, r.scan = grouper{builder: b, next: &r.pair}, scanner{next: &r.group}
	return r
}

// Read returns the next board, or io.EOF after the last. A bad board gives an [*Error] and an Entry
// without a Board, and the next call goes on after it. Any other error is the input's own, and final.
func (r *Reader) Read() (Entry, error) {
	for r.next == len(r.pair.out) {
		if r.err != nil {
			return Entry{}, r.err
		}
		r.pair.out, r.next = r.pair.out[:0], 0
		r.advance()
	}
	found := r.pair.out[r.next]
	r.next++
	r.excused = nil
	if found.err != nil && isUsable(found.err) && (r.builder.lenient || (r.builder.anyTiles || found.Goal.IsNamed()) && !found.Board.HasAny()) {
		r.excused, found.err = found.err, nil
	}
	if found.err != nil {
		return Entry{Label: found.Label, Line: found.Line}, placed(found.err, r.name, found.Line)
	}
	return found.Entry, nil
}

// advance reads one line.
func (r *Reader) advance() {
	if r.pair.mayRelease() && !r.group.inGoal() && !r.source.ready() {
		r.pair.release()
		return
	}
	switch text := r.source.next(); {
	case errors.Is(text.err, io.EOF):
		r.scan.abandonList()
		r.group.endInput()
		if !r.begun && r.title.err != nil && r.pair.boards == 0 {
			r.pair.board(r.title)
		}
		r.pair.end()
		r.err = text.err
	case text.err != nil && !errors.Is(text.err, errLongLine):
		r.pair.release()
		r.err = text.err
	default:
		r.classify(text)
	}
}

// Parse returns the one board that text holds.
func Parse(text string) (puzzle.Board, error) { return Options{}.Parse(text) }

// Parse returns the one board that text holds, read with these options. A goal with no board beside it counts as one.
func (o Options) Parse(text string) (puzzle.Board, error) {
	entry, err := o.reader(text, true).only()
	return entry.Board, err
}

// ParseGoal is like [Options.Parse], but the board may be a pattern: its tiles may repeat, and "?" takes any.
// Of text that labels a start and a goal, it returns the goal.
func (o Options) ParseGoal(text string) (puzzle.Board, error) {
	r := o.reader(text, true)
	r.builder.lenient = true
	entry, err := r.only()
	if err != nil {
		if pair, notPair := o.ParseEntry(text); notPair == nil && !pair.Goal.IsZero() {
			return pair.Goal, nil
		} else if strings.Contains(err.Error(), "several blanks") {
			err = fmt.Errorf("%w; in a goal, ? takes any tile", err)
		}
	}
	return entry.Board, err
}

// ParseEntry returns the one board that text holds, with any label and goal.
func (o Options) ParseEntry(text string) (Entry, error) { return o.reader(text, false).only() }

func (o Options) reader(text string, unpaired bool) *Reader {
	r := NewReader(strings.NewReader(text), o)
	r.source.finite, r.pair.unpaired = true, unpaired
	return r
}

// only returns the next board, which must be the last.
func (r *Reader) only() (Entry, error) {
	entry, err := r.Read()
	if errors.Is(err, io.EOF) {
		err = &Error{r.name, 1, errors.New("there is no board")}
	}
	if err != nil {
		return Entry{}, err
	}
	switch extra, err := r.Read(); {
	case err == nil:
		return Entry{}, &Error{r.name, extra.Line, errors.New(strings.TrimSuffix("there is more than one board: "+r.Note(), ": "))}
	case !errors.Is(err, io.EOF):
		return Entry{}, err
	}
	return entry, nil
}

// field returns the one board in the text of a cell or a JSON value. An error is only a cause, with no place.
// With an excusable one there is a board too.
func (b builder) field(text string) (puzzle.Board, error) {
	if b.format != Base9 || strings.Contains(text, "/") {
		b.format = ""
	}
	if s := (scanner{}); isPlain(text) && len(text) < maxTokens { // a shortcut for the usual field
		s.split(text)
		if entry, err := b.entry(s.line); err == nil {
			return entry.Board, nil
		}
	}
	r := newReader("", sourceOf(strings.NewReader(text), len(text)+1), &b)
	r.inField, r.pair.unpaired, r.builder.lenient = true, true, true
	entry, err := r.only()
	err = cmp.Or(err, r.excused)
	if err != nil {
		err = placed(err, "", 0).Cause
	}
	return entry.Board, err
}

func (b *builder) isBoard(text string) bool {
	_, err := b.field(text)
	return err == nil || b.anyTiles && isUsable(err)
}
