package main

import (
	"bytes"
	"encoding/json"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/slide/slide/internal/cli"
	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/notation"
)

// TestCourseFiles checks the published answers. Boards above 16 cells, and those that need large
// tables, are only checked for whether they can be solved.
func TestCourseFiles(t *testing.T) {
	const longest = 50
	t.Setenv("SLIDE_CACHE", t.TempDir())
	for folder, goal := range map[string]string{"princeton": "last", "school42": "snail"} {
		for _, answer := range truth.Rows(t, filepath.Join(folder, "answers.tsv")) {
			path, want := truth.Corpus(t, filepath.Join(folder, answer[0])), answer[1]
			run := func(command string) (row struct {
				Board, Status, Reason string
				Length                int
			}, code int,
			) {
				var out bytes.Buffer
				code = cli.Run(t.Context(), []string{command, "--json", "--goal", goal, path}, nil, &out, new(bytes.Buffer))
				if err := json.Unmarshal(out.Bytes(), &row); err != nil {
					t.Fatalf("%s: %v", path, err)
				}
				return row, code
			}
			row, code := run("check")
			length, err := strconv.Atoi(want)
			switch {
			case want == "invalid":
				if code != 2 || !strings.Contains(row.Reason, path+": line ") {
					t.Errorf("%s: exit code %d, reason %q", path, code, row.Reason)
				}
			case (row.Status == "unsolvable") != (want == "unsolvable") || row.Status == "invalid":
				t.Errorf("%s: %s (%s), want %s", path, row.Status, row.Reason, want)
			case err == nil && length <= longest && !testing.Short() && truth.Must(notation.Parse(row.Board)).Shape().Cells() <= 16:
				if row, _ = run("solve"); row.Status != "solved" || row.Length != length {
					t.Errorf("%s: %s in %d moves, want %d", path, row.Status, row.Length, length)
				}
			}
		}
	}
}
