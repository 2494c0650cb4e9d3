package operation

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/report"
	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/internal/solve"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/scramble"
	"github.com/slide/slide/search"
	"github.com/slide/slide/work"
)

const (
	// progressInterval is the least time between two lines of progress, and before the first.
	progressInterval = 90 * time.Millisecond
	// maxTraceBytes stops the trace of a large board, whose every event is long.
	maxTraceBytes    = 64 << 20
	maxImprovedBytes = 4 << 20
)

var errTraceCap = fmt.Errorf("the limit of %d MiB on a trace was reached", maxTraceBytes>>20)

// A Call is one request, from its body to its reply.
type Call struct {
	*Service
	// caller ends if the reply is no longer wanted. So does ctx and, once the call is admitted, at the time cap or by stop.
	caller, ctx context.Context
	stop        context.CancelCauseFunc
	cancel      context.CancelFunc
	span        solve.Span // of the slot that it holds
	streams     bool       // the caller takes lines before the reply

	mutex    sync.Mutex // guards the rest
	send     Sender
	sent     int // bytes so far
	reported time.Time
	last     progress
	improved func() []byte // returns the row of a solution that has not been reported
	line     []byte
}

// A Sender takes a line that comes ahead of the reply. It may hold back one that is not urgent, but must copy it.
type Sender func(line []byte, urgent bool)

// Begin starts a call, which must be ended. If send is nil, there is only the reply.
func (s *Service) Begin(ctx context.Context, send Sender) *Call {
	return &Call{Service: s, caller: ctx, ctx: ctx, streams: send != nil, send: send, reported: time.Now()}
}

// Run returns what one of the call's operations does. No line is sent after that.
func (c *Call) Run(answer func(*Call) ([]byte, error)) ([]byte, error) {
	reply, err := answer(c)
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.send = nil
	return reply, err
}

// admit must come before any work that may be long or large. It waits its turn for a slot, and starts the clock.
// Each span has slots of its own, so that no work waits behind longer work.
func (c *Call) admit(span solve.Span) error {
	if span <= c.span {
		return nil
	}
	c.End()
	select {
	case c.Slots[span] <- struct{}{}: // those who wait on a channel go in the order that they came
	case <-c.caller.Done():
		return ErrAbandoned
	}
	timed, cancel := context.WithTimeoutCause(c.caller, c.Caps.Time, c.errTimeCap)
	c.ctx, c.stop = context.WithCancelCause(timed)
	c.span, c.cancel = span, cancel
	return nil
}

// End gives up the slot, if one is held.
func (c *Call) End() {
	if c.span != solve.Instant {
		c.cancel()
		<-c.Slots[c.span]
		c.span = solve.Instant
	}
}

// capOf returns the words that name the cap behind a stop, if that does not name it already.
func (c *Call) capOf(stop error) string {
	if errors.Is(stop, work.ErrMemoryLimit) {
		return ": here it is " + humanize.IBytes(uint64(c.Caps.Memory))
	}
	return ""
}

// report sends a line of progress, unless one has just gone.
func (c *Call) report(p progress) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.last = p
	c.sendProgress()
}

func (c *Call) sendProgress() {
	p := c.last
	if c.send == nil || time.Since(c.reported) < progressInterval {
		return
	}
	if c.improved != nil {
		p.Solution, c.improved = &SolutionJSON{c.improved()}, nil
	}
	if line, err := encode(ProgressLine{p}); err == nil {
		c.send(line, true)
	}
	c.reported = time.Now()
}

// improve has a better solution go with the next line of progress, unless it is too long to send again and again.
func (c *Call) improve(row request.Row, moves []puzzle.Move, metric puzzle.Metric) {
	if request.TextBytes(len(moves), row.Board, row.Style) > maxImprovedBytes {
		return
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.improved == nil { // the search may have nothing more to say for seconds
		time.AfterFunc(progressInterval, func() {
			c.mutex.Lock()
			defer c.mutex.Unlock()
			c.sendProgress()
		})
	}
	length := row.Board.Shape().Length(moves, metric)
	c.last.Best = length
	c.improved = func() []byte {
		row.Status, row.Result = request.Solved, slide.Result{
			Status: slide.Solved, Moves: moves, Metric: metric, Length: length,
			LowerBound: max(c.last.LowerBound, row.Board.LowerBound(row.Goal, metric)),
		}
		return report.AppendRow(nil, &row)
	}
}

func (c *Call) reportSearch(p slide.Progress) {
	c.report(progress{
		Table: p.Table, LowerBound: p.LowerBound, Best: p.Best, Examined: p.Examined,
		Done: p.Done, Rate: p.Rate, SecondsLeft: p.Left.Seconds(),
	})
}

func (c *Call) trace(event search.Event) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.sent > maxTraceBytes {
		c.stop(errTraceCap)
	} else if c.send != nil && c.ctx.Err() == nil {
		c.line = report.AppendEvent(c.line[:0], event)
		c.sent += len(c.line)
		c.send(c.line, false)
	}
}

// stopped reports whether err is a limit, after which what was done so far is still the reply.
func (c *Call) stopped(err error) bool {
	return err != nil && (c.ctx.Err() != nil || errors.Is(err, scramble.ErrStopped) || errors.Is(err, search.ErrMemoryLimit))
}

// ErrAbandoned ends a call whose context ended while it waited its turn.
var ErrAbandoned = errors.New("the request was abandoned")

// IsRefusal reports whether an error is the fault of the request.
func IsRefusal(err error) bool {
	return errors.Is(err, slide.ErrInvalid) || errors.Is(err, scramble.ErrImpossible)
}

func encode(reply any) ([]byte, error) {
	text, err := json.Marshal(reply)
	return append(text, '\n'), err
}
