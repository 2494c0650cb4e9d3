package request

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/slide/slide"
	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
)

// The statuses that only a Grade has.
const (
	// Wrong is a solution that has an illegal move, or ends somewhere else than the goal.
	Wrong Status = "wrong"
	// Longer is a valid solution that is not a shortest one, where only a shortest will do.
	Longer Status = "longer"
	// Missing is a board that was assigned and has no answer.
	Missing Status = "missing"
	// Superseded is an answer that does not count, since there is a later one to the same board.
	Superseded Status = "superseded"
	// Failed is a board on which a program crashed, ran out of time or printed nothing.
	Failed Status = "failed"
)

// A Submission is a board and someone's solution to it.
type Submission struct {
	Input
	// Name says whose it is, and Row is its line in a batch file. Both may be left out.
	Name string
	Row  int
	// Solution is in any notation, and SolutionSource names where it was read.
	Solution, SolutionSource string
	// GoalText is a goal for this submission alone. The request's own goal wins over it.
	GoalText string
	// Ruling, if it has a Status, is the grade, and the solution is not read.
	Ruling Ruling
}

// NewSubmission returns the submission in a row of a sheet.
func NewSubmission(row notation.Submission, source string) Submission {
	return Submission{
		Input: Input{Entry: row.Entry, Source: source, Err: row.Err},
		Name:  row.Name, Row: row.Line, GoalText: row.GoalText,
		Solution: row.Solution, SolutionSource: fmt.Sprintf("%s: line %d: the solution", source, row.Line),
	}
}

// A Ruling is a grade that does not depend on any moves.
type Ruling struct {
	Status Status
	Reason string
	// Extra is true if the submission is not the one that counts for some board that was assigned.
	Extra bool
}

// A Grade is the answer to one Submission.
type Grade struct {
	// Row holds the board, the goal, the Status and the Reason. Its Style is the reading that was
	// used, which is empty if there are no moves.
	Row
	Name string
	Line int
	// Extra is that of the [Ruling]. Stderr is the end of what a program wrote there, unless it was right.
	Extra  bool
	Stderr string
	// Replayed is false if the board or the solution could not be read, or the answer is "unsolvable". Then there is no Verdict.
	Replayed bool
	Verdict  slide.Verdict
	// Moves is the path that was read, if its mistakes were looked for.
	Moves     []puzzle.Move
	Explained bool
	// Detail is that of the reading, and FaultAt its first bad move, counted in the metric.
	Detail  string
	FaultAt int
	// Other says how the opposite reading of letters fared, if that was tried.
	Other string
}

// Verify grades a submission. An error means what it does for [Request.Solve].
func (r *Request) Verify(ctx context.Context, solver *slide.Solver, s Submission) (Grade, error) {
	if s.Ruling.Status != "" {
		g := Grade{Row: r.Pose(s.Input), Name: s.Name, Line: s.Row, Extra: s.Ruling.Extra}
		g.Status, g.Reason = s.Ruling.Status, s.Ruling.Reason
		return g, nil
	}
	g, solution := r.read(s)
	if g.Status == Invalid {
		return g, nil
	}
	reading := solution.Best(g.Goal)[0]
	if reading.Style == notation.Unsolvable {
		return g.claimsUnsolvable(), nil
	}
	options := r.solverOptions(g.Goal)
	options.Optimal = options.Optimal && reading.Reaches(g.Goal) // a wrong solution is not worth a long proof
	var err error
	if g.Verdict, err = solver.Verify(ctx, g.Board, reading.Moves, options); err != nil {
		if errors.Is(err, slide.ErrInvalid) && r.Shape() == nil {
			g.refuse(s.Input, err)
			err = nil
		}
		return g, err
	}
	g.Replayed, g.Style, g.Detail, g.FaultAt = true, reading.Style, reading.Detail, reading.FaultAt
	if r.options.Explain && g.Verdict.Solvable {
		g.Explained, g.Moves = true, reading.Moves
	}
	isOpposite := func(other notation.Reading) bool {
		return other.Style != reading.Style && other.Style.NeedsGrid() && other.Detail == reading.Detail
	}
	if i := slices.IndexFunc(solution, isOpposite); i >= 0 {
		g.Other = fmt.Sprintf("read as %s, %s", letterMeanings[solution[i].Style], outcome(solution[i], g.Goal))
	}
	switch v := &g.Verdict; {
	case g.Status == Unsolvable:
	case !v.Valid:
		g.Status, g.Reason = Wrong, outcome(reading, g.Goal)
		if back := r.fromGoal(s, g.Goal); len(back) > 0 && isBackwards(back.Best(g.Board)[0], g.Board) {
			g.Reason = "the path is given goal first: it leads from the goal to the board, so reverse it"
		}
	case r.options.Optimal && v.Longer:
		g.Status, g.Reason = Longer, "the solution is valid, but not a shortest one"
	case r.options.Optimal && !v.Optimal:
		g.Status, g.Reason = Stopped, "the solution is valid, but not proven shortest: "+v.Reason
	default:
		g.Status = Solved
	}
	return g, nil
}

// fromGoal reads a solution as if it began at the goal, unless many boards meet that.
func (r *Request) fromGoal(s Submission, goal puzzle.Board) (solution notation.Solution) {
	if !goal.HasAny() {
		solution, _ = r.parse(s, goal)
	}
	return solution
}

// isBackwards reports whether a reading from the goal ends at the board. One letter the wrong way round is only a slip.
func isBackwards(reading notation.Reading, board puzzle.Board) bool {
	return reading.Reaches(board) && (len(reading.Moves) > 1 || reading.Style == notation.States)
}

// claimsUnsolvable grades the answer that there is no solution.
func (g Grade) claimsUnsolvable() Grade {
	right := g.Status == Unsolvable
	g.Style, g.Status, g.Reason, g.Swap = notation.Unsolvable, Solved, "", nil
	if !right {
		g.Status, g.Reason = Wrong, "the answer is that the board is unsolvable, but it can be solved"
	}
	return g
}

// read checks the board against its goal and reads the solution. If either cannot be read, the status is Invalid.
func (r *Request) read(s Submission) (g Grade, solution notation.Solution) {
	g.Name, g.Line = s.Name, s.Row
	checker := r
	if s.Err == nil && s.GoalText != "" && r.options.Goal == "" {
		options := r.options
		options.Goal = s.GoalText
		own, err := New(options)
		if err != nil {
			g.Index, g.Board = s.Index, s.Board
			g.refuse(s.Input, err)
			return g, nil
		}
		checker = own
	}
	g.Row = checker.Check(s.Input)
	if g.Status == Invalid {
		return g, nil
	}
	solution, err := r.parse(s, g.Board)
	if err != nil {
		g.Status, g.Reason, g.Swap = Invalid, err.Error(), nil
	}
	return g, solution
}

func (r *Request) parse(s Submission, start puzzle.Board) (notation.Solution, error) {
	// Only a notation that the user named binds; the request's own defaults to the blank's letters.
	var style notation.MoveStyle
	if r.options.Moves != "" {
		style = r.style
	}
	text := r.boards
	text.Name = s.SolutionSource
	if memory := r.options.Memory; memory > 0 && int64(len(s.Solution)) > memory/textShare {
		return nil, fmt.Errorf("%s: the solution's text takes more than an eighth of the memory limit", s.SolutionSource)
	}
	solution, err := text.ParseSolution(s.Solution, start, style)
	if errors.Is(err, notation.ErrTooLong) && 0 < text.MaxMoves && text.MaxMoves < notation.MaxSolutionMoves {
		err = fmt.Errorf("%w, which a larger memory limit raises", err)
	}
	return solution, err
}

var letterMeanings = map[notation.MoveStyle]string{
	notation.BlankLetters: "moves of the blank",
	notation.TileLetters:  "moves of the tiles",
}

// outcome says in a clause where a reading leads.
func outcome(reading notation.Reading, goal puzzle.Board) string {
	switch {
	case reading.Fault != "":
		return fmt.Sprintf("move %d cannot be made: %s", reading.FaultAt, reading.Fault)
	case reading.Reaches(goal):
		return "it reaches the goal"
	case len(reading.Moves) == 0:
		return "it has no moves"
	}
	for _, name := range puzzle.GoalNames() {
		if other, err := goal.Shape().Goal(name); err == nil && !goal.IsPattern() && reading.Reaches(other) {
			return fmt.Sprintf("it ends at goal %s, which is not the goal asked for (see --goal)", name)
		}
	}
	return "it does not reach the goal"
}

// Path returns the one legal path that a submission holds, which need not reach the goal. If there is
// none, the row's status is Wrong or Invalid. Letters that are legal both ways are taken the way
// that reaches the goal; if that does not settle it they are Invalid, and the reason names flag.
func (r *Request) Path(s Submission, flag string) (Row, []puzzle.Move) {
	g, solution := r.read(s)
	if g.Status == Invalid {
		return g.Row, nil
	}
	switch best := solution.Best(g.Goal); {
	case best[0].Style == notation.Unsolvable:
		g.Status, g.Reason = Invalid, "the answer is that the board is unsolvable, so it has no moves to write"
	case best[0].Fault != "":
		g.Status, g.Reason = Wrong, outcome(best[0], g.Goal)
	case len(best) > 1:
		g.Status, g.Reason = Invalid, fmt.Sprintf(
			"the letters may move the blank or the tiles, and fare as well either way: say which with %[1]s blank or %[1]s tile", flag)
	default:
		return g.Row, best[0].Moves
	}
	return g.Row, nil
}
