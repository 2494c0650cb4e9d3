package api

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"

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

// fitOptions leaves in the schema of an operation's Body only the options that it takes, each with its help.
func fitOptions[Body any](schemas huma.Registry, operation string) {
	schema := schemas.Schema(reflect.TypeFor[Body](), false, "")
	own := map[string]bool{} // these hide an option of the same name
	for field := range reflect.TypeFor[Body]().Fields() {
		own[strings.TrimSuffix(field.Tag.Get("json"), ",omitempty")] = true
	}
	for _, field := range new(request.Options).Fields(operation) {
		switch property := schema.Properties[field.Name]; {
		case own[field.Name]:
			property.Description = request.WithNames(property.Description)
		case field.Taken:
			help := strings.Replace(field.Help, field.ValueName(), strings.ToLower(field.ValueName()), 1)
			property.Description = strings.ToUpper(help[:1]) + help[1:]
		default:
			delete(schema.Properties, field.Name)
		}
	}
	// The schema keeps a list of its properties, which only a new one forgets.
	*schema = huma.Schema{Type: schema.Type, Properties: schema.Properties, Required: schema.Required, AdditionalProperties: false}
	schema.PrecomputeMessages()
}

// A list is a flag's value, with commas between its items. In JSON it may also be a number or an array.
type list string

const maxListBytes = 1 << 10

func (list) Schema(huma.Registry) *huma.Schema {
	item := []*huma.Schema{{Type: huma.TypeString}, {Type: huma.TypeNumber}}
	return &huma.Schema{AnyOf: append(item, &huma.Schema{Type: huma.TypeArray, Items: &huma.Schema{AnyOf: item}})}
}

func (l *list) UnmarshalJSON(text []byte) error {
	if len(text) > maxListBytes {
		return errors.New("a list is too long")
	}
	var items []list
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
	*l = list(strings.TrimSuffix(string(text), ","))
	return nil
}

func (l list) items() []string {
	return strings.FieldsFunc(string(l), func(r rune) bool { return r == ',' })
}
