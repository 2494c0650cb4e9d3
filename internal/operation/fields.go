package operation

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/slide/slide/internal/request"
)

// The fields that requests share. They are exported so that the schemas see through them.
type (
	// OptionFields hold every option. An operation accepts those that its command takes.
	OptionFields struct {
		request.Options
		Size  string `json:"size,omitempty" doc:"The size as WxH, width first"`
		Table string `json:"shape,omitempty" doc:"The text of an adjacency table: a row holds a cell and then its neighbours"`
	}
	// BoardFields add one board.
	BoardFields struct {
		Board string `json:"board" doc:"One board, in any form that the command line reads" example:"8 6 7/2 5 4/3 0 1"`
		OptionFields
	}
)

// A List is a flag's value, with commas between its items. In JSON it may also be a number or an array.
type List string

const maxListBytes = 1 << 10

// UnmarshalJSON reads any of those forms.
func (l *List) UnmarshalJSON(text []byte) error {
	if len(text) > maxListBytes {
		return errors.New("a list is too long")
	}
	var items []List
	switch text[0] {
	case '"', 'n':
		return json.Unmarshal(text, (*string)(l))
	case '[':
		if err := json.Unmarshal(text, &items); err != nil {
			return err
		}
		text = nil
		for _, item := range items {
			text = append(append(text, item...), ',')
		}
	}
	*l = List(strings.TrimSuffix(string(text), ","))
	return nil
}

func (l List) items() []string {
	return strings.FieldsFunc(string(l), func(r rune) bool { return r == ',' })
}
