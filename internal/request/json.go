package request

import (
	"encoding/json"
	"strconv"

	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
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
	if row.Searched() {
		o.result(row)
	}
	return append(o.text, "}\n"...)
}

func (o *object) result(row *Row) {
	result := &row.Result
	o.string("metric", singleTile)
	if row.HasPath() {
		o.number("length", int64(len(result.Moves)))
	}
	o.text = strconv.AppendBool(o.key("optimal"), result.Optimal)
	o.number("lower_bound", int64(result.LowerBound))
	if row.HasPath() {
		o.quoted("moves", func(text []byte) []byte {
			return notation.AppendMoves(text, row.Board, result.Moves, row.Style)
		})
		list(o, "tiles", row.Board.Slid(result.Moves), appendInt)
	}
	o.string("algorithm", result.Algorithm)
	o.string("heuristic", result.Heuristic)
	o.number("examined", result.Examined)
	o.number("expanded", result.Expanded)
	o.number("generated", result.Generated)
	o.text = strconv.AppendFloat(o.key("seconds"), float64(result.Elapsed)/1e9, 'f', -1, 64)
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

// quoted adds the string that write appends. The rare one that needs escaping goes through encoding/json.
func (o *object) quoted(name string, write func([]byte) []byte) {
	text := o.key(name)
	start := len(text)
	text = write(append(text, '"'))
	for _, c := range text[start+1:] {
		if c < ' ' || c > '~' || c == '"' || c == '\\' {
			escaped, _ := json.Marshal(string(text[start+1:])) // a string always encodes
			o.text = append(text[:start], escaped...)
			return
		}
	}
	o.text = append(text, '"')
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
