package api

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/scramble"
	"github.com/slide/slide/search"
)

const (
	// slotWait lets a burst of short searches queue, and a cancelled one make way for the next.
	slotWait = 250 * time.Millisecond
	// progressInterval is the least time between two lines of progress, and before the first.
	progressInterval = 90 * time.Millisecond
	// maxTraceBytes stops the trace of a large board, whose every event is long.
	maxTraceBytes = 64 << 20
)

var (
	errTimeCap  = errors.New("the server's time limit was reached")
	errTraceCap = errors.New("the server's limit on the size of a trace was reached")
)

// A call is one request to the API, from its body to its last byte of reply.
type call struct {
	*server
	exchange huma.Context
	writer   http.ResponseWriter
	streams  bool // the client takes lines before the reply

	// ctx ends with the connection and, once the call is admitted, at the time cap or by stop.
	ctx     context.Context
	stop    context.CancelCauseFunc
	release func()

	mutex    sync.Mutex // guards the rest, and the writer
	sent     int        // bytes so far
	reported time.Time
	line     []byte
}

func (s *server) begin(exchange huma.Context, streams bool) *call {
	_, writer := humago.Unwrap(exchange)
	return &call{server: s, exchange: exchange, writer: writer, streams: streams, ctx: exchange.Context(), reported: time.Now()}
}

// admit must come before any work that may be long or large. It takes a slot, and starts the clock.
func (c *call) admit() error {
	if c.release != nil {
		return nil
	}
	select {
	case c.slots <- struct{}{}:
	case <-time.After(slotWait):
		c.writer.Header().Set("Retry-After", "1")
		return huma.Error429TooManyRequests(fmt.Sprintf("the server is busy with its limit of %d long requests: try again soon", c.Caps.Solves))
	}
	timed, cancel := context.WithTimeoutCause(c.ctx, c.Caps.Time, errTimeCap)
	c.ctx, c.stop = context.WithCancelCause(timed)
	long := time.AfterFunc(10*time.Millisecond, func() {
		spare.add(beams)
		<-timed.Done()
		spare.add(-beams)
	})
	c.release = func() { long.Stop(); cancel(); <-c.slots }
	return nil
}

func (c *call) end() {
	if c.release != nil {
		c.release()
	}
}

// write sends text. If the client does not take it in time, its connection ends, and with that ctx.
func (c *call) write(text []byte, flush bool) {
	if c.sent == 0 && c.streams {
		c.writer.Header().Set("Content-Type", linesType)
	} else if c.sent == 0 {
		c.writer.Header().Set("Content-Type", jsonType)
	}
	c.sent += len(text)
	c.extend()
	if _, err := c.writer.Write(text); err == nil && flush {
		_ = http.NewResponseController(c.writer).Flush()
	}
}

func (c *call) extend() {
	_ = http.NewResponseController(c.writer).SetWriteDeadline(time.Now().Add(c.Caps.Patience)) // fails only once closed
}

// report sends a line of progress, unless one has just gone.
func (c *call) report(p progress) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if !c.streams || time.Since(c.reported) < progressInterval {
		return
	}
	if line, err := encode(progressLine{p}); err == nil {
		c.write(line, true)
	}
	c.reported = time.Now()
}

func (c *call) reportSearch(p slide.Progress) {
	c.report(progress{
		Table: p.Table, LowerBound: p.LowerBound, Best: p.Best, Examined: p.Examined,
		Done: p.Done, Rate: p.Rate, SecondsLeft: p.Left.Seconds(),
	})
}

func (c *call) trace(event search.Event) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.sent > maxTraceBytes {
		c.stop(errTraceCap)
	} else if c.ctx.Err() == nil {
		c.line = request.AppendEventJSON(c.line[:0], event)
		c.write(c.line, false)
	}
}

// finish sends the reply, or else the problem. In a stream that has begun, that is one more line.
func (c *call) finish(reply []byte, err error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if err == nil {
		c.write(reply, false)
		return
	}
	code, status := http.StatusInternalServerError, "failed"
	if refusal, ok := errors.AsType[huma.StatusError](err); ok {
		code, status = refusal.GetStatus(), string(request.Invalid)
	} else if errors.Is(err, slide.ErrInvalid) || errors.Is(err, scramble.ErrImpossible) {
		code, status = http.StatusUnprocessableEntity, string(request.Invalid)
	} else if c.ctx.Err() == nil {
		c.Warn(err.Error())
	}
	if c.sent > 0 {
		line, _ := encode(failureLine{status, err.Error()}) // strings always encode
		c.write(line, false)
		return
	}
	c.extend()
	_ = huma.WriteErr(c.api, c.exchange, code, err.Error()) // the client may have left
}

// stopped reports whether err is a limit, after which what was done so far is still the reply.
func (c *call) stopped(err error) bool {
	return err != nil && (c.ctx.Err() != nil || errors.Is(err, scramble.ErrStopped) || errors.Is(err, search.ErrMemoryLimit))
}

// unfit is the error for a request that was understood, and cannot be served as it stands.
func unfit(format string, args ...any) error {
	return huma.Error422UnprocessableEntity(fmt.Sprintf(format, args...))
}

func encode(reply any) ([]byte, error) {
	text, err := json.Marshal(reply)
	return append(text, '\n'), err
}
