package notation

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/slide/slide/puzzle"
)

// Options says what is known about the text beforehand.
type Options struct {
	// Name is what errors call the input, usually a file name.
	Name string
	// Shape, if not nil, is the shape of every board, but for the walls that a board shows.
	// Without it a flat list is taken for a square. Off a grid, a board lists its tiles in cell order.
	Shape *puzzle.Shape
	// Format settles what the text cannot show by itself.
	Format Format
}

// An Entry is one board of the input.
type Entry struct {
	Board puzzle.Board
	// Goal is zero unless the board came with one, in a JSON object or a table's "goal" column.
	Goal puzzle.Board
	// Label is the board's number or name, if it has one.
	Label string
	// Line is where the board starts, counted from 1.
	Line int
}

// An Error says why some text is not a board or a shape. Line is 0 if no one line is at fault.
type Error struct {
	Name  string
	Line  int
	Cause error
}

func (e *Error) Error() string {
	message := e.Cause.Error()
	if e.Line > 0 {
		message = fmt.Sprintf("line %d: %s", e.Line, message)
	}
	if e.Name != "" {
		message = e.Name + ": " + message
	}
	return message
}

func (e *Error) Unwrap() error { return e.Cause }

// A Reader reads boards one after another, in constant memory.
//
// Empty lines separate paragraphs. A paragraph is one board, a row a line, unless two of its lines
// are whole boards or one shows its own shape: then every line is a board. The Reader looks no
// further ahead than it takes to know which, so it can serve a pipe that waits for answers.
type Reader struct {
	name   string
	format Format
	source source
	builder
	nested bool // the text is one field of a record

	line  line // the one being scanned
	depth int  // the brackets that are open
	paragraph
	heading string // the label for the next board
	unused  *Error // what to say of a title or heading, should no board follow it
	begun   bool   // the titles are over
	columns *columns

	ready []outcome // decided; those before next have been returned
	next  int
	count int   // of all outcomes
	err   error // what ended the input
}

type outcome struct {
	entry Entry
	err   error
}

// NewReader returns a Reader of UTF-8 text, or of UTF-16 that starts with a byte order mark.
func NewReader(input io.Reader, options Options) *Reader {
	return &Reader{name: options.Name, format: options.Format, source: newSource(input), builder: newBuilder(options.Shape)}
}

// Read returns the next board, or io.EOF after the last. A bad board gives an [*Error] and an Entry
// without a Board, and the next call goes on after it. Any other error is the input's own, and final.
func (r *Reader) Read() (Entry, error) {
	for r.next == len(r.ready) {
		if r.err != nil {
			return Entry{}, r.err
		}
		r.ready, r.next = r.ready[:0], 0
		r.advance()
	}
	found := r.ready[r.next]
	r.next++
	return found.entry, found.err
}

// advance reads one line.
func (r *Reader) advance() {
	text, err := r.source.nextLine()
	switch {
	case err == nil:
		r.interpret(text)
	case errors.Is(err, errLongLine):
		r.abandonList()
		r.split()
		r.emit(Entry{Line: r.source.number}, err)
	case errors.Is(err, io.EOF):
		r.abandonList()
		r.endParagraph()
		if r.unused != nil {
			r.emit(Entry{Line: r.unused.Line}, r.unused.Cause)
		}
		fallthrough
	default:
		r.err = err
	}
}

func (r *Reader) interpret(text string) {
	switch text = strings.TrimPrefix(text, "\ufeff"); { // files joined by cat keep their byte order marks
	case isSpace(text) && r.depth == 0:
		r.emptyLine()
	case isSpace(text):
		if !r.line.empty() {
			r.abandonList()
		}
	case isFailedFormula(text):
		r.begun, r.line.number = true, r.source.number
		r.line.fail(notATile(text))
		r.endLine()
	case isDecoration(text):
		if !r.begun {
			r.commentedHeader(text)
		}
	case r.depth == 0 && r.title(text):
	case r.columns != nil && r.readRow(text):
	default:
		r.begun = true
		r.scan(text)
	}
}

// abandonList refuses the list that is still open, if one is.
func (r *Reader) abandonList() {
	if r.depth == 0 {
		return
	}
	r.depth = 0
	if len(r.held) > 0 {
		r.line.number = r.held[0].number
	}
	r.line.fail(errUnclosed)
	r.endLine()
	r.endParagraph()
}

func (r *Reader) emit(entry Entry, err error) {
	if err != nil {
		entry.Board, entry.Goal, err = puzzle.Board{}, puzzle.Board{}, &Error{r.name, entry.Line, err}
	}
	if entry.Label == "" {
		entry.Label = r.heading
	}
	r.ready, r.heading, r.unused = append(r.ready, outcome{entry, err}), "", nil
	r.count++
}
