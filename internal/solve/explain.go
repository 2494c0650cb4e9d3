package solve

import (
	"context"
	"slices"
	"time"

	"github.com/slide/slide/puzzle"
)

// A Mistake is a stretch of a path that loses moves. Where distances can be proven it is one move.
type Mistake struct {
	// Move is the number of its first move, from 1 and in the metric. Step is the number of single steps before it.
	Move, Step int
	// Better is the first move of a shortest solution from there, or else a shorter way to where Played leads.
	// It is empty where making no move would have been better.
	Played, Better []puzzle.Move
	// Cost is the number of moves that it loses.
	Cost int
}

// maxMistakes is how many are told apart. The rest of the path then counts as one.
const maxMistakes = 10_000

// A path is legal moves from a job's board.
type path struct {
	job    *Job
	steps  []puzzle.Move
	starts []int // of each move of the metric among the steps, and then their end
}

func newPath(j *Job, steps []puzzle.Move) *path {
	p := &path{job: j, steps: steps}
	for i := range steps {
		if i == 0 || j.Board.Shape().Length(steps[i-1:i+1], j.Metric) == 2 {
			p.starts = append(p.starts, i)
		}
	}
	p.starts = append(p.starts, len(steps))
	return p
}

func (p *path) length() int { return len(p.starts) - 1 }

// between returns the steps of the moves from one up to another.
func (p *path) between(from, to int) []puzzle.Move {
	return slices.Clip(p.steps[p.starts[from]:p.starts[to]])
}

func (p *path) mistake(from, to int, better []puzzle.Move, cost int) Mistake {
	return Mistake{Move: from + 1, Step: p.starts[from], Played: p.between(from, to), Better: better, Cost: cost}
}

// Explain returns the mistakes in some legal moves from the job's board, and a solution without them. It is given
// the best solution that the job found, and whether that is proven shortest.
// The moves are the job's Known if they solve the board.
func (s *Solver) Explain(ctx context.Context, j *Job, moves, best []puzzle.Move, proven bool) (mistakes []Mistake, improved []puzzle.Move) {
	p, effort := newPath(j, moves), j.plan().effort
	if effort < 0 {
		effort = time.Second // the user asked for this, whatever the effort for the shortest length
	}
	if j.Optimal {
		effort = 0
	}
	if j.TimeLimit > 0 && (effort == 0 || j.TimeLimit < effort) {
		effort = j.TimeLimit
	}
	if effort > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, effort*3/4)
		defer cancel()
	}
	if proven {
		return s.withoutCheckpoints().compareDistances(ctx, p, best, effort/8), best
	}
	needed := newPath(j, j.Board.MovesUntil(j.Goal, moves))
	mistakes = s.shortenWindows(ctx, needed)
	if extra := moves[len(needed.steps):]; len(extra) > 0 { // the goal was met already
		number := needed.length() + 1
		if p.starts[needed.length()] != len(needed.steps) { // in the course of a move
			number--
		}
		mistakes = append(mistakes, Mistake{Move: number, Step: len(needed.steps), Played: extra, Cost: p.length() - needed.length()})
	}
	if j.Known == nil {
		return mistakes, best
	}
	done := 0
	for _, m := range mistakes {
		improved, done = append(append(improved, moves[done:m.Step]...), m.Better...), m.Step+len(m.Played)
	}
	return mistakes, append(improved, moves[done:]...)
}

// compareDistances proves the distance of each board along a path, given a shortest solution of the first. A move
// costs one more than it changes that by, so the costs of a solution add up to its excess. Where a proof takes more
// than its effort, it tries halfway to the end, and what lies between counts as one mistake.
func (s *Solver) compareDistances(ctx context.Context, p *path, shortest []puzzle.Move, effort time.Duration) (mistakes []Mistake) {
	j := p.job
	board, length := j.Board, func(moves []puzzle.Move) int { return j.Board.Shape().Length(moves, j.Metric) }
	for from, to := 0, 1; from < p.length(); {
		if len(mistakes) == maxMistakes {
			to = p.length()
		}
		played := p.between(from, to)
		next, _ := board.Apply(played...) // they are legal
		rest, proven := s.shortestAfter(ctx, j, next, played, shortest, effort)
		if !proven && to == p.length() {
			break
		} else if !proven {
			to = (to + p.length() + 1) / 2
			continue
		}
		if cost := to - from + length(rest) - length(shortest); cost > 0 {
			better := newPath(j, shortest)
			mistakes = append(mistakes, p.mistake(from, to, better.between(0, min(1, better.length())), cost))
		}
		board, shortest, from, to = next, rest, to, to+1
	}
	return mistakes
}

// shortestAfter returns a shortest solution of the board that some moves led to, given one from before them.
func (s *Solver) shortestAfter(ctx context.Context, j *Job, board puzzle.Board, played, shortest []puzzle.Move, effort time.Duration) (_ []puzzle.Move, proven bool) {
	shape, common := board.Shape(), min(len(played), len(shortest))
	switch rest := shortest[common:]; {
	case board.Meets(j.Goal):
		return nil, true
	case slices.Equal(played, shortest[:common]) && shape.Length(played, j.Metric)+shape.Length(rest, j.Metric) == shape.Length(shortest, j.Metric):
		return rest, true
	case ctx.Err() != nil:
		return nil, false
	}
	next := Job{Board: board, Goal: j.Goal, Metric: j.Metric, Optimal: j.Optimal, NodeLimit: j.NodeLimit, Known: append(puzzle.Reverse(slices.Clone(played)), shortest...)}
	if !j.Optimal {
		next.Effort = effort
	}
	found, err := s.Solve(ctx, &next)
	return found.Moves, err == nil && found.Optimal
}
