package experiment

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/states"
	"github.com/slide/slide/puzzle"
)

// ExhaustiveCells is the size up to which a [Survey] is sure to hold every state.
const ExhaustiveCells = 9

// Each half of a sample holds up to sampleStates states, or fewer if they would have more than
// sampleCells cells in all.
const (
	sampleStates = 100_000
	sampleCells  = 1 << 21
	longestWalk  = 1 << 18
)

// A Survey is the set of states that an audit looks at, each with a path to the goal. It never
// changes, so one Survey can judge any number of heuristics.
type Survey struct {
	states []surveyed // the goal first
	links  [][2]int   // pairs of states that are one move apart, the earlier first
	// The first nearest states are in breadth-first order, so their paths are shortest.
	// They include every state within radius moves of the goal.
	nearest, radius int
	sampled         bool
}

type surveyed struct {
	board puzzle.Board
	path  *trail
}

// A trail is a path to the goal, as a list whose tail other trails share.
type trail struct {
	length int
	first  puzzle.Move
	rest   *trail
}

// after returns the trail of the state that move leads to, from the state that has t.
func (t *trail) after(move puzzle.Move) *trail { return &trail{t.length + 1, move.Reverse(), t} }

func (t *trail) moves() []puzzle.Move {
	moves := make([]puzzle.Move, 0, t.length)
	for ; t.length > 0; t = t.rest {
		moves = append(moves, t.first)
	}
	return moves
}

var errPattern = fmt.Errorf("%w: experiments and heuristic programs need one board for a goal, and this one is a pattern", slide.ErrInvalid)

// NewSurvey lists every state that can reach goal, if the board has up to [ExhaustiveCells] cells or
// few states. Otherwise it takes a sample: the states nearest the goal, and states at all depths
// along random walks that seed decides.
func NewSurvey(ctx context.Context, goal puzzle.Board, seed uint64) (*Survey, error) {
	if goal.IsZero() {
		return nil, errors.New("there is no goal")
	} else if goal.IsPattern() {
		return nil, errPattern
	}
	cells := goal.Shape().Cells()
	s := surveyor{Survey: &Survey{}, goal: goal, index: states.New[struct{}](context.Background(), goal)}
	if cells > ExhaustiveCells {
		s.quota = min(sampleStates, sampleCells/cells)
	}
	s.spread(ctx)
	if s.sampled {
		s.wander(ctx, rand.New(rand.NewPCG(seed, 0)))
	}
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	return s.Survey, nil
}

// Boards returns the states, the goal first, in the order that [Survey.Judge] wants their estimates.
func (s *Survey) Boards() []puzzle.Board {
	boards := make([]puzzle.Board, len(s.states))
	for i, state := range s.states {
		boards[i] = state.board
	}
	return boards
}

// A surveyor fills a Survey.
type surveyor struct {
	*Survey
	goal  puzzle.Board
	quota int                     // states in each half of a sample; 0 to take them all
	index *states.Store[struct{}] // an entry's ID is the state's place in states
}

// add returns the place of board, which path leads from. A known state keeps the shorter path.
func (s *surveyor) add(board puzzle.Board, path *trail) int {
	key := s.index.Pack(board)
	i := int(s.index.Find(key))
	if i == int(states.None) {
		i = len(s.states)
		s.index.Insert(key, struct{}{})
		s.states = append(s.states, surveyed{board, path})
	} else if path.length < s.states[i].path.length {
		s.states[i].path = path
	}
	return i
}

var errSampled = errors.New("the quota of states is reached")

// spread adds the states nearest the goal, until they or the quota run out.
func (s *surveyor) spread(ctx context.Context) {
	s.add(s.goal, &trail{})
	visit := func(i int, successors []int) error {
		state := s.states[i]
		s.radius = state.path.length
		for k, move := range state.board.Moves() {
			if len(s.states) == s.quota {
				return errSampled
			}
			if successors[k] == len(s.states) {
				s.add(state.board.Swap(move.From, move.To), state.path.after(move))
			}
			if successors[k] > i {
				s.links = append(s.links, [2]int{i, successors[k]})
			}
		}
		return ctx.Err()
	}
	var err error
	for sweep := states.NewSweep(s.goal, s.goal, puzzle.SingleTile); err == nil && sweep.Len() > 0; {
		err = sweep.Advance(visit)
	}
	s.nearest, s.sampled = len(s.states), errors.Is(err, errSampled)
}

// wander adds states from walks about as long as the hardest board's solution.
func (s *surveyor) wander(ctx context.Context, random *rand.Rand) {
	shape, farthest := s.goal.Shape(), 0
	for cell := range shape.Cells() {
		farthest = max(farthest, shape.Distance(s.goal.Blank(), cell))
	}
	length := min(shape.Cells()*(farthest+1), longestWalk)
	walks := max(2, s.quota/length)
	// On a board too large to keep every step, keep the two ends of one step in each stride.
	stride := 1
	if walks*length > s.quota {
		stride = 1 + 2*walks*length/s.quota
	}
	for walk := range walks {
		s.walk(ctx, random, length, stride, float64(walk)/float64(walks-1))
	}
	// Walks cross each other, and a move counts once.
	slices.SortFunc(s.links, func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
	s.links = slices.Compact(s.links)
}

// walk leaves the goal and does not turn back unless it must. With probability zeal, a step takes
// a tile farther from its home if it can. Zealous walks are shortest paths or nearly so, which
// leaves an overestimate no room to hide; the others reach more ordinary states.
func (s *surveyor) walk(ctx context.Context, random *rand.Rand, length, stride int, zeal float64) {
	shape, homes := s.goal.Shape(), s.goal.Places()
	tiles, blank, path := s.goal.Tiles(), s.goal.Blank(), s.states[0].path
	keep := func() int {
		board, _ := puzzle.NewBoard(shape, tiles) // moves keep the tiles a permutation
		i := s.add(board, path)
		path = s.states[i].path
		return i
	}
	previous, kept := blank, 0
	for step := 1; step <= length && ctx.Err() == nil; step++ {
		zealous := random.Float64() < zeal
		next, best := previous, -1.0
		for _, cell := range shape.Neighbors(blank) {
			merit, home := random.Float64(), homes[tiles[cell]]
			if zealous && shape.Distance(blank, home) > shape.Distance(cell, home) {
				merit++
			}
			if cell != previous && merit > best {
				next, best = cell, merit
			}
		}
		tiles[blank], tiles[next] = tiles[next], puzzle.Blank
		path = path.after(puzzle.Move{From: blank, To: next})
		previous, blank = blank, next

		switch {
		case step%stride == 0:
			before := kept
			kept = keep()
			s.links = append(s.links, [2]int{min(before, kept), max(before, kept)})
		case (step+1)%stride == 0:
			kept = keep()
		}
	}
}
