package notation

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/slide/slide/puzzle"
)

// ReadShape returns the shape of an adjacency table. A row holds a cell and then its neighbours, and
// the rows come in any order: in brackets as Lisp or JSON writes them, or else a row a line.
// Words before the first number, such as the head of a Lisp definition, are ignored.
// A fault in the table is an [*Error] that carries name.
func ReadShape(input io.Reader, name string) (*puzzle.Shape, error) {
	var t table
	for text := newSource(input); ; {
		line, err := text.next()
		if errors.Is(err, io.EOF) {
			return t.shape(name)
		}
		if err == nil {
			err = t.scan(text.number, string(line))
		}
		if err != nil {
			return nil, &Error{name, text.number, err}
		}
	}
}

// maxTableNumbers bounds the memory that an adjacency table can take while it is read.
const maxTableNumbers = 64 * puzzle.MaxCells

// A table is the rows of an adjacency table, as far as they have been read.
type table struct {
	rows    []tableRow
	inRow   bool // the next number belongs to the last row
	depth   int  // the brackets that are open
	numbers int
}

type tableRow struct {
	line, cell int
	neighbors  []int
}

// spacedMarks makes each bracket and row end a token, and the other marks spaces.
var spacedMarks = strings.NewReplacer(
	"(", " ( ", "[", " ( ", "{", " ( ", ")", " ) ", "]", " ) ", "}", " ) ", ";", " ; ", "/", " / ", "#", " # ",
	",", " ", ":", " ", "'", " ", `"`, " ", "\ufeff", " ")

func (t *table) scan(number int, text string) error {
	bracketed := t.depth > 0
	for i, token := range strings.Fields(spacedMarks.Replace(text)) {
		if token == "#" || token == ";" && (i == 0 || bracketed) {
			break
		}
		switch token {
		case "(":
			t.depth, bracketed = t.depth+1, true
		case ")":
			t.depth, t.inRow = t.depth-1, false
		case ";", "/":
			t.inRow = false
		default:
			if err := t.add(number, token); err != nil {
				return err
			}
		}
		if t.depth < 0 {
			return errors.New("a bracket closes that was never opened")
		}
	}
	t.inRow = t.inRow && t.depth > 0
	return nil
}

func (t *table) add(line int, token string) error {
	cell, err := strconv.Atoi(token)
	switch {
	case err != nil && len(t.rows) == 0 && strings.ContainsFunc(token, unicode.IsLetter):
		return nil
	case err != nil:
		return fmt.Errorf("%.24q is not a cell number", token)
	case t.numbers == maxTableNumbers:
		return fmt.Errorf("the table is too large: the limit is %d numbers", maxTableNumbers)
	case t.inRow:
		row := &t.rows[len(t.rows)-1]
		row.neighbors = append(row.neighbors, cell)
	default:
		t.rows, t.inRow = append(t.rows, tableRow{line: line, cell: cell}), true
	}
	t.numbers++
	return nil
}

// shape puts the rows in the order of their cells.
func (t *table) shape(name string) (*puzzle.Shape, error) {
	switch {
	case len(t.rows) == 0:
		return nil, &Error{name, 0, errors.New("there is no adjacency table")}
	case t.depth > 0:
		return nil, &Error{name, 0, errors.New("a bracket is never closed")}
	}
	adjacency, seen := make([][]int, len(t.rows)), make([]bool, len(t.rows))
	for _, row := range t.rows {
		switch {
		case row.cell < 0 || row.cell >= len(t.rows):
			return nil, &Error{name, row.line,
				fmt.Errorf("cell %d is out of range: the table's rows are for cells 0 to %d", row.cell, len(t.rows)-1)}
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
