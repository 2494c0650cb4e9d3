package request

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/slide/slide"
	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/search"
)

// Options are a user's choices as they were given. The zero value of each is its default.
type Options struct {
	Goal      string        // a goal's name, or a board
	Shape     *puzzle.Shape // the shape of every board
	Format    string
	Moves     string
	Metric    string
	Optimal   bool
	All       bool           // count and list the shortest solutions
	Listed    int            // how many of them to list; 0 means MaxListed
	Effort    *time.Duration // nil is the default, and 0 takes the first solution found
	TimeLimit time.Duration
	NodeLimit int64

	Algorithm  string
	Heuristic  string
	Weight     float64
	Order      string
	Duplicates string
	NoCheck    bool
	Trace      func(search.Event)
	// Estimator returns the user's own heuristic for a goal. Like Heuristic, it makes the default algorithm A* (with All, IDA*).
	// Several goroutines may call it at once.
	Estimator func(context.Context, puzzle.Board) (heuristic.Heuristic, error)
}

func (o Options) boards() (notation.Options, error) {
	format, err := notation.ParseFormat(o.Format)
	if format == notation.Base9 && o.Shape != nil {
		last, _ := o.Shape.Goal(puzzle.Last) // every shape has this goal
		_, err = notation.ToBase9(last)
	}
	return notation.Options{Shape: o.Shape, Format: format, Metric: puzzle.Metric(o.Metric)}, err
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

func (o Options) search() (slide.Options, error) {
	options := slide.Options{
		Metric: puzzle.Metric(o.Metric), Optimal: o.Optimal, TimeLimit: o.TimeLimit, NodeLimit: o.NodeLimit,
		Algorithm: search.Algorithm(o.Algorithm), Heuristic: heuristic.Name(o.Heuristic), Weight: o.Weight,
		Order: o.Order, Duplicates: search.Duplicates(o.Duplicates), NoCheck: o.NoCheck, Trace: o.Trace,
	}
	switch {
	case o.Effort != nil && *o.Effort < 0:
		return options, errors.New("the effort cannot be negative")
	case o.Effort != nil && o.All:
		return options, errors.New("listing all solutions takes as long as it must, so it has no effort: set a time limit instead")
	case o.TimeLimit < 0:
		return options, errors.New("the time limit cannot be negative")
	case o.NodeLimit < 0:
		return options, errors.New("the node limit cannot be negative")
	}
	if o.Effort != nil {
		options.Effort = cmp.Or(*o.Effort, slide.FirstFound)
	}
	if o.Estimator != nil || o.Heuristic != "" {
		usual := search.AStar
		if o.All {
			usual = search.IDAStar
		} else if options.Heuristic == heuristic.SimilarityName {
			usual = search.Best
		}
		options.Algorithm = cmp.Or(options.Algorithm, usual)
	}
	if o.Estimator != nil {
		// The real one needs a goal. Until a board brings that, any will show whether one applies.
		options.Estimator = heuristic.Func(func(puzzle.Board) int { return 0 })
	}
	if options.Algorithm == slide.Auto {
		options.Algorithm = ""
	}
	err := options.Check()
	if err == nil && o.All && options.Algorithm != "" {
		err = search.Options{
			Algorithm: options.Algorithm, Weight: o.Weight, Duplicates: options.Duplicates, Every: func([]puzzle.Move) {},
		}.Check()
	}
	return options, err
}
