package cluster

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// ownTokenFile holds the user's own credential, which stands in when none is given. It outlives the
// broker, so that workers can rejoin one that has restarted.
func ownTokenFile() (string, error) {
	config, err := os.UserConfigDir()
	return filepath.Join(config, "slide", "cluster-token"), err
}

// EnsureOwnToken returns the user's own credential for a broker, and makes it if there is none.
func EnsureOwnToken() (string, error) {
	path, err := ownTokenFile()
	if err != nil {
		return "", err
	}
	token, err := readOwnToken(path)
	if !errors.Is(err, fs.ErrNotExist) {
		return token, err
	}
	if err := writeOwnToken(path); err != nil {
		return "", err
	}
	return readOwnToken(path)
}

// OwnTokenFor returns the user's own credential if there is one and the broker is on loopback, and otherwise "".
func OwnTokenFor(brokerURL string) (string, error) {
	address, badURL := url.Parse(brokerURL)
	path, noFolder := ownTokenFile()
	if badURL != nil || noFolder != nil || !isLoopback(address.Hostname()) {
		return "", nil //nolint:nilerr // Access.Check judges the URL, and a broker may need no credential
	}
	token, err := readOwnToken(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return token, err
}

func readOwnToken(path string) (string, error) {
	info, err := os.Stat(path)
	if err != nil {
		return "", err
	}
	if runtime.GOOS != "windows" && info.Mode().Perm()&0o077 != 0 { // Windows guards the folder instead
		return "", fmt.Errorf("%s is open to other users: delete it, and the next broker makes another", path)
	}
	text, err := os.ReadFile(path)
	token := strings.TrimSpace(string(text))
	if err == nil && len(token) < minTokenBytes {
		return "", fmt.Errorf("%s holds no credential: delete it, and the next broker makes another", path)
	}
	return token, err
}

// writeOwnToken links a finished file into place, so nobody reads half a credential, and brokers that
// start together agree on the first.
func writeOwnToken(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), "draft-") // with the mode 0600
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }()
	_, err = fmt.Fprintln(draft, rand.Text())
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if err := os.Link(draft.Name(), path); !errors.Is(err, fs.ErrExist) {
		return err
	}
	return nil
}
