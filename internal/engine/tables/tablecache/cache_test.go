package tablecache

import (
	"context"
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/slide/slide/internal/truth"
)

// A fixture is a cache that counts its builds and keeps its messages.
type fixture struct {
	*Cache
	builds   int
	messages []string
}

func open(dir string) *fixture {
	f := new(fixture)
	f.Cache = New(dir, 2, func(message string) { f.messages = append(f.messages, message) })
	return f
}

func contents(name string) []uint64 { return []uint64{1, 2, 3, uint64(name[0])} }

func (f *fixture) get(t *testing.T, name string) {
	t.Helper()
	words, err := f.Get(t.Context(), name, func(context.Context) ([]uint64, error) {
		f.builds++
		return contents(name), nil
	})
	if err != nil || !slices.Equal(words, contents(name)) {
		t.Fatalf("got %v and error %v, want %v", words, err, contents(name))
	}
}

func TestAnyDamageIsRebuilt(t *testing.T) {
	dir := t.TempDir()
	f := open(dir)
	f.get(t, "a")
	f.get(t, "b")
	good := truth.Must(os.ReadFile(f.path("a")))
	damaged := [][]byte{make([]byte, len(good)), truth.Must(os.ReadFile(f.path("b"))), append(slices.Clone(good), 0)}
	for i := range good { // the version is among these bytes
		flipped := slices.Clone(good)
		flipped[i] ^= 1 << (i % 8)
		damaged = append(damaged, flipped, good[:i])
	}
	for _, data := range damaged {
		if err := os.WriteFile(f.path("a"), data, 0o644); err != nil {
			t.Fatal(err)
		}
		f := open(dir)
		f.get(t, "a")
		f.get(t, "a")
		if f.builds != 1 || len(f.messages) != 1 {
			t.Fatalf("file %x: %d builds, messages %q; want one build and one message", data, f.builds, f.messages)
		}
	}
}

func TestEverySectionIsChecked(t *testing.T) {
	f := open(t.TempDir())
	if err := write(t.Context(), f.path("a"), "a", make([]uint64, 5*section/16)); err != nil {
		t.Fatal(err)
	}
	good := truth.Must(os.ReadFile(f.path("a")))
	for _, at := range []int{0, section - 1, section, 5*section/2 - 1} {
		flipped := slices.Clone(good)
		flipped[headerBytes+at]++
		if err := os.WriteFile(f.path("a"), flipped, 0o644); err != nil {
			t.Fatal(err)
		}
		if _, err := f.Load(t.Context(), "a"); !errors.Is(err, ErrDamaged) {
			t.Errorf("byte %d changed: error %v, want ErrDamaged", at, err)
		}
	}
}

// A file may be replaced between the reading of its header and that of its words.
func TestAnotherTablesWordsDoNotPass(t *testing.T) {
	f := open(t.TempDir())
	f.get(t, "b")
	mixed := append(header("a", int64(len(contents("b")))), truth.Must(os.ReadFile(f.path("b")))[headerBytes:]...)
	if err := os.WriteFile(f.path("a"), mixed, 0o644); err != nil {
		t.Fatal(err)
	}
	if _, err := f.Load(t.Context(), "a"); !errors.Is(err, ErrDamaged) {
		t.Errorf("error %v, want ErrDamaged", err)
	}
}

func TestTablesOfEarlierReleasesGoQuietly(t *testing.T) {
	f := open(t.TempDir())
	for _, name := range []string{"a", "b"} {
		old := append(header(name, 1), make([]byte, 12)...)
		binary.NativeEndian.PutUint64(old[8:], version-1)
		if err := os.WriteFile(f.path(name), old, 0o644); err != nil || f.Has(name) {
			t.Fatalf("error %v, or the old table counts as stored", err)
		}
	}
	if f.get(t, "a"); len(f.messages) > 0 || len(truth.Must(f.List())) != 1 {
		t.Errorf("messages %q and files %v, want none and one", f.messages, truth.Must(f.List()))
	}
}

func TestALoadedTableOutlivesItsFile(t *testing.T) {
	f, want := open(t.TempDir()), slices.Repeat(contents("a"), 1<<12)
	if err := write(t.Context(), f.path("a"), "a", want); err != nil {
		t.Fatal(err)
	}
	got := truth.Must(f.Load(t.Context(), "a"))
	for _, size := range []int64{fileBytes(int64(len(want))), 0} { // zeroed in place, and then cut short
		if err := os.WriteFile(f.path("a"), make([]byte, size), 0o644); err != nil {
			t.Fatal(err)
		}
		if !slices.Equal(got, want) {
			t.Fatalf("the table changed with its file, which is now %d zeros", size)
		}
	}
}

func TestUnwritableCacheWarnsOnce(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	f := open(filepath.Join(file, "cache"))
	f.get(t, "a")
	f.get(t, "b")
	if len(f.messages) != 1 || f.Store(t.Context(), "c", nil) == nil {
		t.Errorf("messages %q, want one, and an error from Store", f.messages)
	}
}

func TestFullDisk(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("it needs /dev/full")
	}
	f := open(t.TempDir())
	words, err := f.Get(t.Context(), "a", func(context.Context) ([]uint64, error) {
		return contents("a"), os.Symlink("/dev/full", f.path("a")+PartialSuffix)
	})
	left := truth.Must(filepath.Glob(filepath.Join(f.dir, "a*")))
	if err != nil || !slices.Equal(words, contents("a")) || len(left) != 0 || !strings.Contains(strings.Join(f.messages, ""), "no space") {
		t.Errorf("got %v, error %v, files %v, messages %q", words, err, left, f.messages)
	}
}

func TestLeftoversAreRemoved(t *testing.T) {
	f := open(t.TempDir())
	leftover := f.path("other") + PartialSuffix
	if err := os.WriteFile(leftover, []byte("half"), 0o644); err != nil {
		t.Fatal(err)
	}
	f.get(t, "a")
	if _, err := os.Stat(leftover); err == nil {
		t.Error("the leftover is still there")
	}
}

func TestQuotaBindsOnlyUnaskedWrites(t *testing.T) {
	f := open(t.TempDir())
	sparse := truth.Must(os.Create(f.path("big")))
	if err := errors.Join(sparse.Truncate(quota), sparse.Close()); err != nil {
		t.Fatal(err)
	}
	if f.get(t, "a"); f.Has("a") {
		t.Error("Get went over the quota")
	}
	if err := f.Store(t.Context(), "a", func(context.Context) ([]uint64, error) { return contents("a"), nil }); err != nil || !f.Has("a") {
		t.Errorf("Store stored nothing: %v", err)
	}
}

func TestSpareTablesMakeRoom(t *testing.T) {
	f := open(t.TempDir())
	old, recent := "b"+SpareMark, "a"+SpareMark
	for i, name := range []string{old, recent} {
		sparse, written := truth.Must(os.Create(f.path(name))), time.Unix(int64(i), 0)
		if err := errors.Join(sparse.Truncate(quota/2), sparse.Close(), os.Chtimes(f.path(name), written, written)); err != nil {
			t.Fatal(err)
		}
	}
	f.get(t, "c")
	if files := truth.Must(f.List()); len(files) != 2 || files[0].Name != recent || files[1].Name != "c" {
		t.Errorf("the cache holds %v", files)
	}
}

func TestAnEndedContextGivesItsOwnCause(t *testing.T) {
	cause := errors.New("out of time")
	ctx, cancel := context.WithCancelCause(t.Context())
	cancel(cause)
	if _, err := open(t.TempDir()).Get(ctx, "a", nil); !errors.Is(err, cause) {
		t.Errorf("error %v, want the cause", err)
	}
}

func TestWaitingForTheLockCanBeCancelled(t *testing.T) {
	dir := t.TempDir()
	defer truth.Must(open(dir).lock(t.Context()))()
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := New(dir, 1, func(string) { cancel() }).Get(ctx, "a", nil); !errors.Is(err, context.Canceled) {
		t.Errorf("error %v, want the context's", err)
	}
	cancel()
}

func TestAFileWithAnOverlongNameIsDamaged(t *testing.T) {
	f, name := open(t.TempDir()), strings.Repeat("n", 240)
	if err := os.WriteFile(f.path(name), make([]byte, 1000), 0o644); err != nil {
		t.Skip("the file system takes no such name:", err)
	}
	if _, err := f.Load(t.Context(), name); !errors.Is(err, ErrDamaged) {
		t.Errorf("got %v, want a damaged table", err)
	}
}

// On NFSv4, flock must reopen the file for writing, which it does only if the file has every permission that it was told of.
func TestLockSuitsNFSAndOtherUsers(t *testing.T) {
	plain, path := filepath.Join(t.TempDir(), "plain"), filepath.Join(t.TempDir(), "lock")
	if err := os.WriteFile(plain, nil, 0o666); err != nil {
		t.Fatal(err)
	}
	told := os.FileMode(reflect.ValueOf(NewLock(path)).Elem().FieldByName("perm").Uint())
	mode, usual := truth.Must(os.Stat(path)).Mode(), truth.Must(os.Stat(plain)).Mode()
	if mode != usual || told&^0o600 != 0 {
		t.Errorf("the file has mode %v, want %v; and flock demands %v", mode, usual, told)
	}
}
