package notation

import (
	"errors"
	"fmt"
	"io"

	"github.com/slide/slide/puzzle"
)

// Options says what is known about the text beforehand.
type Options struct {
	// Name is what errors call the input, usually a file name.
	Name string
	// Shape, if not nil, is the shape of every board. Without it a flat list is taken for a square.
	// On a shape that is not a grid, a board lists its tiles in cell order.
	Shape *puzzle.Shape
	// Format names a form that the text cannot show by itself. The zero Format reads all others.
	Format Format
}

// An Entry is one board of the input.
type Entry struct {
	Board puzzle.Board
	// Label is the board's number as it was written, if it has one.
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
	size   size
	source source
	shapes shapeCache
	line   line
	paragraph
	ready []outcome // decided; those before next have been returned
	next  int
	err   error // what ended the input
}

// A paragraph is what is known about the lines since the last empty one.
type paragraph struct {
	held       []line // lines that may yet be the rows of one board
	heldTiles  int
	wholeCells int  // the cells of the held line that is a whole board, if there is one
	linewise   bool // every line is a board
	refused    bool // the rows so far were too many for a board; the rest are dropped
}

type outcome struct {
	entry Entry
	err   error
}

// NewReader returns a Reader of UTF-8 text, or of UTF-16 that starts with a byte order mark.
func NewReader(input io.Reader, options Options) *Reader {
	r := &Reader{name: options.Name, format: options.Format, source: newSource(input), shapes: shapeCache{}}
	if options.Shape != nil {
		r.size = sizeOf(options.Shape)
		r.shapes[r.size] = options.Shape
	}
	return r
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
	text, err := r.source.next()
	switch {
	case err == nil:
		r.line.scan(r.source.number, text)
		r.take(&r.line)
	case errors.Is(err, errLongLine):
		r.split()
		r.emit(Entry{Line: r.source.number}, err)
	case errors.Is(err, io.EOF):
		r.endParagraph()
		fallthrough
	default:
		r.err = err
	}
}

func (r *Reader) take(l *line) {
	switch {
	case l.empty() && l.comment:
	case l.empty():
		r.endParagraph()
	case r.format == Base9:
		r.emit(l.base9Entry())
	case r.linewise || r.showsShape(l):
		r.split()
		r.emit(l.entry(r.size, r.shapes))
	default:
		r.hold(l)
	}
}

// showsShape reports whether l cannot be just one row of a board.
func (r *Reader) showsShape(l *line) bool {
	return len(l.rowEnds) > 1 || l.size.known() || r.size.known() && len(l.tiles) >= r.size.cells()
}

// hold keeps a line that may be a row, until the paragraph shows what it is.
func (r *Reader) hold(l *line) {
	if entry, err := l.entry(r.size, r.shapes); err == nil {
		if r.wholeCells > 0 || r.refused {
			r.split()
			r.emit(entry, nil)
			return
		}
		r.wholeCells = entry.Board.Shape().Cells()
	}
	if r.refused {
		return
	}
	r.held = append(r.held, l.clone())
	r.heldTiles += max(1, len(l.tiles))
	if r.heldTiles > puzzle.MaxCells+1 { // one more may be a label
		r.emit(Entry{Line: r.held[0].number}, fmt.Errorf("the board is too large: the limit is %d cells", puzzle.MaxCells))
		r.paragraph = paragraph{refused: true}
	}
}

// split settles that every line of the paragraph is a board.
func (r *Reader) split() {
	for i := range r.held {
		r.emit(r.held[i].entry(r.size, r.shapes))
	}
	r.paragraph = paragraph{linewise: true}
}

func (r *Reader) endParagraph() {
	if len(r.held) > 1 {
		// One good board among bad ones still deserves its answer, but "0 1 2 3" in a faulty grid
		// is more likely a row than a 2x2 board.
		if entry, err := r.join(); err == nil || r.wholeCells <= 4 {
			r.emit(entry, err)
			r.held = nil
		}
	}
	r.split()
	r.paragraph = paragraph{}
}

// join reads the held lines as the rows of one board. A column of single numbers is a flat list.
func (r *Reader) join() (Entry, error) {
	joined := line{number: r.held[0].number}
	for _, row := range r.held {
		if row.err != nil {
			return Entry{Line: row.number}, row.err
		}
		joined.tiles = append(joined.tiles, row.tiles...)
		joined.endRow()
	}
	if len(joined.rowEnds) == len(joined.tiles) {
		joined.rowEnds = nil
	}
	entry, err := joined.entry(r.size, r.shapes)
	if ragged, ok := errors.AsType[*raggedError](err); ok {
		entry.Line = r.held[ragged.row].number
	}
	return entry, err
}

func (r *Reader) emit(entry Entry, err error) {
	if err != nil {
		err = &Error{r.name, entry.Line, err}
	}
	r.ready = append(r.ready, outcome{entry, err})
}
