package request

import (
	"encoding/json"
	"math"
	"strconv"

	"github.com/slide/slide"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/search"
)

// AppendJSON appends the row as one line of JSON. It does not use reflection, which would take
// longer than solving a 3x3 board.
func AppendJSON(text []byte, row *Row) []byte {
	o := object{text: append(text, '{')}
	o.string("label", row.Label)
	o.board("board", row.Board)
	o.board("goal", row.Goal)
	o.string("status", string(row.Status))
	if row.Reason != "" {
		o.quoted("reason", func(text []byte) []byte { return row.AppendReason(text, ". ") })
	}
	if row.Status == Unsolvable {
		list(&o, "reachable_goals", row.Reachable, func(text []byte, name puzzle.GoalName) []byte {
			return append(append(append(text, '"'), name...), '"')
		})
	}
	if row.Swap != nil {
		list(&o, "swap", row.Swap, appendInt)
	}
	if row.Status == Solved || row.Status == Stopped {
		o.paths(row)
	}
	if row.Searched() {
		o.work(&row.Result)
		if row.Workers != nil {
			o.number("workers", int64(*row.Workers))
		}
	}
	return append(o.text, "}\n"...)
}

// AppendEventJSON appends a step of a search as one line of JSON. Unlike a row, it has an "event".
func AppendEventJSON(text []byte, event search.Event) []byte {
	o := object{text: append(text, '{')}
	o.string("event", string(event.Kind))
	o.number("node", int64(event.Node))
	o.number("parent", int64(event.Parent))
	o.board("board", event.Board)
	o.number("g", int64(event.G))
	o.decimal("h", event.H)
	o.decimal("f", event.F)
	o.counters(event.Examined, event.Expanded, event.Generated)
	return append(o.text, "}\n"...)
}

// paths adds what the search found.
func (o *object) paths(row *Row) {
	result := &row.Result
	o.string("metric", string(result.Metric))
	if row.HasPath() {
		o.number("length", int64(result.Length))
	}
	o.text = strconv.AppendBool(o.key("optimal"), result.Optimal)
	o.number("lower_bound", int64(result.LowerBound))
	moves := func(text []byte) []byte { return row.AppendMoves(text, result.Moves) }
	if row.HasPath() {
		o.quoted("moves", moves)
		list(o, "tiles", row.Board.Labels(row.Board.Slid(result.Moves)), appendInt)
	}
	if !result.Closest.IsZero() {
		o.board("closest", result.Closest)
		o.quoted("closest_moves", moves)
	}
	if row.Solutions != nil {
		o.number("count", result.Count)
		list(o, "solutions", row.Solutions, func(text []byte, path []puzzle.Move) []byte {
			return appendQuoted(text, func(text []byte) []byte { return row.AppendMoves(text, path) })
		})
	}
}

// work adds what did the search, and at what cost.
func (o *object) work(result *slide.Result) {
	o.string("algorithm", result.Algorithm)
	o.string("heuristic", result.Heuristic)
	o.counters(result.Examined, result.Expanded, result.Generated)
	o.decimal("seconds", float64(result.Elapsed)/1e9)
}

func (o *object) counters(examined, expanded, generated int64) {
	o.number("examined", examined)
	o.number("expanded", expanded)
	o.number("generated", generated)
}

// An object is a JSON object that is being written. It leaves out empty strings and zero boards.
type object struct{ text []byte }

// key returns the text up to the place of the named member's value.
func (o *object) key(name string) []byte {
	text := o.text
	if text[len(text)-1] != '{' {
		text = append(text, ',')
	}
	return append(append(append(text, '"'), name...), '"', ':')
}

func (o *object) number(name string, n int64) { o.text = appendInt(o.key(name), n) }

// decimal leaves out the values that JSON has no number for.
func (o *object) decimal(name string, x float64) {
	if !math.IsInf(x, 0) && !math.IsNaN(x) {
		o.text = strconv.AppendFloat(o.key(name), x, 'f', -1, 64)
	}
}

func (o *object) string(name, value string) {
	if value != "" {
		o.quoted(name, func(text []byte) []byte { return append(text, value...) })
	}
}

func (o *object) board(name string, board puzzle.Board) {
	if !board.IsZero() {
		text, _ := board.AppendText(append(o.key(name), '"'))
		o.text = append(text, '"')
	}
}

func (o *object) quoted(name string, write func([]byte) []byte) {
	o.text = appendQuoted(o.key(name), write)
}

// appendQuoted quotes the string that write appends. The rare one that needs escaping goes through encoding/json.
func appendQuoted(text []byte, write func([]byte) []byte) []byte {
	start := len(text)
	text = write(append(text, '"'))
	for _, c := range text[start+1:] {
		if c < ' ' || c > '~' || c == '"' || c == '\\' {
			escaped, _ := json.Marshal(string(text[start+1:])) // a string always encodes
			return append(text[:start], escaped...)
		}
	}
	return append(text, '"')
}

func list[T any](o *object, name string, items []T, write func([]byte, T) []byte) {
	text := append(o.key(name), '[')
	for i, item := range items {
		if i > 0 {
			text = append(text, ',')
		}
		text = write(text, item)
	}
	o.text = append(text, ']')
}
