package report

import (
	"bytes"
	"encoding/csv"
	"slices"
	"testing"

	"github.com/slide/slide/internal/truth"
)

func TestCSVHoldsNoFormula(t *testing.T) {
	for label, want := range map[string]string{
		"=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@a": "'@a", "\t=1": "'\t=1", "  =1": "'  =1",
		"": "", "12": "12", `a,"=1`: `a,"=1`,
	} {
		records := truth.Must(csv.NewReader(bytes.NewReader(AppendTable(nil, []CompareRow{{Label: label}}))).ReadAll())
		if got := records[1][slices.Index(records[0], "label")]; got != want {
			t.Errorf("the label %q became %q, want %q", label, got, want)
		}
	}
}
