// Package work holds what every search shares: its counters, its progress, and its reasons to stop.
package work

import (
	"context"
	"errors"
	"time"
)

// The limits that can stop a search. So can the end of its context.
var (
	ErrNodeLimit   = errors.New("the node limit was reached")
	ErrMemoryLimit = errors.New("the memory limit was reached")
	ErrTimeLimit   = errors.New("the time limit was reached")
)

// Reason says in a clause why a search stopped.
func Reason(stop error) string {
	switch {
	case errors.Is(stop, context.Canceled):
		return "interrupted"
	case errors.Is(stop, context.DeadlineExceeded):
		return ErrTimeLimit.Error()
	}
	return stop.Error()
}

// Counters measure the work of a search.
type Counters struct {
	// Examined counts the nodes tested against the goal.
	Examined int64
	// Expanded counts the nodes whose successors were made.
	Expanded int64
	// Generated counts those successors, before any check against stored states. The start is not one.
	Generated int64
}

// Plus returns the sum of two amounts of work.
func (c Counters) Plus(more Counters) Counters {
	return Counters{c.Examined + more.Examined, c.Expanded + more.Expanded, c.Generated + more.Generated}
}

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
