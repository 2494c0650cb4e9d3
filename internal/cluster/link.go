package cluster

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// DefaultAckWait is how long a worker may be silent before its tasks go to another.
const DefaultAckWait = 10 * time.Second

const (
	streamName   = "SLIDE"
	consumerName = "workers"
	queueBytes   = 256 << 20
	// maxCores is the size of fleet that the queue is made for.
	maxCores = 1 << 16
	// A task that has been delivered maxDeliveries times without an answer has failed.
	maxDeliveries = 8
	retryPause    = 100 * time.Millisecond
	// farewell is how long the last messages may hold up a process that is ending.
	farewell = 100 * time.Millisecond
)

// Access says how to reach a broker.
type Access struct {
	URL string
	// Token is the credential, and CAFile holds the certificates to trust in place of the system's.
	Token, CAFile string
	// Notify receives rare one-line messages.
	Notify func(string)
}

// Check says what is wrong with the Access. It never repeats the URL, which might hold a secret.
func (a Access) Check() error {
	address, err := url.Parse(a.URL)
	switch {
	case strings.Contains(a.URL, "@"):
		return errors.New("the URL must not hold a credential, which other users could see: put it in a file or the environment")
	case err != nil || address.Scheme != "nats" && address.Scheme != "tls" || address.Hostname() == "" || strings.Contains(a.URL, ","):
		return errors.New("that is not a broker's URL: write one like nats://127.0.0.1:4222 or tls://HOST:4222")
	case !isLoopback(address.Hostname()) && (address.Scheme != "tls" || a.Token == ""):
		return errors.New("a broker on another machine needs a tls:// URL and a credential")
	}
	return nil
}

func isLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return host == "localhost" || err == nil && address.IsLoopback()
}

// A link is a connection to the broker that mends itself.
type link struct {
	*nats.Conn
	js     jetstream.JetStream
	notify func(string)
	queue  atomic.Pointer[queue]
}

type queue struct {
	stream   jetstream.Stream
	consumer jetstream.Consumer
	ackWait  time.Duration
}

// dial fails if the broker is not there at first. After that it reconnects for ever.
func dial(ctx context.Context, a Access, options ...nats.Option) (*link, error) {
	if err := a.Check(); err != nil {
		return nil, err
	}
	report := &reporter{a.Notify, map[string]bool{}}
	options = append(options, nats.Name("slide"), nats.Token(a.Token), nats.IgnoreDiscoveredServers(),
		nats.MaxReconnects(-1), nats.IgnoreAuthErrorAbort(), nats.ReconnectWait(2*retryPause), nats.PingInterval(DefaultAckWait),
		nats.ReconnectBufSize(-1), // everything that matters is sent again
		nats.NoCallbacksAfterClientClose(),
		nats.ErrorHandler(func(c *nats.Conn, _ *nats.Subscription, err error) { report.trouble(c, err) }),
		nats.DisconnectErrHandler(report.lost), nats.ReconnectErrHandler(report.trouble), nats.ReconnectHandler(report.back))
	if a.CAFile != "" {
		options = append(options, nats.RootCAs(a.CAFile))
	}
	l := &link{notify: a.Notify}
	connected := make(chan error, 1)
	go func() { // Connect cannot be interrupted
		var err error
		l.Conn, err = nats.Connect(a.URL, options...)
		connected <- err
	}()
	select {
	case <-ctx.Done():
		go func() {
			if <-connected == nil {
				l.Close()
			}
		}()
		return nil, context.Cause(ctx)
	case err := <-connected:
		if errors.Is(err, nats.ErrAuthorization) {
			return nil, errors.New("cannot join the broker: the credential is missing or wrong; give the broker's with --token-file")
		} else if err != nil {
			return nil, fmt.Errorf("cannot join the broker: %w", err)
		}
	}
	l.js, _ = jetstream.New(l.Conn) // only options can fail
	if err := l.open(ctx, 0); err != nil {
		l.Close()
		return nil, fmt.Errorf("cannot open the broker's JetStream queue: %w", err)
	}
	return l, nil
}

// open finds the queue, and makes it if the broker is new or has lost its store. An ackWait other than 0 is imposed.
func (l *link) open(ctx context.Context, ackWait time.Duration) error {
	stream, err := l.js.Stream(ctx, streamName)
	if errors.Is(err, jetstream.ErrStreamNotFound) {
		stream, err = l.js.CreateStream(ctx, jetstream.StreamConfig{
			Name: streamName, Subjects: []string{taskSubjects + ">"}, Retention: jetstream.WorkQueuePolicy,
			Storage: jetstream.FileStorage, MaxBytes: queueBytes, Discard: jetstream.DiscardNew,
			MaxAge: time.Hour, Duplicates: time.Minute,
		})
	}
	if err != nil {
		return err
	}
	config := jetstream.ConsumerConfig{
		Durable: consumerName, AckPolicy: jetstream.AckExplicitPolicy, AckWait: DefaultAckWait,
		MaxAckPending: 2 * maxCores, MaxWaiting: maxCores,
		// The broker gives up in silence, so the deliveries beyond our own cap are there to report the failure.
		MaxDeliver: 2 * maxDeliveries,
	}
	consumer, err := stream.Consumer(ctx, consumerName)
	if ackWait > 0 {
		config.AckWait = ackWait
	}
	if ackWait > 0 || errors.Is(err, jetstream.ErrConsumerNotFound) {
		consumer, err = stream.CreateOrUpdateConsumer(ctx, config)
	}
	if err == nil {
		l.queue.Store(&queue{stream, consumer, consumer.CachedInfo().Config.AckWait})
	}
	return err
}

func (l *link) ackWait() time.Duration { return l.queue.Load().ackWait }

// beat is the time between signs of life.
func (l *link) beat() time.Duration { return l.ackWait() / 4 }

// mend is called after an error from the queue, before trying again.
func (l *link) mend(ctx context.Context) {
	if sleep(ctx, retryPause) && l.IsConnected() {
		ctx, cancel := context.WithTimeout(ctx, l.ackWait())
		defer cancel()
		_ = l.open(ctx, 0) // the next try shows whether it helped
	}
}

// tell sends a message that may be lost.
func (l *link) tell(subject string, m message) { _ = l.Publish(subject, m.encode()) }

// listen ignores messages that it cannot read.
func (l *link) listen(subject string, handle func(message)) error {
	_, err := l.Subscribe(subject, func(raw *nats.Msg) {
		if m, err := decode(raw.Data); err == nil {
			handle(m)
		}
	})
	return err
}

func (l *link) hangUp() {
	_ = l.FlushTimeout(farewell)
	l.Close()
}

// sleep reports whether the time passed before ctx ended.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
