package report

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"fmt"
	"reflect"
	"strings"
	"sync"
	"unicode"
)

// CSVText returns a user's text as a CSV field that no spreadsheet takes for a formula: text that
// could begin one gets an apostrophe in front. Quoting is left to encoding/csv.
func CSVText(text string) string {
	const openers = "=+-@＝＋－＠\t\r\n"
	for _, r := range text {
		if strings.ContainsRune(openers, r) {
			return "'" + text
		}
		if !unicode.IsSpace(r) {
			break
		}
	}
	return text
}

// AppendTable appends a header and a line of CSV for each row.
func AppendTable[Row any](text []byte, rows []Row) []byte {
	text = appendRecord(text, columns(nil, "", reflect.TypeFor[Row]())...)
	for i := range rows {
		text = appendCSV(text, &rows[i])
	}
	return text
}

// columns appends the names of a row's members. A member with members of its own has a column for each, and a list has none.
func columns(names []string, prefix string, row reflect.Type) []string {
	for _, m := range membersOf(row) {
		if m.nested != nil {
			names = columns(names, m.name+"_", m.nested)
		} else if !m.list {
			names = append(names, prefix+m.name)
		}
	}
	return names
}

// appendCSV appends the struct that row points to as one line of CSV. What JSON would leave out is empty.
func appendCSV(text []byte, row any) []byte {
	return appendRecord(text, fields(make([]string, 0, 32), reflect.ValueOf(row).Elem())...)
}

func fields(record []string, row reflect.Value) []string {
	for _, m := range membersOf(row.Type()) {
		field := row.FieldByIndex(m.index)
		switch value := reflect.Indirect(field); {
		case m.list:
		case m.nested != nil && field.IsNil():
			record = append(record, make([]string, m.nested.NumField())...)
		case m.nested != nil:
			record = fields(record, value)
		case m.optional && field.IsZero():
			record = append(record, "")
		case value.Kind() == reflect.String:
			record = append(record, CSVText(value.String()))
		case value.Kind() == reflect.Struct: // a board
			record = append(record, CSVText(fmt.Sprint(value)))
		default:
			record = append(record, string(appendValue(nil, value)))
		}
	}
	return record
}

func appendRecord(text []byte, record ...string) []byte {
	line := bytes.NewBuffer(text)
	// A csv.Writer would otherwise allocate 4 KB for each line. A buffer takes anything.
	buffered := lineWriters.Get().(*bufio.Writer)
	defer lineWriters.Put(buffered)
	buffered.Reset(line)
	_ = csv.NewWriter(buffered).WriteAll([][]string{record})
	return line.Bytes()
}

var lineWriters = sync.Pool{New: func() any { return bufio.NewWriter(nil) }}
