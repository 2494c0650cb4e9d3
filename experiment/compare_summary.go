package experiment

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/slide/slide"
)

// A Spread describes one measure over the runs of a trial.
type Spread struct {
	Mean float64 `json:"mean"`
	// Deviation is the sample standard deviation, and 0 for a single run.
	Deviation float64 `json:"sd"`
	Min       float64 `json:"min"`
	// P10 and P90 are the 10th and 90th percentiles.
	P10    float64 `json:"p10"`
	Median float64 `json:"median"`
	P90    float64 `json:"p90"`
	Max    float64 `json:"max"`
}

// A Summary describes a trial. A measure that the trial does not have is nil.
type Summary = Measures[Spread]

// Measures holds a value for each measure of a search.
type Measures[T any] struct {
	// These five count every run, a stopped one at what it had spent. So if any run stopped, all of
	// their figures but Deviation are lower bounds on the cost of finishing.
	Examined  *T `json:"examined,omitempty"`
	Expanded  *T `json:"expanded,omitempty"`
	Generated *T `json:"generated,omitempty"`
	Seconds   *T `json:"seconds,omitempty"`
	Memory    *T `json:"memory_bytes,omitempty"`
	// These two are nil if any run stopped, since those that finished are the easy ones.
	Length    *T `json:"length,omitempty"`
	Branching *T `json:"branching,omitempty"`
	// Cost is like Length, but nil too if every move costs 1.
	Cost *T `json:"cost,omitempty"`
	// These are like the first five: see [search.Peaks].
	Stored      *T `json:"stored,omitempty"`
	MaxDepth    *T `json:"max_depth,omitempty"`
	MaxFrontier *T `json:"max_frontier,omitempty"`
}

// Stopped returns the number of runs that reached a limit, or gave up.
func (t Trial) Stopped() int {
	return t.count(func(r Run) bool { return r.Status == slide.Stopped })
}

// Longer returns the number of solutions that are known not to be shortest. Where moves have costs, none is meant to be, and it is 0.
func (t Trial) Longer() int {
	return t.count(func(r Run) bool {
		return r.Status == slide.Solved && r.MoveCost.IsUnit() && r.Distance != UnknownDistance && len(r.Moves) > r.Distance
	})
}

func (t Trial) count(matches func(Run) bool) (n int) {
	for _, run := range t.Runs {
		if matches(run) {
			n++
		}
	}
	return n
}

// Summary returns the spread of each measure.
func (t Trial) Summary() Summary { return measure(t, t.spread) }

// Means returns the mean of each measure, which for a single run is its value.
func (t Trial) Means() Measures[float64] {
	return measure(t, func(of func(Run) float64) *float64 {
		if spread := t.spread(of); spread != nil {
			return &spread.Mean
		}
		return nil
	})
}

func measure[T any](t Trial, overRuns func(func(Run) float64) *T) Measures[T] {
	summary := Measures[T]{
		Examined:    overRuns(func(r Run) float64 { return float64(r.Examined) }),
		Expanded:    overRuns(func(r Run) float64 { return float64(r.Expanded) }),
		Generated:   overRuns(func(r Run) float64 { return float64(r.Generated) }),
		Seconds:     overRuns(func(r Run) float64 { return r.Elapsed.Seconds() }),
		Memory:      overRuns(func(r Run) float64 { return float64(r.Memory) }),
		Stored:      overRuns(func(r Run) float64 { return float64(r.Stored) }),
		MaxDepth:    overRuns(func(r Run) float64 { return float64(r.MaxDepth) }),
		MaxFrontier: overRuns(func(r Run) float64 { return float64(r.MaxFrontier) }),
	}
	if t.Stopped() == 0 && !t.Contender.Options.Cost.IsUnit() {
		summary.Cost = overRuns(func(r Run) float64 { return r.Cost })
	}
	if t.Stopped() == 0 {
		summary.Length = overRuns(func(r Run) float64 { return float64(len(r.Moves)) })
		summary.Branching = overRuns(func(r Run) float64 { return EffectiveBranching(r.Generated, len(r.Moves)) })
	}
	return summary
}

// spread returns nil if there is no run, or one for which the measure is not a number.
func (t Trial) spread(measure func(Run) float64) *Spread {
	n := len(t.Runs)
	values := make([]float64, n)
	for i, run := range t.Runs {
		values[i] = measure(run)
	}
	if n == 0 || slices.ContainsFunc(values, math.IsNaN) {
		return nil
	}
	slices.Sort(values)
	spread := Spread{Mean: values[0], Min: values[0], Median: (values[(n-1)/2] + values[n/2]) / 2, Max: values[n-1]}
	spread.P10, spread.P90 = stat.Quantile(0.1, stat.Empirical, values, nil), stat.Quantile(0.9, stat.Empirical, values, nil)
	if spread.Min < spread.Max {
		spread.Mean, spread.Deviation = stat.MeanStdDev(values, nil)
	}
	return &spread
}

// EffectiveBranching returns the branching factor b of the uniform tree that is as deep as the solution
// is long and has as many nodes as the search generated: generated = b + b² + ... + b^length
// (Nilsson, 1971). A search that never strays scores 1. For a length of 0 it returns NaN.
func EffectiveBranching(generated int64, length int) float64 {
	if length <= 0 {
		return math.NaN()
	}
	nodes, depth := float64(generated), float64(length)
	low, high := 0.0, max(1, math.Pow(nodes, 1/depth))
	for range 50 { // the tree grows with b, so bisect
		b := (low + high) / 2
		tree := depth
		if b != 1 {
			tree = b * (math.Pow(b, depth) - 1) / (b - 1)
		}
		if tree < nodes {
			low = b
		} else {
			high = b
		}
	}
	return high
}
