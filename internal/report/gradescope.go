package report

import (
	"encoding/json"
	"fmt"

	"github.com/slide/slide/internal/request"
)

// Gradescope is the results.json that its autograders write: https://gradescope-autograders.readthedocs.io/en/latest/specs/.
type Gradescope struct {
	Score  int              `json:"score"`
	Output string           `json:"output"`
	Tests  []gradescopeTest `json:"tests,omitempty"`
}

type gradescopeTest struct {
	Name     string `json:"name"`
	Score    int    `json:"score"`
	MaxScore int    `json:"max_score"`
	Status   string `json:"status"`
	Output   string `json:"output"`
}

// Add adds a test that is worth a point, or nothing if the grade is an extra one.
func (r *Gradescope) Add(g *request.Grade, name, output string) {
	test := gradescopeTest{Name: name, MaxScore: 1, Status: "failed", Output: output}
	if !g.Board.IsZero() {
		test.Output = fmt.Sprintf("Board: %v\n%s", g.Board, output)
	}
	if g.Extra {
		test.MaxScore = 0
	} else if g.Status == request.Solved {
		test.Score, test.Status = 1, "passed"
	}
	r.Score, r.Tests = r.Score+test.Score, append(r.Tests, test)
}

// JSON returns the file's contents. It declares all text plain, so that none is taken for HTML.
func (r Gradescope) JSON() []byte {
	text, _ := json.MarshalIndent(struct { // it holds nothing that cannot be encoded
		Gradescope
		OutputFormat     string `json:"output_format"`
		TestOutputFormat string `json:"test_output_format"`
		TestNameFormat   string `json:"test_name_format"`
	}{r, "text", "text", "text"}, "", "  ")
	return append(text, '\n')
}
