package notation

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/slide/slide/puzzle"
)

// ReadShape returns the shape of an adjacency table. A row holds a cell and then its neighbours, and
// the rows come in any order: in brackets as Lisp or JSON writes them, or else a row a line.
// Words before the first number, such as the head of a Lisp definition, are ignored.
// A fault in the table is an [*Error] that carries name.
func ReadShape(input io.Reader, name string) (*puzzle.Shape, error) {
	var rows []tableRow
	depth, numbers, inRow := 0, 0, false
	for lines := newSource(input); ; inRow = inRow && depth > 0 {
		l := lines.next()
		if errors.Is(l.err, io.EOF) && depth == 0 {
			return shapeOf(rows, name)
		} else if errors.Is(l.err, io.EOF) {
			return nil, &Error{name, 0, errUnclosed}
		}
		text, _ := cutComment(l.text)
		if depth > 0 || strings.ContainsAny(text, "([{") {
			text, _, _ = strings.Cut(text, ";")
		}
		for token := range strings.FieldsSeq(spacedMarks.Replace(strings.Map(canonical, text))) {
			cell, notNumber := strconv.Atoi(token)
			switch {
			case token == ")" && depth == 0:
				l.err = errUnopened
			case token == "(" || token == ")" || token == "/":
				depth, inRow = depth+strings.Count(token, "(")-strings.Count(token, ")"), inRow && token == "("
			case notNumber != nil && rows == nil && hasLetter(token):
			case notNumber != nil:
				l.err = cmp.Or(l.err, fmt.Errorf("%.24q is not a cell number", token))
			case numbers == maxTableNumbers:
				l.err = fmt.Errorf("the table is too large: the limit is %d numbers", maxTableNumbers)
			case inRow:
				rows[len(rows)-1].neighbors, numbers = append(rows[len(rows)-1].neighbors, cell), numbers+1
			default:
				rows, inRow, numbers = append(rows, tableRow{line: l.number, cell: cell}), true, numbers+1
			}
		}
		if l.err != nil {
			return nil, &Error{name, l.number, l.err}
		}
	}
}

// maxTableNumbers bounds the memory that an adjacency table can take while it is read.
const maxTableNumbers = 64 * puzzle.MaxCells

type tableRow struct {
	line, cell int
	neighbors  []int
}

// spacedMarks makes each bracket and row end a token, and the other marks spaces.
var spacedMarks = strings.NewReplacer("(", " ( ", ")", " ) ", ";", " / ", "/", " / ", ",", " ", ":", " ")

// shapeOf puts the rows in the order of their cells.
func shapeOf(rows []tableRow, name string) (*puzzle.Shape, error) {
	if rows == nil {
		return nil, &Error{name, 0, errors.New("there is no adjacency table")}
	}
	adjacency, seen := make([][]int, len(rows)), make([]bool, len(rows))
	for _, row := range rows {
		switch {
		case row.cell < 0 || row.cell >= len(rows):
			return nil, &Error{name, row.line,
				fmt.Errorf("cell %d is out of range: the table's rows are for cells 0 to %d", row.cell, len(rows)-1)}
		case seen[row.cell]:
			return nil, &Error{name, row.line,
				fmt.Errorf("cell %d has two rows: a row holds a cell and then its neighbours", row.cell)}
		}
		adjacency[row.cell], seen[row.cell] = row.neighbors, true
	}
	shape, err := puzzle.NewShape(adjacency)
	if err != nil {
		return nil, &Error{name, 0, err}
	}
	return shape, nil
}
