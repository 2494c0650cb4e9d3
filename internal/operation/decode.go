package operation

import (
	"encoding/json"
	"errors"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/internal/solve"
)

// Answer reads the request of the named operation, and returns its reply.
func (c *Call) Answer(name string, body []byte) ([]byte, error) {
	switch name {
	case "solve":
		return decoded(name, body, c.Solve)
	case "check":
		return decoded(name, body, c.Check)
	case "verify":
		return decoded(name, body, c.Verify)
	case "convert":
		return decoded(name, body, c.Convert)
	case "generate":
		return decoded(name, body, c.Generate)
	case "compare":
		return decoded(name, body, c.Compare)
	}
	return nil, solve.Invalid("there is no operation %q", name)
}

// decoded holds a request to the tags of its fields, from which the HTTP API has its schemas. The library
// that checks those is too large for WebAssembly.
func decoded[Request any](name string, body []byte, answer func(*Request) ([]byte, error)) ([]byte, error) {
	var given map[string]any
	if json.Unmarshal(body, &given) != nil || given == nil {
		return nil, solve.Invalid("a request is an object")
	}
	tags := map[string]reflect.StructTag{}
	for _, field := range reflect.VisibleFields(reflect.TypeFor[Request]()) {
		key, flag, _ := strings.Cut(field.Tag.Get("json"), ",")
		if key == "" || key == "-" {
			continue
		}
		tags[key] = field.Tag
		if flag == "" && given[key] == nil {
			return nil, solve.Invalid("%s: it is required", key)
		}
	}
	for _, option := range OptionsOf[Request](name) {
		if !option.Taken {
			delete(tags, option.Name)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(given)) {
		if fault := faultOf(given[key], tags[key]); fault != "" {
			return nil, solve.Invalid("%.40s: %s", key, fault)
		}
	}
	fields := new(Request)
	err := json.Unmarshal(body, fields)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil, solve.Invalid("%s: expected %s", wrong.Field[strings.LastIndex(wrong.Field, ".")+1:], jsonType(wrong.Type))
	} else if err != nil {
		return nil, solve.Invalid("%v", err)
	}
	return answer(fields)
}

func jsonType(t reflect.Type) string {
	switch kind := t.Kind(); {
	case kind == reflect.String || t == reflect.TypeFor[request.Duration]() || t == reflect.TypeFor[*request.Duration]():
		return "string"
	case kind == reflect.Bool:
		return "boolean"
	case kind == reflect.Slice:
		return "array"
	case kind == reflect.Float64:
		return "number"
	}
	return "integer"
}

// faultOf says what is wrong with the value of a field, if anything but its type is. An unknown field has no tag.
func faultOf(value any, tag reflect.StructTag) string {
	bound := func(name string, none float64) float64 {
		if limit, err := strconv.ParseFloat(tag.Get(name), 64); err == nil {
			return limit
		}
		return none
	}
	if tag == "" {
		return "unexpected property"
	}
	switch value := value.(type) {
	case float64:
		switch {
		case value < bound("minimum", math.Inf(-1)):
			return "expected number >= " + tag.Get("minimum")
		case value <= bound("exclusiveMinimum", math.Inf(-1)):
			return "expected number > " + tag.Get("exclusiveMinimum")
		case value > bound("maximum", math.Inf(1)):
			return "expected number <= " + tag.Get("maximum")
		}
	case string:
		if choices := tag.Get("enum"); choices != "" && !slices.Contains(strings.Split(choices, ","), value) {
			return "expected one of " + choices
		}
	case []any:
		if slices.ContainsFunc(value, func(item any) bool { _, nested := item.([]any); return item == nil || nested }) {
			return "a list holds numbers or strings"
		}
	}
	return ""
}

// OptionsOf returns the options as the named operation sees them, but for those that a field of its Request hides.
func OptionsOf[Request any](name string) (options []request.Field) {
	own := map[string]bool{}
	for field := range reflect.TypeFor[Request]().Fields() {
		own[strings.TrimSuffix(field.Tag.Get("json"), ",omitempty")] = true
	}
	for _, option := range new(request.Options).Fields(name) {
		if !own[option.Name] {
			options = append(options, option)
		}
	}
	return options
}
