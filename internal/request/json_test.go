package request

import (
	"encoding/json"
	"testing"
)

func TestJSONEscapesAnyReason(t *testing.T) {
	for reason, want := range map[string]string{
		"plain": "plain", `"C:\boards"`: `"C:\boards"`, "a\n\x00é": "a\n\x00é", "bad \xff byte": "bad \ufffd byte",
	} {
		text := AppendJSON(nil, &Row{Status: Invalid, Reason: reason})
		var got map[string]string
		if err := json.Unmarshal(text, &got); err != nil || got["reason"] != want || got["status"] != "invalid" || len(got) != 2 {
			t.Errorf("%q was written as %s (%v)", reason, text, err)
		}
	}
}
