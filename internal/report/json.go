// Package report has one row type for each command, and writes rows as JSON, CSV and pictures.
// The tags of a row give both its JSON and its schema in the API.
package report

import (
	"encoding/json"
	"reflect"
	"strconv"
	"strings"
	"sync"

	"github.com/slide/slide/puzzle"
)

// AppendJSON appends the struct that row points to as one line of JSON. It writes what encoding/json would, for the few
// kinds of field that rows have, in a fraction of the time: that package takes as long as solving a 3x3 board.
func AppendJSON(text []byte, row any) []byte {
	value := reflect.ValueOf(row).Elem()
	text = append(text, '{')
	start := len(text)
	for _, m := range membersOf(value.Type()) {
		field := value.FieldByIndex(m.index)
		if m.optional && field.IsZero() {
			continue
		}
		if len(text) > start {
			text = append(text, ',')
		}
		text = appendValue(append(text, m.key...), field)
	}
	return append(text, "}\n"...)
}

// A member is a field that has a JSON tag.
type member struct {
	name, key string // the key is quoted, with its colon
	index     []int
	optional  bool
	list      bool
	nested    reflect.Type // the struct that it points to, if it does
}

var members sync.Map // by type of row

func membersOf(row reflect.Type) []member {
	if known, ok := members.Load(row); ok {
		return known.([]member)
	}
	var list []member
	for _, field := range reflect.VisibleFields(row) {
		if name, flag, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" {
			m := member{name: name, key: `"` + name + `":`, index: field.Index, optional: flag != "", list: field.Type.Kind() == reflect.Slice}
			if field.Type.Kind() == reflect.Pointer && field.Type.Elem().Kind() == reflect.Struct {
				m.nested = field.Type.Elem()
			}
			list = append(list, m)
		}
	}
	members.Store(row, list)
	return list
}

func appendValue(text []byte, value reflect.Value) []byte {
	switch value.Kind() {
	case reflect.Pointer:
		return appendValue(text, value.Elem())
	case reflect.String:
		return appendString(text, value.String())
	case reflect.Bool:
		return strconv.AppendBool(text, value.Bool())
	case reflect.Int, reflect.Int64:
		return strconv.AppendInt(text, value.Int(), 10)
	case reflect.Float64:
		return strconv.AppendFloat(text, value.Float(), 'f', -1, 64)
	}
	switch value := value.Addr().Interface().(type) {
	case *puzzle.Board:
		text, _ = value.AppendText(append(text, '"')) // it cannot fail
		return append(text, '"')
	case *Labels:
		return value.appendJSON(text)
	default:
		encoded, _ := json.Marshal(value) // rows hold nothing that cannot be encoded
		return append(text, encoded...)
	}
}

// appendString quotes a string. The rare one that needs escaping goes through encoding/json.
func appendString(text []byte, value string) []byte {
	for _, c := range []byte(value) {
		if c < ' ' || c > '~' || c == '"' || c == '\\' {
			escaped, _ := json.Marshal(value) // a string always encodes
			return append(text, escaped...)
		}
	}
	return append(append(append(text, '"'), value...), '"')
}

// Labels lists what is written on some tiles. In JSON a number is a number, and a letter a string.
type Labels []int

// MarshalJSON writes the list.
func (l Labels) MarshalJSON() ([]byte, error) { return l.appendJSON(nil), nil }

func (l Labels) appendJSON(text []byte) []byte {
	text = append(text, '[')
	for i, label := range l {
		if i > 0 {
			text = append(text, ',')
		}
		if label > puzzle.MaxNumber {
			text = appendString(text, puzzle.LabelText(label))
		} else {
			text = strconv.AppendInt(text, int64(label), 10)
		}
	}
	return append(text, ']')
}
