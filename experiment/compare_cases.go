package experiment

import (
	"context"

	"github.com/slide/slide"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/scramble"
)

// UnknownDistance is the distance of a board whose shortest solution is not known.
const UnknownDistance = -1

// A Case is a board that can reach the goal, and the length of its shortest solution.
type Case struct {
	Label    string
	Board    puzzle.Board
	Distance int
}

// Generate returns count cases at a distance from the goal, or all that there are if that is known to be fewer.
func Generate(ctx context.Context, generator *scramble.Generator, count, distance int) ([]Case, error) {
	if population, known := generator.Population(distance); known {
		count = int(min(int64(count), population))
	}
	if count == 0 {
		return nil, nil
	}
	var cases []Case
	for board, err := range generator.AtDistance(ctx, count, distance) {
		if err != nil {
			return cases, err
		}
		cases = append(cases, Case{Board: board, Distance: distance})
	}
	return cases, nil
}

// Measure returns the case of a board. Its distance is unknown if the solver does not prove it
// within [DefaultTimeLimit].
func Measure(ctx context.Context, solver *slide.Solver, board, goal puzzle.Board) (Case, error) {
	measured := Case{Board: board, Distance: UnknownDistance}
	result, err := solver.Solve(ctx, board, slide.Options{Goal: goal, Optimal: true, TimeLimit: DefaultTimeLimit})
	if err != nil {
		return measured, err
	}
	if result.Optimal {
		measured.Distance = len(result.Moves)
	}
	return measured, context.Cause(ctx)
}
