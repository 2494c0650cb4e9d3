package eight

import (
	"context"
	"errors"
	"fmt"

	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/search"
)

// A Move is a pair of squares: the blank goes From one To the other.
type Move = puzzle.Move

// ErrUnsolvable is wrapped by the error for a state that cannot reach the goal, as half of them cannot.
var ErrUnsolvable = errors.New("the state cannot reach the goal")

// IterativeDeepening returns a shortest solution, found without a heuristic. On the hardest states that
// takes seconds; ending ctx stops it.
func IterativeDeepening(ctx context.Context, state State) ([]Move, error) {
	return solve(ctx, state, search.Options{Algorithm: search.IDS})
}

// AStar returns a solution found by A* with any function of a state as its heuristic, such as
// [ManhattanDistance]. The solution is shortest if h never overestimates.
func AStar[N int | float64](ctx context.Context, state State, h func(State) N) ([]Move, error) {
	if h == nil {
		return nil, errors.New("there is no heuristic")
	}
	estimate := heuristic.Func(func(board puzzle.Board) N { return h(stateOf(board)) })
	return solve(ctx, state, search.Options{Algorithm: search.AStar, Heuristic: estimate})
}

func solve(ctx context.Context, state State, options search.Options) ([]Move, error) {
	board, err := state.Board()
	if err != nil {
		return nil, err
	}
	if ok, reason := board.CanReach(goal); !ok {
		return nil, fmt.Errorf("%w: %s", ErrUnsolvable, reason)
	}
	result, err := search.Run(ctx, board, goal, options)
	switch {
	case err != nil:
		return nil, err
	case result.Stop != nil:
		return nil, result.Stop
	case !result.Found:
		return nil, errors.New("the heuristic ruled out every path to the goal")
	}
	return result.Moves, nil
}

var misplaced, manhattan = heuristic.Misplaced(goal), heuristic.Manhattan(goal)

// NumWrongTiles counts the tiles, the blank not being one, that are off their goal squares.
// It returns -1 for a number that is not a state; [State.Board] says why.
func NumWrongTiles(state State) int { return estimate(misplaced, state) }

// ManhattanDistance sums the steps from each tile, the blank not being one, to its goal square.
// It returns -1 for a number that is not a state; [State.Board] says why.
func ManhattanDistance(state State) int { return estimate(manhattan, state) }

func estimate(h heuristic.Heuristic, state State) int {
	board, err := state.Board()
	if err != nil {
		return -1
	}
	return int(h.Estimate(board))
}
