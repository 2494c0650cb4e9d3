//go:build unix

package program_test

import (
	"context"
	"errors"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/slide/slide/internal/program"
	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/puzzle"
)

var twoBoards = []puzzle.Board{truth.Board("1 2/3 0"), truth.Board("3 1/0 2")}

func shell(script string) program.Program { return program.Program{Argv: []string{"sh", "-c", script}} }

// The boards fill a pipe several times over, so asking in turns or all at once would deadlock.
func TestAnswersHoweverItBuffers(t *testing.T) {
	boards := slices.Repeat(twoBoards, 20_000)
	for script, want := range map[string][]float64{
		`cut -d' ' -f1`: {1, 3},
		`all=$(cat); echo "$all" | cut -d' ' -f2`:                   {2, 1},
		`while read -r a b c d; do printf ' %s.500\r\n' "$d"; done`: {0.5, 2.5},
		`cut -d' ' -f3; echo`:                                       {3, 0},
		`printf %s "$(cut -d' ' -f1)"`:                              {1, 3},
	} {
		got, err := shell(script).Ask(t.Context(), boards)
		if err != nil || !slices.Equal(got, slices.Repeat(want, len(boards)/2)) {
			t.Errorf("%s: %d numbers, error %v; want %v over and over", script, len(got), err, want)
		}
	}
}

func TestFaults(t *testing.T) {
	for script, want := range map[string]string{
		`echo 1; exit 7`:              "failed (exit status 7) after answering 1 of 2 boards",
		`kill -9 $$`:                  "failed (signal: killed) after answering 0 of 2 boards",
		`echo 1; echo 2; exit 1`:      "after answering 2 of 2 boards",
		`echo 1`:                      "ended after answering 1 of 2 boards",
		`while echo 1; do :; done`:    "more lines than the 2 boards",
		`echo 1; echo oops; sleep 60`: `printed "oops" for board 2 (3 1 0 2)`,
		`cat`:                         `printed "1 2 3 0" for board 1`,
		`echo NaN`:                    "not a finite number",
		`echo -inf`:                   "not a finite number",
		`cat /dev/zero`:               "a line too long",
	} {
		if _, err := shell(script).Ask(t.Context(), twoBoards); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: error %v, want %q", script, err, want)
		}
	}
	for _, argv := range [][]string{nil, {t.TempDir() + "/missing"}} {
		if _, err := (program.Program{Argv: argv}).Ask(t.Context(), twoBoards); err == nil {
			t.Errorf("%q ran", argv)
		}
	}
}

func TestHangs(t *testing.T) {
	for _, script := range []string{`sleep 60`, `echo 1; echo 2; sleep 60`, `exec >&-; sleep 60`, `while echo; do :; done`} {
		p := shell(script)
		p.Timeout = 50 * time.Millisecond
		if _, err := p.Ask(t.Context(), twoBoards); !errors.Is(err, program.ErrHung) {
			t.Errorf("%s: error %v, want a hang", script, err)
		}
	}
}

// Each program starts a sleeper that shares its standard error, which therefore ends only once both have.
func TestLeavesNothingBehind(t *testing.T) {
	for ending, want := range map[string]error{`echo 1; echo 2`: nil, `wait`: context.Canceled} {
		reader, writer, err := os.Pipe()
		if err != nil {
			t.Fatal(err)
		}
		defer reader.Close()
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		p := shell(`sleep 60 & echo started >&2; ` + ending)
		p.Stderr = writer
		done := make(chan error)
		go func() {
			_, err := p.Ask(ctx, twoBoards)
			done <- errors.Join(err, writer.Close())
		}()

		_ = reader.SetReadDeadline(time.Now().Add(30 * time.Second))
		if text, _ := io.ReadAll(io.LimitReader(reader, 7)); string(text) != "started" {
			t.Errorf("%s: standard error has %q", ending, text)
		}
		if want != nil {
			cancel()
		}
		if err := <-done; !errors.Is(err, want) {
			t.Errorf("%s: error %v, want %v", ending, err, want)
		}
		if _, err := io.ReadAll(reader); err != nil {
			t.Errorf("%s: the sleeper is alive: %v", ending, err)
		}
	}
}
