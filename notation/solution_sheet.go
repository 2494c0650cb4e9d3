package notation

import (
	"cmp"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode"
)

// A Submission is one row of a sheet: a board, and someone's solution to it.
type Submission struct {
	// Entry has no Board if Err is set.
	Entry
	// Name says whose it is, Solution is for [ParseSolution], and GoalText is the cell of a goal column.
	Name, Solution, GoalText string
	// Title is set, instead of all but Line, for a line above the rows that was taken for a title.
	Title string
	// Err is an [*Error] that says why the row has no board.
	Err error
}

// Submissions yields the rows of a sheet as a spreadsheet saves it, with tabs, commas or semicolons
// between cells: a name if any, a board, and a solution. Under a header the columns may come in any
// order, among others. A line may also be a JSON row.
//
// A broken row is yielded with its Err and spoils no other. An error beside a Submission is the
// input's own, and final. Memory is constant.
func (o Options) Submissions(input io.Reader) iter.Seq2[Submission, error] {
	return func(yield func(Submission, error) bool) {
		s := sheet{name: o.Name, boards: o.forCells(), lines: sheetLines{source: newSource(input)}}
		for {
			submission, ok, err := s.next()
			if errors.Is(err, io.EOF) || (ok || err != nil) && !yield(submission, err) || err != nil {
				return
			}
		}
	}
}

// sheetSeparators are in order of trust: a board or a solution may itself hold the later ones.
const sheetSeparators = "\t;,"

// A sheet is what is known so far about a table of submissions.
type sheet struct {
	name      string
	boards    Options
	lines     sheetLines
	separator rune          // that of the last row that made sense
	header    *sheetColumns // nil unless there was one
	titles    []string      // the header's cells, which come again where files were joined
	named     bool          // the last row that made sense had a name
	settled   bool          // a new header can no longer come
	begun     bool          // a title can no longer come
}

// next reads one row, and reports whether it is to be yielded.
func (s *sheet) next() (submission Submission, ok bool, err error) {
	first := s.lines.peek(0)
	switch text := strings.TrimSpace(first.text); {
	case errors.Is(first.err, errLongLine):
		s.lines.drop(1)
		return Submission{Entry: Entry{Line: first.number}, Err: &Error{Name: s.name, Line: first.number, Cause: first.err}}, true, nil
	case first.err != nil:
		return submission, false, first.err
	case isSolutionRow(text) && strings.HasSuffix(text, "}") && !strings.Contains(text, "\t"):
		s.lines.drop(1)
		return s.submission(first.number, "", text, text), true, nil
	}
	cells := s.cut()
	filled := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" })
	if header := findColumns(cells); header != nil && s.boardCell(cells) < 0 && (!s.settled || slices.Equal(cells, s.titles)) {
		s.titles = cells
		s.header, s.begun, s.settled = header, true, true
		return submission, false, nil
	}
	switch {
	case len(filled) == 0, strings.HasPrefix(first.text, "sep="), len(filled) == 1 && strings.HasPrefix(filled[0], "```"),
		strings.HasPrefix(first.text, "#") && s.boardCell(cells) < 0 && len(filled) < 3:
		return submission, false, nil
	case !s.begun && s.isTitle(filled):
		return Submission{Entry: Entry{Line: first.number}, Title: strings.Join(filled, " ")}, true, nil
	}
	s.begun = true
	if s.header != nil {
		return s.underHeader(first.number, cells), true, nil
	}
	return s.byPlace(first.number, cells), true, nil
}

// cut takes the next row, split at the first separator that shows a header or a board.
func (s *sheet) cut() []string {
	separators := sheetSeparators
	switch tabbed := strings.Contains(strings.TrimSpace(s.lines.peek(0).text), "\t"); {
	case s.header != nil || s.separator == '\t' && tabbed:
		separators = string(s.separator)
	case s.separator != 0:
		separators = string(s.separator) + separators
	}
	isRow := func(cells []string) bool { return len(cells) > 1 && s.boardCell(cells) >= 0 }
	var best []string
	taken, sensible := 1, rune(0)
	for _, separator := range separators {
		cells, lines, proper := s.lines.record(separator, isRow)
		if isRow(cells) || findColumns(cells) != nil {
			if proper || sensible == 0 {
				best, taken, sensible = cells, lines, separator
			}
			if proper || separator == '\t' {
				break
			}
		} else if best == nil || len(best) == 1 && len(cells) > 1 && s.separator == 0 && !s.isBoard(best[0]) {
			best, taken = cells, lines // but a board that stands alone is not cut at its own commas
		}
	}
	s.separator = cmp.Or(sensible, s.separator)
	s.lines.drop(taken)
	return best
}

func (s *sheet) isBoard(cell string) bool {
	_, err := s.boards.Parse(cell)
	return err == nil
}

// boardCell returns the place of the board among cells, or -1. A student's number may spell a small
// board, so the second of three cells comes before the first.
func (s *sheet) boardCell(cells []string) int {
	if len(cells) > 2 && s.isBoard(cells[1]) {
		return 1
	}
	return slices.IndexFunc(cells[:min(len(cells), 16)], s.isBoard)
}

// isTitle reports whether the filled cells are one, of words with too few numbers for a board.
func (s *sheet) isTitle(filled []string) bool {
	return len(filled) == 1 && unicode.IsLetter([]rune(filled[0])[0]) &&
		len(strings.FieldsFunc(filled[0], func(r rune) bool { return !unicode.IsDigit(r) })) < 9 && !s.isBoard(filled[0])
}

// byPlace reads a row without a header: what is before the board is a name, and all after it the solution.
func (s *sheet) byPlace(line int, cells []string) Submission {
	at := s.boardCell(cells)
	switch {
	case at >= 0:
		s.named, s.settled = at > 0, true
	case s.named || len(cells) > 2 && cells[2] != "":
		at = 1
	default:
		at = 0
	}
	last := at > 0 && at == len(cells)-1
	cells = append(cells, "")
	submission := s.submission(line, joinCells(cells[:at]), cells[at], joinCells(cells[at+1:]))
	if last && submission.Err == nil { // what came first may be the solution, and no name
		cause := errors.New("no solution follows the board: add one, or name the columns in a header")
		submission.Entry, submission.Err = Entry{Line: line}, &Error{Name: s.name, Line: line, Cause: cause}
	}
	return submission
}

func (s *sheet) underHeader(line int, cells []string) Submission {
	h := s.header
	cells = append(cells, make([]string, max(0, h.width-len(cells)))...)
	var names []string
	for _, at := range h.names {
		names = append(names, cells[at])
	}
	solution := cells[h.solution]
	if h.solution == h.width-1 { // its own commas may have cut it up
		solution = joinCells(cells[h.solution:])
	}
	submission := s.submission(line, joinCells(names), cells[h.board], solution)
	if h.goal >= 0 {
		submission.GoalText = cells[h.goal]
	}
	return submission
}

func joinCells(cells []string) string { return strings.TrimSpace(strings.Join(cells, " ")) }

func (s *sheet) submission(line int, name, board, solution string) Submission {
	reader := NewReader(strings.NewReader(board), s.boards)
	entry, err := reader.Read()
	if errors.Is(err, io.EOF) {
		err = errors.New("there is no board")
	} else if _, end := reader.Read(); err == nil && !errors.Is(end, io.EOF) {
		entry, err = Entry{}, errors.New("there is more than one board")
	}
	if err != nil {
		if placed, ok := errors.AsType[*Error](err); ok {
			err = placed.Cause
		}
		err = &Error{Name: s.name, Line: line, Cause: err}
	}
	entry.Line = line
	return Submission{Entry: entry, Name: name, Solution: solution, Err: err}
}
