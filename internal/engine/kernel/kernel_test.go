package kernel

import (
	"math/bits"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
	"unsafe"
)

var (
	portable = Sets[len(Sets)-1]
	noTiles  = [MaxTiles]uint8(slices.Repeat([]uint8{NoCell}, MaxTiles))
)

// eachVectorSet runs a test for each instruction set, by name. Those in SLIDE_REQUIRE_KERNELS may not skip.
func eachVectorSet(t *testing.T, test func(*testing.T, *Set, *rand.Rand)) {
	for _, set := range Sets[:len(Sets)-1] {
		t.Run(set.Name, func(t *testing.T) {
			switch {
			case set.Available:
				test(t, set, rand.New(rand.NewPCG(1, 2)))
			case os.Getenv("SLIDE_REQUIRE_KERNELS") == set.Name:
				t.Fatalf("%s is required, but cannot run", set.Name)
			default:
				t.Skipf("%s cannot run on this processor, or in this build", set.Name)
			}
		})
	}
}

func TestWhatTheGeneratorAssumes(t *testing.T) {
	var n Node
	got := []uintptr{
		unsafe.Sizeof(n), unsafe.Sizeof(Placing{}), unsafe.Sizeof(Rule{}), unsafe.Sizeof(lookup{}), unsafe.Offsetof(n.At),
		unsafe.Offsetof(n.Blank) - unsafe.Offsetof(n.MovesLeft), unsafe.Offsetof(n.Tile) - unsafe.Offsetof(n.MovesLeft), MaxTiles,
	}
	if want := []uintptr{64, 8, 16, 8, 0, 2, 3, 8}; !slices.Equal(got, want) || bits.UintSize == 64 && probeBytes != 128 {
		t.Errorf("got %v and a probe of %d bytes, want %v and 128", got, probeBytes, want)
	}
}

// randomNode has its tiles anywhere on so many cells. Tile 0 is the blank.
func randomNode(random *rand.Rand, cells int) Node {
	n := Node{Trail: random.Uint64()>>random.IntN(8) | 1, MovesLeft: uint16(1 + random.IntN(300)), Tile: uint8(1 + random.IntN(cells-1))}
	for tile := range n.At {
		n.At[tile] = NoCell
	}
	for tile, cell := range random.Perm(cells) {
		n.At[tile] = uint8(cell)
	}
	n.Blank, n.At[0] = n.At[0], NoCell
	for i := range n.Slacks {
		n.Slacks[i] = Slack(random.IntN(int(2 * SlackUnit)))
	}
	return n
}

func randomChunks(random *rand.Rand, count int) []Chunk {
	chunks := make([]Chunk, count)
	for i := range chunks {
		chunks[i] = Chunk{random.Uint64() & random.Uint64(), random.Uint64() & random.Uint64() >> 8}
	}
	return chunks
}

func TestSpawnAgreesWithPortable(t *testing.T) {
	eachVectorSet(t, func(t *testing.T, set *Set, random *rand.Rand) {
		for count := range MaxParents + 1 {
			parents, rules := make([]Node, count), make([]Rule, count)
			for i := range parents {
				parents[i] = randomNode(random, MaxCells)
				parents[i].Rule = uint32(count - 1 - i)
				for way := range max(random.IntN(5), count/MaxParents*4) { // the last batch is full
					rules[count-1-i][way] = NewStep(random.Uint32()>>8, 3-way, int(parents[i].At[1+random.IntN(MaxCells-1)]))
				}
			}
			var got, want Batch
			if n := set.Spawn(&got, parents, rules); n != portable.Spawn(&want, parents, rules) || got.Nodes != want.Nodes || got.Refs != want.Refs {
				t.Fatalf("they disagree on the children of %d parents", count)
			}
		}
	})
}

// randomProbes returns patterns of so many tiles with tables of noise, in which a wrong index shows half the time.
func randomProbes(random *rand.Rand, cells, tiles int) *Probes {
	const cohorts = 192
	probes := &Probes{Cells: cells}
	for first := 1; first < cells; first += tiles {
		var pattern []uint8
		for _, i := range random.Perm(min(tiles, cells-first)) {
			pattern = append(pattern, uint8(first+i))
		}
		c := Cohorts{make([]Placing, Ranks(cells, len(pattern))), make([]uint8, 100)}
		for i := range c.Placings {
			c.Placings[i] = Placing{random.Uint32N(cohorts - 8), random.Uint32N(100 - MaxCells)}
			c.Regions[i%100] = uint8(random.IntN(8))
		}
		table := make([]uint64, cohorts/64*Orders(len(pattern)))
		for i := range table {
			table[i] = random.Uint64()
		}
		probe := NewProbe(random.IntN(MaxPatterns), pattern, random.Perm(cells), &c, table)
		for _, tile := range pattern {
			probes.ByTile[tile] = probe
		}
	}
	return probes
}

func TestFilterAgreesWithPortable(t *testing.T) {
	eachVectorSet(t, func(t *testing.T, set *Set, random *rand.Rand) {
		for _, cells := range []int{2, 9, 16, 17, MaxCells} {
			for tiles := 1; tiles <= min(MaxTiles, cells-1); tiles++ {
				probes := randomProbes(random, cells, tiles)
				for _, count := range []int{0, 1, 15, 16, 17, 32, 33, 200, BatchSize} {
					var got Batch
					for i, index := range random.Perm(BatchSize) {
						got.Nodes[index] = randomNode(random, cells)
						got.Refs[i] = got.Ref(index)
					}
					want, slack := got, random.IntN(MaxPartitions)
					kept, wantKept := set.Filter(&got, count, probes, slack), portable.Filter(&want, count, probes, slack)
					if !slices.Equal(got.Refs[:kept], want.Refs[:wantKept]) || got.Nodes != want.Nodes {
						t.Fatalf("they disagree on %d nodes of %d cells, in patterns of %d tiles", count, cells, tiles)
					}
				}
			}
		}
	})
}

func TestPullAgreesWithPortable(t *testing.T) {
	eachVectorSet(t, func(t *testing.T, set *Set, random *rand.Rand) {
		for tiles := chunkTiles; tiles <= MaxTiles; tiles++ {
			count := Chunks(tiles)
			for change := range tiles * tiles {
				sources := []Source{
					{&randomChunks(random, count)[0], NewMove(tiles, change/tiles, change%tiles)},
					{&randomChunks(random, count)[0], NewMove(tiles, random.IntN(tiles), random.IntN(tiles))},
				}[:1+change%2]
				got := randomChunks(random, 2*count)
				want := slices.Clone(got)
				pull := func(s *Set, chunks []Chunk) bool {
					table, scratch := chunks[count:], make([]Chunk, count)
					if change%3 == 0 {
						table = nil
					}
					grew, again := s.Pull(chunks[:count], table, scratch, sources), s.Pull(chunks[:count], table, scratch, sources)
					return grew && !again && slices.Equal(scratch, make([]Chunk, count))
				}
				if !pull(set, got) || !pull(portable, want) || !slices.Equal(got, want) {
					t.Fatalf("they disagree on %d tiles, from slot %d to %d", tiles, change/tiles, change%tiles)
				}
			}
		}
	})
}

// The truth is to move the tile, and number the result afresh.
func TestAMoveTakesEachOrderToThatOfTheMovedTiles(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	only := func(tileIn []int) []Chunk {
		cells := noTiles
		for slot, tile := range tileIn {
			cells[tile] = uint8(slot)
		}
		_, order := Number(&cells)
		set := make([]Chunk, Chunks(len(tileIn)))
		set[order/ChunkOrders][order%ChunkOrders/64] = 1 << (order % ChunkOrders % 64)
		return set
	}
	for range 5000 {
		tiles := 1 + random.IntN(MaxTiles)
		tileIn, from, to := random.Perm(tiles), random.IntN(tiles), random.IntN(tiles)
		got, tile := make([]Chunk, Chunks(tiles)), tileIn[from]
		portable.Pull(got, nil, slices.Clone(got), []Source{{&only(tileIn)[0], NewMove(tiles, from, to)}})
		if tileIn = slices.Insert(slices.Delete(tileIn, from, from+1), to, tile); !slices.Equal(got, only(tileIn)) {
			t.Fatalf("from slot %d to %d does not give %v", from, to, tileIn)
		}
	}
}

func TestRankCountsTheSmallerSets(t *testing.T) {
	var counts [33]uint32
	for set := range uint32(1) << MaxCells {
		size := bits.OnesCount32(set)
		if size <= MaxTiles {
			cells := noTiles
			for tile, rest := 0, set; rest != 0; tile, rest = tile+1, rest&(rest-1) {
				cells[tile] = uint8(bits.TrailingZeros32(rest))
			}
			if rank, order := Number(&cells); rank != counts[size] || order != 0 || Rank(set) != rank {
				t.Fatalf("%#x has rank %d or %d and order %d, want %d and 0", set, rank, Rank(set), order, counts[size])
			}
		}
		counts[size]++
	}
}
