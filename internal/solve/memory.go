package solve

import (
	"cmp"
	"context"

	"github.com/slide/slide/search"
)

const (
	memoryParts = 1 << 20
	// bytesPerBoard is more than a textbook search takes for each board that it can reach.
	bytesPerBoard = 128
	// leastBeamMemory is what a beam is left, however many cores there are.
	leastBeamMemory = 64 << 20
)

// tableMemory returns the part of a budget that tables may take.
func tableMemory(budget int64) int64 { return budget - budget/4 }

// searchMemory returns the bytes that a job's own structures may take. Tables stay once they are loaded, so it
// has what they leave; and if it may load more itself, what they would leave at most.
func (s *Solver) searchMemory(loadsTables bool) int64 {
	switch {
	case s.lent > 0:
		return s.lent
	case loadsTables:
		return max(1, s.budget-tableMemory(s.budget))
	}
	return max(1, s.budget-s.exact.Tables().Held())
}

// reserve returns a job's memory. One that runs beside others first waits until what it may need is free, or ctx
// ends. So fewer run at once where memory is short, and none fails for the company.
func (s *Solver) reserve(ctx context.Context, j *Job, p plan) (memory int64, release func()) {
	all := s.searchMemory((p.usesTables || j.Goal.IsPattern()) && (p.effort >= 0 || j.Optimal))
	memory, release = all, func() {}
	var need int64
	switch {
	case s.lent > 0 || !p.beside:
	case p.engine == textbookEngine:
		need = j.textbookNeed(all)
	case !j.Board.Shape().IsRectangle() || j.Goal.IsPattern(): // its beam has a table of distances, or its proof keeps its nodes
		memory = min(all, max(all/int64(s.jobs), leastBeamMemory))
		need = memory
	}
	parts := int64(float64(need) / float64(all) * memoryParts)
	if parts == 0 {
		return memory, release
	}
	if err := s.reserved.Acquire(ctx, parts); err != nil { // the job will stop at once
		return memory, release
	}
	return memory, func() { s.reserved.Release(parts) }
}

// textbookNeed returns how much of the memory a textbook search may come to take.
func (j *Job) textbookNeed(memory int64) int64 {
	info := cmp.Or(j.Textbook.Algorithm, search.IDAStar).Info()
	duplicates, cells := cmp.Or(j.Textbook.Duplicates, info.Duplicates), j.Board.Shape().Cells()
	switch {
	case info.KeepsPath && duplicates != search.DropAll:
		return 0
	case cmp.Or(duplicates, search.DropAll) != search.DropAll || cells > storableCells:
		return memory
	}
	need := int64(bytesPerBoard / 2) // half of all boards can be reached
	for n := range cells {
		need *= int64(n + 1)
	}
	return min(need, memory)
}
