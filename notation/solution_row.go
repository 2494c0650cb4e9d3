package notation

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"sync"

	"github.com/slide/slide/puzzle"
)

var solutionRowStart = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\s*\{\s*"[^"]*"\s*:`) })

// isSolutionRow reports whether text is a JSON object, and not a list in braces.
func isSolutionRow(text string) bool { return solutionRowStart().MatchString(text) }

// readSolutionRow reads the path of a JSON row. Its tiles settle what its letters mean, and a row in
// which the two differ is refused. The row's own board and goal are not trusted, and so not used.
func (o Options) readSolutionRow(text string, start puzzle.Board, style MoveStyle) (Solution, error) {
	var row struct{ Moves, Tiles json.RawMessage }
	if err := json.Unmarshal([]byte(text), &row); err != nil {
		return nil, fmt.Errorf("the solution is not one JSON row: %w", err)
	}
	moves := string(row.Moves)
	_ = json.Unmarshal(row.Moves, &moves) // a list of moves is read as it stands
	switch {
	case row.Moves == nil && row.Tiles == nil:
		return nil, errors.New(`the JSON row has neither "moves" nor "tiles"`)
	case row.Tiles == nil:
		return o.readMoves(moves, start, style)
	}
	tiles, err := o.readMoves(string(row.Tiles), start, TileNumbers)
	if err != nil || row.Moves == nil || tiles[0].Fault != "" {
		return tiles, err
	}
	readings, err := o.readMoves(moves, start, style)
	if err != nil {
		return nil, err
	}
	for _, reading := range readings {
		if slices.Equal(reading.Moves, tiles[0].Moves) {
			return Solution{reading}, nil
		}
	}
	return nil, errors.New(`the JSON row's "moves" and "tiles" are not the same path`)
}
