//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// longBoard is number 40 of Korf and Felner's 5x5 boards, which takes 82 moves. Held to small tables
// and one core, proving that takes some seconds.
const longBoard = "2 17 4 13 7/12 10 3 0 16/21 24 8 5 18/20 15 19 14 9/22 11 6 1 23"

func startLong(t *testing.T, cache, memory string, boards ...string) *process {
	t.Helper()
	return start(t, cache, append([]string{"solve", "--json", "--optimal", "--goal", "first", "--jobs", "1", "--memory-limit", memory}, boards...)...)
}

func checkpointsIn(cache string) []string {
	return must(filepath.Glob(filepath.Join(cache, "checkpoints", "*.checkpoint")))
}

// killAtCheckpoint runs until the first checkpoint is on disk, sends the signal, and returns the file.
func killAtCheckpoint(t *testing.T, cache string, signal os.Signal, code int) string {
	t.Helper()
	p := startLong(t, cache, smallTables, longBoard)
	for deadline := time.Now().Add(time.Minute); len(checkpointsIn(cache)) == 0; time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("no checkpoint was saved")
		}
	}
	p.signal(signal)
	if out := p.finish(code); strings.Contains(out, `"optimal":true`) {
		t.Fatalf("it finished too soon for this test: %s", out)
	}
	return checkpointsIn(cache)[0]
}

const smallTables, largeTables = "6MB", "300MB"

func TestCheckpointFaults(t *testing.T) {
	if testing.Short() {
		t.Skip()
	}
	write := func(path string, data []byte) { must(0, os.WriteFile(path, data, 0o644)) }
	killed := killAtCheckpoint(t, t.TempDir(), syscall.SIGKILL, -1)
	interrupted := killAtCheckpoint(t, t.TempDir(), os.Interrupt, 130)
	good := must(os.ReadFile(killed))
	cache := t.TempDir()
	path := filepath.Join(cache, "checkpoints", filepath.Base(killed))
	must(0, os.Mkdir(filepath.Dir(path), 0o755))
	for _, c := range []struct {
		name, message string
		file          []byte
	}{
		{"killed, and resumed with other tables", "going on from a checkpoint", good},
		{"interrupted", "going on from a checkpoint", must(os.ReadFile(interrupted))},
		{"cut short", "damaged", good[:len(good)/2]},
		{"given a higher bound", "damaged", []byte(strings.Replace(string(good), `"bound":`, `"bound":1`, 1))},
	} {
		write(path, c.file)
		write(path+".partial", good[:10]) // as if killed while saving
		p := startLong(t, cache, largeTables, longBoard)
		if r := p.row(); r.Length != 82 || !r.Optimal {
			t.Errorf("%s: got %+v, want 82 moves, proven", c.name, r)
		}
		p.finish(0)
		if left := must(os.ReadDir(filepath.Dir(path))); !strings.Contains(p.stderr.String(), c.message) || len(left) > 0 {
			t.Errorf("%s: it said %q, and left %v", c.name, &p.stderr, left)
		}
	}
}
