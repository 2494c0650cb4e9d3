// Package kernel holds the exact engine's three inner loops, and the data that they work on: one makes
// children, one looks them up in pattern tables, and one builds those tables.
//
// Each loop has a portable version in Go, which defines it, and a vector version. The vector versions are
// written once, in the folder gen, which turns them into assembly for AVX2 and for NEON. All versions give
// the same results, bit for bit. The build tag purego leaves the assembly out.
package kernel

import "slices"

//go:generate go run ./gen

// A Set is one version of all the loops.
type Set struct {
	Name      string
	Available bool // on this processor, in this build

	spawn  func(b *Batch, parents []Node, rules []Rule) (count int)
	filter func(b *Batch, count int, probes *Probes, slack int) (kept int)
	pull   func(seen, table, scratch []Chunk, sources []Source) (grew bool)
}

// Sets is the dispatch table, fastest first.
var Sets = []*Set{
	vectorSet("avx2"),
	vectorSet("neon"),
	{"portable", true, spawnPortable, filterPortable, pullPortable},
}

// Best is the fastest Set that runs here.
var Best = Sets[slices.IndexFunc(Sets, func(s *Set) bool { return s.Available })]

// Spawn fills the batch with the children that the rules allow, and returns their number.
// There may be at most MaxParents parents.
func (s *Set) Spawn(b *Batch, parents []Node, rules []Rule) (count int) {
	_ = b.Refs[:4*len(parents)] // the assembly checks no bounds
	return s.spawn(b, parents, rules)
}

// Filter brings one slack up to date in the nodes that the first count references point at, each of which
// has made one move since. It moves the references to those still within the bound to the front, in order,
// and returns their number.
func (s *Set) Filter(b *Batch, count int, probes *Probes, slack int) (kept int) {
	_, _ = b.Refs[:count], b.Nodes[0].Slacks[slack]
	return s.filter(b, count, probes, slack)
}

// Pull adds to seen the orders of all the sources, each after its move, and reports whether any were new.
// It adds the new ones to table too, unless that is nil. Scratch is as long as seen, and is zero before and after.
func (s *Set) Pull(seen, table, scratch []Chunk, sources []Source) (grew bool) {
	return s.pull(seen, table, scratch[:len(seen)], sources)
}
