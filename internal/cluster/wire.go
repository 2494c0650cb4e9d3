package cluster

import (
	"encoding/binary"
	"errors"
	"time"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/puzzle"
)

// A chunk is boards to solve whole, with the same options.
type chunk struct {
	Options options   `json:"options"`
	Boards  []problem `json:"boards"`
	// ReplyAfter, if set, lets the worker answer only the first boards once it has spent that long.
	// A coordinator that leaves it out gets every outcome, and a worker that ignores it is still right.
	ReplyAfter time.Duration `json:"reply_after_ns,omitempty"`
}

// options are those of a [request.Options] that steer the search.
type options struct {
	request.Options
	EffortNS    *time.Duration `json:"effort_ns,omitempty"`
	TimeLimitNS time.Duration  `json:"time_limit_ns,omitempty"`
}

// packOptions leaves out only what the coordinator reads and writes with. Times go in nanoseconds.
func packOptions(o request.Options) options {
	packed := options{o, (*time.Duration)(o.Effort), time.Duration(o.TimeLimit)}
	packed.Goal, packed.Only, packed.Format, packed.Moves, packed.Effort, packed.TimeLimit = "", "", "", "", nil, 0
	return packed
}

func (o options) unpack() request.Options {
	o.Effort, o.TimeLimit = (*request.Duration)(o.EffortNS), request.Duration(o.TimeLimitNS)
	return o.Options
}

// An arrangement is the tile on each cell. Where the goal is a pattern it is their labels instead, so that a
// worker that knows no patterns refuses the task.
type arrangement struct {
	Tiles  numbers `json:"tiles"`
	Labels []int   `json:"labels,omitempty"`
}

func packTiles(board, goal puzzle.Board) arrangement {
	if goal.IsPattern() {
		return arrangement{Labels: board.Labels(board.Tiles())}
	}
	return arrangement{Tiles: pack(board.Tiles())}
}

func (a arrangement) on(shape *puzzle.Shape) (puzzle.Board, error) {
	if a.Labels != nil {
		return puzzle.NewNamedBoard(shape, a.Labels)
	}
	return puzzle.NewBoard(shape, a.Tiles.unpack())
}

// A problem leaves out its goal if the one before has the same.
type problem struct {
	arrangement
	Goal *goal `json:"goal,omitempty"`
}

// A goal's shape is a grid, or else an adjacency table.
type goal struct {
	arrangement
	Width     int     `json:"width,omitempty"`
	Height    int     `json:"height,omitempty"`
	Walls     []int   `json:"walls,omitempty"`
	Adjacency [][]int `json:"adjacency,omitempty"`
}

func packGoal(board puzzle.Board) *goal {
	g, shape := &goal{arrangement: packTiles(board, board)}, board.Shape()
	if !shape.IsGrid() {
		for cell := range shape.Cells() {
			g.Adjacency = append(g.Adjacency, shape.Neighbors(cell))
		}
		return g
	}
	g.Width, g.Height = shape.Size()
	for place := range g.Width * g.Height {
		if _, ok := shape.CellAt(place%g.Width, place/g.Width); !ok {
			g.Walls = append(g.Walls, place)
		}
	}
	return g
}

func (g *goal) unpack() (_ puzzle.Board, err error) {
	var shape *puzzle.Shape
	if g.Adjacency != nil {
		shape, err = puzzle.NewShape(g.Adjacency)
	} else {
		shape, err = puzzle.Walled(g.Width, g.Height, g.Walls)
	}
	if err != nil {
		return puzzle.Board{}, err
	}
	return g.on(shape)
}

// An outcome is a [slide.Result] without what the coordinator can work out for itself. Paths are the cells
// that the blank visits. The names are short because decoding them is most of what a small board costs here.
type outcome struct {
	Status slide.Status `json:"s,omitempty"`
	Reason string       `json:"why,omitempty"`
	// Invalid is true if the options do not apply to the board, for that Reason.
	Invalid bool    `json:"invalid,omitempty"`
	Path    numbers `json:"p,omitempty"`
	// Closest is true if Path leads only to the board that the search had in hand.
	Closest    bool          `json:"closest,omitempty"`
	Count      int64         `json:"count,omitempty"`
	Solutions  []numbers     `json:"all,omitempty"`
	Optimal    bool          `json:"o,omitempty"`
	LowerBound int           `json:"b,omitempty"`
	Algorithm  string        `json:"a,omitempty"`
	Heuristic  string        `json:"h,omitempty"`
	Examined   int64         `json:"x,omitempty"`
	Expanded   int64         `json:"e,omitempty"`
	Generated  int64         `json:"g,omitempty"`
	Elapsed    time.Duration `json:"ns,omitempty"`
	Peaks      [3]int64      `json:"peaks,omitzero"` // depth, frontier and stored
}

// numbers are varints, which JSON carries as base64: many times faster than a list.
type numbers []byte

func pack(values []int) numbers {
	n := make(numbers, 0, len(values))
	for _, value := range values {
		n = binary.AppendUvarint(n, uint64(value))
	}
	return n
}

// unpack ends with -1, which is no tile or cell, if the bytes are damaged.
func (n numbers) unpack() []int {
	values := make([]int, 0, len(n))
	for len(n) > 0 {
		value, size := binary.Uvarint(n)
		if size <= 0 || value >= puzzle.MaxCells {
			return append(values, -1)
		}
		values, n = append(values, int(value)), n[size:]
	}
	return values
}

func packPath(moves []puzzle.Move) numbers {
	cells := make([]int, len(moves))
	for i, move := range moves {
		cells[i] = move.To
	}
	return pack(cells)
}

var errWrongPath = errors.New("a worker reported a path that does not solve the board")

// replay returns the moves of a path and where they lead, which must be the goal unless that is zero.
func (n numbers) replay(board, goal puzzle.Board) ([]puzzle.Move, puzzle.Board, error) {
	moves, blank := make([]puzzle.Move, 0, len(n)), board.Blank()
	for _, cell := range n.unpack() {
		moves, blank = append(moves, puzzle.Move{From: blank, To: cell}), cell
	}
	end, err := board.Apply(moves...)
	if err != nil || !goal.IsZero() && !end.Meets(goal) {
		return nil, end, errWrongPath
	}
	return moves, end, nil
}
