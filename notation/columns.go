package notation

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

var (
	errNoRows        = errors.New("there is a header, but there are no boards under it")
	errNoBoardColumn = errors.New("there is no board column: add one, with the title board")
)

// separators are in order of trust: a board or a solution may itself hold the later ones.
const separators = "\t;,|"

func separatorOf(text string) rune {
	for _, separator := range separators {
		if strings.ContainsRune(text, separator) {
			return separator
		}
	}
	return 0
}

// splitCells returns the cells of a row, and whether its quotes are those of CSV. If not, a tab always ends a cell.
func splitCells(text string, separator rune) (cells []string, proper bool) {
	cells, proper = strings.Split(text, string(separator)), !strings.Contains(text, `"`)
	for _, lazy := range []bool{false, true} {
		if proper || separator == 0 || lazy && separator == '\t' {
			break
		}
		reader := csv.NewReader(strings.NewReader(text))
		reader.Comma, reader.TrimLeadingSpace, reader.LazyQuotes = separator, separator != '\t', lazy
		if records, err := reader.ReadAll(); err == nil && len(records) == 1 {
			cells, proper = records[0], !lazy
		}
	}
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
	}
	for len(cells) > 1 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells, proper
}

// cells returns those of the row that opens with first, and how many more lines it takes up. A quoted cell runs on
// over line ends only if it closes before any line that is a row of its own, so that a stray quote swallows nothing.
func (s *source) cells(first string, separator rune, isRow func([]string) bool) (cells []string, more int, proper bool) {
	text, quotes := []byte(first), strings.Count(first, `"`)
	for ; quotes%2 != 0 && len(text) < maxLineBytes; more++ {
		next := s.peek(more)
		bare, _, _ := strings.Cut(next.text, `"`)
		if next.err != nil || separator == '\t' && strings.Contains(bare, "\t") || isRow(strings.Split(bare, string(separator))) {
			break
		}
		text, quotes = append(append(text, '\n'), next.text...), quotes+strings.Count(next.text, `"`)
	}
	cells, proper = splitCells(string(text), separator)
	if !proper && more > 0 {
		cells, _ = splitCells(first, separator)
		more = 0
	}
	return cells, more, proper
}

// columns is what the header of a table says about its rows, or what the keys of an object say. An index is -1 if there is none.
type columns struct {
	separator                    rune
	titles                       []string
	board, goal, label, solution int
	tiles, goalTiles             []int // the columns that hold a tile each, such as t0, t1, ... or A, B, ...
}

func newColumns(header string) *columns {
	titles, _ := splitCells(header, separatorOf(header))
	return columnsOf(titles, separatorOf(header))
}

func columnsOf(titles []string, separator rune) *columns {
	c := &columns{separator: separator, titles: titles, goal: -1}
	c.board, c.label, c.solution = c.named(boardWords), c.named(labelWords), c.findSolution()
	alike := map[string][]int{}
	for i, title := range titles {
		stem := strings.Join(strings.FieldsFunc(strings.ToLower(title), unicode.IsDigit), "")
		if len(title) == 1 {
			stem = ""
		}
		if title != "" {
			alike[stem] = append(alike[stem], i)
		}
		switch says := saysGoal(title); {
		case says && len(alike[stem]) >= minPacked:
			c.goalTiles = alike[stem]
		case says && (c.goal < 0 || len(title) < len(titles[c.goal])):
			c.goal = i
		case !says && len(alike[stem]) > max(1, len(c.tiles)):
			c.tiles = alike[stem]
		}
	}
	for _, tiles := range [][]int{c.tiles, c.goalTiles} {
		slices.SortStableFunc(tiles, func(i, j int) int {
			return cmp.Or(len(titles[i])-len(titles[j]), strings.Compare(strings.ToLower(titles[i]), strings.ToLower(titles[j])))
		})
	}
	if len(c.tiles) >= minPacked {
		c.board = -1
	} else if c.goal < 0 && saysStart(cell(titles, c.board)) {
		c.goal = c.named("end end_state")
	}
	return c
}

// named returns the column whose title is the first of the words that any is.
func (c *columns) named(words vocabulary) int {
	for word := range strings.SplitSeq(string(words), " ") {
		if i := slices.IndexFunc(c.titles, func(title string) bool { return strings.EqualFold(title, word) }); i >= 0 {
			return i
		}
	}
	return -1
}

// mentioning returns the columns, other than a goal's, whose titles hold the first of the words that any holds.
// The shortest comes first, being the thing itself: "board" before "board id".
func (c *columns) mentioning(words vocabulary) (places []int) {
	for word := range strings.SplitSeq(string(words), " ") {
		for i, title := range c.titles {
			if len(title) <= 64 && !saysGoal(title) && slices.ContainsFunc(wordsOf(title), func(own string) bool { return own == word || own == word+"s" }) {
				places = append(places, i)
			}
		}
		if places != nil {
			break
		}
	}
	slices.SortStableFunc(places, func(i, j int) int { return len(c.titles[i]) - len(c.titles[j]) })
	return places
}

// findSolution returns the column of the answer, which is a person's if there are several.
func (c *columns) findSolution() (best int) {
	best = -1
	for word := range strings.SplitSeq(string(solutionWords), " ") {
		for _, i := range c.mentioning(vocabulary(word)) {
			words := wordsOf(c.titles[i])
			if !slices.ContainsFunc(words, figureWords.has) && (best < 0 || slices.ContainsFunc(words, vocabulary("student submitted your").has)) {
				best = i
			}
		}
	}
	return best
}

// findBoard settles the board's column, if the header has not, by which cell of a row holds one.
func (c *columns) findBoard(cells []string, b *builder) {
	if c.board >= 0 {
		return
	}
	likely := c.mentioning(startWords + " " + boardWords)
	titled := len(likely)
	for i := range cells[:min(len(cells), 64)] {
		likely = append(likely, i)
	}
	for _, i := range likely {
		if i != c.goal && i != c.solution && len(cell(cells, i)) > minPacked && b.isBoard(cells[i]) {
			c.board = i
			return
		}
	}
	if c.goal >= 0 && titled > 0 { // or the goal would pass for the board
		c.board = likely[0]
	}
}

// boardAndGoal returns their texts in a row. In version 1 of slide's own rows, "1/2/3/0" is one column wide.
func (c *columns) boardAndGoal(cells []string) (board, goal string) {
	list := func(tiles []int) (text string) {
		for _, i := range tiles {
			text += "," + strings.TrimPrefix(cell(cells, i), "'")
		}
		return strings.TrimPrefix(text, ",")
	}
	board, goal = cell(cells, c.board), cmp.Or(list(c.goalTiles), cell(cells, c.goal))
	if c.board < 0 {
		board = list(c.tiles)
	}
	if _, isNumber := parseNumber(goal); isNumber && len(goal) < minPacked { // a mark, or a number of moves
		return board, ""
	} else if strings.Contains(goal, "/") && strings.Trim(board+goal, digits+"/=-") == "" && cell(c.titles, c.goal)+cell(c.titles, c.board) == "goalboard" {
		column := fmt.Sprintf("1x%d:", strings.Count(board, "/")+1)
		return column + board, column + goal
	}
	return board, goal
}

func (c *columns) holdsBoards() bool { return c.board >= 0 || len(c.tiles) >= minPacked }

// several reports whether more than one column has a title.
func (c *columns) several() bool {
	return len(c.titles) > 1 && slices.ContainsFunc(c.titles[:len(c.titles)-1], func(title string) bool { return title != "" })
}

// fits reports whether text is surely a row: a quoted field runs on, or it has a number for the board, or a cell for the solution.
func (c *columns) fits(text string) bool {
	cells, _ := splitCells(text, c.separator)
	return strings.Count(text, `"`)%2 == 1 || showsTiles(cell(cells, c.board)) || c.solution >= 0 && len(cells) == len(c.titles)
}

func cell(cells []string, i int) string {
	if i < 0 || i >= len(cells) {
		return ""
	}
	return cells[i]
}
