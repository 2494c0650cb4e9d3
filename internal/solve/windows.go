package solve

import (
	"cmp"
	"context"
	"slices"
	"sort"

	"github.com/slide/slide/internal/engine/beam"
	"github.com/slide/slide/internal/machine"
	"github.com/slide/slide/puzzle"
)

// Windows are of these lengths, in moves, and each overlaps the last by half. Longer ones would save more,
// but tell less about where it went wrong.
var windowLengths = [...]int{12, 24, 48, 96}

// windowWidth is that of the beam that solves a window again.
const windowWidth = 96

// shortenWindows returns the stretches of a path whose replacement saves the most, and that do not overlap.
// It tries short windows first, and takes what it has when ctx ends.
func (s *Solver) shortenWindows(ctx context.Context, p *path) []Mistake {
	found := p.loops(ctx)
	for _, size := range windowLengths {
		shares := make([][]Mistake, s.jobs)
		_ = machine.Share(ctx, s.jobs, s.jobs, 1, func(core, _ int) { // the end of ctx only makes the list shorter
			board, at := p.job.Board, 0
			for from := core * size / 2; from < max(1, p.length()-size/2) && ctx.Err() == nil; from += s.jobs * size / 2 {
				board, _ = board.Apply(p.between(at, from)...) // they are legal
				at = from
				if m := p.shorten(ctx, board, from, min(from+size, p.length()), s.searchMemory(false)/int64(s.jobs)); m.Cost > 0 {
					shares[core] = append(shares[core], m)
				}
			}
		})
		found = append(found, slices.Concat(shares...)...)
	}
	return mostSaving(found)
}

// shorten looks for a shorter way through a window that starts at a board.
func (p *path) shorten(ctx context.Context, board puzzle.Board, from, to int, memory int64) Mistake {
	played := p.between(from, to)
	end, _ := board.Apply(played...)
	window := Job{Board: board, Goal: end.Masked(p.job.Goal), Metric: p.job.Metric, NodeLimit: p.job.NodeLimit}
	if window.Board.Meets(window.Goal) {
		return p.mistake(from, to, nil, to-from)
	} else if bound, _ := lowerBound(ctx, &window); bound >= to-from {
		return Mistake{}
	}
	best := newIncumbent(&window, 0)
	best.Offer(played, "")
	beam.New(board, window.Goal, best, beam.Config{Metric: window.Metric, Jobs: 1, Memory: memory}).Try(ctx, windowWidth*(to-from))
	moves, length, _ := best.Best()
	better, cost := newPath(p.job, moves), to-from-length
	first, last := 0, length // the moves that the two share at either end are no part of the mistake
	for ; first < last && slices.Equal(p.between(from, from+1), better.between(first, first+1)); first++ {
		from++
	}
	for ; first < last && slices.Equal(p.between(to-1, to), better.between(last-1, last)); last-- {
		to--
	}
	return p.mistake(from, to, better.between(first, last), cost)
}

// loops returns the stretches that come back to the very board that they left, however long they are.
func (p *path) loops(ctx context.Context) (found []Mistake) {
	const remembered = 1 << 20
	key := func(tile, cell int) uint64 { // the finalizer of SplitMix64
		x := uint64(tile*puzzle.MaxCells + cell)
		x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
		x = (x ^ x>>27) * 0x94d049bb133111eb
		return x ^ x>>31
	}
	cursor, hash, latest := p.job.Board.Cursor(), uint64(0), map[uint64]int{0: 0}
	for to := 1; to <= min(p.length(), remembered) && ctx.Err() == nil; to++ {
		for _, step := range p.between(to-1, to) {
			tile := cursor.Board().Tile(step.To)
			hash += key(tile, step.From) - key(tile, step.To)
			cursor.Slide(step.To)
		}
		if from, ok := latest[hash]; ok {
			found = append(found, p.mistake(from, to, nil, to-from))
		}
		latest[hash] = to
	}
	return found
}

// stepsPerMove is the most steps that may be blamed for each move saved. A long stretch that saves little teaches nothing.
const stepsPerMove = 20

// mostSaving is weighted interval scheduling, with a charge for each step that is blamed.
func mostSaving(all []Mistake) (chosen []Mistake) {
	end := func(m Mistake) int { return m.Step + len(m.Played) }
	slices.SortFunc(all, func(a, b Mistake) int { return cmp.Or(end(a)-end(b), a.Step-b.Step, a.Cost-b.Cost) })
	before := func(i int) int { return sort.Search(i, func(k int) bool { return end(all[k]) > all[i].Step }) }
	worth := make([]int, len(all)+1) // of the best choice among the first so many
	for i, m := range all {
		worth[i+1] = max(worth[i], worth[before(i)]+stepsPerMove*m.Cost-len(m.Played))
	}
	for i := len(all); i > 0; i-- {
		if worth[i] > worth[i-1] {
			chosen = append(chosen, all[i-1])
			i = before(i-1) + 1
		}
	}
	slices.Reverse(chosen)
	return chosen
}
