package exact

import (
	"context"
	"fmt"
	"slices"

	"github.com/slide/slide/internal/engine/tables"
	"github.com/slide/slide/internal/engine/tables/tablecache"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/work"
)

// BuildTables stores a metric's tables for every tier that fits in memory and in so many bytes of disk,
// and returns their names.
// Single-tile tables of up to 16 cells serve every goal, and the rest those with the blank in a corner.
func (e *Engine) BuildTables(ctx context.Context, shape *puzzle.Shape, metric puzzle.Metric, disk int64, progress func(work.Progress)) (names []string, _ error) {
	upright := uprightShape(shape)
	for blank := range upright.Cells() {
		lower := func(symmetry []int) bool { return symmetry[blank] < blank }
		if slices.ContainsFunc(upright.Symmetries(), lower) || blank > 0 && (upright.Cells() > 16 || metric == puzzle.MultiTile) {
			continue
		}
		for _, p := range e.tiersFor(upright, blank, metricFor(metric)).plans {
			wanted, bytes := p.items(), int64(0)
			wanted = slices.DeleteFunc(wanted, func(it tables.Item) bool { return !it.Estimate().WorthStoring() || slices.Contains(names, it.Name()) })
			for _, it := range wanted {
				bytes += it.Estimate().Bytes
			}
			if _, fits := e.store.Cost(p.items()); !fits || bytes > disk {
				continue
			}
			disk -= bytes
			for _, it := range wanted {
				if err := e.store.Cache().Store(ctx, it.Name(), e.store.Builder(it, BuildProgress(progress))); err != nil {
					return nil, err
				}
				names = append(names, it.Name())
			}
		}
	}
	return names, nil
}

// VerifyTable checks a stored table's checksums and then its meaning. Only one set of distances is
// zero exactly at the goal, within one between neighbours, and has a lower neighbour everywhere else:
// the one that breadth-first search gives. So it searches again, and compares every entry.
func (e *Engine) VerifyTable(ctx context.Context, name string, progress func(work.Progress)) error {
	it, known := parseItem(name)
	if known && e.store.Cache().Has(name) {
		if need := it.Estimate().BuildBytes + it.Estimate().Bytes; need > e.store.Room() {
			return fmt.Errorf("checking %s takes %d MB, which is more than the memory limit", name, need/1e6)
		}
	}
	stored, err := e.store.Cache().Load(ctx, name)
	if err != nil {
		return err
	}
	if !known {
		return fmt.Errorf("%w %s: no table has that name", tablecache.ErrDamaged, name)
	}
	built, err := e.store.Builder(it, BuildProgress(progress))(ctx)
	if err == nil && !slices.Equal(stored, built) {
		err = fmt.Errorf("%w %s: its entries are wrong", tablecache.ErrDamaged, name)
	}
	return err
}

// BuildProgress passes the progress of a build on to one who hears of all work, or to nobody if that is nil.
func BuildProgress(progress func(work.Progress)) tables.BuildProgress {
	return func(table string, done float64) {
		if progress != nil {
			progress(work.Progress{Table: table, Done: done})
		}
	}
}
