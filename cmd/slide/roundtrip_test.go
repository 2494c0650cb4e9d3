package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/slide/slide/internal/cli"
)

// Whatever generate writes, verify finds right and shortest, and solve finds the same goal for.
func TestKeysPassTheirOwnGrading(t *testing.T) {
	t.Setenv("SLIDE_CACHE", t.TempDir())
	ring := filepath.Join(t.TempDir(), "ring")
	if err := os.WriteFile(ring, []byte("((0 1 4) (1 0 2) (2 1 3) (3 2 4) (4 3 0))"), 0o644); err != nil {
		t.Fatal(err)
	}
	run := func(input string, args ...string) string {
		var out, errs bytes.Buffer
		if code := cli.Run(t.Context(), args, strings.NewReader(input), &out, &errs); code != 0 {
			t.Fatalf("slide %q on %q: exit code %d\n%s%s", args, input, code, &out, &errs)
		}
		return out.String()
	}
	type row struct {
		Board, Goal string
		Length      int
	}
	rows := func(text string) (all []row) {
		for line := range strings.Lines(text) {
			all = append(all, row{})
			if err := json.Unmarshal([]byte(line), &all[len(all)-1]); err != nil {
				t.Fatal(err)
			}
		}
		return all
	}
	for seed, goal := range []string{
		"1 2 3/4 5 6/7 8 0", "1 2 3/8 0 4/7 6 5", "0 1 2 3/4 5 6 7", "-1 0 1/2 3 4", "1x4:0 1 2 3", "4x1:1 2 3 0",
		"1 2 3/4 = 6/7 8 0", "0 1 2/3 = 5/6 7 8", "1 2 3/4 = 5/6 7 0", "2 0 1 4 3",
	} {
		var shape []string
		metrics, notations := []string{"single", "multi"}, []string{"numbers", "pairs", "states", "blank", "tile"}
		if !strings.ContainsAny(goal, "/:") {
			shape, notations = []string{"--shape", ring}, notations[:3]
		}
		if shape != nil || strings.Contains(goal, "=") {
			metrics = metrics[:1]
		}
		for _, metric := range metrics {
			for _, kind := range [][]string{nil, {"--walk", "1"}, {"--distance", "1"}, {"--walk", "5"}} {
				common := append([]string{"--metric", metric}, shape...)
				generate := slices.Concat([]string{"generate", "--goal", goal, "--seed", fmt.Sprint(seed)}, kind, common)
				solved := rows(run(run("", generate...), append([]string{"solve", "--json"}, common...)...))
				for _, notation := range notations {
					key := run("", append(generate, "--json", "--moves", notation)...)
					graded := rows(run(key, append([]string{"verify", "--batch", "-", "--optimal", "--json"}, common...)...))
					if !slices.Equal(rows(key), graded) || !slices.Equal(graded, solved) {
						t.Fatalf("%q: the key %s was graded as %v and solved as %v", generate, key, graded, solved)
					}
				}
			}
		}
	}
}
