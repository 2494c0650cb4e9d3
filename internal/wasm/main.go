//go:build js && wasm

// Command wasm is the solver as WebAssembly. It defines slideCall, for web/site/worker.js, and then waits.
package main

import (
	"context"
	"syscall/js"
	"time"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/operation"
)

// batchBytes is how much of a trace is handed over at once.
const batchBytes = 64 << 10

func main() {
	caps := operation.DefaultCaps()
	caps.Time = 365 * 24 * time.Hour // the caller has the machine to itself, and can cancel
	service := operation.New(slide.NewSolver(slide.Config{}), caps)
	js.Global().Set("slideCall", js.FuncOf(func(_ js.Value, args []js.Value) any {
		return call(service, args[0].String(), args[1].String(), args[2], args[3])
	}))
	// The 3x3's table is built now, and not at a player's first hint. A search may return to JavaScript midway,
	// which then takes slideCall to be defined.
	warmUp := service.Begin(context.Background(), nil)
	_, _ = warmUp.Answer("solve", []byte(`{"board": "8 6 7/2 5 4/3 0 1"}`))
	warmUp.End()
	select {}
}

// call starts an operation, and returns a function that cancels it. If onLines is not null it gets whole lines of the stream.
// Then onEnd gets the reply, or null and what went wrong.
func call(service *operation.Service, name, body string, onLines, onEnd js.Value) js.Func {
	ctx, stop := context.WithCancel(context.Background())
	cancel := js.FuncOf(func(js.Value, []js.Value) any { stop(); return nil })
	var lines []byte
	send := func(line []byte, urgent bool) {
		lines = append(lines, line...)
		if urgent && len(lines) > 0 || len(lines) > batchBytes {
			onLines.Invoke(string(lines))
			lines = lines[:0]
		}
	}
	var sender operation.Sender
	if !onLines.IsNull() {
		sender = send
	}
	go func() {
		defer cancel.Release()
		defer stop()
		c := service.Begin(ctx, sender)
		reply, err := c.Run(func(c *operation.Call) ([]byte, error) { return c.Answer(name, []byte(body)) })
		c.End()
		send(nil, true)
		if err != nil {
			onEnd.Invoke(nil, err.Error())
		} else {
			onEnd.Invoke(string(reply))
		}
	}()
	return cancel
}
