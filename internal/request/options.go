package request

import (
	"cmp"
	"context"
	"errors"
	"math"
	"time"

	"github.com/slide/slide"
	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/search"
)

// Options are a user's choices as they were given. The zero value of each is its default.
//
// The tags make a field a flag, a member of the API's requests and part of a cluster's tasks: see [Field].
type Options struct {
	Goal       string    `json:"goal,omitempty" in:"solve check verify convert generate compare" doc:"the GOAL to reach: last, first, snail or a board, where ? takes any tile (default: the board's own, else last, or snail in base 9)" generate:"the GOAL to reach: last (default), first, snail or a board" compare:"the GOAL to reach: last, first, snail or a board (default: last, but snail in the classic experiment)"`
	Only       string    `json:"only,omitempty" in:"solve check verify convert generate" doc:"the PART of the goal that counts, with ? elsewhere: row (the top one), column (the left one), fringe (both) or a list of tiles, as in 1-4,9"`
	Format     string    `json:"format,omitempty" in:"solve check verify convert" doc:"the FORMAT of boards, where they do not show it: base9, header (the first row names columns), lines (a board each), grid or start-goal (in pairs)"`
	Moves      string    `json:"moves,omitempty" in:"solve verify convert generate" doc:"the NOTATION of moves: blank or tile (letters for the way it goes), numbers, pairs or states (default: blank, or numbers for an adjacency table)" verify:"the NOTATION of the solution: blank or tile (letters for the way it goes), numbers, pairs or states (default: any)" generate:"the NOTATION of the key's moves: blank, tile, numbers, pairs or states (default: blank, or numbers off rectangles)" convert:"the NOTATION that the solution is in (default: whichever it shows)"`
	Metric     string    `json:"metric,omitempty" in:"solve verify convert generate" doc:"the METRIC of length: single (default), or multi, where sliding several tiles of a line is one move" generate:"the METRIC of walks, distances and the key: single (default), or multi on rectangles" convert:"the METRIC to write letters in: single (default), or multi, which writes RR as R2"`
	Effort     *Duration `json:"effort,omitempty" in:"solve verify" doc:"the TIME to spend on each board, shortening and proving; 0 takes the first solution (default: 60s up to 16 cells, else 1s)"`
	Optimal    bool      `json:"optimal,omitempty" in:"solve verify" doc:"accept only a solution that is proven shortest, however long that takes"`
	All        bool      `json:"all,omitempty" in:"solve" doc:"count the shortest solutions and list them"`
	Stages     string    `json:"stages,omitempty" in:"solve" doc:"solve a rectangle as a person does, in STAGES: rows, or fringe for a row and a column at a time"`
	Explain    bool      `json:"explain,omitempty" in:"verify" doc:"list the mistakes, what each cost, and the improved solution"`
	Algorithm  string    `json:"algorithm,omitempty" in:"solve" doc:"the NAME of the search: auto (default), {algorithms}"`
	Heuristic  string    `json:"heuristic,omitempty" in:"solve" doc:"the NAME of its guide: {heuristics}; for best, similarity (default: manhattan)"`
	Weight     float64   `json:"weight,omitempty" in:"solve" exclusiveMinimum:"0" doc:"the FACTOR of the heuristic in astar, idastar and rbfs (default 1), or of the score in best (default 2)"`
	Order      string    `json:"order,omitempty" in:"solve compare" doc:"the ORDER in which the blank's moves are tried (default: UDLR, or ULRD for best)"`
	Duplicates string    `json:"duplicates,omitempty" in:"solve compare" doc:"WHICH repeated states to drop: none, parent or all (default: all, or parent for dls, ids, idastar and rbfs)"`
	Ties       string    `json:"ties,omitempty" in:"solve compare" doc:"WHICH of the best nodes goes first: deepest, newest, oldest, or state for the lowest list of tiles (default: deepest for astar, newest for greedy, oldest for bfs and ucs)"`
	GoalTest   string    `json:"goal_test,omitempty" in:"solve compare" doc:"WHEN a node is tested against the goal: expand (default), or generate for as soon as it is made"`
	Cost       string    `json:"cost,omitempty" in:"solve compare" doc:"the COST of a move in a textbook algorithm: unit (default), tile for its tile's number, or inverse for one over that"`
	DepthLimit *int64    `json:"depth_limit,omitempty" in:"solve compare" minimum:"0" doc:"the NUMBER of moves at which dls cuts off (default 50)"`
	Width      *int64    `json:"width,omitempty" in:"solve compare" minimum:"1" doc:"the NUMBER of nodes that beam keeps at each level (default 100)"`
	Seed       uint64    `json:"seed,omitempty" in:"solve" doc:"the NUMBER that decides the random choices of hill-climbing and annealing"`
	NoCheck    bool      `json:"no_check,omitempty" in:"solve" doc:"let the algorithm find out by searching that a board is unsolvable"`
	TimeLimit  Duration  `json:"time_limit,omitempty" in:"solve verify generate compare" doc:"stop each search after this TIME, as in 500ms or 2m" generate:"stop if one board takes this TIME; 0 means no limit" verify:"stop looking for each board's shortest length after this TIME, even if a proof is asked for"`
	NodeLimit  int64     `json:"node_limit,omitempty" in:"solve verify generate compare" minimum:"0" doc:"stop each search after examining this NUMBER of nodes" generate:"stop if one board takes more than this NUMBER of nodes"`

	// The rest are set by a face.
	Shape  *puzzle.Shape      `json:"-"` // the shape of every board
	Listed int                `json:"-"` // how many shortest solutions to list; 0 means MaxListed
	Memory int64              `json:"-"` // the budget in bytes, which bounds the moves read and written; 0 means none
	Trace  func(search.Event) `json:"-"`
	// Estimator returns the user's own heuristic for a goal. Like Heuristic, it makes the default algorithm A* (with All, IDA*).
	// Several goroutines may call it at once.
	Estimator func(context.Context, puzzle.Board) (heuristic.Heuristic, error) `json:"-"`
}

func (o Options) boards() (notation.Options, error) {
	format, err := notation.ParseFormat(o.Format)
	if format == notation.Base9 && o.Shape != nil {
		last, _ := o.Shape.Goal(puzzle.Last) // every shape has this goal
		_, err = notation.ToBase9(last)
	}
	return notation.Options{Shape: o.Shape, Format: format, Metric: puzzle.Metric(o.Metric), MaxMoves: o.maxMoves()}, err
}

func (o Options) moveStyle() (notation.MoveStyle, error) {
	if o.Shape == nil || o.Shape.IsGrid() {
		return notation.ParseMoveStyle(cmp.Or(o.Moves, string(notation.BlankLetters)))
	}
	style, err := notation.ParseMoveStyle(cmp.Or(o.Moves, string(notation.TileNumbers)))
	if style.NeedsGrid() {
		err = errors.New("an adjacency table has no directions to write as letters: choose numbers, pairs or states")
	}
	return style, err
}

// library returns the options as the library takes them. It checks only what the library cannot see.
func (o Options) library() (slide.Options, error) {
	options := slide.Options{
		Metric: puzzle.Metric(o.Metric), Optimal: o.Optimal, Stages: slide.Staging(o.Stages), Explain: o.Explain,
		TimeLimit: time.Duration(o.TimeLimit), NodeLimit: o.NodeLimit,
		Algorithm: search.Algorithm(o.Algorithm), Heuristic: heuristic.Name(o.Heuristic), Weight: o.Weight,
		Order: o.Order, Duplicates: search.Duplicates(o.Duplicates), NoCheck: o.NoCheck, Trace: o.Trace,
		Ties: search.Ties(o.Ties), GoalTest: search.GoalTest(o.GoalTest), Cost: search.Cost(o.Cost), Seed: o.Seed,
	}
	switch {
	case o.DepthLimit != nil && *o.DepthLimit < 0:
		return options, errors.New("the depth limit cannot be negative")
	case o.Width != nil && *o.Width < 1:
		return options, errors.New("the width must be at least 1")
	case o.Effort != nil && *o.Effort < 0:
		return options, errors.New("the effort cannot be negative")
	case o.Effort != nil && o.All:
		return options, errors.New("listing all solutions takes as long as it must, so it has no effort: set a time limit instead")
	case o.Stages != "" && o.All:
		return options, errors.New("stages do not give shortest solutions, so there are none to list")
	case o.TimeLimit < 0:
		return options, errors.New("the time limit cannot be negative")
	case o.NodeLimit < 0:
		return options, errors.New("the node limit cannot be negative")
	}
	if o.Effort != nil {
		options.Effort = cmp.Or(time.Duration(*o.Effort), slide.FirstFound)
	}
	if o.DepthLimit != nil {
		options.DepthLimit = cmp.Or(int(min(*o.DepthLimit, math.MaxInt32)), search.OnlyTheStart)
	}
	if o.Width != nil {
		options.Width = int(min(*o.Width, math.MaxInt32))
	}
	return options, nil
}

// TextbookAlgorithm returns the algorithm that is named, or else the textbook one that the other options point to.
func (o Options) TextbookAlgorithm() search.Algorithm {
	switch {
	case o.Algorithm != "":
		return search.Algorithm(o.Algorithm)
	case o.All:
		return search.IDAStar
	case o.Heuristic == string(heuristic.SimilarityName):
		return search.Best
	case o.DepthLimit != nil:
		return search.DLS
	case o.Width != nil:
		return search.Beam
	}
	return search.AStar
}

// search returns the checked options of one search.
func (o Options) search() (slide.Options, error) {
	options, err := o.library()
	if err != nil {
		return options, err
	}
	if o.Estimator != nil || o.Heuristic+o.Cost+o.Ties+o.GoalTest != "" || o.DepthLimit != nil || o.Width != nil {
		options.Algorithm = o.TextbookAlgorithm()
	}
	if o.Estimator != nil {
		// The real one needs a goal. Until a board brings that, any will show whether one applies.
		options.Estimator = heuristic.Func(func(puzzle.Board) int { return 0 })
	}
	if options.Algorithm == slide.Auto {
		options.Algorithm = ""
	}
	err = options.Check()
	if err == nil && o.All && options.Algorithm != "" {
		err = search.Options{
			Algorithm: options.Algorithm, Weight: o.Weight, Duplicates: options.Duplicates, Cost: options.Cost, Every: func([]puzzle.Move) {},
		}.Check()
	}
	return options, err
}
