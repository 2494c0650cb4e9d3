package report

import (
	"encoding/json"
	"testing"

	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/internal/truth"
)

func TestJSONEscapesAnyReason(t *testing.T) {
	for reason, want := range map[string]string{
		"plain": "plain", `"C:\boards"`: `"C:\boards"`, "a\n\x00é": "a\n\x00é", "bad \xff byte": "bad \ufffd byte",
	} {
		text := AppendRow(nil, &request.Row{Status: request.Invalid, Reason: reason})
		var got map[string]string
		if err := json.Unmarshal(text, &got); err != nil || got["reason"] != want || got["status"] != "invalid" || len(got) != 2 {
			t.Errorf("%q was written as %s (%v)", reason, text, err)
		}
	}
}

func TestRowsAreWrittenAsEncodingJSONWould(t *testing.T) {
	for _, row := range []any{
		&SolveRow{}, &GradeRow{Legal: new(false), Line: 3},
		&SolveRow{CheckRow: CheckRow{Label: "é", Swap: []int{1, -2}}, Length: new(0), Moves: new(""), Tiles: []int{}, Solutions: []string{"U", "D"}, Seconds: new(0.5)},
	} {
		if got, want := string(AppendJSON(nil, row)), string(truth.Must(json.Marshal(row)))+"\n"; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
