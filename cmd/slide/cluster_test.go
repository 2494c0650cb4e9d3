//go:build unix

package main

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"math"
	"net"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestClusterWorkerKilledOrPaused(t *testing.T) {
	r := newRig(t)
	solve := r.prove()
	r.await("the notice", func() bool { return strings.Contains(solve.said(), "waiting for a worker") })

	paused := r.work()
	r.pauseMidTask(paused)
	held := r.queue().Delivered.Stream
	killed := r.work()
	r.await("the paused worker's task to be redone", func() bool { return r.queue().AckFloor.Stream >= held })
	r.pauseMidTask(killed)
	killed.kill()
	paused.signal(syscall.SIGCONT) // it hands in its old task, and then does all that is left
	solve.proves()
}

func TestClusterBrokerRestarted(t *testing.T) {
	r := newRig(t)
	solve, worker := r.prove(), r.work()
	for _, store := range []string{r.store, t.TempDir()} { // the second time, the queue is lost too
		r.pauseMidTask(worker)
		r.broker.kill()
		r.store = store
		r.serve(strings.TrimPrefix(r.url, "nats://"))
		worker.signal(syscall.SIGCONT)
	}
	solve.proves()
}

func TestClusterBoundWaitsForEverySubtreeAndCoordinatorResumes(t *testing.T) {
	r := newRig(t)
	solve := r.prove()
	withheld, task := r.take()
	r.work()
	quiet := 0
	r.await("every other subtree, and a checkpoint", func() bool {
		must(0, withheld.InProgress())
		if q := r.queue(); q.NumPending > 0 || q.NumAckPending > 1 || len(checkpointsIn(r.cache)) == 0 {
			quiet = 0
		}
		quiet++
		return quiet > 20
	})
	solve.kill()

	resumed := r.prove()
	resumed.proves()
	if want := fmt.Sprintf("is shorter than %d moves", task.Bound); !strings.Contains(resumed.said(), want) {
		t.Errorf("it said %q, want a checkpoint where no solution %s", resumed.said(), want)
	}
	r.awaitIdle() // the dead coordinator's task is dropped
}

func TestClusterTaskThatAlwaysFails(t *testing.T) {
	r := newRig(t)
	solve := r.prove()
	delivery, task := r.take()
	for must(delivery.Metadata()).NumDelivered < 8 { // as if it had killed that many workers
		must(0, delivery.Nak())
		delivery, _ = r.take()
	}
	must(0, delivery.Nak())
	r.work()
	solve.stops(4, task.Bound, "never finished")
}

func TestClusterWorkerRefuses(t *testing.T) {
	r := newRig(t)
	r.work("--memory-limit", "100kB")
	r.prove().stops(4, farmedLength-2, "do not fit in the memory limit")
}

func TestClusterCancellingFreesWorkers(t *testing.T) {
	r := newRig(t)
	r.work()
	for _, signal := range []os.Signal{os.Interrupt, os.Kill} {
		endless := r.solve("--algorithm", "ids", hardBoard)
		r.await("the search to begin", func() bool { return r.queue().NumAckPending > 0 })
		if endless.signal(signal); signal == os.Interrupt {
			endless.stops(130, 80, "interrupted")
		}
		r.awaitIdle()
	}
}

// steady returns the rows without the fields that differ from run to run, and counts those that name workers.
func steady(text string) (rows []map[string]any, clustered int) {
	for line := range strings.Lines(text) {
		var fields map[string]any
		must(0, json.Unmarshal([]byte(line), &fields))
		if workers, _ := fields["workers"].(float64); workers > 0 {
			clustered++
		}
		delete(fields, "workers")
		delete(fields, "seconds")
		if fields["heuristic"] == "pattern" { // the tables grow with a process's use of them
			for _, name := range []string{"examined", "expanded", "generated", "moves", "tiles"} {
				delete(fields, name)
			}
		}
		rows = append(rows, fields)
	}
	return rows, clustered
}

func TestClusterBatchIsLikeALocalRun(t *testing.T) {
	r := newRig(t)
	boards := filepath.Join(t.TempDir(), "boards")
	must(0, os.WriteFile(boards, []byte(r.start("generate", "--count", "2000", "--seed", "1").finish(0)), 0o600))
	const unsolvable, walled, invalid = "2 1 3/4 5 6/7 8 0", "1 2 3/4 = 5/0 6 7", "1 1/2 0"
	for i, c := range []struct {
		code int
		args []string
	}{
		{2, []string{unsolvable, boards, invalid, walled, boards}},
		{0, []string{"--all", "2,4,3,1,5,6,7,8,0", walled}},
		{2, []string{"--metric", "multi", "8 6 7/2 5 4/3 0 1", walled}},
		{4, []string{"--algorithm", "best", "--node-limit", "9", "--goal", "first", "7 2 4/5 0 6/8 3 1"}},
		{3, []string{"--algorithm", "bfs", "--no-check", "2 1/3 0"}},
	} {
		solve := r.solve(c.args...)
		if i == 0 {
			r.take() // and never answer, so that the first row is the last to be ready
			r.work()
		}
		got, clustered := steady(solve.finish(c.code))
		want, _ := steady(r.start(append([]string{"solve", "--json"}, c.args...)...).finish(c.code))
		if !reflect.DeepEqual(got, want) || clustered == 0 {
			t.Errorf("%v: %d rows name workers; got %.300v, want %.300v", c.args, clustered, fmt.Sprint(got), fmt.Sprint(want))
		}
	}
}

func (r *rig) write(data []byte) (path string) {
	path = filepath.Join(r.t.TempDir(), "file")
	must(0, os.WriteFile(path, data, 0o600))
	return path
}

// certify returns the files of a new certificate for loopback.
func (r *rig) certify() (cert, key string) {
	public, private, _ := ed25519.GenerateKey(nil)
	template := &x509.Certificate{NotAfter: time.Now().Add(time.Hour), IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}}
	cert = r.write(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: must(x509.CreateCertificate(rand.Reader, template, template, public, private))}))
	key = r.write(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: must(x509.MarshalPKCS8PrivateKey(private))}))
	return cert, key
}

func TestClusterWorkerSaysOnceWhyItCannotRejoin(t *testing.T) {
	r := newRig(t)
	cert, key := r.certify()
	otherCert, otherKey := r.certify()
	restart := func(flags ...string) {
		r.broker.kill()
		_, address, _ := strings.Cut(r.url, "://")
		r.serve(address, flags...)
	}
	restart("--tls-cert", cert, "--tls-key", key)
	worker := r.work("--tls-ca", cert)
	r.awaitSaying(worker, "joined")

	const severalTries = 2500 * time.Millisecond
	restart("--tls-cert", otherCert, "--tls-key", otherKey)
	r.awaitSaying(worker, "certificate is not trusted")
	time.Sleep(severalTries)
	restart("--tls-cert", cert, "--tls-key", key, "--token-file", r.write([]byte(rand.Text())))
	r.awaitSaying(worker, "refuses the credential")
	time.Sleep(severalTries)
	restart("--tls-cert", cert, "--tls-key", key)
	r.awaitSaying(worker, "is back")
	if said := worker.said(); strings.Count(said, "\n") != 5 {
		t.Errorf("want a line each for joining, the loss, the certificate, the credential and the return; got\n%s", said)
	}
}

func TestClusterCredentialAndTLS(t *testing.T) {
	r := newRig(t)
	cert, key := r.certify()
	secret := rand.Text()
	token := r.write([]byte(secret + "\n"))
	r.broker.kill()
	r.serve("127.0.0.1:0", "--token-file", token, "--tls-cert", cert, "--tls-key", key)

	worker, solve := r.work("--token-file", token, "--tls-ca", cert), r.solve("--token-file", token, "--tls-ca", cert, easyBoard)
	if got := solve.row(); got.Length != 1 || !strings.HasPrefix(r.url, "tls://") {
		t.Errorf("got %+v through %s", got, r.url)
	}
	printed := r.url + solve.finish(0) + solve.said() + worker.said()
	for _, flags := range [][]string{{"--tls-ca", cert}, {"--tls-ca", cert, "--token-file", r.write([]byte(secret + "x"))}, {"--token-file", token}} {
		stranger := r.work(flags...)
		printed += stranger.finish(1) + stranger.said()
	}
	if printed += r.broker.said(); strings.Contains(printed, secret) {
		t.Errorf("the credential was printed: %s", printed)
	}
}

func TestClusterAdmitsOnlyItsUserByDefault(t *testing.T) {
	r := newRig(t)
	if mode := must(os.Stat(r.tokenFile())).Mode(); mode != 0o600 {
		t.Errorf("the credential has the mode %v", mode)
	}
	r.work()
	if got := r.solve(easyBoard).row(); got.Length != 1 {
		t.Errorf("its user got %+v", got)
	}
	r.home = t.TempDir()
	for _, stranger := range []*member{r.solve(easyBoard), r.work()} {
		stranger.finish(1)
		if !strings.Contains(stranger.said(), "credential") {
			t.Errorf("another user was told %q", stranger.said())
		}
	}
}

func TestClusterFailedWriteEndsTheBrokerAndItsSolves(t *testing.T) {
	r := newRig(t)
	const reason = "cannot write to its store"
	address := strings.TrimPrefix(r.url, "nats://")
	r.broker.kill()
	// No file may pass 8 blocks, which the task for a 100x100 board does.
	r.broker = r.run("sh", "-c", `ulimit -f 8 && exec slide cluster serve --listen "$0" --store "$1"`, address, r.store)
	must(r.broker.rows.ReadString('\n'))
	worker := r.work()
	r.awaitSaying(worker, "joined")
	board := r.write([]byte(r.start("generate", "--size", "100x100", "--seed", "1").finish(0)))

	solve := r.solve(board)
	r.awaitSaying(r.broker, reason)
	r.broker.finish(1)
	r.awaitSaying(solve, reason)
	solve.stops(4, math.MaxInt, reason)
	r.awaitSaying(worker, reason)

	r.serve(address)
	if got := r.solve(easyBoard).row(); got.Length != 1 {
		t.Errorf("after a restart on the same store, got %+v", got)
	}
}
