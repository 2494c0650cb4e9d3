package notation

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/slide/slide/puzzle"
)

// readObject reads the JSON object whose brace is at text[at], if that is what the brace opens, and
// returns the text after it. A brace that ends its line brings the lines up to its partner into text.
func (r *Reader) readObject(text *string, at int) (rest string, ok bool) {
	if r.nested {
		return "", false
	}
	entry := Entry{Line: r.source.number}
	open := strings.TrimSpace((*text)[at+1:]) == ""
	if open {
		*text = r.source.extend(*text, func(string) int { return 1 }, func(lines int) bool { return lines > 1 })
	}
	key, ok := strings.CutPrefix(strings.TrimSpace((*text)[at+1:]), `"`)
	if !ok || strings.IndexFunc(key, unicode.IsLetter) != 0 || !strings.Contains(key, ":") {
		return "", false
	}
	rest = (*text)[at:]
	if open {
		braces := func(part string) int { return strings.Count(part, "{") - strings.Count(part, "}") }
		rest = r.source.extend(rest, braces, func(open int) bool { return open <= 0 })
	}
	var object struct{ Label, Name, Board, Goal jsonText }
	decoder := json.NewDecoder(strings.NewReader(rest))
	r.endParagraph()
	r.line = line{number: entry.Line}
	if err := decoder.Decode(&object); err != nil {
		r.emit(entry, fmt.Errorf("the JSON object is broken: %w", err))
		return "", true
	}
	if entry.Label = string(object.Label); entry.Label == "" {
		entry.Label = string(object.Name)
	}
	r.record(entry, string(object.Board), string(object.Goal))
	return rest[decoder.InputOffset():], true
}

// A jsonText is a JSON string's contents, or any other value as it was written.
type jsonText string

func (t *jsonText) UnmarshalJSON(value []byte) error {
	if json.Unmarshal(value, (*string)(t)) != nil {
		*t = jsonText(value)
	}
	return nil
}

// record emits a board that came in a field of its own, with the goal from another if that is not empty.
func (r *Reader) record(entry Entry, board, goal string) {
	var err error
	if entry.Board, err = r.field(board); err == nil && goal != "" {
		if entry.Goal, err = r.goalField(goal, entry.Board.Shape()); err != nil {
			err = fmt.Errorf("the goal: %w", err)
		}
	}
	r.emit(entry, err)
}

func (r *Reader) goalField(text string, shape *puzzle.Shape) (puzzle.Board, error) {
	if !strings.ContainsAny(text, "0123456789") {
		return shape.Goal(puzzle.GoalName(strings.ToLower(text)))
	}
	return r.fieldOn(newBuilder(shape), text)
}

// field returns the one board in a field's text. An error is only a cause, with no place.
func (r *Reader) field(text string) (puzzle.Board, error) { return r.fieldOn(r.builder, text) }

func (r *Reader) fieldOn(b builder, text string) (puzzle.Board, error) {
	inner := Reader{source: source{rest: text}, builder: b, nested: true}
	if r.format == Base9 && !strings.Contains(text, "/") {
		inner.format = Base9
	}
	board, err := inner.only()
	if fault, ok := errors.AsType[*Error](err); ok {
		err = fault.Cause
	}
	return board, err
}
