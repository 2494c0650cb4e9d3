// Package tablecache keeps tables on disk. It hands out only copies that have passed their checksums
// or have just been built, so a damaged, missing, full or read-only cache costs time and nothing else,
// even if it changes during a run.
package tablecache

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

const (
	tableSuffix = ".table"
	// PartialSuffix marks a file that is being written, or whose writer was killed.
	PartialSuffix = ".partial"
	// SpareMark is in the name of each table that may be deleted to make room for another.
	SpareMark = "-goal-"
	// quota is the size that the cache does not grow beyond unless asked to.
	quota = 1e9
)

// A Cache is a folder of named tables, which several processes may share.
// It is safe for concurrent use.
type Cache struct {
	dir    string
	jobs   int
	notify func(string)
	warned sync.Once
}

// New returns the cache in dir. If dir is empty, the cache holds nothing and never touches the disk.
func New(dir string, jobs int, notify func(message string)) *Cache {
	return &Cache{dir: dir, jobs: jobs, notify: notify}
}

// A Builder makes the words of a table.
type Builder func(context.Context) ([]uint64, error)

func (c *Cache) path(name string) string { return filepath.Join(c.dir, name+tableSuffix) }

// Has reports whether there is a file for the table that looks sound from its header.
func (c *Cache) Has(name string) bool { return c.dir != "" && check(c.path(name), name) == nil }

// Load returns the stored table. The words are the caller's own, whatever becomes of the file.
func (c *Cache) Load(ctx context.Context, name string) ([]uint64, error) {
	if c.dir == "" {
		return nil, fs.ErrNotExist
	}
	return read(ctx, c.path(name), name, c.jobs)
}

// Get returns the table, building it if no sound copy is stored. It stores what it builds if it can
// and there is room in the quota. It fails only if build does or ctx ends.
func (c *Cache) Get(ctx context.Context, name string, build Builder) ([]uint64, error) {
	if c.dir == "" {
		return build(ctx)
	}
	words, err := c.obtain(ctx, name, build, true)
	var failure storeError
	if err != nil && ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	if !errors.As(err, &failure) {
		return words, err
	}
	c.warned.Do(func() { c.notify(fmt.Sprintf("%v; tables stay in memory for this run", failure)) })
	if words == nil {
		return build(ctx)
	}
	return words, nil
}

// Store is like Get, but ignores the quota and fails unless the table ends up on disk.
func (c *Cache) Store(ctx context.Context, name string, build Builder) error {
	if c.dir == "" {
		return errors.New("there is no cache folder to store tables in")
	}
	_, err := c.obtain(ctx, name, build, false)
	return err
}

type storeError struct{ error }

func (e storeError) Error() string { return "cannot write to the table cache: " + e.error.Error() }
func (e storeError) Unwrap() error { return e.error }

// obtain loads or builds a table. With a storeError it returns the words too, if it has them.
func (c *Cache) obtain(ctx context.Context, name string, build Builder, keepQuota bool) ([]uint64, error) {
	if words, err := c.Load(ctx, name); err == nil {
		return words, nil
	}
	unlock, err := c.lock(ctx)
	if err != nil {
		return nil, storeError{err}
	}
	defer unlock()
	// Another process may have built it meanwhile.
	words, err := c.Load(ctx, name)
	if err == nil || ctx.Err() != nil {
		return words, err
	}
	if errors.Is(err, ErrDamaged) {
		c.notify(err.Error() + "; rebuilding it")
		_ = os.Remove(c.path(name)) // frees its share of the quota; writing replaces it in any case
	}
	if words, err = build(ctx); err != nil {
		return nil, err
	}
	if keepQuota && !c.makeRoom(fileBytes(int64(len(words)))) {
		return words, nil
	}
	if err := write(ctx, c.path(name), name, words); err != nil {
		return words, storeError{err}
	}
	return words, nil
}

// lock makes this the only writer, and removes what killed writers and earlier releases left behind. One lock
// serves all tables, since a build uses every core anyway.
func (c *Cache) lock(ctx context.Context) (unlock func(), err error) {
	if err := os.MkdirAll(c.dir, 0o755); err != nil {
		return nil, err
	}
	lock := NewLock(filepath.Join(c.dir, "lock"))
	locked, err := lock.TryLock()
	if err == nil && !locked {
		c.notify("waiting for another process that is building tables")
		_, err = lock.TryLockContext(ctx, 10*time.Millisecond)
	}
	if err != nil {
		return nil, err
	}
	leftovers, _ := c.find(tableSuffix + PartialSuffix)
	for _, file := range leftovers {
		_ = os.Remove(c.path(file.Name) + PartialSuffix) // it only takes up room
	}
	tables, _ := c.List()
	for _, file := range tables {
		if errors.Is(check(c.path(file.Name), file.Name), errOutdated) {
			_ = c.Remove(file.Name) // likewise
		}
	}
	return func() { _ = lock.Unlock() }, nil // exiting unlocks too
}

// NewLock returns a lock that all who share the folder can take. Left to flock, only its maker could open the
// file; and told of wider permissions than the umask allows, flock would not reopen it for writing, as NFSv4 needs.
func NewLock(path string) *flock.Flock {
	if file, err := os.OpenFile(path, os.O_CREATE, 0o666); err == nil { // otherwise locking says why
		_ = file.Close()
	}
	return flock.New(path)
}

// A File is a stored table.
type File struct {
	Name    string
	Bytes   int64
	written time.Time
}

// List returns the stored tables, by name.
func (c *Cache) List() ([]File, error) { return c.find(tableSuffix) }

func (c *Cache) find(suffix string) (files []File, err error) {
	entries, err := os.ReadDir(c.dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		name, ok := strings.CutSuffix(entry.Name(), suffix)
		if info, err := entry.Info(); ok && err == nil {
			files = append(files, File{name, info.Size(), info.ModTime()})
		}
	}
	return files, err
}

// makeRoom reports whether so many more bytes fit in the quota. If that takes it, it deletes the oldest spare tables.
func (c *Cache) makeRoom(bytes int64) bool {
	files, _ := c.List() // a folder that cannot be listed will refuse the write too
	var spare []File
	var spareBytes int64
	for _, file := range files {
		bytes += file.Bytes
		if strings.Contains(file.Name, SpareMark) {
			spare, spareBytes = append(spare, file), spareBytes+file.Bytes
		}
	}
	slices.SortFunc(spare, func(a, b File) int { return a.written.Compare(b.written) })
	for ; bytes > quota && bytes-spareBytes <= quota; spare = spare[1:] {
		if err := c.Remove(spare[0].Name); err != nil {
			return false
		}
		bytes, spareBytes = bytes-spare[0].Bytes, spareBytes-spare[0].Bytes
	}
	return bytes <= quota
}

// Remove deletes a table. Processes that have loaded it keep their copy.
func (c *Cache) Remove(name string) error {
	if c.dir == "" || filepath.Base(name) != name {
		return fmt.Errorf("table %s: %w", name, fs.ErrNotExist)
	}
	return os.Remove(c.path(name))
}
