package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/slide/slide/internal/report"
	"github.com/slide/slide/internal/request"
)

// A score adds up the grades that count: a board is a point.
type score struct {
	points, boards int
	missing        []string // names
}

func (s *score) add(g *request.Grade) {
	s.boards++
	if g.Status == request.Solved {
		s.points++
	}
	// One person's missing boards come together.
	if name := printable(g.Name); g.Status == request.Missing && name != "" && !slices.Contains(s.missing[max(0, len(s.missing)-1):], name) {
		s.missing = append(s.missing, name)
	}
}

func (s *score) String() string {
	text := fmt.Sprintf("Passed %d of %s.", s.points, countOf(int64(s.boards), "board"))
	if s.missing != nil {
		text += " Missing: " + strings.Join(s.missing, "; ") + "."
	}
	return text
}

// verifyAndScore is verify, and then the totals. An interrupted run has none.
func (a *app) verifyAndScore(ctx context.Context, f *verifyFlags) error {
	var total score
	var results report.Gradescope
	err := a.verify(ctx, f, func(g *request.Grade) {
		if !g.Extra {
			total.add(g)
		}
		if f.gradescope != "" {
			results.Add(g, gradeTitle(g), string(appendOutcome(nil, g)))
		}
	})
	if ctx.Err() != nil {
		return err
	}
	results.Output = total.String()
	if err != nil { // a submission that did not compile needs its result too
		results = report.Gradescope{Output: err.Error()}
	}
	if f.gradescope != "" {
		err = errors.Join(err, os.WriteFile(f.gradescope, results.JSON(), 0o666))
	}
	if err == nil && !f.json && !f.csv && (f.key != "" || f.program != nil) {
		_, err = fmt.Fprintln(a.console, &total)
	}
	return err
}
