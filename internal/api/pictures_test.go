package api

import (
	"net/http"
	"strings"
	"testing"
)

func TestPictures(t *testing.T) {
	t.Parallel()
	f := newFixture(t, nil)
	for _, c := range []struct {
		name, body, part string
		count            int
	}{
		{"solve", `{` + easyBoard + `,"tree":"svg"}`, `class="node"`, 8},
		{"solve", `{` + easyBoard + `,"tree":"dot"}`, ` -> `, 7},
		{"solve", `{"board":"213456780","tree":"svg"}`, `<svg`, 0},
		{"convert", `{` + easyBoard + `,"to":"svg"}`, `class="board"`, 1},
		{"convert", `{` + easyBoard + `,"to":"svg","solution":"DR"}`, `class="board"`, 3},
		{"convert", `{"scramble":"DR","size":"3x3","to":"html"}`, `<article`, 1},
		{"convert", `{"board":"Ann: 123456708\nBo: 123456078","to":"html"}`, `<article`, 2},
	} {
		body := f.expect(f.send("/api/"+c.name, c.body), http.StatusOK)
		var reply struct{ Tree, Text string }
		var value any
		f.decode(body, &reply)
		f.decode(body, &value)
		if got := strings.Count(reply.Tree+reply.Text, c.part); got != c.count {
			t.Errorf("%s: %q comes %d times, want %d", c.body, c.part, got, c.count)
		}
		document := f.api.OpenAPI()
		if faults := faultsOf(document, document.Paths["/api/"+c.name].Post.Responses["200"].Content[jsonType].Schema, value); len(faults) > 0 {
			t.Errorf("%s: %v", c.body, faults)
		}
	}
	f.expect(f.send("/api/solve", `{`+easyBoard+`,"tree":"dot","trace":true}`, "Accept", linesType), http.StatusOK, `"event":"goal"`, `"tree":"digraph`)
}

func TestPicturesAreRefused(t *testing.T) {
	t.Parallel()
	f := newFixture(t, nil)
	for _, c := range []struct{ name, body, want string }{
		{"solve", `{` + farBoard + `,"algorithm":"idastar","tree":"svg"}`, `the limit is 1,000 nodes`},
		{"solve", `{` + easyBoard + `,"tree":"png"}`, `svg, dot`},
		{"convert", `{` + easyBoard + `,"to":"svg","moves":"blank","solution":"` + strings.Repeat("DU", 500) + `"}`, `the limit is 1,000 boards`},
		{"convert", `{"board":"` + strings.Repeat(`123456708\n`, 2001) + `","to":"html"}`, `the limit is 2,000 boards`},
		{"convert", `{"board":"123456708\n123456778","to":"html"}`, `line 2`},
		{"convert", `{"board":"123456708\n123456078","to":"svg"}`, `more than one board`},
		{"convert", `{"to":"html"}`, `no board`},
	} {
		f.expect(f.send("/api/"+c.name, c.body), http.StatusUnprocessableEntity, c.want)
	}
}
