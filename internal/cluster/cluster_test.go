package cluster

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/engine/exact"
	"github.com/slide/slide/internal/report"
	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/puzzle"
)

// serve starts a broker on loopback, and returns its URL and a function that ends it before the test does.
func serve(tb testing.TB, listen string, ackWait time.Duration) (url string, stop func()) {
	broker, urls := Broker{Listen: listen, Store: tb.TempDir(), AckWait: ackWait}, make(chan string, 1)
	stop = background(tb, func(ctx context.Context) error {
		defer close(urls)
		return broker.Serve(ctx, func(url string) { urls <- url })
	})
	return <-urls, stop
}

// background runs a function until stop is called or the test ends.
func background(tb testing.TB, run func(context.Context) error) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() {
		if err := run(ctx); err != nil && ctx.Err() == nil {
			tb.Error(err)
		}
	})
	stop = func() {
		cancel()
		running.Wait()
	}
	tb.Cleanup(stop)
	return stop
}

// join starts a worker and returns a coordinator, which last as long as the test.
func join(tb testing.TB, url string, cores int, handle handler) *Coordinator {
	access := Access{URL: url, Notify: func(string) {}}
	background(tb, func(ctx context.Context) error { return work(ctx, access, cores, handle) })
	c := truth.Must(Coordinate(tb.Context(), access))
	tb.Cleanup(c.Close)
	return c
}

// launch is join with a broker of its own.
func launch(tb testing.TB, cores int, handle handler) *Coordinator {
	url, _ := serve(tb, "127.0.0.1:0", DefaultAckWait)
	return join(tb, url, cores, handle)
}

func solveOne(t *testing.T, c *Coordinator, board string) request.Row {
	r := truth.Must(request.New(request.Options{}))
	return truth.Must(c.solve(t.Context(), r, []request.Input{r.Read(board, "test")}))[0]
}

func TestFalseAnswersClaimNothing(t *testing.T) {
	t.Parallel()
	answers := make(chan any, 1)
	c := launch(t, 1, func(context.Context, kind, []byte) (any, error) { return <-answers, nil })
	for name, lie := range map[string]any{
		"wrong end":      []outcome{{Status: slide.Solved, Path: numbers{6}, Optimal: true, LowerBound: 1}},
		"illegal move":   []outcome{{Status: slide.Solved, Path: numbers{0, 8}}},
		"damaged path":   []outcome{{Status: slide.Solved, Path: numbers{8, 0xff}}},
		"no path":        []outcome{{Status: slide.Solved}},
		"bound too high": []outcome{{Status: slide.Solved, Path: numbers{8}, LowerBound: 3}},
		"unsolvable":     []outcome{{Status: slide.Unsolvable}},
		"too few":        []outcome{},
		"too many":       []outcome{{Status: slide.Solved, Path: numbers{8}}, {Status: slide.Solved, Path: numbers{8}}},
		"not outcomes":   "yes",
	} {
		answers <- lie
		if row := solveOne(t, c, "1 2 3/4 5 6/7 0 8"); row.Status != request.Stopped || row.Result.Optimal || row.Result.HasPath() || row.Result.LowerBound != 1 {
			t.Errorf("%s: got %+v", name, row)
		}
	}
	answers <- nil
	if _, err := c.Do(t.Context(), exact.Task{}); err == nil {
		t.Error("an empty report passed for a subtree without a solution")
	}
}

func TestFailuresAreRetriedUpToTheCap(t *testing.T) {
	t.Parallel()
	var tries atomic.Int64
	c := launch(t, 1, func(context.Context, kind, []byte) (any, error) {
		if tries.Add(1) <= maxDeliveries+1 {
			return nil, errors.New("it broke")
		}
		return exact.Report{Expanded: 7}, nil
	})
	if _, err := c.Do(t.Context(), exact.Task{}); err == nil || !strings.Contains(err.Error(), "it broke") || tries.Load() != maxDeliveries {
		t.Errorf("error %v after %d tries", err, tries.Load())
	}
	if report, err := c.Do(t.Context(), exact.Task{}); err != nil || report.Expanded != 7 {
		t.Errorf("after one failure: %+v, %v", report, err)
	}
}

func TestAnswerLargerThanAMessage(t *testing.T) {
	t.Parallel()
	path := strings.Repeat("0123456", 400_000)
	c := launch(t, 1, func(context.Context, kind, []byte) (any, error) { return exact.Report{Path: path}, nil })
	if report, err := c.Do(t.Context(), exact.Task{}); err != nil || report.Path != path {
		t.Errorf("got %d bytes of %d, and the error %v", len(report.Path), len(path), err)
	}
}

func TestEachCallerGetsItsOwnAnswerAcrossABrokerRestart(t *testing.T) {
	t.Parallel()
	const callers, ackWait = 8, 500 * time.Millisecond
	url, stopBroker := serve(t, "127.0.0.1:0", ackWait)
	inHand, restarted := make(chan struct{}), make(chan struct{})
	began := sync.OnceFunc(func() { close(inHand) })
	c := join(t, url, 3, func(ctx context.Context, _ kind, body []byte) (any, error) {
		began()
		select {
		case <-restarted:
		case <-ctx.Done():
		}
		var task exact.Task
		err := json.Unmarshal(body, &task)
		return exact.Report{Path: task.Subtree}, err
	})
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	var calls sync.WaitGroup
	for caller := range callers {
		calls.Go(func() {
			name := strconv.Itoa(caller)
			if report, err := c.Do(ctx, exact.Task{Subtree: name}); err != nil || report.Path != name {
				t.Errorf("caller %s got %+v, %v", name, report, err)
			}
		})
	}
	<-inHand
	stopBroker()
	serve(t, strings.TrimPrefix(url, "nats://"), ackWait) // with an empty store
	close(restarted)
	calls.Wait()
}

func TestBrokersFailureEndsTasksNowAndLater(t *testing.T) {
	t.Parallel()
	inHand := make(chan struct{})
	began := sync.OnceFunc(func() { close(inHand) })
	c := launch(t, 1, func(ctx context.Context, _ kind, _ []byte) (any, error) {
		began()
		<-ctx.Done()
		return nil, ctx.Err()
	})
	go func() {
		<-inHand
		c.link.tell(brokenSubject, message{Kind: failure, body: []byte("the disk is full")})
	}()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	for range 2 {
		if _, err := c.Do(ctx, exact.Task{}); err == nil || err.Error() != "the disk is full" {
			t.Errorf("got the error %v", err)
		}
	}
}

func TestBatchKeepsItsOrder(t *testing.T) {
	t.Parallel()
	const boards = 300
	solver := slide.NewSolver(slide.Config{})
	c := launch(t, 3, searcher(solver, solver, nil))
	r := truth.Must(request.New(request.Options{Algorithm: "bfs"}))
	var want, got []int
	var inputs []request.Input
	for i := range boards {
		inputs, want = append(inputs, r.Read([]string{oneMove, twoMoves}[i%2], "test")), append(want, 1+i%2)
	}
	batch := c.Batch(r, solver)
	batch.Jobs, batch.Encode = 2, report.AppendRow
	batch.Observe = func(row *request.Row) { got = append(got, row.Result.Length) }
	err := batch.Run(t.Context(), func(yield func(request.Input, error) bool) {
		for _, input := range inputs {
			if !yield(input, nil) {
				return
			}
		}
	}, io.Discard)
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got the lengths %v and the error %v", got, err)
	}
}

func TestOnlyTheFirstAnswerCounts(t *testing.T) {
	pending := &call{done: make(chan struct{})}
	c := &Coordinator{calls: map[int64]*call{1: pending}}
	if !c.hear(message{Task: 1, Kind: working}, nil) {
		t.Error("an open task is not wanted")
	}
	for _, body := range []string{"first", "second"} {
		if c.hear(message{Task: 1, Kind: answer, body: []byte(body)}, nil) || string(pending.body) != "first" {
			t.Errorf("after the %s answer it holds %q, or wants more", body, pending.body)
		}
	}
}

func TestTaskFromALaterReleaseIsRefused(t *testing.T) {
	t.Parallel()
	c := launch(t, 1, func(context.Context, kind, []byte) (any, error) { return exact.Report{}, nil })
	pending := &call{done: make(chan struct{})}
	c.mu.Lock()
	c.calls[1] = pending
	c.mu.Unlock()
	truth.Must(c.link.js.Publish(t.Context(), taskSubjects+c.job+".1", []byte(`{"version":99,"kind":"subtree","job":"`+c.job+`","task":1}`)))
	if <-pending.done; pending.err == nil || !strings.Contains(pending.err.Error(), "format 99") {
		t.Errorf("got the error %v", pending.err)
	}
}

// The files in testdata/v1 never change: every release must read them.
func TestVersion1(t *testing.T) {
	read := func(name string, want kind, body any) message {
		m, err := decode(truth.Must(os.ReadFile(filepath.Join("testdata", "v1", name+".msg"))))
		if err = errors.Join(err, json.Unmarshal(m.body, body)); err != nil || m.Kind != want || m.Job != "JOB" || m.Task == 0 {
			t.Fatalf("%s: %+v, %v", name, m, err)
		}
		return m
	}
	var task exact.Task
	read("subtree", subtreeTask, &task)
	if !reflect.DeepEqual(task, exact.Task{
		Width: 2, Board: []int{1, 2, 0, 3}, Goal: []int{1, 2, 3, 0}, Metric: puzzle.SingleTile, Bound: 1, Tier: 2, Rules: "0123456789abcdef", Subtree: "01",
	}) {
		t.Errorf("got %+v", task)
	}
	var report exact.Report
	if m := read("report", answer, &report); report != (exact.Report{Path: "012", TooLarge: true, Expanded: 3, Generated: 7}) || m.Worker != "W" || m.Cores != 2 {
		t.Errorf("got %+v in %+v", report, m)
	}

	var boards chunk
	read("boards", boardsTask, &boards)
	var lengths []int
	for _, o := range truth.Must(boards.solve(t.Context(), slide.NewSolver(slide.Config{}), nil)) {
		lengths = append(lengths, len(o.Path))
	}
	if want := []int{31, 1, 2, 2}; !reflect.DeepEqual(lengths, want) || !boards.Options.Optimal || boards.Options.unpack().TimeLimit != request.Duration(time.Minute) {
		t.Errorf("got the lengths %v with %+v, want %v", lengths, boards.Options, want)
	}
	var outcomes []outcome
	read("outcomes", answer, &outcomes)
	row := request.Row{Board: truth.Board("1 2 3/4 5 6/7 0 8"), Goal: truth.Goal(3, 3, puzzle.Last)}
	if r, err := outcomes[0].validate(&row, puzzle.SingleTile, &request.Options{}); err != nil || r.Length != 1 || !r.Optimal || r.Generated != 3 {
		t.Errorf("got %+v, %v", r, err)
	}
}

// Check opens no socket.
func TestBeyondLoopbackNeedsACredentialAndTLS(t *testing.T) {
	const token = "0123456789abcdef"
	for _, b := range []Broker{
		{Listen: ":4222"}, {Listen: "0.0.0.0:4222", Token: token}, {Listen: "[::]:4222", CertFile: "c", KeyFile: "k"}, {Listen: "broker.example:4222"},
	} {
		b.AckWait = DefaultAckWait
		if err := b.Check(); err == nil || !strings.Contains(err.Error(), "a credential and TLS") {
			t.Errorf("%+v: %v", b, err)
		}
	}
	for access, ok := range map[[2]string]bool{
		{"nats://127.0.0.1:4222"}: true, {"nats://[::1]"}: true, {"tls://broker.example", token}: true,
		{"nats://broker.example", token}: false, {"tls://broker.example"}: false, {"nats://" + token + "@localhost"}: false,
		{"nats://localhost/,broker.example"}: false, {""}: false,
	} {
		if err := (Access{URL: access[0], Token: access[1]}).Check(); (err == nil) != ok || err != nil && strings.Contains(err.Error(), token) {
			t.Errorf("%v: %v", access, err)
		}
	}
}

// BenchmarkSubtrees sends subtrees that take no searching through a coordinator, a broker that syncs
// every write, and a worker of 32 cores. All three share the machine.
func BenchmarkSubtrees(b *testing.B) {
	const cores = 32
	c := launch(b, cores, func(context.Context, kind, []byte) (any, error) { return exact.Report{Expanded: 3e6}, nil })
	tiles := truth.Goal(5, 5, puzzle.First).Tiles()
	task := exact.Task{Width: 5, Board: tiles, Goal: tiles, Metric: puzzle.SingleTile, Bound: 100, Rules: "0123456789abcdef", Subtree: "012012012012"}
	var sent atomic.Int64
	var callers sync.WaitGroup
	b.ResetTimer()
	for range 2 * cores {
		callers.Go(func() {
			for sent.Add(1) <= int64(b.N) {
				truth.Must(c.Do(b.Context(), task))
			}
		})
	}
	callers.Wait()
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "subtrees/s")
}
