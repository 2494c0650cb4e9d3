package cluster

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/engine/exact"
	"github.com/slide/slide/internal/solve"
)

// pullWait bounds how long a core waits on a pull that a restarted broker has forgotten.
const pullWait = 2 * time.Second

var errUnwanted = errors.New("the task is no longer wanted")

// A handler answers a task's body with something to encode as JSON.
type handler func(ctx context.Context, k kind, body []byte) (any, error)

// Work does tasks on so many cores until ctx ends. Whole boards get a core each, and its share of the memory.
func Work(ctx context.Context, access Access, solver *slide.Solver, cores int, memory int64, progress func(slide.Progress)) error {
	return work(ctx, access, cores, searcher(solver, (*slide.Solver)((*solve.Solver)(solver).Lend(1, memory/int64(cores))), progress))
}

func searcher(solver, share *slide.Solver, progress func(slide.Progress)) handler {
	return func(ctx context.Context, k kind, body []byte) (any, error) {
		switch k {
		case subtreeTask:
			var task exact.Task
			if err := json.Unmarshal(body, &task); err != nil {
				return nil, refuse(err)
			}
			return (*solve.Solver)(solver).Exact().Work(ctx, task, progress)
		case boardsTask:
			var boards chunk
			if err := json.Unmarshal(body, &boards); err != nil {
				return nil, refuse(err)
			}
			return boards.solve(ctx, share, progress)
		}
		return nil, refuse(fmt.Errorf("this release does not know tasks of the kind %q", k))
	}
}

func refuse(cause error) error { return fmt.Errorf("%w: %w", exact.ErrRefused, cause) }

type worker struct {
	*link
	name    string
	cores   int
	handle  handler
	busy    sync.WaitGroup
	running sync.Map // from a *message to the function that cancels that task
}

func work(ctx context.Context, access Access, cores int, handle handler) error {
	l, err := dial(ctx, access)
	if err != nil {
		return err
	}
	defer l.hangUp()
	w := &worker{link: l, name: rand.Text(), cores: cores, handle: handle}
	announce := func(message) { l.tell(hereSubject, message{Worker: w.name, Cores: cores}) }
	relay := func(m message) { l.notify(string(m.body)) }
	if err := errors.Join(l.listen(rollSubject, announce), l.listen(cancelSubject, w.cancel), l.listen(brokenSubject, relay)); err != nil {
		return err
	}
	for range cores {
		w.busy.Go(func() { w.pull(ctx) })
	}
	l.notify("joined the cluster")
	for announce(message{}); sleep(ctx, l.beat()); {
		announce(message{})
	}
	w.busy.Wait()
	l.tell(hereSubject, message{Worker: w.name})
	return nil
}

func (w *worker) cancel(m message) {
	w.running.Range(func(key, cancel any) bool {
		if task := key.(*message); task.Job == m.Job && task.Task == m.Task {
			cancel.(context.CancelCauseFunc)(errUnwanted)
		}
		return true
	})
}

// pull is one core's loop. It asks for a task only when it is free.
func (w *worker) pull(ctx context.Context) {
	for ctx.Err() == nil {
		try, cancel := context.WithTimeout(ctx, min(pullWait, 2*w.ackWait()))
		delivery, err := w.queue.Load().consumer.Next(jetstream.FetchContext(try))
		cancel()
		if err == nil {
			w.do(ctx, delivery)
		} else if !errors.Is(err, nats.ErrTimeout) {
			w.mend(ctx)
		}
	}
}

// do returns when the core is free again. The answer is handed in meanwhile.
func (w *worker) do(ctx context.Context, delivery jetstream.Msg) {
	task, err := decode(delivery.Data())
	if task.subject() != delivery.Subject() { // there is nobody to tell
		_ = delivery.Term()
		return
	}
	ctx, cancel := context.WithCancelCause(ctx)
	w.running.Store(&task, cancel)
	w.busy.Go(func() { w.hold(ctx, cancel, delivery, task) })

	var deliveries uint64
	if metadata, err := delivery.Metadata(); err == nil {
		deliveries = metadata.NumDelivered
	}
	var result any
	switch {
	case err != nil:
		err = refuse(err)
	case deliveries > maxDeliveries:
		err = fmt.Errorf("a task was given out %d times, and never finished", maxDeliveries)
	default:
		result, err = w.handle(ctx, task.Kind, task.body)
	}
	w.busy.Go(func() {
		defer w.running.Delete(&task)
		defer cancel(nil)
		if ctx.Err() == nil && err != nil {
			w.notify(err.Error())
		}
		// A search that was cut short has no answer, and another worker may not meet the same error.
		if ctx.Err() == nil && (err == nil || errors.Is(err, exact.ErrRefused) || deliveries >= maxDeliveries) {
			w.handIn(ctx, cancel, task, result, err)
		}
		if errors.Is(context.Cause(ctx), errUnwanted) {
			_ = delivery.Ack() // if either is lost, the task comes round again
		} else {
			_ = delivery.Nak()
		}
	})
}

// hold keeps the task from being given to another worker, and cancels it once the coordinator
// has its answer, has moved on or is gone.
func (w *worker) hold(ctx context.Context, cancel context.CancelCauseFunc, delivery jetstream.Msg, task message) {
	for {
		if wanted, err := w.ask(ctx, task, message{Kind: working}); err == nil && !wanted {
			cancel(errUnwanted)
		}
		if !sleep(ctx, w.beat()) {
			return
		}
		_ = delivery.InProgress()
	}
}

// handIn sends the answer, in parts that fit a message, until the coordinator wants no more or ctx ends.
func (w *worker) handIn(ctx context.Context, cancel context.CancelCauseFunc, task message, result any, err error) {
	m := message{Kind: answer}
	var body []byte
	if err == nil {
		body, err = json.Marshal(result)
	}
	if err != nil {
		m.Kind, body = failure, []byte("a worker gave up: "+err.Error())
	}
	for ctx.Err() == nil {
		end := min(len(body), m.Offset+int(w.MaxPayload()/2))
		m.body, m.More = body[m.Offset:end], end < len(body)
		switch wanted, err := w.ask(ctx, task, m); {
		case err != nil:
			sleep(ctx, retryPause)
		case wanted && m.More:
			m.Offset = end
		default:
			cancel(errUnwanted)
		}
	}
}

// ask sends a message about a task to its coordinator. After an error it is not known whether the task is wanted.
func (w *worker) ask(ctx context.Context, task, m message) (wanted bool, err error) {
	patience := w.beat()
	if m.Kind != working {
		patience = w.ackWait()
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	m.Job, m.Task, m.Worker, m.Cores = task.Job, task.Task, w.name, w.cores
	response, err := w.RequestWithContext(ctx, jobSubjects+task.Job, m.encode())
	if errors.Is(err, nats.ErrNoResponders) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	reply, _ := decode(response.Data) // a later release must still hear the refusal
	return reply.Wanted, nil
}
