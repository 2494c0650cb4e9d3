//go:build unix

package program_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/slide/slide/internal/program"
	"github.com/slide/slide/internal/truth"
)

func TestSolversAndTheirFaults(t *testing.T) {
	for script, want := range map[string]string{
		`all=$(cat); echo "R $all"`:          "R 3 1 0 2|<nil>|",
		`echo; echo ' R '; echo L; exit 1`:   "R|<nil>|",
		`echo R; sleep 60`:                   "R|<nil>|",
		`printf R`:                           "R|<nil>|",
		`echo`:                               "|<nil>|",
		`true`:                               "|the program ended without an answer|",
		`printf R; echo oops >&2; exit 4`:    "|the program failed (exit status 4)|oops",
		`yes e | head -c 100000 >&2; exit 1`: "|the program failed (exit status 1)|" + strings.Repeat("e\n", 1024)[:2047],
	} {
		a := truth.Must(shell(script).Solve(t.Context(), twoBoards[1]))
		if got := fmt.Sprintf("%s|%v|%s", a.Solution, a.Fault, a.Stderr); got != want {
			t.Errorf("%s: got %.80q, want %.80q", script, got, want)
		}
	}
}

func TestASolverThatHangsFails(t *testing.T) {
	for _, script := range []string{`sleep 60`, `exec >&-; sleep 60`, `while echo; do :; done`} {
		p := shell(script)
		p.Timeout = 50 * time.Millisecond
		if a, err := p.Solve(t.Context(), twoBoards[0]); err != nil || fmt.Sprint(a.Fault) != "the program gave no answer in 50ms" {
			t.Errorf("%s: fault %v, error %v", script, a.Fault, err)
		}
	}
}

func TestASolverThatIsNotThereIsAnError(t *testing.T) {
	if _, err := (program.Program{Argv: []string{t.TempDir() + "/missing"}}).Solve(t.Context(), twoBoards[0]); !errors.Is(err, program.ErrNotStarted) {
		t.Errorf("error %v", err)
	}
}
