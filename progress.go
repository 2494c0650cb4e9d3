package slide

import (
	"time"

	"github.com/slide/slide/internal/engine/exact"
	"github.com/slide/slide/search"
)

// Progress is a snapshot of long work.
type Progress struct {
	// Table names the table that is being built. It is empty during search.
	Table string
	// LowerBound is a length that no solution is shorter than, and Best that of the best found, or 0.
	LowerBound, Best int
	// Examined is the number of nodes examined so far.
	Examined int64
	// Done is the share of the table, of the effort or of the search at this bound that is finished: 0 to 1.
	Done float64
	// Rate is in nodes a second, and Left estimates the time to finish the search at this bound.
	// Each is 0 where it is not known.
	Rate float64
	Left time.Duration
}

func engineProgress(progress func(Progress)) func(exact.Progress) {
	if progress == nil {
		return nil
	}
	return func(p exact.Progress) {
		progress(Progress{Table: p.Table, LowerBound: p.LowerBound, Examined: p.Examined, Done: p.Done, Rate: p.Rate, Left: p.Left})
	}
}

func searchProgress(progress func(Progress)) func(int, search.Counters) {
	if progress == nil {
		return nil
	}
	return func(bound int, c search.Counters) { progress(Progress{LowerBound: bound, Examined: c.Examined}) }
}
