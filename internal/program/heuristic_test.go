//go:build unix

package program_test

import (
	"context"
	"io"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/slide/slide/internal/program"
	"github.com/slide/slide/internal/truth"
)

// cut holds its output back unless that is a terminal.
func TestAHeuristicNeedNotFlush(t *testing.T) {
	for _, script := range []string{`cut -d' ' -f1`, `while read -r a rest; do echo "$a $rest"; echo; echo $a; done`} {
		h := truth.Must(shell(script).Heuristic(t.Context(), twoBoards[0], func() {}))
		defer h.Close()
		var searches sync.WaitGroup
		for _, text := range []string{"1 2/3 0", "3 1/0 2", "2 3/1 0", "0 1/3 2"} {
			searches.Go(func() {
				if got := h.Estimate(truth.Board(text)); got != float64(text[0]-'0') {
					t.Errorf("%s: %v for %s", script, got, text)
				}
			})
		}
		searches.Wait()
	}
}

func TestAHeuristicIsAskedOnceAboutABoard(t *testing.T) {
	h := truth.Must(shell(`while read -r board; do echo $((n += 1)); done`).Heuristic(t.Context(), twoBoards[0], func() {}))
	defer h.Close()
	for i := range 4 {
		if got := h.Estimate(twoBoards[i%2]); got != float64(i%2+1) {
			t.Errorf("estimate %d is answer %v", i, got)
		}
	}
}

func TestAFaultStopsTheSearch(t *testing.T) {
	for ending, want := range map[string]string{
		`read -r b; exit 7`:           "failed (exit status 7) at board 2 (3 1 0 2)",
		`read -r b; printf 1; exit 7`: "failed (exit status 7)",
		`exit`:                        "ended without an answer",
		`read -r b; echo oops; cat`:   `printed "oops" for board 2`,
		`read -r b; cat /dev/zero`:    "a line too long",
	} {
		h := truth.Must(shell(`read -r b; echo 1; `+ending).Heuristic(t.Context(), twoBoards[0], func() {}))
		err := h.Guard(t.Context(), func(ctx context.Context) {
			h.Estimate(twoBoards[1])
			<-ctx.Done()
		})
		h.Close()
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: error %v, want %q", ending, err, want)
		}
	}
}

func TestAHeuristicThatReadsEverythingFirstIsToldSo(t *testing.T) {
	p := shell(`all=$(cat); echo 1`)
	p.Timeout = 50 * time.Millisecond
	if _, err := p.Heuristic(t.Context(), twoBoards[0], func() {}); err == nil || !strings.Contains(err.Error(), program.InTurn) {
		t.Errorf("error %v", err)
	}
}

// The sleeper shares the program's standard error, which therefore ends only once both have.
func TestAHeuristicLeavesNothingBehind(t *testing.T) {
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer reader.Close()
	p := shell(`trap '' HUP; sleep 60 & echo 1; wait`)
	p.Stderr = writer
	truth.Must(p.Heuristic(t.Context(), twoBoards[0], func() {})).Close()
	_ = writer.Close()
	_ = reader.SetReadDeadline(time.Now().Add(30 * time.Second))
	if _, err := io.ReadAll(reader); err != nil {
		t.Errorf("the sleeper is alive: %v", err)
	}
}
