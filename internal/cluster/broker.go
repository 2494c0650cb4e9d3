package cluster

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"regexp"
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

// Serve runs the broker until ctx ends, or it fails and tells its clients why. It calls ready with the URL once workers can join.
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
		fail(b.attend(running, s, ready))
	}
	if ctx.Err() != nil {
		return nil
	}
	return context.Cause(running)
}

// attend opens the queue, waits for ctx to end, and passes on any failure of the store.
func (b Broker) attend(ctx context.Context, s *server.Server, ready func(url string)) error {
	l, err := dial(ctx, Access{URL: "nats://localhost", Token: b.Token, Notify: func(string) {}}, nats.InProcessServer(s))
	if err != nil {
		return err
	}
	defer l.hangUp()
	if err := l.open(ctx, b.AckWait); err != nil {
		return err
	}
	ready(s.ClientURL())
	<-ctx.Done()
	cause := context.Cause(ctx)
	if errors.Is(cause, errStore) {
		l.tell(brokenSubject, message{Kind: failure, body: []byte(cause.Error())})
	}
	return cause
}

var errStore = errors.New("the broker has ended because it cannot write to its store")

// A fatalLogger passes on what ends the server, and drops the rest: its clients report their own errors.
type fatalLogger func(error)

func (f fatalLogger) Fatalf(format string, args ...any) { f(fmt.Errorf(format, args...)) }
func (f fatalLogger) Errorf(format string, args ...any) { f.watchStore(fmt.Sprintf(format, args...)) }
func (f fatalLogger) Warnf(format string, args ...any)  { f.watchStore(fmt.Sprintf(format, args...)) }
func (fatalLogger) Noticef(string, ...any)              {}
func (fatalLogger) Debugf(string, ...any)               {}
func (fatalLogger) Tracef(string, ...any)               {}

// watchStore makes a failed write fatal. After one, NATS stays up but takes no more tasks, and says so only in its log.
func (f fatalLogger) watchStore(line string) {
	if storeFailure.MatchString(line) {
		f(fmt.Errorf("%w: %s", errStore, line))
	}
}

// storeFailure is anchored because a line about a client, which starts with its address, may quote
// what it sent: a stranger must not be able to end the broker.
var storeFailure = regexp.MustCompile(`(?i)^(jetstream|filestore|file ?system) .*(critical write error|will be disabled|disabling jetstream)`)
