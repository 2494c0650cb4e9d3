package beam

import (
	"context"
	"math"

	"github.com/slide/slide/internal/engine/placing"
	"github.com/slide/slide/work"
)

// An attempt takes one board to its goal. The beam does nearly all the moving, but sees only what is near the blank,
// so on a large board it has to be led: over all of it while tiles are far from home (circulate.go), and then along a front
// that leaves nothing behind (sweep.go). Where few tiles are misplaced it roams, and what it leaves is mended (mend.go).
type attempt struct {
	*beam
	pace pace
	plan func(blankHome int) *placing.Plan
	stop context.CancelCauseFunc

	// These are of the board while there is no search, and otherwise of the one that was saved.
	length, distance int // the moves so far, roughly, and the Manhattan distance
	level            int // the length of the nodes
	stage            int
	leastStage       int
	// unsolved is how many cells the Manhattan distance is spread over, which gives the stage.
	unsolved int
	// levelsLeft guesses how many more the attempt will take.
	levelsLeft func() int
	goalTrail  []spot // where the goal's blank has been
	halted     bool   // the last search was ended by a limit
	bound      int    // nodes that cannot reach the goal in fewer moves than this are dropped
	meeting    *meeting
	end        int // which of the meeting's trails is its own

	// If set, these are called after each level is expanded, and after each rewind.
	expanded, rewound func()
}

// A method is a way to go about a board.
type method int

const (
	roaming method = iota
	mending
	circulating
	polishing
)

// bytesPerMove is what a move takes on the trail, and as a [puzzle.Move], which is copied once or twice on its way out.
const bytesPerMove = 56

func newAttempt(b *board, r limits, plan func(int) *placing.Plan) *attempt {
	recall := 4 // about how many levels of boards to remember
	if !b.shape.IsRectangle() && r.length == math.MaxInt {
		recall = 64 // it may have to fill a deep hollow before it gets out, and would circle in one that it forgot
	}
	return &attempt{
		beam: newBeam(b, r.noise, recall*r.width), pace: pace{limits: r}, plan: plan,
		distance: b.manhattan(), unsolved: len(b.spots), bound: math.MaxInt, goalTrail: []spot{b.blankHome},
	}
}

// solve returns the blank's trail to the goal. It returns nil if that would be too long to be of use, or with the limit that ended it.
func (a *attempt) solve(ctx context.Context, how method) ([]spot, error) {
	ctx, a.stop = context.WithCancelCause(ctx)
	defer a.stop(nil)
	a.pace.begin(ctx)
	switch how {
	case roaming:
		a.roam(ctx)
	case mending:
		a.mend(ctx)
	case polishing:
		a.polish(ctx)
	case circulating:
		a.circulate(ctx)
	}
	if !a.isSolved() && a.isOfUse() {
		a.sweep(ctx)
	}
	if !a.isSolved() {
		return nil, context.Cause(ctx)
	}
	for i := len(a.goalTrail) - 2; i >= 0; i-- {
		a.trail = append(a.trail, a.goalTrail[i])
	}
	return a.trail, nil
}

func (a *attempt) isSolved() bool { return a.distance == 0 && a.isHome(a.blankHome) }

// isOfUse reports whether the board may yet lead to a solution that is short enough.
func (a *attempt) isOfUse() bool {
	return a.multiTile && a.length < a.pace.limits.length || a.length+a.distance < a.pace.limits.length
}

// search runs the beam from the board until it finds the goal, or goes so many levels without saving a board.
// It leaves the board at the goal, or at the last that was saved. It calls atLeader with the board at the best node of each
// level, and then next, which may end it by returning false.
func (a *attempt) search(ctx context.Context, patience int, atLeader func(n *node), next func() bool) {
	a.restart(a.distance)
	a.atLeader, a.level = atLeader, a.length
	for first := true; len(a.nodes) > 0 && a.level < a.length+patience; first = false {
		if first || a.pace.isDue() {
			a.halted = !a.review(ctx)
			if a.halted {
				break
			}
		}
		a.pace.spend(len(a.nodes))
		a.slack = int32(min(math.MaxInt32, a.bound-a.level-2))
		if a.expand(ctx, a.stages[a.stage]()) {
			a.length, a.distance = a.level+1, 0
			return
		}
		if a.expanded != nil {
			a.expanded()
		}
		a.advance(a.pace.width)
		a.level++
		// Nodes that parted long ago, as they do on a ring, cost the whole way between them at every level.
		if len(a.nodes) > 0 && len(a.parents.spots)-int(a.parents.first) > 64*len(a.nodes)+512 {
			a.nodes, a.leader, a.narrowed = append(a.nodes[:0], a.nodes[a.leader]), 0, true
		}
		if !next() {
			break
		}
	}
	a.rewind()
	if a.rewound != nil {
		a.rewound()
	}
}

// review sets the stage and the width. It reports whether the beam can go on.
func (a *attempt) review(ctx context.Context) bool {
	manhattan := int(a.nodes[a.leader].manhattan)
	// A change of stage costs a level or two, so it goes back up only if it is well out.
	if stage := min(len(a.stages)-1, max(a.leastStage, stageOf(manhattan, a.unsolved))); stage < a.stage || stage > a.stage+1 || a.weights == nil {
		a.stage = stage
	}
	a.checkMemory()
	if !a.pace.review(a.levelsLeft(), manhattan, len(a.nodes)) || ctx.Err() != nil {
		a.narrowed = true
		return false
	}
	return true
}

func (a *attempt) checkMemory() {
	if int64(len(a.trail))*bytesPerMove > a.pace.limits.pathMemory {
		a.stop(work.ErrMemoryLimit)
	}
}

// keep saves the board, which is at a node.
func (a *attempt) keep(n *node) {
	a.save()
	a.length, a.distance = a.level, int(n.manhattan)
}

// keepNearest saves each node that is nearer the goal than any before.
func (a *attempt) keepNearest(n *node) {
	if int(n.manhattan) < a.distance {
		a.keep(n)
	}
}

// roam leaves a board to the beam alone.
func (a *attempt) roam(ctx context.Context) {
	patience, length := 40+2*len(a.spots), min(a.pace.limits.length, 3*a.distance)
	if !a.shape.IsRectangle() {
		patience = 100 + 8*len(a.spots) // getting a tile round a wall can take a long detour
	}
	patience = min(patience, 1000)
	if !a.multiTile {
		a.bound = a.pace.limits.length
	}
	a.levelsLeft = func() int {
		left := max(length-a.level, a.distance/a.longestMove) + 2
		if last := 36 / min(2, a.longestMove); left > last { // the last moves are found by a beam a quarter as wide
			return left - last*3/4
		}
		return left
	}
	a.search(ctx, patience, a.keepNearest, func() bool { return a.level < a.pace.limits.length })
	if a.pace.limits.length < math.MaxInt && a.shape.IsRectangle() && !a.isSolved() && a.level < a.length+patience {
		a.length = a.pace.limits.length // it was not stuck, but too slow
	}
	a.bound = math.MaxInt
}

// move slides the blank while there is no search.
func (a *attempt) move(to spot) {
	if n := len(a.trail); !a.multiTile || n < 2 || to-a.blank != a.blank-a.trail[n-2] {
		a.length++
	}
	a.distance += a.change(a.tiles[to].home, to, a.blank)
	a.slide(to)
}

// moveGoal slides the goal's blank while there is no search.
func (a *attempt) moveGoal(to spot) {
	a.distance += a.steps(a.travel(a.blankHome, a.places[to])) - a.steps(a.travel(to, a.places[to]))
	a.shiftGoal(to)
}
