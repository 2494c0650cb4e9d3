package api

import (
	"context"
	"net/http"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/slide/slide/internal/operation"
	"github.com/slide/slide/internal/report"
)

const (
	jsonType  = "application/json"
	linesType = "application/x-ndjson"
)

// Go's decoder takes "WALK" for "walk", so the check of a request must refuse it, or it would pass the bounds.
func init() { huma.ValidateStrictCasing = true }

func (s *server) addAPI(mux *http.ServeMux) {
	config := huma.DefaultConfig("slide", s.Version)
	config.Info.Description = "Solve sliding-tile puzzles. Fields are named after the command line's flags, and replies are its JSON objects."
	// The library's page of documentation loads from another site, and its hook adds a field to every reply.
	config.OpenAPIPath, config.DocsPath, config.SchemasPath, config.CreateHooks = "/api/openapi", "", "", nil
	config.Transformers = []huma.Transformer{explain}
	describeTypes(config.Components.Schemas)
	s.api = humago.New(mux, config)

	progress, event := reflect.TypeFor[operation.ProgressLine](), reflect.TypeFor[report.TraceEvent]()
	post[operation.SolveReply](s, "solve", "Find a shortest solution, or on large boards a short one", (*operation.Call).Solve, progress, event)
	post[operation.CheckReply](s, "check", "Say whether a board can reach the goal, and lay both out", (*operation.Call).Check)
	post[report.GradeRow](s, "verify", "Replay a solution, and say whether it is a shortest one", (*operation.Call).Verify)
	post[operation.ConvertReply](s, "convert", "Write a board, or a solution, in another notation", (*operation.Call).Convert)
	post[operation.GenerateReply](s, "generate", "Make random boards, or boards of an exact difficulty", (*operation.Call).Generate)
	post[operation.CompareReply](s, "compare", "Race algorithms and heuristics over the same boards", (*operation.Call).Compare, progress)

	stray := func(w http.ResponseWriter, r *http.Request) {
		if s.api.OpenAPI().Paths[r.URL.Path] == nil {
			refuse(w, http.StatusNotFound, "there is no such operation: see /api/openapi.json")
			return
		}
		w.Header().Set("Allow", http.MethodPost)
		refuse(w, http.StatusMethodNotAllowed, "an operation takes POST, with a JSON object")
	}
	for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete, http.MethodOptions} {
		mux.HandleFunc(method+" /api/", stray)
	}
}

// post adds an operation. Answer returns a Reply as JSON; if lines are listed, a stream of those may come first.
func post[Reply, Body any](s *server, name, summary string, answer func(*operation.Call, *Body) ([]byte, error), lines ...reflect.Type) {
	schemas := s.api.OpenAPI().Components.Schemas
	reply := schemas.Schema(reflect.TypeFor[Reply](), true, "")
	content := map[string]*huma.MediaType{jsonType: {Schema: reply}}
	if len(lines) > 0 {
		line := &huma.Schema{Description: "One line of the stream. The last is the reply.", AnyOf: []*huma.Schema{reply}}
		for _, t := range append(lines, reflect.TypeFor[failureLine]()) {
			line.AnyOf = append(line.AnyOf, schemas.Schema(t, true, ""))
		}
		content[linesType] = &huma.MediaType{Schema: line}
	}
	fitOptions[Body](schemas, name)
	route := huma.Operation{
		OperationID: name, Method: http.MethodPost, Path: "/api/" + name, Summary: summary,
		MaxBodyBytes: s.Caps.Body, BodyReadTimeout: s.Caps.Patience,
		Responses: map[string]*huma.Response{"200": {Description: "The answer, which may be a no.", Content: content}},
		Errors: []int{
			http.StatusBadRequest, http.StatusForbidden, http.StatusRequestTimeout, http.StatusRequestEntityTooLarge,
			http.StatusUnsupportedMediaType, http.StatusTooManyRequests,
		},
	}
	huma.Register(s.api, route, func(_ context.Context, input *struct{ Body Body }) (*huma.StreamResponse, error) {
		return &huma.StreamResponse{Body: func(exchange huma.Context) {
			streams := len(lines) > 0 && strings.Contains(exchange.Header("Accept"), linesType)
			s.respond(exchange, streams, func(c *operation.Call) ([]byte, error) { return answer(c, &input.Body) })
		}}, nil
	})
}

// explain puts the first fault of a request in its problem's detail, and does not send the request back.
func explain(_ huma.Context, _ string, reply any) (any, error) {
	if problem, ok := reply.(*huma.ErrorModel); ok && len(problem.Errors) > 0 {
		problem.Errors = problem.Errors[:min(len(problem.Errors), 10)]
		for _, fault := range problem.Errors {
			fault.Value = nil
		}
		first := problem.Errors[0]
		problem.Detail = first.Message
		if field := strings.TrimPrefix(strings.TrimPrefix(first.Location, "body"), "."); field != "" {
			problem.Detail = field + ": " + first.Message
		}
	}
	return reply, nil
}

// Description returns the API's OpenAPI document.
func Description() *huma.OpenAPI {
	s := &server{Config: Config{Caps: DefaultCaps()}}
	s.addAPI(http.NewServeMux())
	return s.api.OpenAPI()
}
