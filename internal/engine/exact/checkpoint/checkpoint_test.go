package checkpoint

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/slide/slide/internal/engine/exact/ledger"
	"github.com/slide/slide/internal/engine/tables/tablecache"
	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/puzzle"
)

var (
	start, goal = truth.Board("1 2/0 3"), truth.Goal(2, 2, puzzle.Last)
	example     = State{
		Problem: "2x2 single [1 2 0 3] to [1 2 3 0]", Bound: 1, Forecast: 2, Rules: "abc",
		Open: []ledger.Subtree{{Name: "01", Share: 0.5}}, Best: []int{3},
	}
)

func saved(t *testing.T) *File {
	t.Helper()
	f := For(t.TempDir(), start, goal, puzzle.SingleTile)
	t.Cleanup(f.Close)
	if err := f.Save(example); err != nil {
		t.Fatal(err)
	}
	return f
}

func overwrite(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
}

// The file in testdata never changes: users have its like.
func TestVersion1StillOpens(t *testing.T) {
	if state, err := For("testdata", start, goal, puzzle.SingleTile).Load(); err != nil || !reflect.DeepEqual(state, example) {
		t.Errorf("got %+v and error %v", state, err)
	}
}

func TestAnyDamageIsNoticed(t *testing.T) {
	f := saved(t)
	good := truth.Must(os.ReadFile(f.path))
	for i := range good {
		flipped := slices.Clone(good)
		flipped[i] ^= 1 << (i % 8)
		for _, data := range [][]byte{flipped, good[:i], make([]byte, i)} {
			overwrite(t, f.path, data)
			if state, err := f.Load(); err == nil || state.Bound != 0 {
				t.Fatalf("%q gave %+v", data, state)
			}
		}
	}
}

func TestAnotherProblemsFileIsRefused(t *testing.T) {
	f := saved(t)
	other := For(filepath.Dir(f.path), start, goal, puzzle.MultiTile)
	overwrite(t, other.path, truth.Must(os.ReadFile(f.path)))
	if state, err := other.Load(); err == nil {
		t.Errorf("got %+v", state)
	}
}

func TestALaterVersionIsLeftAlone(t *testing.T) {
	f := saved(t)
	later := append(header(version+1, []byte("?")), '?')
	overwrite(t, f.path, later)
	if _, err := f.Load(); err == nil || f.Save(example) != nil || f.Remove() != nil || !slices.Equal(truth.Must(os.ReadFile(f.path)), later) {
		t.Errorf("the file was used or changed; Load's error: %v", err)
	}
}

func TestOneWriterAtATime(t *testing.T) {
	f := saved(t)
	second := For(filepath.Dir(f.path), start, goal, puzzle.SingleTile)
	if err := second.Save(State{Bound: 99}); err != nil || second.Remove() != nil || truth.Must(f.Load()).Bound != example.Bound {
		t.Errorf("the second writer got through, or failed: %v", err)
	}
	overwrite(t, f.path+tablecache.PartialSuffix, []byte("half"))
	if err := f.Remove(); err != nil || len(truth.Must(os.ReadDir(filepath.Dir(f.path)))) != 0 {
		t.Errorf("Remove left something behind: %v", err)
	}
}
