package notation

import (
	"encoding/csv"
	"slices"
	"strings"
	"unicode"
)

// maxRowBytes is how far a quoted cell may run on over line ends.
const maxRowBytes = 1 << 20

// sheetLines reads a sheet's lines, and can look ahead for the end of a quoted cell.
type sheetLines struct {
	source source
	ahead  []sheetLine
}

type sheetLine struct {
	text   string
	number int
	err    error
}

func (l *sheetLines) peek(i int) sheetLine {
	for len(l.ahead) <= i {
		text, err := l.source.nextLine()
		l.ahead = append(l.ahead, sheetLine{text, l.source.number, err})
	}
	return l.ahead[i]
}

func (l *sheetLines) drop(count int) { l.ahead = l.ahead[count:] }

// record returns the cells of the next row, the number of lines that it takes up, and whether its
// quotes are those of CSV. A quoted cell runs on over line ends only if it closes before any line that
// is a row of its own, so that one student's stray quote cannot swallow the next student.
func (l *sheetLines) record(separator rune, isRow func([]string) bool) (cells []string, lines int, proper bool) {
	first := l.peek(0).text
	text, quotes := []byte(first), strings.Count(first, `"`)
	for lines = 1; quotes%2 != 0 && len(text) < maxRowBytes; lines++ {
		next := l.peek(lines)
		bare, _, _ := strings.Cut(next.text, `"`)
		if next.err != nil || separator == '\t' && strings.Contains(bare, "\t") || isRow(strings.Split(bare, string(separator))) {
			break
		}
		text, quotes = append(append(text, '\n'), next.text...), quotes+strings.Count(next.text, `"`)
	}
	reader := csv.NewReader(strings.NewReader(string(text)))
	reader.Comma, reader.TrimLeadingSpace = separator, separator != '\t'
	records, err := reader.ReadAll()
	if proper = err == nil && len(records) == 1; proper {
		cells = records[0]
	} else {
		cells, lines = looseCells(first, separator), 1
	}
	for i := range cells {
		cells[i] = strings.TrimFunc(cells[i], func(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' })
	}
	return cells, lines, proper
}

// looseCells splits a line whose quotes are not those of CSV. A tab always ends a cell.
func looseCells(line string, separator rune) []string {
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma, reader.LazyQuotes = separator, true
	if cells, err := reader.Read(); err == nil && separator != '\t' {
		return cells
	}
	return strings.Split(line, string(separator))
}

// sheetColumns says where a header puts things. The goal is -1 if it has no column.
type sheetColumns struct {
	names                 []int
	board, solution, goal int
	width                 int
}

// findColumns returns nil unless the cells are a header, which names a board and a solution.
func findColumns(cells []string) *sheetColumns {
	// titled returns the cells that hold the first of the words that any holds, in a title of few words.
	titled := func(words ...string) (places []int) {
		for _, word := range words {
			for at, cell := range cells {
				if len(cell) > 64 {
					continue
				}
				title := strings.FieldsFunc(strings.ToLower(cell), func(r rune) bool { return !unicode.IsLetter(r) })
				if slices.Contains(title, word) || slices.Contains(title, word+"s") {
					places = append(places, at)
				}
			}
			if places != nil {
				// The shortest title is the thing itself: "board" before "board id".
				slices.SortStableFunc(places, func(a, b int) int { return len(cells[a]) - len(cells[b]) })
				break
			}
		}
		return places
	}
	goals := titled("goal", "target")
	boards := slices.DeleteFunc(titled("board", "puzzle", "start", "scramble", "state"), func(at int) bool { return slices.Contains(goals, at) })
	solutions := titled("solution", "answer", "move", "path")
	if len(boards) == 0 || len(solutions) == 0 || boards[0] == solutions[0] {
		return nil
	}
	h := &sheetColumns{board: boards[0], solution: solutions[0], goal: -1, width: len(cells)}
	for cells[h.width-1] == "" {
		h.width--
	}
	if len(goals) > 0 && goals[0] != h.solution {
		h.goal = goals[0]
	}
	h.names = titled("name", "student", "email", "id", "user")
	if slices.Sort(h.names); h.names == nil && min(h.board, h.solution) > 0 && h.goal != 0 {
		h.names = []int{0}
	}
	return h
}
