package cluster

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/gofrs/flock"
	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
)

const (
	minTokenBytes = 16
	minAckWait    = 100 * time.Millisecond
)

// A Broker is the settings of an embedded NATS server.
type Broker struct {
	// Listen is a host and port. Port 0 takes a free one.
	Listen string
	// Store is the folder that holds the queue.
	Store             string
	Token             string
	CertFile, KeyFile string
	AckWait           time.Duration
}

// Check says what is wrong with the settings.
func (b Broker) Check() error {
	_, err := b.options()
	return err
}

func (b Broker) options() (*server.Options, error) {
	host, portText, _ := net.SplitHostPort(b.Listen)
	port, err := strconv.ParseUint(portText, 10, 16)
	switch {
	case err != nil:
		return nil, fmt.Errorf("%q is not an address to listen on: write one like 127.0.0.1:4222", b.Listen)
	case (b.CertFile == "") != (b.KeyFile == ""):
		return nil, errors.New("TLS needs both a certificate and its key")
	case !isLoopback(host) && (b.Token == "" || b.CertFile == ""):
		return nil, errors.New("listening beyond this machine needs a credential and TLS")
	case b.Token != "" && len(b.Token) < minTokenBytes:
		return nil, fmt.Errorf("the credential must have at least %d characters", minTokenBytes)
	case b.AckWait < minAckWait:
		return nil, fmt.Errorf("the ack wait must be at least %v", minAckWait)
	}
	options := &server.Options{
		Host: host, Port: int(port), Authorization: b.Token, NoSigs: true, PingInterval: DefaultAckWait,
		JetStream: true, StoreDir: b.Store, SyncAlways: true, JetStreamMaxStore: 2 * queueBytes, JetStreamMaxMemory: 1 << 20,
	}
	if port == 0 {
		options.Port = server.RANDOM_PORT
	}
	if b.CertFile != "" {
		certificate, err := tls.LoadX509KeyPair(b.CertFile, b.KeyFile)
		if err != nil {
			return nil, fmt.Errorf("cannot load the certificate and key: %w", err)
		}
		options.TLSConfig = &tls.Config{Certificates: []tls.Certificate{certificate}, MinVersion: tls.VersionTLS13}
	}
	return options, nil
}

// Serve runs the broker until ctx ends. It calls ready with the URL once workers can join.
func (b Broker) Serve(ctx context.Context, ready func(url string)) error {
	options, err := b.options()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(b.Store, 0o700); err != nil {
		return err
	}
	lock := flock.New(filepath.Join(b.Store, "lock"))
	if ok, err := lock.TryLock(); err != nil {
		return err
	} else if !ok {
		return fmt.Errorf("another broker is using the folder %s", b.Store)
	}
	defer func() { _ = lock.Close() }()

	s, err := server.NewServer(options)
	if err != nil {
		return err
	}
	running, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	s.SetLogger(fatalLogger(fail), false, false)
	s.Start()
	defer s.Shutdown()
	for up := false; !up && running.Err() == nil; {
		up = s.ReadyForConnections(retryPause)
	}
	if running.Err() == nil {
		if err := b.prepare(running, s); err != nil {
			return err
		}
		ready(s.ClientURL())
	}
	if <-running.Done(); ctx.Err() != nil {
		return nil
	}
	return context.Cause(running)
}

func (b Broker) prepare(ctx context.Context, s *server.Server) error {
	l, err := dial(ctx, Access{URL: "nats://localhost", Token: b.Token, Notify: func(string) {}}, nats.InProcessServer(s))
	if err != nil {
		return err
	}
	defer l.Close()
	return l.open(ctx, b.AckWait)
}

// A fatalLogger passes on what ends the server, and drops the rest: its clients report their own errors.
type fatalLogger func(error)

func (f fatalLogger) Fatalf(format string, args ...any) { f(fmt.Errorf(format, args...)) }
func (fatalLogger) Errorf(string, ...any)               {}
func (fatalLogger) Warnf(string, ...any)                {}
func (fatalLogger) Noticef(string, ...any)              {}
func (fatalLogger) Debugf(string, ...any)               {}
func (fatalLogger) Tracef(string, ...any)               {}
