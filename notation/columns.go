package notation

import (
	"bufio"
	"cmp"
	"encoding/csv"
	"slices"
	"strings"
	"unicode"
)

// The names of columns, in lower case.
var (
	boardColumns = []string{"board", "puzzle", "start", "state", "scramble", "tiles"}
	labelColumns = []string{"label", "name", "id", "no", "number", "instance"}
)

// columns is what a header says about the rows of a CSV or TSV table. An index is -1 if there is none.
type columns struct {
	delimiter          string
	names              []string
	board, goal, label int
	tiles              []int // the columns that hold a tile each, such as t0, t1, ... or A, B, ...
	buffer             *bufio.Reader
}

func delimiterOf(text string) string {
	for _, delimiter := range []string{"\t", ";", ",", "|"} {
		if strings.Contains(text, delimiter) {
			return delimiter
		}
	}
	return ""
}

func newColumns(header string) *columns {
	c := &columns{delimiter: delimiterOf(header), buffer: bufio.NewReader(nil)}
	c.names = c.fields(strings.ToLower(header))
	alike := map[string][]int{}
	for i, name := range c.names {
		stem := strings.Join(strings.FieldsFunc(name, unicode.IsDigit), "")
		if len(name) == 1 {
			stem = ""
		}
		if name != "" {
			alike[stem] = append(alike[stem], i)
		}
		if len(alike[stem]) > max(1, len(c.tiles)) {
			c.tiles = alike[stem]
		}
	}
	slices.SortStableFunc(c.tiles, func(i, j int) int {
		return cmp.Or(len(c.names[i])-len(c.names[j]), strings.Compare(c.names[i], c.names[j]))
	})
	find := func(names ...string) int {
		for _, name := range names {
			if i := slices.Index(c.names, name); i >= 0 {
				return i
			}
		}
		return -1
	}
	c.board, c.goal, c.label = find(boardColumns...), find("goal"), find(labelColumns...)
	if len(c.tiles) >= minPacked {
		c.board = -1
	}
	return c
}

// several reports whether more than one column has a name.
func (c *columns) several() bool {
	return len(slices.DeleteFunc(slices.Clone(c.names), func(name string) bool { return name == "" })) > 1
}

// fits reports whether text is surely a row: it has a number in the board's column, or a quoted field runs on.
func (c *columns) fits(text string) bool {
	fields := c.fields(text)
	return strings.Count(text, `"`)%2 == 1 || c.board >= 0 && c.board < len(fields) && strings.ContainsAny(fields[c.board], "0123456789")
}

func (c *columns) fields(text string) []string {
	if c.delimiter == "" {
		return []string{text}
	}
	fields := strings.Split(text, c.delimiter)
	if strings.Contains(text, `"`) {
		c.buffer.Reset(strings.NewReader(text))
		reader := csv.NewReader(c.buffer)
		reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = rune(c.delimiter[0]), true, c.delimiter != "\t"
		fields, _ = reader.Read() // with lazy quotes, any text is a record
	}
	for i := range fields {
		fields[i] = strings.TrimSpace(fields[i])
	}
	return fields
}

// readRow reads a row of the table. It reports false for a line that is not laid out as the header is.
func (r *Reader) readRow(text string) bool {
	c, number := r.columns, r.source.number
	if c.delimiter == "" || r.depth > 0 {
		return false
	}
	if strings.HasPrefix(text, `"`) || strings.Contains(text, c.delimiter+`"`) {
		quotes := func(part string) int { return strings.Count(part, `"`) }
		text = r.source.extend(text, quotes, func(count int) bool { return count%2 == 0 })
	}
	if !strings.Contains(text, c.delimiter) && c.board != 0 {
		return false
	}
	fields := c.fields(text)
	for len(fields) > len(c.names) && fields[len(fields)-1] == "" {
		fields = fields[:len(fields)-1]
	}
	if slices.EqualFunc(fields, c.names, strings.EqualFold) && hasLetter(text) {
		return true // the header again, in files that were joined
	}
	if c.board < 0 && len(c.tiles) < minPacked && !r.begun {
		c.board = slices.IndexFunc(fields, func(field string) bool { _, err := r.field(field); return err == nil && len(field) > minPacked })
	}
	if last := len(c.names) - 1; len(fields) > last+1 && c.board == last { // its commas were not quoted
		fields = append(fields[:last], strings.Join(fields[last:], c.delimiter))
	}
	if len(fields) > len(c.names) || c.board < 0 && c.tiles == nil {
		return false
	}
	r.begun = true
	field := func(i int) string {
		if i < 0 || i >= len(fields) {
			return ""
		}
		return fields[i]
	}
	label := field(c.label)
	if c.label < 0 && c.board != 0 && c.goal != 0 && !slices.Contains(c.tiles, 0) {
		label = field(0)
	}
	if c.board >= 0 {
		r.record(Entry{Line: number, Label: unguard(label)}, field(c.board), field(c.goal))
		return true
	}
	r.line.number, r.line.label, r.line.closed, r.line.bytes = number, unguard(label), true, len(text)
	for _, i := range c.tiles {
		t := token{value: emptyToken}
		if cell := strings.TrimPrefix(field(i), "'"); cell != "" {
			t = newToken(cell)
		}
		if t.isWord() {
			r.line.fail(notATile(t.text))
		} else {
			r.line.add(t)
		}
	}
	r.endLine()
	return true
}

// unguard drops the apostrophe that keeps a spreadsheet from taking text for a formula.
func unguard(text string) string {
	if rest, ok := strings.CutPrefix(text, "'"); ok && strings.IndexAny(strings.TrimSpace(rest), "=+-@＝＋－＠") == 0 {
		return rest
	}
	return text
}
