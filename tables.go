package slide

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/slide/slide/internal/engine/exact"
	"github.com/slide/slide/internal/engine/tables/tablecache"
	"github.com/slide/slide/internal/solve"
	"github.com/slide/slide/puzzle"
)

// ErrDamaged is wrapped by the errors of [Solver.VerifyTable] that blame the table.
var ErrDamaged = tablecache.ErrDamaged

// A Table is a file in the cache folder.
type Table struct {
	Name string
	// Shape is the size of the boards that it serves, the shorter side first. It serves them either way up.
	Shape string
	Bytes int64
}

// Tables lists the tables in the cache folder.
func (s *Solver) Tables() ([]Table, error) {
	files, err := s.inner().Exact().Tables().Cache().List()
	tables := make([]Table, len(files))
	for i, file := range files {
		shape, _, _ := strings.Cut(file.Name, "-")
		tables[i] = Table{file.Name, shape, file.Bytes}
	}
	return tables, err
}

// TableOptions says which tables to build. The zero TableOptions asks for the recommended set.
type TableOptions struct {
	// Metric is single-tile by default.
	Metric puzzle.Metric
	// Disk is the most bytes that the set may take; 0 means 1 GB. Larger sets exist only above 16 cells.
	Disk     int64
	Progress func(Progress)
}

// BuildTables puts the strongest tables for a shape that fit the memory and disk budgets in the cache
// folder, and lists them. Nobody has to call it: Solve builds tables when they pay. Small shapes need none.
func (s *Solver) BuildTables(ctx context.Context, shape *puzzle.Shape, options TableOptions) ([]Table, error) {
	metric := options.Metric
	switch err := (Options{Metric: metric}).Check(); {
	case err != nil:
		return nil, err
	case metric == puzzle.MultiTile && shape.Cells() > exact.MaxMultiTileCells:
		return nil, solve.Invalid("there are no multi-tile tables for boards of more than %d cells", exact.MaxMultiTileCells)
	case !shape.IsRectangle():
		return nil, solve.Invalid("there are tables only for rectangles")
	case shape.Cells() > exact.MaxCells:
		return nil, solve.Invalid("there are no tables for boards of more than %d cells", exact.MaxCells)
	}
	names, err := s.inner().Exact().BuildTables(ctx, shape, metric, cmp.Or(options.Disk, 1e9), options.Progress)
	if err != nil {
		return nil, err
	}
	tables, err := s.Tables()
	return slices.DeleteFunc(tables, func(t Table) bool { return !slices.Contains(names, t.Name) }), err
}

// VerifyTable checks a table's checksums, and that every entry is the true distance.
// It takes as long as building the table.
func (s *Solver) VerifyTable(ctx context.Context, name string, progress func(Progress)) error {
	return s.inner().Exact().VerifyTable(ctx, name, progress)
}

// RemoveTable deletes a table from the cache folder.
func (s *Solver) RemoveTable(name string) error {
	return s.inner().Exact().Tables().Cache().Remove(name)
}
