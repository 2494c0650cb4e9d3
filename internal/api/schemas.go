package api

import (
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/slide/slide/internal/operation"
	"github.com/slide/slide/internal/report"
	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/puzzle"
)

// describeTypes gives a schema to each type whose JSON is not that of its fields.
func describeTypes(schemas huma.Registry) {
	for own, like := range map[reflect.Type]reflect.Type{
		reflect.TypeFor[puzzle.Board]():            reflect.TypeFor[string](),
		reflect.TypeFor[report.Labels]():           reflect.TypeFor[labels](),
		reflect.TypeFor[operation.List]():          reflect.TypeFor[list](),
		reflect.TypeFor[operation.Places]():        reflect.TypeFor[places](),
		reflect.TypeFor[operation.GeneratedJSON](): reflect.TypeFor[report.GeneratedBoard](),
		reflect.TypeFor[operation.SolutionJSON]():  reflect.TypeFor[report.SolveRow](),
	} {
		schemas.RegisterTypeAlias(own, like)
	}
}

type (
	labels []any
	list   string
	places []*int
)

func (labels) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{Type: huma.TypeArray, Items: &huma.Schema{AnyOf: []*huma.Schema{{Type: huma.TypeInteger}, {Type: huma.TypeString}}}}
}

func (list) Schema(huma.Registry) *huma.Schema {
	item := []*huma.Schema{{Type: huma.TypeString}, {Type: huma.TypeNumber}}
	return &huma.Schema{AnyOf: append(item, &huma.Schema{Type: huma.TypeArray, Items: &huma.Schema{AnyOf: item}})}
}

func (places) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{
		Type: huma.TypeArray, Items: &huma.Schema{Type: huma.TypeInteger, Nullable: true},
		Description: "The tile numbers in reading order, with 0 for the blank and null for a wall",
	}
}

// fitOptions leaves in the schema of an operation's Body only the options that it takes, each with its help.
func fitOptions[Body any](schemas huma.Registry, name string) {
	schema := schemas.Schema(reflect.TypeFor[Body](), false, "")
	for _, property := range schema.Properties {
		property.Description = request.WithNames(property.Description)
	}
	for _, option := range operation.OptionsOf[Body](name) {
		if help := strings.Replace(option.Help, option.ValueName(), strings.ToLower(option.ValueName()), 1); option.Taken {
			schema.Properties[option.Name].Description = strings.ToUpper(help[:1]) + help[1:]
		} else {
			delete(schema.Properties, option.Name)
		}
	}
	// The schema keeps a list of its properties, which only a new one forgets.
	*schema = huma.Schema{Type: schema.Type, Properties: schema.Properties, Required: schema.Required, AdditionalProperties: false}
	schema.PrecomputeMessages()
}
