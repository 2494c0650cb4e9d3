//go:build (amd64 || arm64) && !purego

package kernel

import (
	"runtime"

	"golang.org/x/sys/cpu"
)

// vectorSet returns the Set for an instruction set. A build has assembly for only one of them.
func vectorSet(name string) *Set {
	available := map[string]bool{
		"avx2": cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2,
		"neon": runtime.GOARCH == "arm64", // Go runs on none without it
	}
	return &Set{name, available[name], spawnVector, filterVector, pullVector}
}

func filterVector(b *Batch, count int, probes *Probes, slack int) int {
	if probes.Cells <= 16 { // one byte shuffle covers the board
		return filterVector16(b, count, probes, slack)
	}
	return filterVector32(b, count, probes, slack)
}

//go:noescape
func spawnVector(b *Batch, parents []Node, rules []Rule) (count int)

//go:noescape
func filterVector16(b *Batch, count int, probes *Probes, slack int) (kept int)

//go:noescape
func filterVector32(b *Batch, count int, probes *Probes, slack int) (kept int)

//go:noescape
func pullVector(seen, table, scratch []Chunk, sources []Source) (grew bool)

// Only the assembly reads these.
var _, _, _ = &rankBytes, &counting, &bitPlanes

// The vector code adds up a rank in two parts, so that neither overflows: 16 bits for the terms' low
// lowRankBits, and 8 for the rest.
const lowRankBits = 13

// rankBytes is choose, cut into bytes for a byte shuffle to look up: two for the low part and one for the high.
var rankBytes = func() (all [MaxTiles][3][32]uint8) {
	for slot := range all {
		for cell, term := range choose[slot][:NoCell] {
			low := term % (1 << lowRankBits)
			all[slot][0][cell], all[slot][1][cell], all[slot][2][cell] = uint8(low), uint8(low>>8), uint8(term>>lowRankBits)
		}
	}
	return all
}()

// counting holds each byte's own index.
var counting = func() (all [32]uint8) {
	for i := range all {
		all[i] = uint8(i)
	}
	return all
}()

// bitPlanes has bit i in all the bytes of row i.
var bitPlanes = func() (all [8][16]uint8) {
	for i := range 8 * 16 {
		all[i/16][i%16] = 1 << (i / 16)
	}
	return all
}()
