// Package api is the HTTP face: an API under /api, and the embedded page. Every request is bounded in
// time and memory, ends with its connection, and can name no file or program. It holds no search logic.
package api

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/solve"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/web"
)

// Config says what a server may use.
type Config struct {
	Solver *slide.Solver
	Caps   Caps
	// Hosts lists the names that the server may be called by, besides localhost.
	Hosts   []string
	Version string
	// Warn, if set, receives one-line messages.
	Warn func(message string)
}

// Caps bound what clients can ask for. All must be positive.
type Caps struct {
	Solves int           // requests at once, of each span
	Time   time.Duration // of one request's work
	Memory int64         // of one search, in bytes
	Body   int64         // of one request, in bytes
	Cells  int           // of a board
	Count  int           // boards made, or solutions listed
	Runs   int64         // of a comparison
	Trace  int64         // nodes examined in a traced search
	// Patience is how long a client may take to send its request, or to accept a piece of the reply.
	Patience time.Duration
}

// DefaultCaps returns caps that suit one person's machine.
func DefaultCaps() Caps {
	return Caps{
		Solves: 4, Time: time.Minute, Memory: 256 << 20, Body: 1 << 20, Cells: puzzle.MaxCells,
		Count: 1000, Runs: 50_000, Trace: 20_000, Patience: 10 * time.Second,
	}
}

const (
	// beams is how many cores one request shortens a solution on: one from each end.
	beams = 2
	// maxRequests bounds the requests in hand, quick ones included, and so the memory that their bodies take.
	maxRequests = 512
)

type server struct {
	Config
	api    huma.API
	public bool                         // it listens beyond loopback
	slots  map[solve.Span]chan struct{} // one is held for each request that is not instant
	inHand chan struct{}                // and one for every request

	errTimeCap error
}

// URL returns where a browser on this machine finds the server that listens on address.
func URL(address net.Addr) string {
	if tcp, ok := address.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		address = &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: tcp.Port}
	}
	return "http://" + address.String()
}

// Serve answers requests until ctx ends. No use of the solver outlasts it.
func Serve(ctx context.Context, listener net.Listener, config Config) error {
	return newServer(config, listener.Addr()).serve(ctx, listener)
}

func newServer(config Config, address net.Addr) *server {
	if config.Warn == nil {
		config.Warn = func(string) {}
	}
	config.Solver = (*slide.Solver)((*solve.Solver)(config.Solver).Lend(beams, config.Caps.Memory))
	s := &server{Config: config, inHand: make(chan struct{}, maxRequests)}
	s.slots = map[solve.Span]chan struct{}{}
	for span := solve.Quick; span <= solve.Long; span++ {
		s.slots[span] = make(chan struct{}, s.Caps.Solves)
	}
	s.errTimeCap = fmt.Errorf("the server's time limit of %v was reached", s.Caps.Time)
	if tcp, ok := address.(*net.TCPAddr); ok && !tcp.IP.IsLoopback() {
		s.public = true
		s.Warn("listening on " + address.String() + " with no authentication: whoever can reach it can keep this machine busy")
	}
	return s
}

func (s *server) serve(ctx context.Context, listener net.Listener) error {
	mux := http.NewServeMux()
	s.addAPI(mux)
	mux.Handle("GET /", http.FileServerFS(web.Files))

	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var connections sync.WaitGroup
	server := &http.Server{
		Handler:     s.guard(mux),
		BaseContext: func(net.Listener) context.Context { return ctx },
		// The API moves the write deadline on with each piece of a reply.
		ReadTimeout: s.Caps.Patience, WriteTimeout: 2 * s.Caps.Patience, IdleTimeout: time.Minute,
		MaxHeaderBytes: 32 << 10,
		ErrorLog:       log.New(warner(s.Warn), "", 0),
		ConnState: func(_ net.Conn, state http.ConnState) {
			switch state {
			case http.StateNew:
				connections.Add(1)
			case http.StateClosed:
				connections.Done()
			}
		},
	}
	context.AfterFunc(ctx, func() { _ = server.Close() })
	err := server.Serve(listener)
	cancel()
	connections.Wait()
	if errors.Is(err, http.ErrServerClosed) {
		return nil
	}
	return err
}

type warner func(string)

func (w warner) Write(text []byte) (int, error) {
	w(strings.TrimSpace(string(text)))
	return len(text), nil
}
