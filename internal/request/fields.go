package request

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/search"
)

// A Field is a tagged field of [Options], as one command sees it. The tag "in" lists the commands that
// take it, and "doc" is its help, unless a tag named after the command has another.
type Field struct {
	Name  string // as in JSON
	Taken bool
	// Help has the name of the value in capitals, if there is a value.
	Help  string
	Value any // points to the field
}

// Fields returns the tagged fields, in order.
func (o *Options) Fields(command string) (fields []Field) {
	for field, value := range reflect.ValueOf(o).Elem().Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if name != "-" {
			fields = append(fields, Field{
				Name: name, Taken: slices.Contains(strings.Fields(field.Tag.Get("in")), command),
				Help: WithNames(cmp.Or(field.Tag.Get(command), field.Tag.Get("doc"))), Value: value.Addr().Interface(),
			})
		}
	}
	return fields
}

// WithNames fills in {algorithms} and {heuristics} from their tables.
func WithNames(help string) string {
	if !strings.Contains(help, "{") {
		return help
	}
	return strings.NewReplacer("{algorithms}", spellOut(search.Algorithms()), "{heuristics}", spellOut(heuristic.Names())).Replace(help)
}

func spellOut[Name ~string](names []Name) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(names), "[]"), " ", ", ")
}

// ValueName returns the first word of the Help that is in capitals, or "".
func (f Field) ValueName() string {
	for word := range strings.FieldsFuncSeq(f.Help, func(r rune) bool { return r < 'A' || r > 'Z' }) {
		return word
	}
	return ""
}

// A Duration is written as in 500ms or 2m. The empty string is 0.
type Duration time.Duration

// MarshalText writes the duration.
func (d Duration) MarshalText() ([]byte, error) { return []byte(time.Duration(d).String()), nil }

// UnmarshalText reads the duration.
func (d *Duration) UnmarshalText(text []byte) error {
	parsed, err := time.ParseDuration(cmp.Or(string(text), "0"))
	if err != nil {
		return fmt.Errorf("%.24q is not a time: write it with a unit, as in 10s or 500ms", text)
	}
	*d = Duration(parsed)
	return nil
}
