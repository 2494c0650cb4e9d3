package scramble

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"github.com/slide/slide/internal/states"
	"github.com/slide/slide/puzzle"
)

const (
	// A distance is sifted out of uniform boards if at least one board in so many has it.
	commonOdds = 100
	// Beyond these distances, a plain walk gives boards that are too slow to solve: on rectangles that
	// have pattern tables but no published counts, and on other shapes.
	tableReach, plainReach = 50, 30
)

// AtDistance yields count boards whose shortest solutions have exactly so many moves.
//
// The sample is exactly uniform where the boards can be listed: at every distance on up to 10 cells, and
// near the goal on any shape. So it is at the common distances of rectangles of up to 16 cells (42 to 63
// on the 4x4). Elsewhere it comes from local search, which favours some boards. Beyond 50 moves on
// rectangles of 17 to 25 cells, and beyond 30 on larger ones and other shapes, it favours those whose
// Manhattan distance is exact, since no others can be measured quickly. In the multi-tile metric,
// rectangles of more than 16 cells can be measured only near the goal; further out a limit is reached.
// For a pattern, the sample is uniform where all boards can be listed, and otherwise comes from local search.
func (g *Generator) AtDistance(ctx context.Context, count, distance int) iter.Seq2[puzzle.Board, error] {
	return g.boards(ctx, count, func(t *task) (source, error) {
		if distance == 0 {
			return nil, fmt.Errorf("%w: the only board at distance 0 is already solved", ErrImpossible)
		}
		most, _, err := t.population(distance)
		if err == nil {
			err = enough(count, most, fmt.Sprintf("at distance %d", distance))
		}
		if err != nil {
			return nil, err
		}
		return t.sourceAt(g.dice(distanceStream, distance), distance)
	})
}

// sourceAt chooses the method for a distance.
func (t *task) sourceAt(d dice, distance int) (source, error) {
	counts, offset := t.published()
	if offset > 0 || t.census.reaches(counts, distance) && (t.pattern.IsZero() || t.census.whole()) {
		if level, err := t.census.list(t, distance); err != nil || len(level) > 0 {
			return deal(d, level), err
		}
	}
	c := climber{dice: d, target: distance, start: startAtGoal}
	switch {
	case distance < len(counts) && counts[distance] >= t.space.size/commonOdds:
		return func(t *task) (puzzle.Board, error) { return t.sift(d, distance) }, nil
	case counts != nil:
		if distance > slices.Index(counts, slices.Max(counts)) {
			c.start, c.far = startFar, true
			odds := t.space.size / counts[min(distance, len(counts)-1)]
			if t.Limits.Rarity > 0 && odds > t.Limits.Rarity {
				return nil, fmt.Errorf("%w: at about one board in %d, the distance is beyond the rarity limit", ErrStopped, odds)
			}
		}
	case t.multi() || !t.pattern.IsZero(): // a trail proves only single-tile distances to one board
	case distance > tableReach || distance > plainReach && !hasTables(t.goal.Shape()):
		c.start = startOnTrail
	}
	return c.climb, nil
}

// deal returns a source of the boards in a random order. It must not be asked for more than there are.
func deal(d dice, boards []states.Key) source {
	dealt := -1
	return func(t *task) (puzzle.Board, error) {
		dealt++
		cursor := t.goal.Cursor()
		t.packer.Unpack(draw(d, boards, dealt), &cursor)
		return boardOf(t.shape, cursor.Board().Tiles()), t.spend(1)
	}
}

// sift draws uniform boards on a rectangle until one is at the distance.
func (t *task) sift(d dice, distance int) (puzzle.Board, error) {
	for {
		board := t.space.draw(d)
		if err := t.spend(1); err != nil {
			return board, err
		}
		// In single-tile moves the bound is the Manhattan distance, which has the parity of the true one.
		if slack := distance - board.LowerBound(t.goal, t.metric); slack < 0 || t.space.bipartite && slack%2 != 0 {
			continue
		}
		if moves, err := t.solve(board); err != nil || t.length(moves) == distance {
			return board, err
		}
	}
}
