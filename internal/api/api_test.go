package api

import (
	"bufio"
	"bytes"
	"net/http"
	"testing"

	"github.com/danielgtaylor/huma/v2"

	"github.com/slide/slide/notation"
)

func TestRepliesMatchTheirSchemas(t *testing.T) {
	t.Parallel()
	f := newFixture(t, nil)
	f.expect(f.send("/api/openapi.json", ""), http.StatusOK, `"/api/compare"`, `"lower_bound"`, `"no_check"`)
	const ring = `"shape":"0 1 3\n1 0 2\n2 1 3\n3 2 0"`
	for _, c := range []struct{ name, body, want string }{
		{"solve", `{"board":"867254301"}`, `"length":31,"optimal":true`},
		{"solve", `{"board":"{\"label\":\"a\",\"board\":\"102345678\",\"goal\":\"012345678\"}"}`, `"moves":"L"`},
		{"solve", `{"board":"867254301","all":true}`, `"count":40`},
		{"solve", `{"board":"867254301","algorithm":"best","node_limit":5}`, `"closest"`},
		{"solve", `{"board":"1 2 3/0 5 6/4 7 8","metric":"multi","effort":"1s"}`, `"moves":"DR2"`},
		{"solve", `{"board":"213456780"}`, `"status":"unsolvable"`},
		{"solve", `{"board":"1 1/2 0"}`, `"status":"invalid"`},
		{"solve", `{"board":"123456708\n123456078"}`, `more than one board`},
		{"solve", `{"board":"1,2,0,3",` + ring + `}`, `"moves":"3"`},
		{"solve", `{` + easyBoard + `,"algorithm":"idastar","trace":true}`, `"event":"goal"`},
		{"check", `{"board":"1 2 =/3 0 4"}`, `"grid":{"width":3,"height":2,"cells":[1,2,null,3,0,4],"goal":[1,2,null,3,4,0]}`},
		{"check", `{"board":"213456780"}`, `"repaired":"1 2 3/4 5 6/7 8 0"`},
		{"check", `{"board":"0 1/2 -1"}`, `"labels":[-1,0,1,2]`},
		{"check", `{"board":"1,2,0,3",` + ring + `}`, `"solvable"`},
		{"solve", `{"board":"B A/A .","goal":"A A/? ?"}`, `"tiles":["A","B","A"`},
		{"solve", `{"board":"867254301","only":"row"}`, `"length":21,"optimal":true`},
		{"solve", `{"board":"867254301","stages":"rows"}`, `"stages":[{"aim":"row 1","goal":"1 2 3/? ? ?/? ? ?","length":21,`},
		{"check", `{"board":"B A/A .","goal":"A A/? ?"}`, `"goal":[1,2,0,3],"labels":[0,"A","A","B"],"goal_labels":["?","A","A","?"]`},
		{"verify", `{` + easyBoard + `,"solution":"LRDR","explain":true}`, `"mistakes":[{"move":1,"last_move":1,"played":"L","better":"D","cost":2}]`},
		{"convert", `{"scramble":"DR","size":"3x3"}`, `"1 2 3/4 0 5/7 8 6"`},
		{"generate", `{"only":"row","distance":5}`, `"goal":"1 2 3/? ? ?/? ? ?","metric":"single","length":5`},
		{"check", `{"board":""}`, `"invalid"`},
		{"verify", `{` + easyBoard + `,"solution":"DR"}`, `"valid":true`},
		{"verify", `{` + easyBoard + `,"solution":"DD","moves":"blank"}`, `"first_bad_move":2`},
		{"verify", `{"board":"x","solution":"D"}`, `"invalid"`},
		{"convert", `{` + easyBoard + `,"to":"digits"}`, `"123406758"`},
		{"convert", `{` + easyBoard + `,"to":"csv"}`, `label,board,goal\n`},
		{"convert", `{` + easyBoard + `,"to":"numbers","solution":"DR"}`, `"5 8"`},
		{"generate", `{"size":"3x2","walls":[2],"count":0}`, `"goal":"1 2 =/3 4 0"`},
		{"generate", `{"size":"6x6","seed":7}`, `"seed":7`},
		{"generate", `{"distance":12,"count":2}`, `"length":12`},
		{"generate", `{"size":"4x4","distance":50,"node_limit":1}`, `"status":"stopped"`},
		{"compare", `{"algorithm":["astar","bfs"],"weight":"1,2","distance":4,"count":2}`, `www.w3.org/2000/svg`},
	} {
		document := f.api.OpenAPI()
		content := document.Paths["/api/"+c.name].Post.Responses["200"].Content
		form := linesType
		if content[form] == nil {
			form = jsonType
		}
		response := f.send("/api/"+c.name, c.body, "Accept", form)
		if got := response.Header.Get("Content-Type"); got != form {
			t.Errorf("%s: the reply is %s, want %s", c.body, got, form)
		}
		for line := range bytes.Lines(f.expect(response, http.StatusOK, c.want)) {
			var value any
			f.decode(line, &value)
			if faults := faultsOf(document, content[form].Schema, value); len(faults) > 0 {
				t.Errorf("%.400s: %v", line, faults)
			}
		}
	}
}

// The search never ends by itself, so its first line is progress however slow the machine is.
func TestProgressIsStreamed(t *testing.T) {
	t.Parallel()
	f := newFixture(t, nil)
	response := f.send("/api/solve", `{`+farBoard+`,"algorithm":"idastar"}`, "Accept", linesType)
	defer func() { _ = response.Body.Close() }()
	line, _ := bufio.NewReader(response.Body).ReadBytes('\n')
	var value any
	f.decode(line, &value)
	document := f.api.OpenAPI()
	schema := document.Paths["/api/solve"].Post.Responses["200"].Content[linesType].Schema
	if faults := faultsOf(document, schema, value); len(faults) > 0 || !bytes.HasPrefix(line, []byte(`{"progress":`)) {
		t.Errorf("%.400s: %v", line, faults)
	}
}

func faultsOf(document *huma.OpenAPI, schema *huma.Schema, value any) []error {
	var result huma.ValidateResult
	schema.PrecomputeMessages()
	huma.Validate(document.Components.Schemas, schema, huma.NewPathBuffer(nil, 0), huma.ModeReadFromServer, value, &result)
	return result.Errors
}

func TestGeneratedBoardsAreSolvedInAsManyMoves(t *testing.T) {
	t.Parallel()
	f := newFixture(t, nil)
	var made struct{ Boards []struct{ Board string } }
	f.decode(f.expect(f.send("/api/generate", `{"goal":"snail","distance":17,"count":5}`), http.StatusOK), &made)
	if len(made.Boards) != 5 {
		t.Fatalf("%d boards, want 5", len(made.Boards))
	}
	for _, one := range made.Boards {
		var reply solved
		f.decode(f.expect(f.send("/api/solve", `{"goal":"snail","board":"`+one.Board+`"}`), http.StatusOK), &reply)
		board, _ := notation.Parse(one.Board)
		path, err := notation.ParseSolution(reply.Moves, board, notation.BlankLetters)
		if err != nil || len(path[0].Moves) != 17 || path[0].End.String() != "1 2 3/8 0 4/7 6 5" {
			t.Errorf("%s: %q is not a solution of 17 moves: %v", one.Board, reply.Moves, err)
		}
	}
}

func TestBadRequestsGetProblems(t *testing.T) {
	t.Parallel()
	f := newFixture(t, nil)
	f.expect(f.send("/api/solve", `{"board"`), http.StatusBadRequest, `"detail":"unexpected end`)
	f.expect(f.send("/api/solve", `{`+easyBoard+`}`, "Content-Type", "text/plain"), http.StatusUnsupportedMediaType)
	for _, c := range []struct{ name, body, want string }{
		{"solve", `{}`, `board`},
		{"solve", `{` + easyBoard + `,"effort":"soon"}`, `is not a time`},
		{"solve", `{` + easyBoard + `,"time_limit":"-1s"}`, `negative`},
		{"solve", `{` + easyBoard + `,"algorithm":"magic"}`, `magic`},
		{"solve", `{` + easyBoard + `,"algorithm":"astar","weight":0}`, `"detail":"weight:`},
		{"solve", `{` + easyBoard + `,"algorithm":"astar","trace":true}`, linesType},
		{"check", `{` + easyBoard + `,"size":"3x3","shape":"0 1\n1 0"}`, `choose one`},
		{"convert", `{` + easyBoard + `,"to":"morse"}`, `morse`},
		{"convert", `{` + easyBoard + `,"to":"tile","solution":"DDD"}`, `cannot be made`},
		{"generate", `{"distance":32}`, `32`},
		{"generate", `{"walls":[1]}`, `need a size`},
		{"generate", `{"size":"3x3","walls":[99]}`, `99`},
		{"compare", `{"weight":"heavy"}`, `not a weight`},
		{"compare", `{"distance":40}`, `no board is 40`},
	} {
		f.expect(f.send("/api/"+c.name, c.body), http.StatusUnprocessableEntity, c.want)
	}
}
