package heuristic

import (
	"context"
	"math"
	"runtime"

	"github.com/slide/slide/internal/engine/tables"
	"github.com/slide/slide/internal/engine/tables/tablecache"
	"github.com/slide/slide/puzzle"
)

// Pattern splits the tiles into groups of up to six, and adds up the moves that each group needs on its
// own, which it has tabulated (Korf and Felner, 2002). It serves rectangles of up to 25 cells.
// Building the tables takes milliseconds for 3x3 and 4x4, and most of a second for 5x5.
func Pattern(ctx context.Context, goal puzzle.Board) (Heuristic, error) {
	if err := Serves(PatternName, goal); err != nil {
		return nil, err
	}
	store := tables.NewStore(tablecache.New("", 1, nil), runtime.GOMAXPROCS(0), math.MaxInt64)
	sum, err := store.PatternSum(ctx, goal, nil)
	if err != nil {
		return nil, err
	}
	return Admissible(sum), nil
}
