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
	"github.com/dustin/go-humanize"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/report"
	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/internal/solve"
	"github.com/slide/slide/scramble"
	"github.com/slide/slide/search"
	"github.com/slide/slide/work"
)

const (
	// progressInterval is the least time between two lines of progress, and before the first.
	progressInterval = 90 * time.Millisecond
	// maxTraceBytes stops the trace of a large board, whose every event is long.
	maxTraceBytes = 64 << 20
)

var errTraceCap = fmt.Errorf("the server's limit of %d MiB on a trace was reached", maxTraceBytes>>20)

// A call is one request to the API, from its body to its last byte of reply.
type call struct {
	*server
	exchange huma.Context
	writer   http.ResponseWriter
	streams  bool // the client takes lines before the reply

	// ctx ends with the connection and, once the call is admitted, at the time cap or by stop.
	ctx    context.Context
	stop   context.CancelCauseFunc
	cancel context.CancelFunc
	span   solve.Span // of the slot that it holds

	mutex    sync.Mutex // guards the rest, and the writer
	sent     int        // bytes so far
	reported time.Time
	line     []byte
}

func (s *server) begin(exchange huma.Context, streams bool) *call {
	_, writer := humago.Unwrap(exchange)
	return &call{server: s, exchange: exchange, writer: writer, streams: streams, ctx: exchange.Context(), reported: time.Now()}
}

// admit must come before any work that may be long or large. It waits its turn for a slot, and starts the clock.
// Each span has slots of its own, so that no work waits behind longer work.
func (c *call) admit(span solve.Span) error {
	if span <= c.span {
		return nil
	}
	c.end()
	select {
	case c.slots[span] <- struct{}{}: // those who wait on a channel go in the order that they came
	case <-c.exchange.Context().Done():
		return huma.Error408RequestTimeout("the request was abandoned")
	}
	timed, cancel := context.WithTimeoutCause(c.exchange.Context(), c.Caps.Time, c.errTimeCap)
	c.ctx, c.stop = context.WithCancelCause(timed)
	c.span, c.cancel = span, cancel
	return nil
}

// end gives up the slot, if one is held.
func (c *call) end() {
	if c.span != solve.Instant {
		c.cancel()
		<-c.slots[c.span]
		c.span = solve.Instant
	}
}

// capOf returns the words that name the server's cap behind a stop, if that does not name it already.
func (c *call) capOf(stop error) string {
	if errors.Is(stop, work.ErrMemoryLimit) {
		return ": this server's is " + humanize.IBytes(uint64(c.Caps.Memory))
	}
	return ""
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
		c.line = report.AppendEvent(c.line[:0], event)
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
