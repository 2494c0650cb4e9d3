package pattern

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/slide/slide/internal/engine/kernel"
	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/puzzle"
)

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
	for _, c := range []struct {
		width, height int
		tiles         uint32
		blank         int
	}{{1, 6, 0b110, 0}, {2, 3, 0b111110, 0}, {3, 3, 0b10, 4}, {3, 3, 0b110001010, 0}, {2, 4, 0b11111100, 1}, {2, 4, 0b11110111, 3}, {3, 3, 0b111101111, 4}, {5, 5, 0b100010 | 1<<24, 0}} {
		shape := truth.Must(puzzle.Rectangle(c.width, c.height))
		table := buildPart(t, shape, c.tiles, c.blank, 2).Table
		goal := table.goal
		distances := map[state]int{}
		for distance, level := 0, []state{goal}; len(level) > 0; distance++ {
			var next []state
			for i := 0; i < len(level); i++ {
				s := level[i]
				if _, seen := distances[s]; seen {
					continue
				}
				distances[s] = distance
				if got := table.distance(s); got != distance {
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

// Walks at random, and checks after each move that the filter agrees with a fresh measurement.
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
		p, b := NewAdditive(parts), new(kernel.Batch)
		const count, slack, bound = 37, 3, 24
		for i := range count {
			for tile := range b.Nodes[i].At {
				if b.Nodes[i].At[tile] = uint8(tile); tile == 0 || tile >= shape.Cells() {
					b.Nodes[i].At[tile] = kernel.NoCell
				}
			}
			b.Nodes[i].Slacks[slack] = bound / 2 * kernel.SlackUnit
		}
		for g := 1; g <= 100; g++ {
			for i := range count {
				n := &b.Nodes[i]
				neighbors := shape.Neighbors(int(n.Blank))
				to := uint8(neighbors[random.IntN(len(neighbors))])
				tile := slices.Index(n.At[:], to)
				n.At[tile], n.Blank, n.Tile = n.Blank, to, uint8(tile)
				b.Refs[i] = b.Ref(i)
			}
			kept := b.Refs[:kernel.Best.Filter(b, count, &p.Probes, slack)]
			for i := range count {
				h, want := p.Measure(&b.Nodes[i])
				want += kernel.Slack((bound-g-h)/2) * kernel.SlackUnit
				survives := slices.Contains(kept, b.Ref(i))
				if got := b.Nodes[i].Slacks[slack]; got != want || survives != (g+h <= bound) {
					t.Fatalf("%v: g %d, h %d: slack %#x (kept: %v), want %#x", shape, g, h, got, survives, want)
				}
			}
		}
	}
}
