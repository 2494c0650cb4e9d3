package cluster

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/slide/slide/internal/truth"
)

// newUser gives the test an empty configuration folder, and returns where its credential belongs.
func newUser(t *testing.T) string {
	for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(name, t.TempDir())
	}
	return truth.Must(ownTokenFile())
}

func TestBrokersThatStartTogetherAgreeOnACredential(t *testing.T) {
	path := newUser(t)
	tokens := make([]string, 8)
	var brokers sync.WaitGroup
	for i := range tokens {
		brokers.Go(func() { tokens[i] = truth.Must(EnsureOwnToken()) })
	}
	brokers.Wait()
	for _, token := range tokens {
		if token != tokens[0] || len(token) < minTokenBytes {
			t.Fatalf("got %q", tokens)
		}
	}
	if files := truth.Must(os.ReadDir(filepath.Dir(path))); len(files) != 1 {
		t.Errorf("the folder holds %v", files)
	}
	newUser(t)
	if truth.Must(EnsureOwnToken()) == tokens[0] {
		t.Error("two users have the same credential")
	}
}

// OwnTokenFor opens no socket.
func TestOwnCredentialIsOnlyForLoopback(t *testing.T) {
	newUser(t)
	if token, err := OwnTokenFor("nats://127.0.0.1"); token != "" || err != nil {
		t.Errorf("before there is one: %q, %v", token, err)
	}
	own := truth.Must(EnsureOwnToken())
	for url, want := range map[string]string{
		"nats://127.0.0.1:4222": own, "tls://localhost": own, "nats://[::1]": own,
		"tls://broker.example": "", "tls://192.0.2.1": "", "tls://localhost.example": "", "tls://localhost@broker.example": "", "%": "",
	} {
		if got, err := OwnTokenFor(url); got != want || err != nil {
			t.Errorf("%s: got %q and %v, want %q", url, got, err, want)
		}
	}
}

func TestSpoiltCredentialIsRefused(t *testing.T) {
	path := newUser(t)
	truth.Must(EnsureOwnToken())
	truth.Must(0, os.WriteFile(path, nil, 0o600))
	if _, err := EnsureOwnToken(); err == nil || !strings.Contains(err.Error(), "holds no credential") {
		t.Errorf("an empty file: %v", err)
	}
	if runtime.GOOS == "windows" {
		return
	}
	truth.Must(0, os.Chmod(path, 0o640))
	if _, err := EnsureOwnToken(); err == nil || !strings.Contains(err.Error(), "open to other users") {
		t.Errorf("a readable file: %v", err)
	}
}
