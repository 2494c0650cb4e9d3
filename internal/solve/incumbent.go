package solve

import (
	"math"
	"sync"

	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/search"
	"github.com/slide/slide/work"
)

// An Outcome is what became of a job, and what searched for it.
type Outcome struct {
	search.Result
	Algorithm, Heuristic string
	// Unproven says what ended the proof, even if the job did not ask for one.
	Unproven error
}

// An incumbent holds all that the engines have found out about one job: the best path, a length that none is
// shorter than, and the work done. When the first two meet, the path is proven shortest. It is safe for concurrent use.
type incumbent struct {
	job *Job

	mu     sync.Mutex
	best   Outcome
	length int // of its moves, in the metric
}

func newIncumbent(j *Job, lowerBound int) *incumbent {
	in := &incumbent{job: j, length: math.MaxInt}
	in.best.LowerBound = lowerBound
	return in
}

// Best returns the best path and its length, if there is one.
func (in *incumbent) Best() (moves []puzzle.Move, length int, ok bool) {
	in.mu.Lock()
	defer in.mu.Unlock()
	return in.best.Moves, in.length, in.best.Found
}

// Offer keeps a solution if it is the shortest yet.
func (in *incumbent) Offer(moves []puzzle.Move, algorithm string) {
	in.record(Outcome{Result: search.Result{Found: true, Moves: moves}, Algorithm: algorithm})
}

// Spend counts work against the node limit.
func (in *incumbent) Spend(c work.Counters) { in.record(Outcome{Result: search.Result{Counters: c}}) }

// record takes in what a search found. Until there is a path, the last search to prove anything gives its name.
func (in *incumbent) record(o Outcome) {
	length := in.job.Board.Shape().Length(o.Moves, in.job.Metric)
	in.mu.Lock()
	defer in.mu.Unlock()
	best := &in.best
	best.Counters, best.LowerBound = best.Plus(o.Counters), max(best.LowerBound, o.LowerBound)
	if o.Found && length < in.length {
		best.Found, best.Moves, best.Algorithm, best.Heuristic, in.length = true, o.Moves, o.Algorithm, o.Heuristic, length
		if in.job.Improved != nil {
			in.job.Improved(o.Moves)
		}
	} else if best.Algorithm == "" {
		best.Algorithm, best.Heuristic = o.Algorithm, o.Heuristic
	}
}

// NodesLeft returns how many more nodes may be examined.
func (in *incumbent) NodesLeft() int64 {
	if in.job.NodeLimit == 0 {
		return math.MaxInt64
	}
	return in.job.NodeLimit - in.outcome(nil).Examined
}

// gap returns how far the best length is above the lower bound.
func (in *incumbent) gap() int {
	in.mu.Lock()
	defer in.mu.Unlock()
	return in.length - in.best.LowerBound
}

// outcome returns the state of the job, had it ended for a reason. That matters only if it lacks what was asked for.
func (in *incumbent) outcome(stop error) Outcome {
	in.mu.Lock()
	defer in.mu.Unlock()
	o := in.best
	o.Optimal = o.Found && in.length <= o.LowerBound
	if !o.Optimal {
		o.Unproven = stop
	}
	if !o.Found || in.job.Optimal && !o.Optimal {
		o.Stop = stop
	}
	return o
}
