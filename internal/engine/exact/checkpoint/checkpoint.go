// Package checkpoint keeps the state of long searches on disk. It gives back only what was saved whole,
// for the same problem, so a damaged or missing checkpoint costs time and never a wrong answer.
//
// A file is one line, "slide checkpoint VERSION CRC", and then a [State] as JSON. CRC is the CRC-32C of
// the JSON, in hexadecimal. Every later release must go on reading version 1.
package checkpoint

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/slide/slide/internal/engine/exact/ledger"
	"github.com/slide/slide/internal/engine/tables/tablecache"
	"github.com/slide/slide/puzzle"
)

const (
	version      = 1
	headerFormat = "slide checkpoint %d %08x\n"
)

// A State is how far the search of one problem has got.
type State struct {
	Problem string `json:"problem"`
	// Bound is a length that no solution is shorter than. Its iteration is the one under way.
	Bound int `json:"bound"`
	// Forecast is how many nodes that iteration was expected to take.
	Forecast int64 `json:"forecast"`
	// Open lists what is left of the iteration, under the tables and pruning rules that Rules is a
	// digest of. If it is empty, all is left.
	Rules string           `json:"rules,omitempty"`
	Open  []ledger.Subtree `json:"open,omitempty"`
	// Best holds the blank's cell after each step of the best solution found, if there is one.
	Best []int `json:"best,omitempty"`
}

// A File is the checkpoint of one problem. It is not safe for concurrent use.
type File struct {
	path, problem string
	lock          *flock.Flock // held from the first save on, so that one process writes
	foreign       bool         // a later release wrote it, so it is left alone
}

// For returns the checkpoint in dir for a problem on a rectangle. It does not touch the disk.
func For(dir string, start, goal puzzle.Board, metric puzzle.Metric) *File {
	problem := fmt.Sprintf("%v %s %v to %v", start.Shape(), metric, start.Tiles(), goal.Tiles())
	digest := sha256.Sum256([]byte(problem))
	return &File{path: filepath.Join(dir, fmt.Sprintf("%x.checkpoint", digest[:12])), problem: problem}
}

// Load returns the saved state, or the zero State if there is none. An error says why a file is of no use.
func (f *File) Load() (State, error) {
	data, err := os.ReadFile(f.path)
	if errors.Is(err, fs.ErrNotExist) {
		return State{}, nil
	} else if err != nil {
		return State{}, err
	}
	var state State
	var found int
	_, _ = fmt.Sscanf(string(data[:min(len(data), 32)]), "slide checkpoint %d", &found) // the header is compared below
	_, body, _ := bytes.Cut(data, []byte("\n"))
	whole := bytes.HasPrefix(data, header(found, body))
	switch {
	case whole && found > version:
		f.foreign = true
		return State{}, fmt.Errorf("the checkpoint %s is from a later release", f.path)
	case !whole || found != version || json.Unmarshal(body, &state) != nil || state.Problem != f.problem:
		return State{}, fmt.Errorf("the checkpoint %s is damaged", f.path)
	}
	return state, nil
}

func header(version int, body []byte) []byte {
	return fmt.Appendf(nil, headerFormat, version, crc32.Checksum(body, crc32.MakeTable(crc32.Castagnoli)))
}

// Save replaces the file in one step. It does nothing while another search of the problem is saving to it.
func (f *File) Save(state State) error {
	if owned, err := f.own(); !owned {
		return err
	}
	state.Problem = f.problem
	body, err := json.Marshal(state)
	if err != nil {
		return err
	}
	return tablecache.WriteFile(context.Background(), f.path, header(version, body), body)
}

func (f *File) own() (bool, error) {
	if f.foreign {
		return false, nil
	}
	if f.lock == nil {
		if err := os.MkdirAll(filepath.Dir(f.path), 0o755); err != nil {
			return false, err
		}
		f.lock = tablecache.NewLock(f.path + ".lock")
	}
	return f.lock.TryLock()
}

// Close lets others save.
func (f *File) Close() {
	if f.lock != nil {
		_ = f.lock.Unlock() // exiting unlocks too
	}
}

// Remove deletes the checkpoint and whatever a killed save left behind, unless another search is using it.
func (f *File) Remove() error {
	defer f.Close()
	if owned, err := f.own(); !owned {
		return err
	}
	for _, suffix := range []string{"", tablecache.PartialSuffix} {
		_ = os.Remove(f.path + suffix) // what stays is still true
	}
	if err := os.Remove(f.lock.Path()); err != nil { // Windows deletes no file that is open
		f.Close()
		_ = os.Remove(f.lock.Path())
	}
	return nil
}
