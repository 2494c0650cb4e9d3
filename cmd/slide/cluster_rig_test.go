//go:build unix

package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/slide/slide/internal/engine/exact"
)

const (
	// farmedBoard is one move along a shortest solution of longBoard. Held to smallTables, its last
	// iterations are long enough to farm out.
	farmedBoard, farmedLength = "2 17 4 13 7/12 10 3 5 16/21 24 8 0 18/20 15 19 14 9/22 11 6 1 23", 81
	ackWait                   = 500 * time.Millisecond
)

// A rig is a broker on loopback, and the means to look into its queue.
type rig struct {
	t                 *testing.T
	cache, store, url string
	home              string // of the user who starts the processes
	broker            *member
	js                jetstream.JetStream
}

// A member is a process whose messages can be read while it runs.
type member struct {
	*process
	log string
}

func newRig(t *testing.T) *rig {
	t.Helper()
	if testing.Short() {
		t.Skip()
	}
	t.Parallel()
	r := &rig{t: t, cache: t.TempDir(), store: t.TempDir(), home: t.TempDir()}
	r.serve("127.0.0.1:0")
	token := strings.TrimSpace(string(must(os.ReadFile(r.tokenFile()))))
	connection := must(nats.Connect(r.url, nats.Token(token), nats.ReconnectWait(10*time.Millisecond), nats.MaxReconnects(-1)))
	t.Cleanup(connection.Close)
	r.js = must(jetstream.New(connection))
	return r
}

// tokenFile is where a broker keeps the credential that it makes.
func (r *rig) tokenFile() string {
	if runtime.GOOS == "darwin" {
		return filepath.Join(r.home, "Library", "Application Support", "slide", "cluster-token")
	}
	return filepath.Join(r.home, "slide", "cluster-token")
}

func (r *rig) start(args ...string) *member { return r.run("slide", args...) }

func (r *rig) run(program string, args ...string) *member {
	m := &member{&process{Cmd: exec.CommandContext(r.t.Context(), program, args...), t: r.t}, filepath.Join(r.t.TempDir(), "log")}
	log := must(os.Create(m.log))
	defer log.Close()
	m.Env, m.Stderr = append(os.Environ(), "SLIDE_CACHE="+r.cache, "SLIDE_CLUSTER_TOKEN=", "HOME="+r.home, "XDG_CONFIG_HOME="+r.home), log
	m.rows = bufio.NewReader(must(m.StdoutPipe()))
	must(0, m.Start())
	r.t.Cleanup(func() {
		if _ = m.Wait(); r.t.Failed() {
			r.t.Logf("%v said:\n%s", args, m.said())
		}
	})
	return m
}

func (r *rig) serve(listen string, flags ...string) {
	r.broker = r.start(append([]string{"cluster", "serve", "--listen", listen, "--store", r.store, "--ack-wait", ackWait.String()}, flags...)...)
	r.url = strings.TrimSpace(must(r.broker.rows.ReadString('\n')))
}

func (r *rig) work(flags ...string) *member {
	return r.start(append([]string{"cluster", "work", "--jobs", "1", r.url}, flags...)...)
}

func (r *rig) solve(args ...string) *member {
	return r.start(append([]string{"solve", "--json", "--cluster", r.url}, args...)...)
}

// prove starts a proof whose subtrees go to the workers.
func (r *rig) prove() *member {
	return r.solve("--optimal", "--goal", "first", "--memory-limit", smallTables, farmedBoard)
}

func (r *rig) await(what string, ready func() bool) {
	r.t.Helper()
	for giveUp := time.Now().Add(time.Minute); !ready(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(giveUp) {
			r.t.Fatal("gave up waiting for " + what)
		}
	}
}

func (r *rig) consumer() jetstream.Consumer {
	return must(r.js.Consumer(r.t.Context(), "SLIDE", "workers"))
}

func (r *rig) queue() *jetstream.ConsumerInfo { return r.consumer().CachedInfo() }

func (r *rig) awaitIdle() {
	r.t.Helper()
	r.await("an empty queue and a free worker", func() bool {
		q := r.queue()
		return q.NumPending == 0 && q.NumAckPending == 0 && q.NumWaiting > 0
	})
}

// take gets a subtree as a worker would.
func (r *rig) take() (delivery jetstream.Msg, task exact.Task) {
	delivery = must(r.consumer().Next(jetstream.FetchMaxWait(time.Minute)))
	_, body, _ := bytes.Cut(delivery.Data(), []byte("\n"))
	must(0, json.Unmarshal(body, &task))
	return delivery, task
}

// pauseMidTask stops the only worker while it holds a task.
func (r *rig) pauseMidTask(worker *member) {
	r.await("a task in hand", func() bool {
		if r.queue().NumAckPending == 0 {
			return false
		}
		worker.signal(syscall.SIGSTOP)
		time.Sleep(20 * time.Millisecond) // for an ack that is on its way
		if r.queue().NumAckPending > 0 {
			return true
		}
		worker.signal(syscall.SIGCONT)
		return false
	})
}

func (m *member) said() string { return string(must(os.ReadFile(m.log))) }

func (r *rig) awaitSaying(m *member, text string) {
	r.t.Helper()
	r.await(text, func() bool { return strings.Contains(m.said(), text) })
}

func (m *member) kill() {
	m.signal(os.Kill)
	_ = m.Wait()
}

func (m *member) proves() {
	m.t.Helper()
	if got := m.row(); got != (row{"solved", farmedLength, true, farmedLength}) {
		m.t.Errorf("got %+v, want %d moves, proven shortest", got, farmedLength)
	}
	m.finish(0)
}

// stops demands a row that claims no more than the bound.
func (m *member) stops(code, bound int, reason string) {
	m.t.Helper()
	var got row
	text := m.finish(code)
	must(0, json.Unmarshal([]byte(text), &got))
	if got.Status != "stopped" || got.Optimal || got.LowerBound > bound || !strings.Contains(text, reason) {
		m.t.Errorf("got %s, want it stopped by %q with a bound of at most %d", text, reason, bound)
	}
}
