// Package api is the HTTP face: an API under /api, and the embedded page. Every request is bounded in
// time and memory, ends with its connection, and can name no file or program. It holds no search logic.
package api

import (
	"context"
	"errors"
	"log"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/figure"
	"github.com/slide/slide/internal/operation"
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

// DefaultCaps returns caps that suit one person's machine.
func DefaultCaps() Caps {
	return Caps{Caps: operation.DefaultCaps(), Body: 1 << 20, Patience: 10 * time.Second}
}

// Caps bound what clients can ask for. All must be positive.
type Caps struct {
	operation.Caps
	Body int64 // of one request, in bytes
	// Patience is how long a client may take to send its request, or to accept a piece of the reply.
	Patience time.Duration
}

// maxRequests bounds the requests in hand, quick ones included, and so the memory that their bodies take.
const maxRequests = 512

type server struct {
	Config
	api     huma.API
	public  bool // it listens beyond loopback
	service *operation.Service
	inHand  chan struct{} // one is held for every request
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
	s := &server{Config: config, inHand: make(chan struct{}, maxRequests), service: operation.New(config.Solver, config.Caps.Caps)}
	s.service.Plot = figure.CompareSVG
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
