package scramble

import (
	"context"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/slide/slide/puzzle"
)

// Walk returns the board after the blank has taken so many random steps, none of which undoes the one
// before except at a dead end. The result is at most that many moves from the start, and may equal it.
func Walk(from puzzle.Board, steps int, random *rand.Rand) puzzle.Board {
	w := newWalker(from, puzzle.SingleTile)
	for range steps {
		w.wander(dice{random})
	}
	return w.cursor.Board()
}

// directWalks is how many walks in a row may fail to find a new board before they begin to double back.
const directWalks = 16

// Walk yields count boards that the blank reaches from the goal in so many steps, so that none needs more
// moves than that. It walks as the function [Walk] does. If such walks keep ending on old boards, as they
// must on a ring, some steps are spent going back and forth. In the multi-tile metric a step is a
// move of any length, across and down by turns.
func (g *Generator) Walk(ctx context.Context, count, steps int) iter.Seq2[puzzle.Board, error] {
	return g.boards(ctx, count, func(t *task) (source, error) {
		most, err := t.walkEnds(steps, int64(count))
		if err != nil {
			return nil, err
		}
		d := g.dice(walkStream, steps)
		return func(t *task) (puzzle.Board, error) {
			switch {
			case t.repeats < directWalks:
				return t.walk(d, g.solved(d), steps)
			case t.multi():
				return t.walk(d, g.solved(d), steps-d.below(steps))
			}
			return t.walk(d, g.solved(d), steps-2*d.below((steps+1)/2))
		}, enough(count, most, fmt.Sprintf("at the end of a %d-step walk", steps))
	})
}

// walkEnds returns a number of unsolved boards that walks of so many steps cannot exceed.
// It stops counting once it has as many as are wanted.
func (t *task) walkEnds(steps int, wanted int64) (most int64, err error) {
	for distance := 1; distance <= steps && most < wanted; distance++ {
		if t.space.bipartite && (steps-distance)%2 != 0 {
			continue
		}
		n, _, err := t.population(distance)
		if err != nil || n == 0 {
			return most, err
		}
		most = plus(most, n)
	}
	return min(most, t.space.size-1), nil
}

// walk is [Walk] within the limits.
func (t *task) walk(d dice, from puzzle.Board, steps int) (puzzle.Board, error) {
	w := newWalker(from, t.metric)
	for range steps {
		if err := t.spend(1); err != nil {
			return puzzle.Board{}, err
		}
		w.wander(d)
	}
	return w.cursor.Board(), nil
}

// A walker moves the blank in place, and remembers where it last was.
type walker struct {
	rules
	cursor   puzzle.Cursor
	previous int
	steps    []puzzle.Move
}

func newWalker(from puzzle.Board, metric puzzle.Metric) *walker {
	return &walker{cursor: from.Cursor(), rules: rules{from.Shape(), metric}, previous: nowhere}
}

func (w *walker) wander(d dice) {
	blank := w.cursor.Board().Blank()
	cells := w.reach(blank)
	onward := func(to int) bool { return !w.wasted(w.previous, to) }
	to := d.pick(cells)
	for !onward(to) && slices.ContainsFunc(cells, onward) {
		to = d.pick(cells)
	}
	w.previous = blank
	if !w.multi() {
		w.cursor.Slide(to)
		return
	}
	w.steps = w.appendSteps(w.steps[:0], blank, to)
	for _, step := range w.steps {
		w.cursor.Slide(step.To)
	}
}
