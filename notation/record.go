package notation

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
)

// row reads a row of a table. It reports false for a line that is not laid out as the header is.
func (r *Reader) row(l textLine) bool {
	c := r.columns
	cells, more, _ := r.source.cells(l.text, c.separator, func(cells []string) bool { return len(cells) == len(c.titles) && r.builder.boardCell(cells) >= 0 })
	if slices.EqualFunc(cells, c.titles, strings.EqualFold) && hasLetter(l.text) {
		return true // the header again, in files that were joined
	} else if !r.begun && !c.holdsBoards() {
		c.findBoard(cells, r.builder)
	}
	if c.board < 0 && c.solution >= 0 && c.tiles == nil && !r.begun { // a sheet of answers alone
		r.title.err = errNoBoardColumn
		return true
	}
	sideBySide := c.goal >= 0 && cell(c.titles, 1) == "" && len(cell(cells, c.board)) < 3
	if last := len(c.titles) - 1; len(cells) > last+1 && c.board == last { // its commas were not quoted
		cells = append(cells[:last], strings.Join(cells[last:], string(c.separator)))
	}
	if len(cells) > len(c.titles) || more == 0 && !strings.ContainsRune(l.text, c.separator) && c.board != 0 || c.board < 0 && c.tiles == nil || sideBySide {
		return false
	}
	r.source.ahead, r.begun = r.source.ahead[more:], true
	label := cell(cells, c.label)
	if c.label < 0 && c.board != 0 && c.goal != 0 && !slices.Contains(c.tiles, 0) && !slices.Contains(c.goalTiles, 0) {
		label = cell(cells, 0)
	}
	if rest, ok := strings.CutPrefix(label, "'"); ok && strings.IndexAny(strings.TrimSpace(rest), "=+-@＝＋－＠") == 0 {
		label = rest // the apostrophe kept a spreadsheet from taking it for a formula
	}
	if board, goal := c.boardAndGoal(cells); c.board >= 0 || goal != "" {
		r.record(Entry{Line: l.number, Label: label}, board, goal, c.goal < 0)
	} else { // the row may be a board, or a row of one
		r.scan.line.label, r.scan.line.closed = label, true
		r.scan.text(l.number, strings.Repeat(",", min(1, len(label)))+board)
	}
	return true
}

// record passes on a board that came in a field of its own, with the goal from another if that is not empty.
func (r *Reader) record(entry Entry, board, goalText string, mayBeGoal bool) {
	r.group.end()
	found := outcome{Entry: entry}
	found.Board, found.err = r.builder.field(board)
	if mayBeGoal && saysGoal(entry.Label) {
		r.pair.goal(&goal{outcome: found})
		return
	}
	if goalText != "" {
		if r.goal == nil || r.goal.text != goalText { // most rows have the same
			r.goal = textGoal(0, goalText)
		}
		r.goal.Line = entry.Line
		r.goal.assign(&found, r.builder.format)
	}
	r.group.emit(found)
}

var (
	objectStart = pattern(`^([\s\[,]*)\{\s*("\pL[^"]*"\s*:|$)`)
	ownKeys     = columnsOf([]string{"board", "goal", "label"}, 0)
)

// objects reads the JSON objects that a line opens with, if it does. They may be in a list, and take several lines.
func (r *Reader) objects(l textLine) (found bool) {
	for !r.inField && strings.IndexByte(l.text, '{') >= 0 {
		start := objectStart().FindStringSubmatch(l.text)
		if start == nil || start[2] == "" && !objectStart().MatchString("{"+r.source.peek(0).text+" ?") {
			break
		}
		r.scan.text(l.number, start[1])
		r.begun, found, l.text = true, true, r.object(l.number, l.text[len(start[1]):])
	}
	if found {
		r.scan.text(l.number, l.text)
	}
	return found
}

// object reads the object that text opens with, and returns what follows it.
func (r *Reader) object(number int, text string) (rest string) {
	var own struct{ Label, Name, Board, Goal jsonText }
	decoder := json.NewDecoder(strings.NewReader(text))
	err := decoder.Decode(&own)
	if all := []byte(text); errors.Is(err, io.ErrUnexpectedEOF) {
		for open := 1; open > 0 && len(all) < maxLineBytes && r.source.peek(0).err == nil && !strings.HasPrefix(r.source.peek(0).text, "{"); {
			next := r.source.next().text
			all, open = append(append(all, '\n'), next...), open+strings.Count(next, "{")-strings.Count(next, "}")
		}
		text, decoder = string(all), json.NewDecoder(strings.NewReader(string(all)))
		err = decoder.Decode(&own)
	}
	if err != nil {
		r.group.refuse(number, fmt.Errorf("the JSON object is broken: %w", err))
		return ""
	}
	text, rest = text[:decoder.InputOffset()], text[decoder.InputOffset():]
	keys, values := ownKeys, []string{string(own.Board), string(own.Goal), string(cmp.Or(own.Label, own.Name))}
	if own.Board == "" || own.Goal == "" && mentionsGoal(text) { // other keys count as a table's titles do
		var members map[string]jsonText
		_ = json.Unmarshal([]byte(text), &members) // it is an object
		keys, values = columnsOf(slices.Sorted(maps.Keys(members)), 0), nil
		for _, key := range keys.titles {
			values = append(values, string(members[key]))
		}
		keys.findBoard(values, r.builder)
	}
	board, goal := keys.boardAndGoal(values)
	r.record(Entry{Line: number, Label: cell(values, keys.label)}, board, goal, false)
	return rest
}

// A jsonText is a JSON string's contents, or any other value as it was written.
type jsonText string

func (t *jsonText) UnmarshalJSON(value []byte) error {
	if json.Unmarshal(value, (*string)(t)) != nil {
		*t = jsonText(value)
	}
	return nil
}
