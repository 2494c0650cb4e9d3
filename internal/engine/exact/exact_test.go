package exact

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/slide/slide/internal/engine/exact/ledger"
	"github.com/slide/slide/internal/engine/kernel"
	"github.com/slide/slide/internal/engine/tables/pattern"
	"github.com/slide/slide/internal/engine/tables/tablecache"
	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/puzzle"
)

// pinned returns an engine that has only one recipe for the goal.
func pinned(goal puzzle.Board, r recipe, jobs int) *Engine {
	e := newEngine(jobs)
	l := e.frameFor(goal, singleTile).tiers
	l.plans = []plan{newSinglePlan(l.shape, l.blank, r)}
	return e
}

// Weak tables and deep rules on small boards: mirror images, pruning, fringes and subtrees all come into play.
func TestEveryRecipeKeepsAnswersShortest(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 8))
	for _, size := range [][2]int{{3, 3}, {4, 2}} {
		for _, fringeNodes := range []int{0, 300, maxFringe} {
			goal := truth.Any(random, shapeOf(size[0], size[1]))
			levels := truth.Levels(goal)
			for _, r := range []recipe{{1, 1, 2}, {2, 2, 14}, {3, 4, 9}, {5, 2, 6}} {
				e := pinned(goal, r, 2)
				e.fringes.nodes = fringeNodes
				for distance, level := range levels {
					for i := 0; i < len(level); i += 1 + len(level)/15 {
						found := truth.Must(e.Solve(t.Context(), level[i], goal, Options{}))
						if len(found.Moves) != distance || !truth.Must(level[i].Apply(found.Moves...)).Equal(goal) {
							t.Fatalf("%+v: %v to %v took %v, want %d moves", r, level[i], goal, found.Moves, distance)
						}
					}
				}
			}
		}
	}
}

// Under the rules, sequences up to their depth must reach each board once and at its true distance.
func TestRulesKeepExactlyOnePathToEachBoard(t *testing.T) {
	for _, c := range []struct{ width, height, depth int }{{2, 3, 22}, {3, 3, 15}} {
		shape := shapeOf(c.width, c.height)
		r := truth.Must(buildRules(t.Context(), shape, c.depth, 2))
		for blank := range shape.Cells() {
			start := truth.Must(shape.Goal(puzzle.First)).Swap(0, blank)
			counts := make([]int, c.depth+1)
			var walk func(state uint32, length int)
			walk = func(state uint32, length int) {
				counts[length]++
				for _, s := range r[state] {
					if s != 0 && length < c.depth {
						walk(s.State(), length+1)
					}
				}
			}
			walk(uint32(blank), 0)
			if testing.Short() && blank > 0 {
				break
			}
			for distance, level := range truth.Levels(start) {
				if distance <= c.depth && counts[distance] != len(level) {
					t.Fatalf("%v from cell %d: %d sequences of length %d, want %d", shape, blank, counts[distance], distance, len(level))
				}
			}
		}
	}
}

func TestEveryCutCoversEveryTileOnce(t *testing.T) {
	for width := 1; width <= 5; width++ {
		for height := max(2, width); width*height <= MaxCells; height++ {
			shape := shapeOf(width, height)
			for blank := range (shape.Cells() + 1) / 2 {
				for _, r := range recipes(shape) {
					for _, c := range r.chosen(shape, blank) {
						sum, union := uint32(1)<<blank, uint32(1)<<blank
						for _, tiles := range c {
							sum, union = sum+tiles, union|tiles
						}
						if sum != union || union != 1<<shape.Cells()-1 || len(c) > kernel.MaxPatterns {
							t.Fatalf("%v, blank on %d, %+v: cut %x", shape, blank, r, c)
						}
					}
				}
			}
		}
	}
}

// prepared returns a worker on a board of 57 moves, at a bound that is too low.
func prepared(t *testing.T) *worker {
	t.Helper()
	goal := truth.Goal(4, 4, puzzle.First)
	e := pinned(goal, recipe{5, 2, 10}, 2)
	f := e.frameFor(goal, singleTile)
	s := &search{engine: e, tiers: f.tiers, ctx: t.Context(), bound: 53}
	s.start = pattern.NewNode(truth.Board("14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3"), goal, &f.turn)
	s.measure(truth.Must(f.tiers.choose(t.Context(), 0, s.reportBuild)))
	return s.acquireWorker()
}

func TestSubtreesAddUpToTheTree(t *testing.T) {
	whole, parts := prepared(t), prepared(t)
	if _, result := whole.solve(whole.root(), subtreeQuota); result != exhausted {
		t.Fatalf("outcome %v, want exhausted", result)
	}
	names, _ := parts.split("", parts.root(), 300)
	parts.ledger = ledger.New(names)
	parts.work(false)
	parts.helpers.Wait()
	whole.flush()
	parts.flush()
	if got, want := parts.search.generated.Load(), whole.search.generated.Load(); got != want || len(names) < 300 || !parts.ledger.Complete() {
		t.Errorf("%d subtrees generated %d nodes, and the whole tree %d", len(names), got, want)
	}
}

// Going on from fringes, all the iterations together expand what the last one would from the root.
func TestFringesRepeatNothingAndMissNothing(t *testing.T) {
	whole := prepared(t)
	whole.solve(whole.root(), subtreeQuota)
	got := truth.Must(whole.engine.Solve(t.Context(), korf1, korfGoal, Options{Upper: whole.bound + 2}))
	if got.Expanded != whole.expanded || got.Generated != whole.generated || got.Expanded < 1000 {
		t.Errorf("%+v, want %d expanded and %d generated", got, whole.expanded, whole.generated)
	}
}

func TestFringesKeepToTheirShareOfMemory(t *testing.T) {
	const memory = 32e6
	e := New(tablecache.New("", 2, nil), 2, memory)
	var lent int
	for range 5 {
		w := new(worker)
		if takeBack := e.fringes.lend(w); w.fringes != nil {
			lent += e.fringes.nodes * fringeBytes
			t.Cleanup(takeBack)
		}
	}
	if lent == 0 || lent > memory/16 || e.store.Room() != int64(memory-lent) {
		t.Errorf("fringes may take %d bytes, and tables %d", lent, e.store.Room())
	}
}

// The worker goes back to a pool, and whoever has it next would start from another search's nodes.
func TestAFringeEndsWithItsSearch(t *testing.T) {
	w := prepared(t)
	w.bound = w.tree.H()
	takeBack := w.engine.fringes.lend(w)
	if w.iterateAlone(); w.from == nil {
		t.Fatal("the iteration left no fringe")
	}
	if takeBack(); w.from != nil || w.to != nil || w.fringes != nil {
		t.Error("the worker still has a fringe")
	}
}

func TestVerifyChecksTheMeaning(t *testing.T) {
	cache := tablecache.New(t.TempDir(), 2, nil)
	e := New(cache, 2, 1<<30)
	names := truth.Must(e.BuildTables(t.Context(), shapeOf(4, 3), puzzle.SingleTile, 1e9, nil))
	for _, name := range names {
		if err := e.VerifyTable(t.Context(), name, nil); err != nil {
			t.Error(err)
		}
	}
	// A wrong entry under a right checksum.
	words := slices.Clone(truth.Must(cache.Load(t.Context(), names[0])))
	words[len(words)/2] ^= 1
	err := errors.Join(cache.Remove(names[0]),
		cache.Store(t.Context(), names[0], func(context.Context) ([]uint64, error) { return words, nil }))
	if err != nil {
		t.Fatal(err)
	}
	if err := e.VerifyTable(t.Context(), names[0], nil); !errors.Is(err, tablecache.ErrDamaged) {
		t.Errorf("error %v, want ErrDamaged", err)
	}
}

func TestMemoryBudgetKeepsToWeakerTiers(t *testing.T) {
	goal := truth.Goal(4, 4, puzzle.Last)
	e := New(tablecache.New("", 1, nil), 1, 20e6)
	l := e.frameFor(goal, singleTile).tiers
	top := truth.Must(l.choose(t.Context(), 1e15, func(string, float64) {}))
	if r := recipes(l.shape)[top.index]; r.tiles != 6 || e.store.Room() < 0 {
		t.Errorf("20 MB bought %+v and left %d bytes", r, e.store.Room())
	}
}

// The 8-tile table takes 190 MB, so a second one would double the set on disk.
func TestEvery4x4GoalSharesOneLargeTable(t *testing.T) {
	large := map[string]bool{}
	for _, blank := range []int{0, 1, 5} { // a corner, an edge and the centre
		for _, p := range singleTile.plans(shapeOf(4, 4), blank) {
			for _, it := range p.items() {
				if it.Estimate().Bytes > 100e6 {
					large[it.Name()] = true
				}
			}
		}
	}
	if len(large) != 1 {
		t.Errorf("the large tables are %v, want one", large)
	}
}
