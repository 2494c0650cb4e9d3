package site

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"
)

const moduleTypes = `
export interface Options {
  /** Cancels the work. The call then throws the signal's reason. */
  signal?: AbortSignal;
  /** Hears progress and, with trace, each step of the search. */
  onLine?: (line: ProgressLine | TraceEvent) => void;
}
export const shuffle: typeof generate;
export function call(name: string, request: object, options?: Options): Promise<any>;
declare const slide: {
  solve: typeof solve; check: typeof check; verify: typeof verify; convert: typeof convert;
  generate: typeof generate; shuffle: typeof shuffle; compare: typeof compare;
};
export default slide;
`

// declarations returns the types of slide.js, from those of the HTTP API.
func declarations(api *huma.OpenAPI) (text []byte) {
	schemas := api.Components.Schemas.Map()
	for _, name := range slices.Sorted(maps.Keys(schemas)) {
		schema := schemas[name]
		text = fmt.Appendf(text, "export interface %s {\n", name)
		for _, key := range slices.Sorted(maps.Keys(schema.Properties)) {
			property, optional := schema.Properties[key], "?"
			if slices.Contains(schema.Required, key) {
				optional = ""
			}
			if property.Description != "" {
				text = fmt.Appendf(text, "  /** %s */\n", property.Description)
			}
			text = fmt.Appendf(text, "  %s%s: %s;\n", key, optional, typeOf(property))
		}
		text = append(text, "}\n"...)
	}
	for _, route := range slices.Sorted(maps.Keys(api.Paths)) {
		const json = "application/json"
		post := api.Paths[route].Post
		text = fmt.Appendf(text, "/** %s. */\nexport function %s(request: %s, options?: Options): Promise<%s>;\n",
			post.Summary, post.OperationID, typeOf(post.RequestBody.Content[json].Schema), typeOf(post.Responses["200"].Content[json].Schema))
	}
	return append(text, moduleTypes...)
}

func typeOf(schema *huma.Schema) string {
	var choices []string
	for _, choice := range schema.AnyOf {
		choices = append(choices, typeOf(choice))
	}
	for _, value := range schema.Enum {
		choices = append(choices, fmt.Sprintf("%q", value))
	}
	switch {
	case choices != nil:
		return strings.Join(choices, " | ")
	case schema.Ref != "":
		return path.Base(schema.Ref)
	case schema.Type == huma.TypeArray:
		return "Array<" + typeOf(schema.Items) + ">"
	case schema.Type == huma.TypeInteger && schema.Nullable:
		return "number | null"
	case schema.Type == huma.TypeInteger:
		return "number"
	}
	return cmp.Or(schema.Type, "unknown")
}
