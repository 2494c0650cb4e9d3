package notation

import (
	"cmp"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"
)

// A Submission is one row of a sheet: a board, and someone's solution to it.
type Submission struct {
	// Entry has no Board if Err is set.
	Entry
	// Name says whose it is, and Solution is for [ParseSolution]. GoalText is from a goal column or a comment.
	Name, Solution, GoalText string
	// Aliases and Number come only from [Options.Answers]. The first are the row's other ways to say whose it is, as by an
	// email address. The second, unless it is 0, says which of that person's boards it is for, from 1.
	Aliases []string
	Number  int
	// Title is set, instead of all but Line, for a line above the rows that was taken for a title.
	Title string
	// Err is an [*Error] that says why the row has no board.
	Err error
}

// Submissions yields the rows of a sheet as a spreadsheet saves it, with tabs, commas or semicolons
// between cells: a name if any, a board, and a solution. Under a header the columns may come in any
// order, among others. A line may also be a JSON row.
//
// A broken row is yielded with its Err and spoils no other. An error beside a Submission is final: it is
// an [*Error] if no row can be read, and else the input's own. Memory is constant.
func (o Options) Submissions(input io.Reader) iter.Seq2[Submission, error] { return o.rows(input, nil) }

func (o Options) rows(input io.Reader, isName func(string) bool) iter.Seq2[Submission, error] {
	return func(yield func(Submission, error) bool) {
		s := sheet{Options: o, builder: newBuilder(Options{Shape: o.Shape, Format: o.cellFormat(), Goal: o.Goal}), source: newSource(input), isName: isName}
		for {
			found, err := s.next()
			for _, submission := range found {
				if !yield(submission, nil) {
					return
				}
			}
			if err != nil {
				if !errors.Is(err, io.EOF) {
					yield(Submission{}, err)
				}
				return
			}
		}
	}
}

// cellFormat returns the format of boards inside some larger text, which is not that of a file of boards.
func (o Options) cellFormat() Format {
	if o.Format == Base9 {
		return Base9
	}
	return ""
}

// A sheet is what is known so far about a table of submissions.
type sheet struct {
	Options
	builder   *builder
	source    *source
	separator rune     // that of the last row that made sense
	header    *columns // nil unless there was one
	headerAt  int      // its line, until a row has come
	goal      string   // from a comment
	named     bool     // the last row that made sense had a name
	begun     bool     // a title can no longer come

	isName func(string) bool // nil unless rows may leave their boards out
}

// next reads one row.
func (s *sheet) next() ([]Submission, error) {
	l := s.source.next()
	switch text := strings.TrimSpace(l.text); {
	case errors.Is(l.err, errLongLine):
		return []Submission{{Entry: Entry{Line: l.number}, Err: &Error{s.Name, l.number, l.err}}}, nil
	case errors.Is(l.err, io.EOF) && s.headerAt > 0 && s.isName == nil:
		return nil, &Error{s.Name, s.headerAt, errNoRows}
	case l.err != nil:
		return nil, l.err
	case isSolutionRow(text) && strings.HasSuffix(text, "}") && !strings.Contains(text, "\t"):
		if s.isName != nil {
			return []Submission{s.answerObject(l.number, text)}, nil
		}
		return []Submission{s.submission(l.number, nil, text, "", []string{text})}, nil
	}
	cells, isComment := s.cut(l.text), strings.HasPrefix(strings.TrimLeft(l.text, `"`), "#")
	label, goal, isGoal := goalIn(strings.TrimLeft(l.text, "# \t\""))
	switch {
	case saysGoal(label) && isGoal && (isComment || !s.begun):
		s.goal, s.builder.anyTiles = goal, s.builder.anyTiles || showsTiles(goal)
	case s.header != nil && slices.Equal(cells, s.header.titles): // the header again, in files that were joined
	case s.header == nil && !s.named && s.isHeader(cells):
		s.header, s.headerAt, s.begun = columnsOf(cells, s.separator), l.number, true
		s.header.board = s.header.boardColumn()
	case isSpace(l.text) || strings.HasPrefix(l.text, "sep=") || strings.HasPrefix(l.text, "```"), isComment && s.builder.boardCell(cells) < 0 && len(cells) < 3:
	case !s.begun && len(cells) == 1 && isProse(cells[0], tokenTexts(cells[0])) && !s.isAnswer(cells[0]):
		return []Submission{{Entry: Entry{Line: l.number}, Title: cells[0]}}, nil
	case s.isName != nil && s.header != nil:
		return s.answersUnderHeader(l.number, cells), nil
	case s.isName != nil:
		return []Submission{s.answer(l.number, cells)}, nil
	case s.header != nil:
		return s.underHeader(l.number, cells)
	default:
		return []Submission{s.byPlace(l.number, l.text, cells)}, nil
	}
	return nil, nil
}

// cut takes a row, split at the first separator that shows a header or a board, and if possible proper quotes.
func (s *sheet) cut(text string) (best []string) {
	candidates := strings.Trim(string(s.separator)+separators, "|\x00")
	if s.header != nil || s.separator == '\t' && strings.Contains(strings.TrimSpace(text), "\t") {
		candidates = string(s.separator)
	}
	isRow := func(cells []string) bool { // under a header there may be comments, whose lines may well open with a name
		return len(cells) > 1 && (s.builder.boardCell(cells) >= 0 || s.header == nil && s.nameLength(cells[:len(cells)-1]) > 0)
	}
	taken, most := 0, -1
	for _, separator := range candidates {
		cells, more, proper := s.source.cells(text, separator, isRow)
		if sensible := s.header != nil || isRow(cells) || s.isHeader(cells); sensible && (proper || separator == '\t') {
			best, taken, s.separator = cells, more, separator
			break
		} else if sensible && most < 1 {
			best, taken, most, s.separator = cells, more, 1, separator
		} else if most < 0 || most == 0 && len(best) == 1 && s.separator == 0 && !s.builder.isBoard(best[0]) {
			best, taken, most = cells, more, 0 // but a board that stands alone is not cut at its own commas
		}
	}
	s.source.ahead = s.source.ahead[taken:]
	return best
}

// isHeader reports whether the cells are titles, of a solution and of a board or a person.
func (s *sheet) isHeader(cells []string) bool {
	h := columnsOf(cells, 0)
	others := slices.Concat(h.mentioning(startWords+" "+boardWords), h.mentioning(personWords))
	if s.isName != nil {
		others = append(others, slices.Concat(h.people()...)...)
	}
	return h.solution >= 0 && s.nameLength(cells) == 0 && slices.ContainsFunc(others, func(i int) bool { return i != h.solution }) && s.builder.boardCell(cells) < 0
}

// boardColumn returns the first column whose title speaks of a board, but not of a solution or a time, or -1.
func (c *columns) boardColumn() int {
	others := slices.Concat(c.numberedLike(c.solution), c.mentioning("time date"))
	return append(slices.DeleteFunc(c.mentioning("board puzzle start scramble state initial"), func(i int) bool { return slices.Contains(others, i) }), -1)[0]
}

// boardCell returns the place of the board among cells, or -1. A student's number may spell a small
// board, so the second of three cells comes before the first.
func (b *builder) boardCell(cells []string) int {
	if len(cells) > 2 && b.isBoard(cells[1]) {
		return 1
	}
	return slices.IndexFunc(cells[:min(len(cells), 16)], b.isBoard)
}

// byPlace reads a row without a header: what is before the board is a name, and all after it the solution.
func (s *sheet) byPlace(line int, text string, cells []string) Submission {
	at := s.builder.boardCell(cells)
	s.begun = true
	if at >= 0 {
		s.named = at > 0
	} else if s.named || len(cells) > 2 {
		at = 1
	} else {
		at = 0
	}
	found := s.submission(line, cells[:at], cell(cells, at), "", cells[min(len(cells), at+1):])
	if at > 0 && at == len(cells)-1 && found.Err == nil && !strings.HasSuffix(strings.TrimRight(text, " "), string(s.separator)) { // what came first may be the solution, and no name
		found.Entry, found.Err = Entry{Line: line}, &Error{s.Name, line, errors.New("no solution follows the board: add one, or name the columns in a header")}
	}
	return found
}

func (s *sheet) underHeader(line int, cells []string) ([]Submission, error) {
	h := s.header
	h.findBoard(cells, s.builder)
	if h.board < 0 {
		return nil, &Error{s.Name, s.headerAt, errNoBoardColumn}
	}
	s.headerAt = 0
	board, goal := h.boardAndGoal(cells)
	return []Submission{s.submission(line, h.names(cells), board, goal, h.cellsFrom(cells, h.solution))}, nil
}

// names returns the cells of a row that say whose it is.
func (c *columns) names(cells []string) (names []string) {
	for _, at := range slices.Sorted(slices.Values(c.mentioning(personWords))) {
		if !slices.Contains(c.numberedLike(c.solution), at) {
			names = append(names, cell(cells, at))
		}
	}
	if names == nil && c.board != 0 && c.solution > 0 && c.goal != 0 {
		names = cells[:1]
	}
	return names
}

// cellsFrom returns a column's cell or, for the last column, all that are left, since its own commas may have cut it up.
func (c *columns) cellsFrom(cells []string, column int) []string {
	if column == len(c.titles)-1 {
		return cells[min(len(cells), column):]
	}
	return []string{cell(cells, column)}
}

func (s *sheet) submission(line int, name []string, board, goal string, solution []string) Submission {
	b := *s.builder
	b.anyTiles = b.anyTiles || showsTiles(goal)
	entry, err := newReader("", sourceOf(strings.NewReader(board), len(board)+1), &b).only()
	if entry.Line = line; err != nil {
		err = &Error{s.Name, line, placed(err, "", 0).Cause}
	} else if entry.Goal.IsZero() {
		goal = cmp.Or(goal, s.goal)
	}
	found := boardless(line, name, solution)
	found.Entry, found.GoalText, found.Err = entry, goal, err
	return found
}
