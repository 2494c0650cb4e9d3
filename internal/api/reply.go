package api

import (
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/slide/slide/internal/operation"
	"github.com/slide/slide/internal/request"
)

// A failureLine ends a stream that cannot end in its reply.
type failureLine struct {
	Status string `json:"status" enum:"invalid,failed"`
	Reason string `json:"reason"`
}

// A response is the way back to a client.
type response struct {
	writer      http.ResponseWriter
	contentType string
	patience    time.Duration
	begun       bool
}

// respond makes a call, and sends its reply, or else the problem. In a stream that has begun, that is one more line.
func (s *server) respond(exchange huma.Context, streams bool, answer func(*operation.Call) ([]byte, error)) {
	_, writer := humago.Unwrap(exchange)
	r := &response{writer: writer, contentType: jsonType, patience: s.Caps.Patience}
	var send operation.Sender
	if streams {
		r.contentType, send = linesType, r.write
	}
	call := s.service.Begin(exchange.Context(), send)
	defer call.End() // a slow reader keeps its slot, and so a bound on the replies that are held
	reply, err := call.Run(answer)
	if err == nil {
		r.write(reply, false)
		return
	}
	code, status := http.StatusInternalServerError, "failed"
	switch {
	case errors.Is(err, operation.ErrAbandoned):
		code = http.StatusRequestTimeout
	case operation.IsRefusal(err):
		code, status = http.StatusUnprocessableEntity, string(request.Invalid)
	case exchange.Context().Err() == nil:
		s.Warn(err.Error())
	}
	if r.begun {
		line, _ := json.Marshal(failureLine{status, err.Error()}) // strings always encode
		r.write(append(line, '\n'), false)
		return
	}
	r.extend()
	_ = huma.WriteErr(s.api, exchange, code, err.Error()) // the client may have left
}

// write sends text. If the client does not take it in time, its connection ends, and with that the call.
func (r *response) write(text []byte, flush bool) {
	if !r.begun {
		r.writer.Header().Set("Content-Type", r.contentType)
		r.begun = true
	}
	r.extend()
	if _, err := r.writer.Write(text); err == nil && flush {
		_ = http.NewResponseController(r.writer).Flush()
	}
}

func (r *response) extend() {
	_ = http.NewResponseController(r.writer).SetWriteDeadline(time.Now().Add(r.patience)) // fails only once closed
}
