package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/slide/slide/experiment"
	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
)

// appendAudit appends a report for people to read.
func appendAudit(text []byte, r experiment.AuditReport, goal puzzle.Board) []byte {
	passed := "yes"
	if r.Sampled {
		passed = "yes on this sample, which is not a proof"
		text = fmt.Appendf(text, "Checked a sample of %s for the goal %v:\n"+
			"all those within %s of it, and others along random walks of up to %s.\n",
			counted(r.States, "state"), goal, counted(r.Radius, "move"), counted(r.Depth, "move"))
	} else {
		text = fmt.Appendf(text, "Checked all %s that can reach the goal %v.\n", counted(r.States, "state"), goal)
	}

	if r.Admissible() {
		text = fmt.Appendf(text, "\nAdmissible: %s. It was never found to exceed the true distance.\n", passed)
	} else {
		text = fmt.Appendf(text, "\nAdmissible: no. It overestimates %s, so A* may miss the shortest solution.\n", counted(r.Overestimates, "state"))
		text = appendOverestimate(text, r, goal)
	}

	switch {
	case r.Consistent():
		text = fmt.Appendf(text, "\nConsistent: %s. No move was found to lower it by more than 1.\n", passed)
	case r.Inconsistency != nil:
		text = fmt.Appendf(text, "\nConsistent: no. The estimate falls by more than 1 on %s, so A* may have to reopen states.\n",
			counted(r.Inconsistencies, "move"))
		text = appendInconsistency(text, r)
	default:
		text = append(text, "\nConsistent: no. A consistent heuristic is 0 at the goal, and so never overestimates.\n"...)
	}

	if r.Negatives > 0 {
		text = fmt.Appendf(text, "\nWarning: the estimate is negative on %s. A* is sure to find a shortest solution only if it never is.\n",
			counted(r.Negatives, "state"))
	}
	return text
}

func appendOverestimate(text []byte, r experiment.AuditReport, goal puzzle.Board) []byte {
	w := *r.Overestimate
	text = appendPair(appendNearest(text, r, w), "Board", w.Board, "Goal", goal)
	text = fmt.Appendf(text, "The estimate is %s, but the true distance is %s.\n", formatEstimate(w.Estimate), formatDistance(w))
	return appendWitnessPath(text, w)
}

func appendInconsistency(text []byte, r experiment.AuditReport) []byte {
	from, to := r.Inconsistency.From, r.Inconsistency.To
	text = appendPair(appendNearest(text, r, from), "Before", from.Board, "After", to.Board)
	text = fmt.Appendf(text, "Sliding tile %d costs 1 move, but takes the estimate from %s to %s.\n",
		from.Board.Tile(to.Board.Blank()), formatEstimate(from.Estimate), formatEstimate(to.Estimate))
	text = fmt.Appendf(text, "The true distance is %s before and %s after.\n", formatDistance(from), formatDistance(to))
	return appendWitnessPath(text, from)
}

func appendNearest(text []byte, r experiment.AuditReport, w experiment.Witness) []byte {
	if len(w.Path) > r.Radius {
		return append(text, "The nearest counterexample found:\n"...)
	}
	return append(text, "The nearest counterexample:\n"...)
}

// appendPair draws two boards of one shape side by side, under their titles.
func appendPair(text []byte, leftTitle string, left puzzle.Board, rightTitle string, right puzzle.Board) []byte {
	lefts := strings.Split(leftTitle+"\n"+strings.TrimSuffix(notation.Draw(left), "\n"), "\n")
	rights := strings.Split(rightTitle+"\n"+notation.Draw(right), "\n")
	column := max(len(lefts[0]), len(lefts[1])) + columnGap
	for y := range lefts {
		text = fmt.Appendf(text, "  %-*s%s\n", column, lefts[y], rights[y])
	}
	return text
}

func appendWitnessPath(text []byte, w experiment.Witness) []byte {
	if len(w.Path) == 0 {
		return text
	}
	kind, style := "A solution", witnessStyle(w)
	if w.Shortest {
		kind = "A shortest solution"
	}
	return fmt.Appendf(text, "%s of %v:\n  %s%s\n", kind, w.Board, moveHeadings[style], notation.FormatMoves(w.Board, w.Path, style))
}

func witnessStyle(w experiment.Witness) notation.MoveStyle {
	if w.Board.Shape().IsGrid() {
		return notation.BlankLetters
	}
	return notation.TileNumbers
}

func formatEstimate(h float64) string { return strconv.FormatFloat(h, 'g', 12, 64) }

func formatDistance(w experiment.Witness) string {
	if w.Shortest {
		return strconv.Itoa(len(w.Path))
	}
	return fmt.Sprintf("at most %d", len(w.Path))
}

func counted(n int, noun string) string {
	return humanize.Comma(int64(n)) + " " + english.PluralWord(n, noun, "")
}

type witnessJSON struct {
	Board    string  `json:"board"`
	Estimate float64 `json:"estimate"`
	Distance int     `json:"distance"`
	Optimal  bool    `json:"optimal"`
	Moves    string  `json:"moves"`
}

type inconsistencyJSON struct {
	From *witnessJSON `json:"from"`
	To   *witnessJSON `json:"to"`
}

func newWitnessJSON(w *experiment.Witness) *witnessJSON {
	if w == nil {
		return nil
	}
	return &witnessJSON{w.Board.String(), w.Estimate, len(w.Path), w.Shortest, notation.FormatMoves(w.Board, w.Path, witnessStyle(*w))}
}

func writeAuditJSON(out io.Writer, r experiment.AuditReport, goal puzzle.Board) error {
	var inconsistency *inconsistencyJSON
	if i := r.Inconsistency; i != nil {
		inconsistency = &inconsistencyJSON{newWitnessJSON(&i.From), newWitnessJSON(&i.To)}
	}
	return json.NewEncoder(out).Encode(struct {
		Goal            string             `json:"goal"`
		States          int                `json:"states"`
		Sampled         bool               `json:"sampled"`
		Radius          int                `json:"radius"`
		Admissible      bool               `json:"admissible"`
		Consistent      bool               `json:"consistent"`
		Overestimates   int                `json:"overestimates"`
		Inconsistencies int                `json:"inconsistencies"`
		Negatives       int                `json:"negatives"`
		Counterexample  *witnessJSON       `json:"counterexample,omitempty"`
		Inconsistency   *inconsistencyJSON `json:"inconsistency,omitempty"`
	}{
		goal.String(), r.States, r.Sampled, r.Radius, r.Admissible(), r.Consistent(),
		r.Overestimates, r.Inconsistencies, r.Negatives, newWitnessJSON(r.Overestimate), inconsistency,
	})
}
