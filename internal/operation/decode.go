package operation

import (
	"bytes"
	"encoding/json"
	"reflect"
	"strings"

	"github.com/slide/slide/internal/request"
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
	return nil, unfit("there is no operation %q", name)
}

func decoded[Request any](name string, body []byte, answer func(*Request) ([]byte, error)) ([]byte, error) {
	var given map[string]json.RawMessage
	if json.Unmarshal(body, &given) != nil {
		return nil, unfit("a request is an object")
	}
	for _, option := range OptionsOf[Request](name) {
		if given[option.Name] != nil && !option.Taken {
			return nil, unfit("%s: unexpected property", option.Name)
		}
	}
	decoder, fields := json.NewDecoder(bytes.NewReader(body)), new(Request)
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(fields); err != nil {
		return nil, unfit("%s", strings.TrimPrefix(err.Error(), "json: "))
	}
	return answer(fields)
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
