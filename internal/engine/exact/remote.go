package exact

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/slide/slide/internal/engine/tables"
	"github.com/slide/slide/internal/engine/tables/pattern"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/work"
)

// A Task is one subtree of a proof on a rectangle. It holds all that another engine needs.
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
	// Path leads all the way from the start to the goal, in the digits that name subtrees.
	Path      string `json:"path,omitempty"`
	TooLarge  bool   `json:"too_large,omitempty"`
	Expanded  int64  `json:"expanded"`
	Generated int64  `json:"generated"`
}

// A Farm carries tasks to other engines, which pass them to [Engine.Work].
// The search's bound rises only when Do has returned a report for every subtree.
type Farm interface {
	// Do is called by many goroutines at once. An error stops the search, with that as the reason.
	Do(ctx context.Context, task Task) (Report, error)
	// Width returns how many tasks are worth having under way now.
	Width() int
}

// ErrRefused is wrapped by the errors about a task that an engine cannot take: it is malformed, or needs
// tables or pruning rules that the engine does not know or has no memory for.
var ErrRefused = errors.New("the task was refused")

// A farmed subtree is about this many nodes: enough to make a message cheap, and few enough to share well.
// Smaller iterations stay at home.
const farmedNodes = 3_000_000

// farmOut searches the ledger's subtrees through the farm. Only the search itself is remote: the ledger
// stays here, subtrees that prove too large are cut up here, and paths are followed here.
func (w *worker) farmOut() {
	s := w.search
	ctx, cancel := context.WithCancel(s.ctx)
	var tasks sync.WaitGroup
	defer tasks.Wait()
	defer cancel()
	type answer struct {
		name string
		Report
		err error
	}
	answers, ticks := make(chan answer), time.Tick(reportInterval)
	for underWay := 0; !s.ledger.Complete() && !s.over.Load(); {
		for width := s.Farm.Width(); underWay < max(1, width); underWay++ {
			name, ok := s.ledger.Take()
			if !ok {
				break
			}
			task := s.task
			task.Bound, task.Tier, task.Rules, task.Subtree = s.bound, s.tier.index, s.tier.digest, name
			tasks.Go(func() {
				report, err := s.Farm.Do(ctx, task)
				select {
				case answers <- answer{name, report, err}:
				case <-ctx.Done():
				}
			})
		}
		select {
		case a := <-answers:
			underWay--
			w.accept(a.name, a.Report, a.err)
		case <-ticks:
		case <-ctx.Done():
			s.finish(nil, context.Cause(ctx))
		}
		s.tick("", 0)
	}
}

func (w *worker) accept(name string, report Report, err error) {
	s := w.search
	s.generated.Add(report.Generated)
	s.expanded.Add(report.Expanded)
	s.tiers.spent.Add(report.Expanded)
	granted := s.granted.Add(report.Expanded)
	switch {
	case s.ctx.Err() != nil:
		s.finish(nil, context.Cause(s.ctx))
	case err != nil:
		s.finish(nil, err)
	case report.Path != "":
		if end, ok := w.follow(s.root(), []byte(report.Path)); ok && end.MovesLeft == 0 {
			s.finish([]byte(report.Path), nil)
		} else {
			s.finish(nil, errors.New("a worker reported a path that does not solve the board"))
		}
	case report.TooLarge:
		if root, ok := w.follow(s.root(), []byte(name)); !ok {
			s.finish(nil, errForeignSubtree)
		} else if pieces, ok := w.split(name, root, piecesWanted); ok {
			s.ledger.Report(name, pieces)
		}
	default:
		s.ledger.Report(name, nil)
	}
	if s.NodeLimit > 0 && granted >= s.NodeLimit {
		s.finish(nil, work.ErrNodeLimit)
	}
}

// Work searches one task of a problem on one core, with exactly the tables and rules that the task names,
// which it builds if it must.
func (e *Engine) Work(ctx context.Context, task Task, progress func(work.Progress)) (Report, error) {
	start, goal, err := task.boards()
	if err != nil {
		return Report{}, fmt.Errorf("%w: %w", ErrRefused, err)
	}
	f := e.frameFor(goal, metricFor(task.Metric))
	t, err := f.tiers.named(ctx, task, BuildProgress(progress))
	if err != nil {
		return Report{}, err
	}
	s := &search{engine: e, tiers: f.tiers, ctx: ctx, start: pattern.NewNode(start, goal, &f.turn)}
	s.measure(t)
	if gap := task.Bound - s.bound; gap < 0 || gap > math.MaxInt8 || gap%f.tiers.metric.rise != 0 {
		return Report{}, fmt.Errorf("%w: the bound %d does not fit the board", ErrRefused, task.Bound)
	}
	s.bound = task.Bound
	w := s.acquireWorker()
	root, ok := w.follow(s.root(), []byte(task.Subtree))
	var report Report
	if ok {
		path, result := w.solve(root, subtreeQuota)
		report.TooLarge = result == tooLarge
		if result == found {
			report.Path = task.Subtree + string(path)
		}
	} else {
		s.err = fmt.Errorf("%w: %w", ErrRefused, errForeignSubtree)
	}
	w.release()
	report.Expanded, report.Generated = s.expanded.Load(), s.generated.Load()
	return report, s.err
}

func (t Task) boards() (start, goal puzzle.Board, err error) {
	shape, err := puzzle.Rectangle(t.Width, len(t.Board)/max(1, t.Width))
	if err != nil {
		return start, goal, err
	}
	start, startErr := puzzle.NewBoard(shape, t.Board)
	goal, goalErr := puzzle.NewBoard(shape, t.Goal)
	if err := cmp.Or(startErr, goalErr); err != nil {
		return start, goal, err
	}
	known := t.Metric == "" || t.Metric == puzzle.SingleTile || t.Metric == puzzle.MultiTile
	if ok, _ := start.CanReach(goal); !ok || !known || !Takes(shape, t.Metric) {
		err = errors.New("the task's board is not one that the engine can solve")
	}
	return start, goal, err
}

// named returns the tier that a task names, whatever its price.
func (l *tiers) named(ctx context.Context, task Task, progress tables.BuildProgress) (*tier, error) {
	if err := l.hold(ctx); err != nil {
		return nil, err
	}
	defer l.release()
	if i := slices.IndexFunc(l.lent, func(t *tier) bool { return t.digest == task.Rules }); i >= 0 {
		return l.lent[i], nil
	}
	switch {
	case task.Tier < 0 || task.Tier >= len(l.plans) || l.digest(task.Tier) != task.Rules:
		return nil, fmt.Errorf("%w: this release does not have the tables and pruning rules %s", ErrRefused, task.Rules)
	case l.cost(task.Tier) == math.MaxInt64:
		return nil, fmt.Errorf("%w: its tables do not fit in the memory limit", ErrRefused)
	}
	t, err := l.load(ctx, task.Tier, progress)
	if err == nil {
		l.lent = append(l.lent, t)
	}
	return t, err
}
