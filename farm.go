package slide

import (
	"context"

	"github.com/slide/slide/internal/engine/exact"
	"github.com/slide/slide/puzzle"
)

// A Farm carries the subtrees of long proofs to other Solvers, which pass them to [Solver.Work].
// The search's bound rises only when Do has returned a report for every subtree.
type Farm interface {
	// Do is called by many goroutines at once. An error stops the search, with that as the reason.
	Do(ctx context.Context, task Task) (Report, error)
	// Width returns how many tasks are worth having under way now.
	Width() int
}

// A Task is one subtree of a proof on a rectangle. It holds all that another Solver needs.
type Task struct {
	Width  int           `json:"width"`
	Board  []int         `json:"board"`
	Goal   []int         `json:"goal"`
	Metric puzzle.Metric `json:"metric"`
	Bound  int           `json:"bound"`
	// Tier says which tables and pruning rules to use, and Rules is their digest.
	Tier  int    `json:"tier"`
	Rules string `json:"rules"`
	// Subtree is the moves to its root.
	Subtree string `json:"subtree"`
}

// A Report is what became of a Task: a path, more nodes than a few seconds allow, or else no solution
// within the bound. A path is replayed before it is believed; the absence of one is taken on trust.
type Report struct {
	Path      string `json:"path,omitempty"`
	TooLarge  bool   `json:"too_large,omitempty"`
	Expanded  int64  `json:"expanded"`
	Generated int64  `json:"generated"`
}

// ErrRefused is wrapped by the errors of [Solver.Work] about a task that this Solver cannot take:
// it is malformed, or needs tables or pruning rules that the Solver does not know or has no memory for.
var ErrRefused = exact.ErrRefused

// Work searches a task on one core, after building the tables that it names if need be.
func (s *Solver) Work(ctx context.Context, task Task, progress func(Progress)) (Report, error) {
	j, err := task.job()
	if err != nil {
		return Report{}, refusal{err}
	}
	report, err := s.engine.Work(ctx, j.board, j.Goal, j.Metric,
		exact.Task{Bound: task.Bound, Tier: task.Tier, Rules: task.Rules, Subtree: task.Subtree}, engineProgress(progress))
	return Report(report), err
}

type refusal struct{ error }

func (refusal) Unwrap() error { return ErrRefused }

func (t Task) job() (j *job, err error) {
	j = &job{Options: Options{Metric: t.Metric}}
	shape, err := puzzle.Rectangle(t.Width, len(t.Board)/max(1, t.Width))
	if err != nil {
		return nil, err
	}
	if j.board, err = puzzle.NewBoard(shape, t.Board); err != nil {
		return nil, err
	}
	if j.Goal, err = puzzle.NewBoard(shape, t.Goal); err != nil {
		return nil, err
	}
	if ok, _ := j.board.CanReach(j.Goal); !ok || j.Check() != nil || !j.fitsEngine() {
		return nil, invalid("the task's board is not one that the engine can solve")
	}
	return j, nil
}

// farm returns the job's Farm as the engine takes it, or nil.
func (j *job) farm() *exact.Farm {
	if j.Farm == nil {
		return nil
	}
	width, _ := j.board.Shape().Size()
	board, goal := j.board.Tiles(), j.Goal.Tiles()
	return &exact.Farm{Width: j.Farm.Width, Do: func(ctx context.Context, t exact.Task) (exact.Report, error) {
		report, err := j.Farm.Do(ctx, Task{width, board, goal, j.Metric, t.Bound, t.Tier, t.Rules, t.Subtree})
		return exact.Report(report), err
	}}
}
