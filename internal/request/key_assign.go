package request

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/slide/slide/notation"
)

// An answer is a row of a sheet on its way to a board of the key.
type answer struct {
	notation.Submission
	graded *Submission
	board  int // its place among the person's boards, or unplaced
}

const unplaced = -1

// Assign returns the rows of a sheet, each with the board and the goal that the key gives it, and then a submission for each
// board that has no answer. So every board of the key has one that is not Extra. A row with a blank answer is left out.
func (k *Key) Assign(rows []notation.Submission, source string) []Submission {
	submissions := make([]Submission, len(rows))
	people, answers := slices.Clone(k.people), map[*person][]*answer{}
	newcomers := map[string]*person{}
	for i, row := range rows {
		submissions[i] = NewSubmission(row, source)
		p := k.find(append([]string{row.Name}, row.Aliases...)...)
		if k.IsCommon() && (row.Name != "" || row.Err == nil) {
			emails := slices.DeleteFunc(slices.Clone(row.Aliases), func(alias string) bool { return !strings.Contains(alias, "@") })
			folded := notation.FoldName(row.Name + " " + strings.Join(emails, " ")) // two people may share a name
			if newcomers[folded] == nil {
				newcomers[folded] = &person{row.Name, k.common}
				people = append(people, newcomers[folded])
			}
			p = newcomers[folded]
		}
		switch {
		case p == nil:
			submissions[i].reject(stranger(row, source))
		case row.Number > len(p.boards) && isBlank(row): // a form may have more columns than this person has boards
			submissions[i].Ruling.Status = Missing
		case row.Number < 0 || row.Number > len(p.boards):
			submissions[i].reject(&notation.Error{Name: source, Line: row.Line, Cause: fmt.Errorf("the key has no board %d for this name", row.Number)})
		default:
			answers[p] = append(answers[p], &answer{row, &submissions[i], unplaced})
		}
	}
	var missing []Submission
	for _, p := range people {
		missing = append(missing, k.assignTo(p, answers[p])...)
	}
	submissions = slices.DeleteFunc(submissions, func(s Submission) bool { return s.Ruling.Status == Missing })
	return append(submissions, missing...)
}

func isBlank(row notation.Submission) bool {
	return strings.TrimSpace(row.Solution) == "" && row.Err == nil
}

// reject rules that a submission is for no board of the key.
func (s *Submission) reject(cause error) {
	s.Err, s.Ruling = cause, Ruling{Status: Invalid, Reason: cause.Error(), Extra: true}
}

// stranger says why a row is nobody's.
func stranger(row notation.Submission, source string) error {
	cause := fmt.Errorf("the key has no board for %.40q", row.Name)
	switch {
	case row.Name == "" && row.Err != nil:
		return row.Err
	case row.Name == "":
		cause = errors.New("the row has no name, and the key gives boards by name")
	case !utf8.ValidString(row.Name):
		cause = notation.ErrNotUnicode
	}
	return &notation.Error{Name: source, Line: row.Line, Cause: cause}
}

// assignTo gives a person's answers their boards, and returns a submission for each board that is left without one.
// Of several answers to one board, the last counts.
func (k *Key) assignTo(p *person, answers []*answer) (missing []Submission) {
	k.place(p, answers)
	counted := make([]*answer, len(p.boards))
	for _, a := range slices.Backward(answers) {
		if a.board == unplaced {
			a.graded.reject(&notation.Error{Name: a.graded.Source, Line: a.Line, Cause: errors.New("the answer fits none of this name's boards, which all have one that does")})
			if isBlank(a.Submission) {
				a.graded.Ruling.Status = Missing
			}
			continue
		}
		s, board := a.graded, p.boards[a.board]
		s.Input, s.Name, s.GoalText = board, p.name, ""
		another := !a.Board.IsZero() && !a.Board.Equal(board.Board)
		switch later := counted[a.board]; {
		case isBlank(a.Submission) && !another && !k.solves(a, board):
			s.Ruling.Status = Missing
			continue
		case later != nil:
			s.Ruling = Ruling{Status: Superseded, Reason: fmt.Sprintf("line %d is a later answer to the same board", later.Line), Extra: true}
			continue
		case a.Err != nil:
			s.Ruling = Ruling{Status: Invalid, Reason: a.Err.Error()}
		case another:
			s.Ruling = Ruling{Status: Wrong, Reason: fmt.Sprintf("the answer is to the board %v, but the one assigned is %v", a.Board, board.Board)}
		}
		counted[a.board] = a
	}
	for i, board := range p.boards {
		if counted[i] == nil {
			missing = append(missing, Submission{Input: board, Name: p.name, Ruling: Ruling{Status: Missing, Reason: fmt.Sprintf("there is no answer to %v", board.Board)}})
		}
	}
	return missing
}

// place decides which of a person's boards each answer is for: the one that it shows, else the one that it solves, else the
// one at its own place in the order. Such a guess takes no other guess's board while there is one without, and never
// the board of an answer that is not a guess.
func (k *Key) place(p *person, answers []*answer) {
	taken := make([]bool, len(p.boards))
	for i, a := range answers {
		inOrder := i % len(p.boards)
		switch {
		case len(p.boards) == 1:
			a.board = 0
		case a.Number > 0:
			a.board = a.Number - 1
		case !a.Board.IsZero():
			a.board = slices.IndexFunc(p.boards, func(b Input) bool { return b.Board.Equal(a.Board) })
		case k.solves(a, p.boards[inOrder]): // letters may solve one board as the blank's moves, and another as the tiles'
			a.board = inOrder
		default:
			a.board = slices.IndexFunc(p.boards, func(b Input) bool { return k.solves(a, b) })
		}
		if a.board != unplaced {
			taken[a.board] = true
		}
	}
	sure := slices.Clone(taken)
	for i, a := range answers {
		if a.board != unplaced || !slices.Contains(sure, false) {
			continue
		}
		a.board = i % len(p.boards)
		if free := slices.Index(taken, false); taken[a.board] && free >= 0 {
			a.board = free
		} else if sure[a.board] {
			a.board = slices.Index(sure, false)
		}
		taken[a.board] = true
	}
}

// solves reports whether an answer's moves take a board to its goal.
func (k *Key) solves(a *answer, board Input) bool {
	g, solution := k.request.read(Submission{Input: board, Solution: a.Solution})
	return g.Status != Invalid && solution.Best(g.Goal)[0].Reaches(g.Goal)
}
