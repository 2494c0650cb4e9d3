package notation

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/slide/slide/puzzle"
)

// The limits of one solution. They leave room for a path on the largest board.
const (
	MaxSolutionBytes = 64 << 20
	MaxSolutionMoves = 1 << 24
)

// ErrTooLong is the cause when a solution has more moves than the limit.
var ErrTooLong = errors.New("the solution is too long")

// The styles that are read, but never written.
const (
	Coordinates MoveStyle = "coordinates" // the blank's row and column after each move
	Unsolvable  MoveStyle = "unsolvable"  // the claim that there is no solution
)

// A Reading is what a solution's text means in one style.
type Reading struct {
	Style MoveStyle
	// Detail says how the numbers around the moves were taken, unless that was the usual way.
	Detail string
	// Moves is the path. If Fault is set, it ends with the first move that cannot be made, which
	// [puzzle.Board.Apply] refuses.
	Moves []puzzle.Move
	// Fault says why a move cannot be made, and FaultAt which, from 1 in the metric. Both are zero if all are legal.
	Fault   string
	FaultAt int
	// End is the board after the legal moves.
	End puzzle.Board

	doubtful bool // it counts only if it is right
}

// Reaches reports whether the moves are legal and end at goal.
func (r Reading) Reaches(goal puzzle.Board) bool {
	return r.Fault == "" && r.Style != Unsolvable && r.End.Meets(goal)
}

// isRight reports whether the moves reach the goal, or the claim that none can is true.
func (r Reading) isRight(goal puzzle.Board) bool {
	if r.Style != Unsolvable {
		return r.Reaches(goal)
	}
	solvable, _ := r.End.CanReach(goal)
	return !solvable
}

func (r Reading) legal() bool { return r.Fault == "" && len(r.Moves) > 0 }

// A Solution holds the readings of one text, the usual one first. Letters are the blank's, and then the tile's.
type Solution []Reading

// Best returns the readings that fare best: those that are right, else those that are legal, else those
// that get furthest. It returns more than one only if nothing tells their moves apart.
func (s Solution) Best(goal puzzle.Board) (best Solution) {
	most := -1
	for _, r := range s {
		merit := len(r.Moves)
		if r.isRight(goal) {
			merit = MaxSolutionMoves + 3
		} else if r.doubtful {
			continue
		} else if r.legal() {
			merit = MaxSolutionMoves + 2
		}
		if merit > most {
			best, most = Solution{r}, merit
		} else if merit == most && r.Detail == best[0].Detail && !slices.Equal(r.Moves, best[0].Moves) {
			best = append(best, r)
		}
	}
	return best
}

// SolutionText returns all of input, which is UTF-8 or else UTF-16 with a byte order mark. It stops
// just past [MaxSolutionBytes], which is enough for [ParseSolution] to refuse the text.
func SolutionText(input io.Reader) (string, error) {
	var text strings.Builder
	_, err := io.Copy(&text, io.LimitReader(decode(input), MaxSolutionBytes+1))
	return text.String(), err
}

// ParseSolution reads a path from start in any form: letters, words or arrows, with counts or tiles;
// tile numbers; the blank's cells; the boards along the way; or a JSON row. It passes over comments
// and statistics. If style is empty, the text shows which it is.
//
// An error means that the text is not a list of moves. A move that cannot be made is not an error,
// but the Fault of a reading.
func ParseSolution(text string, start puzzle.Board, style MoveStyle) (Solution, error) {
	return Options{}.ParseSolution(text, start, style)
}

// ParseSolution is [ParseSolution] with a name for errors, a metric, and a format for the boards along the way.
func (o Options) ParseSolution(text string, start puzzle.Board, style MoveStyle) (solution Solution, err error) {
	p := replay{Options{Shape: start.Shape(), Format: o.cellFormat(), Goal: start, Metric: o.Metric}, start, style, new(bool), nil}
	p.MaxMoves = min(cmp.Or(o.MaxMoves, MaxSolutionMoves), MaxSolutionMoves)
	_, err = ParseMoveStyle(string(cmp.Or(style, States)))
	if len(text) > MaxSolutionBytes {
		err = errors.New("the solution is longer than 64 MiB")
	} else if err == nil && isSolutionRow(text) {
		solution, err = p.row(text)
	} else if err == nil {
		solution, err = p.text(text)
	}
	if *p.tooLong {
		err = fmt.Errorf("%w: the limit is %d moves", ErrTooLong, p.MaxMoves)
	}
	if err != nil {
		return nil, placed(err, o.Name, 0)
	}
	return solution, nil
}

var errDiffer = errors.New(`the JSON row's "moves" and "tiles" are not the same path`)

var solutionRow = pattern(`^\s*\{\s*"[^"]*"\s*:`)

// isSolutionRow reports whether text is a JSON object, and not a list in braces.
func isSolutionRow(text string) bool { return solutionRow().MatchString(text) }

// row reads the path of a JSON row. Its tiles settle what its letters mean, and a row in which
// the two differ is refused. The row's own board and goal are not trusted, and so not used.
func (p replay) row(text string) (Solution, error) {
	var row struct{ Moves, Tiles, Solution, Path, Answer, Status *jsonText }
	if err := json.Unmarshal([]byte(text), &row); err != nil {
		return nil, fmt.Errorf("the solution is not one JSON row: %w", err)
	}
	moves := cmp.Or(row.Moves, row.Solution, row.Path, row.Answer, row.Tiles)
	if moves != nil && strings.Trim(string(*moves), digits) == "" { // it may only count them
		moves = cmp.Or(row.Path, row.Solution, row.Answer, moves)
	}
	if moves == nil && row.Status != nil && *row.Status == jsonText(Unsolvable) {
		moves = row.Status
	} else if moves == nil {
		return nil, errors.New(`the JSON row has neither "moves" nor "tiles"`)
	}
	readings, err := p.text(string(*moves))
	if row.Tiles == nil || moves != row.Moves && moves != row.Tiles {
		return readings, err
	}
	if labels, _ := ParseTiles(string(*row.Tiles)); p.start.IsPattern() && moves != row.Tiles { // they may not tell which tile slides
		differs := func(r Reading) bool {
			return r.Fault != "" || !slices.Equal(p.start.Labels(p.start.Slid(r.Moves)), labels)
		}
		if same := slices.DeleteFunc(slices.Clone(readings), differs); len(same) > 0 {
			return same, nil
		}
		return nil, cmp.Or(err, errDiffer)
	}
	p.style = TileNumbers
	tiles, tilesErr := p.text(string(*row.Tiles))
	if tilesErr != nil || moves == row.Tiles || tiles[0].Fault != "" {
		return tiles, tilesErr
	}
	if i := slices.IndexFunc(readings, func(r Reading) bool { return slices.Equal(r.Moves, tiles[0].Moves) }); i >= 0 {
		return readings[i : i+1], nil
	}
	return nil, cmp.Or(err, errDiffer)
}
