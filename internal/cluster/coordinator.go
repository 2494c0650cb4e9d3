package cluster

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/slide/slide/internal/engine/exact"
)

const (
	maxAnswerBytes = 256 << 20
	rosterInterval = 200 * time.Millisecond
)

// A Coordinator has the tasks of one job done by workers. It is an [exact.Farm], and safe for concurrent use.
type Coordinator struct {
	link     *link
	job      string
	roster   roster
	alive    context.Context // its cause says why no more tasks can be done
	stop     context.CancelCauseFunc
	lastTask atomic.Int64
	warned   sync.Once

	mu    sync.Mutex
	calls map[int64]*call // the tasks that are still wanted
}

// A call is a task that awaits its answer.
type call struct {
	parts map[string][]byte // of the answer so far, by worker
	heard atomic.Bool       // a worker has been at it since the last look
	done  chan struct{}     // closed once the fields below are set
	body  []byte
	err   error
}

// Coordinate starts a job. The Coordinator must be closed.
func Coordinate(ctx context.Context, access Access) (*Coordinator, error) {
	l, err := dial(ctx, access)
	if err != nil {
		return nil, err
	}
	c := &Coordinator{link: l, job: rand.Text(), roster: roster{members: map[string]member{}}, calls: map[int64]*call{}}
	c.alive, c.stop = context.WithCancelCause(context.WithoutCancel(ctx)) // each call has its own context
	_, err = l.Subscribe(jobSubjects+c.job, func(request *nats.Msg) {
		_ = request.Respond(message{Wanted: c.hear(decode(request.Data))}.encode()) // or the worker asks again
	})
	if err = errors.Join(err, l.listen(hereSubject, c.roster.note), l.listen(brokenSubject, c.giveUp)); err != nil {
		c.stop(err)
		l.Close()
		return nil, err
	}
	l.tell(rollSubject, message{})
	go c.watch(c.alive)
	return c, nil
}

// giveUp fails every task, now and later, with the broker's reason for ending. A broker that merely
// vanishes is waited for, but this one needs somebody to mend its disk.
func (c *Coordinator) giveUp(m message) {
	c.link.notify(string(m.body))
	c.stop(errors.New(string(m.body)))
}

// Close ends the job, and takes what is left of it off the queue.
func (c *Coordinator) Close() {
	c.stop(nil)
	ctx, cancel := context.WithTimeout(context.Background(), farewell)
	defer cancel()
	// Should this fail, workers drop the tasks when they find nobody to answer to.
	_ = c.link.queue.Load().stream.Purge(ctx, jetstream.WithPurgeSubject(taskSubjects+c.job+".*"))
	c.link.hangUp()
}

// Workers returns how many workers are present.
func (c *Coordinator) Workers() int {
	workers, _ := c.roster.count()
	return workers
}

// Width allows each core a task in hand and another on the queue.
func (c *Coordinator) Width() int {
	_, cores := c.roster.count()
	return 2*min(cores, maxCores) + 1
}

// waiting returns how many tasks await an answer.
func (c *Coordinator) waiting() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return len(c.calls)
}

// Do has a subtree searched.
func (c *Coordinator) Do(ctx context.Context, task exact.Task) (report exact.Report, err error) {
	// Silence must not pass for a subtree without a solution, so the report has to be there.
	var got *exact.Report
	if err = c.call(ctx, subtreeTask, task, &got); err != nil {
		return report, err
	}
	if got == nil {
		return report, errors.New("a worker's report is empty")
	}
	return *got, nil
}

// call queues a task, and waits for the first answer to it.
func (c *Coordinator) call(ctx context.Context, k kind, question, reply any) (err error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	detach := context.AfterFunc(c.alive, func() { cancel(context.Cause(c.alive)) })
	defer detach()
	task := message{Kind: k, Job: c.job, Task: c.lastTask.Add(1)}
	if task.body, err = json.Marshal(question); err != nil {
		return err
	}
	pending := &call{parts: map[string][]byte{}, done: make(chan struct{})}
	c.mu.Lock()
	c.calls[task.Task] = pending
	c.mu.Unlock()
	if err := c.await(ctx, task, pending); err != nil {
		c.mu.Lock()
		delete(c.calls, task.Task)
		c.mu.Unlock()
		c.link.tell(cancelSubject, message{Job: c.job, Task: task.Task})
		return err
	}
	if err := json.Unmarshal(pending.body, reply); err != nil {
		return fmt.Errorf("a worker's answer cannot be read: %w", err)
	}
	return nil
}

// await leaves it to the broker to replace a worker that falls silent. It only sees to it that the broker
// has the task, which it may not after losing its store, or if a worker dropped it while we were cut off.
func (c *Coordinator) await(ctx context.Context, task message, pending *call) error {
	for attempt, lost := 0, true; ; lost = !pending.heard.Swap(false) && c.lost(ctx, task) {
		if lost {
			attempt++
			if err := c.enqueue(ctx, task, attempt); err != nil {
				return err
			}
		}
		select {
		case <-pending.done:
			return pending.err
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-time.After(c.link.ackWait()):
		}
	}
}

func (c *Coordinator) lost(ctx context.Context, task message) bool {
	ctx, cancel := context.WithTimeout(ctx, c.link.ackWait())
	defer cancel()
	_, err := c.link.queue.Load().stream.GetLastMsgForSubject(ctx, task.subject())
	_, definite := errors.AsType[jetstream.JetStreamError](err)
	return definite
}

// enqueue tries until the broker has stored the task. The ID makes it store each attempt once.
func (c *Coordinator) enqueue(ctx context.Context, task message, attempt int) error {
	data, id := task.encode(), fmt.Sprintf("%s.%d", task.subject(), attempt)
	for ; ctx.Err() == nil; c.link.mend(ctx) {
		try, cancel := context.WithTimeout(ctx, c.link.ackWait())
		_, err := c.link.js.Publish(try, task.subject(), data, jetstream.WithMsgID(id))
		cancel()
		if err == nil || errors.Is(err, nats.ErrMaxPayload) {
			return err
		}
		_, declined := errors.AsType[*jetstream.APIError](err)
		ignored := errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil && c.link.IsConnected()
		if declined || ignored {
			c.warned.Do(func() { c.link.notify(fmt.Sprintf("the broker cannot take a task (%v); trying again", err)) })
		}
	}
	return context.Cause(ctx)
}

// hear takes a worker's request, and reports whether its task is still wanted. The first answer settles
// a task, so one that was done twice counts once.
func (c *Coordinator) hear(m message, unreadable error) (wanted bool) {
	c.roster.note(m)
	c.mu.Lock()
	defer c.mu.Unlock()
	pending := c.calls[m.Task]
	if pending == nil {
		return false
	}
	pending.heard.Store(true)
	switch have := pending.parts[m.Worker]; {
	case unreadable != nil:
		pending.err = unreadable
	case m.Kind == failure:
		pending.err = errors.New(string(m.body))
	case m.Kind != answer:
		return true
	case m.Offset < 0 || m.Offset > len(have) || m.Offset+len(m.body) > maxAnswerBytes:
		pending.err = errors.New("a worker's answer has a gap or is too large")
	case m.More:
		pending.parts[m.Worker] = append(have[:m.Offset], m.body...)
		return true
	default:
		pending.body = append(have[:m.Offset], m.body...)
	}
	delete(c.calls, m.Task)
	close(pending.done)
	return false
}

// watch keeps the roster fresh, and says when tasks wait for want of workers.
func (c *Coordinator) watch(ctx context.Context) {
	for said := false; sleep(ctx, rosterInterval); {
		c.roster.expire(c.link.ackWait())
		if c.Workers() > 0 {
			said = false
		} else if c.waiting() > 0 && !said && c.link.IsConnected() {
			said = true
			c.link.notify("waiting for a worker: start one with 'slide cluster work URL'")
		}
	}
}
