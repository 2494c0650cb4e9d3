package pattern

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
	"unsafe"

	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/puzzle"
)

func TestSizesThatTheAssemblyAssumes(t *testing.T) {
	got := []uintptr{unsafe.Sizeof(Node{}), unsafe.Sizeof(probe{}), unsafe.Sizeof(placing{}), unsafe.Offsetof(Batch{}.Nodes)}
	if want := []uintptr{64, 128, 32, 0}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func buildPart(t *testing.T, shape *puzzle.Shape, tiles uint32, blank, jobs int) Part {
	t.Helper()
	key, turn := KeyFor(shape, tiles, blank)
	if parsed, ok := ParseKey(key.String()); !ok || parsed != key {
		t.Fatalf("key %v reads back as %v", key, parsed)
	}
	layout := NewLayout(shape, key.Size())
	if _, words := Estimate(shape, key.Size()); words < int64(layout.Words()) {
		t.Errorf("%v: estimated %d words, but it has %d", key, words, layout.Words())
	}
	return Part{NewTable(layout, key, truth.Must(layout.Build(t.Context(), key, jobs, func(float64) {}))), turn}
}

// The truth is a search over (tile cells, blank cell) in which moving other tiles is free.
func TestEveryDistance(t *testing.T) {
	type state struct {
		cells [MaxTiles]uint8
		blank int
	}
	for _, c := range []struct {
		width, height int
		tiles         uint32
		blank         int
	}{{1, 6, 0b110, 0}, {2, 3, 0b111110, 0}, {3, 3, 0b10, 4}, {3, 3, 0b110001010, 0}, {2, 4, 0b11111100, 1}, {2, 4, 0b11110111, 3}, {3, 3, 0b111101111, 4}, {5, 5, 0b100010 | 1<<24, 0}} {
		shape := truth.Must(puzzle.Rectangle(c.width, c.height))
		table := buildPart(t, shape, c.tiles, c.blank, 2).Table
		goal := state{table.homes, table.key.Blank}
		distances := map[state]int{}
		for distance, level := 0, []state{goal}; len(level) > 0; distance++ {
			var next []state
			for i := 0; i < len(level); i++ {
				s := level[i]
				if _, seen := distances[s]; seen {
					continue
				}
				distances[s] = distance
				if got := table.distance(s.cells, s.blank); got != distance {
					t.Fatalf("%v: %v is at distance %d, want %d", table.key, s, got, distance)
				}
				for _, to := range shape.Neighbors(s.blank) {
					moved := state{s.cells, to}
					if tile := slices.Index(s.cells[:table.key.Size()], uint8(to)); tile >= 0 {
						moved.cells[tile] = uint8(s.blank)
						next = append(next, moved)
					} else {
						level = append(level, moved)
					}
				}
			}
			level = next
		}
	}
}

func TestSameBitsOnAnyNumberOfCores(t *testing.T) {
	shape := truth.Must(puzzle.Rectangle(4, 4))
	if !slices.Equal(buildPart(t, shape, 0x77<<9, 0, 1).Table.bits, buildPart(t, shape, 0x77<<9, 0, 3).Table.bits) {
		t.Error("one job and three built different tables")
	}
}

func TestMirrorImagesShareAKey(t *testing.T) {
	shape := truth.Must(puzzle.Rectangle(4, 4))
	bottom, _ := KeyFor(shape, 0xff00, 0)
	right, _ := KeyFor(shape, 0xcccc, 5)
	if bottom != right {
		t.Errorf("the bottom half has key %v but the right half %v", bottom, right)
	}
}

// Walks at random, and checks after each move that both filters agree with a fresh measurement.
func TestFilterTracksTheEstimate(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for shape, cut := range map[*puzzle.Shape][]uint32{
		truth.Must(puzzle.Rectangle(3, 4)): {0xff0, 0xe},
		truth.Must(puzzle.Rectangle(2, 6)): {0xfe, 0xf00},
		truth.Must(puzzle.Rectangle(5, 5)): {0x3e, 0x3c0, 0x1c00, 0x1e000, 0x1e0000, 0xe00000, 0x1000000},
	} {
		var parts []Part
		for _, tiles := range cut {
			parts = append(parts, buildPart(t, shape, tiles, 0, 2))
		}
		p, b := NewPartition(parts, 0), new(Batch)
		const count, gauge, bound = 37, 3, 24
		for i := range count {
			for tile := range b.Nodes[i].At {
				if b.Nodes[i].At[tile] = uint8(tile); tile == 0 || tile >= shape.Cells() {
					b.Nodes[i].At[tile] = NoCell
				}
			}
			b.Nodes[i].Gauges[gauge] = bound / 2 * Slack
		}
		for g := 1; g <= 100; g++ {
			for i := range count {
				n := &b.Nodes[i]
				neighbors := shape.Neighbors(int(n.Blank))
				to := uint8(neighbors[random.IntN(len(neighbors))])
				tile := slices.Index(n.At[:], to)
				n.At[tile], n.Blank, b.Refs[i] = n.Blank, to, NewRef(i, tile)
			}
			twin := *b
			kept, twinKept := b.Refs[:p.Filter(b, count, gauge)], twin.Refs[:p.filterPortable(&twin, count, gauge)]
			if !slices.Equal(kept, twinKept) || b.Nodes != twin.Nodes {
				t.Fatalf("%v: the filters disagree after %d moves", shape, g)
			}
			for i := range count {
				h, want := p.Measure(&b.Nodes[i])
				want += Gauge((bound-g-h)/2) * Slack
				survives := slices.ContainsFunc(kept, func(r Ref) bool { return r.Index() == i })
				if got := b.Nodes[i].Gauges[gauge]; got != want || survives != (g+h <= bound) {
					t.Fatalf("%v: g %d, h %d: gauge %#x (kept: %v), want %#x", shape, g, h, got, survives, want)
				}
			}
		}
	}
}

func TestBitSetKernelsAgreeWithTheirTwins(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	fill := func(n int) []uint64 {
		words := make([]uint64, n+blockWords)
		for i := range words {
			words[i] = random.Uint64() & random.Uint64() >> (i % 2 * 8) // a chunk's last 8 bits are unused
		}
		return words[:n]
	}
	for _, n := range orderWords[5:] {
		a, b, c := fill(n), fill(n), fill(n)
		x, y, z := slices.Clone(a), slices.Clone(b), slices.Clone(c)
		s := moves().bits[4][1]
		orShuffled(a, b, s)
		orShuffledPortable(x, y, s)
		orWords(c, a)
		orWordsPortable(z, x)
		for _, mark := range []uint64{0, 1<<64 - 1} {
			a[0], x[0], b[0], y[0] = 3, 3, 1, 1
			if settle(a, b, c, mark) != settlePortable(x, y, z, mark) || bits.OnesCount64(a[0]) != 1 ||
				!slices.Equal(slices.Concat(a, b, c), slices.Concat(x, y, z)) {
				t.Fatalf("the kernels disagree on %d words", n)
			}
		}
	}
}
