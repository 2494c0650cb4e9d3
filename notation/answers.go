package notation

import (
	"cmp"
	"encoding/json"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Answers is like [Options.Submissions], for a sheet whose boards are known from elsewhere. A row may leave its board out, or
// give its number instead; then it has neither Board nor Err. Under titles such as "Answer 1" and "Answer 2", a row is several
// submissions. Without a header only isName can tell where a name ends.
func (o Options) Answers(input io.Reader, isName func(string) bool) iter.Seq2[Submission, error] {
	return o.rows(input, isName)
}

// answer reads a row without a header: a name, a board if any, and a solution.
func (s *sheet) answer(line int, cells []string) Submission {
	s.begun = true
	if name, solution, ok := strings.Cut(cells[0], ":"); ok && s.isName(name) {
		cells = append([]string{name, solution}, cells[1:]...)
	}
	length := s.nameLength(cells)
	if length == 0 && len(cells) > 1 && (!s.builder.isBoard(cells[0]) || s.builder.boardCell(cells) > 0) {
		length = 1
	}
	name, rest := cells[:length], cells[length:]
	s.named = length > 0
	if len(rest) > 1 && s.builder.isBoard(rest[0]) {
		return s.submission(line, name, rest[0], "", rest[1:])
	}
	return boardless(line, name, rest)
}

// nameLength returns how many cells a known name takes at the start of a row, or 0. "Lee, Ann" takes two unless it is quoted.
func (s *sheet) nameLength(cells []string) int {
	const longest = 3
	if s.isName == nil {
		return 0
	}
	for length := min(len(cells), longest); length > 0; length-- {
		if s.isName(strings.Join(cells[:length], " ")) {
			return length
		}
	}
	return 0
}

// isAnswer reports whether a line of one cell, which could pass for a title, holds a known name or moves.
func (s *sheet) isAnswer(text string) bool {
	name, _, _ := strings.Cut(text, ":")
	return s.isName != nil && (s.isName(name) || outlineOf(text).end == len(text))
}

// answersUnderHeader reads a row that has a name and one solution or several.
func (s *sheet) answersUnderHeader(line int, cells []string) (found []Submission) {
	h := s.header
	var aliases []string
	for _, way := range h.people() {
		aliases = append(aliases, nameIn(cells, way))
	}
	solutions, boards := h.numberedLike(h.solution), h.numberedLike(h.board)
	numbers := h.numbersOf(solutions)
	for i, at := range solutions {
		name, solution, board := h.names(cells), h.cellsFrom(cells, at), ""
		if len(boards) == len(solutions) {
			board = cell(cells, boards[i])
		}
		one := boardless(line, name, solution)
		if number, err := strconv.Atoi(board); err == nil && len(board) < minPacked {
			one.Number = number
		} else if hasDigit(board) || s.builder.isBoard(board) { // a word is no board, though its title be State
			one = s.submission(line, name, board, "", solution)
		} else if numbers != nil {
			one.Number = numbers[i]
		}
		one.Aliases = aliases
		found = append(found, one)
	}
	return found
}

// numbersOf returns the numbers in the titles of several columns, if they are those from 1 up.
func (c *columns) numbersOf(columns []int) (numbers []int) {
	for _, at := range columns {
		number, _ := strconv.Atoi(strings.TrimFunc(c.titles[at], func(r rune) bool { return !unicode.IsDigit(r) }))
		if len(columns) == 1 || number < 1 || number > len(columns) || slices.Contains(numbers, number) {
			return nil
		}
		numbers = append(numbers, number)
	}
	return numbers
}

const numeralWords vocabulary = "one two three four five six seven eight nine ten first second third fourth fifth"

// numberedLike returns the columns whose titles differ from that of one only in a number, itself included.
func (c *columns) numberedLike(column int) (places []int) {
	stem := func(title string) []string { return slices.DeleteFunc(wordsOf(title), numeralWords.has) }
	own := stem(cell(c.titles, column))
	for i, title := range c.titles {
		if i == column || len(own) > 0 && slices.Equal(stem(title), own) {
			places = append(places, i)
		}
	}
	return places
}

// answerObject reads a JSON row.
func (s *sheet) answerObject(line int, text string) Submission {
	var own struct{ Name, Label, Board jsonText }
	_ = json.Unmarshal([]byte(text), &own) // reading the solution reports it
	name := []string{string(cmp.Or(own.Name, own.Label))}
	if own.Board == "" {
		return boardless(line, name, []string{text})
	}
	return s.submission(line, name, text, "", []string{text})
}

func boardless(line int, name, solution []string) Submission {
	return Submission{Entry: Entry{Line: line}, Name: strings.TrimSpace(strings.Join(name, " ")), Solution: strings.Join(solution, " ")}
}
