package cli

import (
	"strings"
	"testing"
	"time"

	"github.com/slide/slide"
)

func TestProgressLeavesABlankLine(t *testing.T) {
	var written strings.Builder
	c := &console{stderr: &written, visible: true}
	for _, table := range []string{"a table with a long name", "another"} {
		c.drawn = time.Time{}
		c.draw(slide.Progress{Table: table, Done: 0.5})
	}
	c.clear()
	line := []rune(strings.Repeat(" ", 200))
	for text := range strings.SplitSeq(written.String(), "\r") {
		if strings.TrimSpace(text) != "" || strings.HasSuffix(written.String(), "\r"+text+"\r") { // as on Windows, only our own spaces count
			copy(line, []rune(text))
		}
	}
	if !strings.Contains(written.String(), "another") || strings.TrimSpace(string(line)) != "" {
		t.Errorf("%q leaves %q", written.String(), string(line))
	}
}
