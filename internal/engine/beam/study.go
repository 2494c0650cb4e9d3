package beam

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/slide/slide/internal/engine/placing"
	"github.com/slide/slide/puzzle"
)

// A Lesson compares some nodes of one level of a beam with the one that led to the solution.
type Lesson struct {
	Stage int
	// Rivals holds the terms of each one's evaluation, less those of the winner's.
	Rivals [][]Term
}

// A sample is some nodes of a level, as the spots that follow the first keep of the trail.
type sample struct {
	stage, level, keep int
	trails             [][]spot
}

// Study solves a board with a beam of some width. It returns the solution, and a lesson with so many rivals from one level in every few.
func (m *Model) Study(ctx context.Context, start, goal puzzle.Board, metric puzzle.Metric, width, every, rivals int) ([]puzzle.Move, []Lesson) {
	a := m.newAttempt(start, goal, metric, width)
	var samples []sample
	rewound := false // from then on the beam is led, and the winners are not its own
	random := rand.New(rand.NewPCG(uint64(a.manhattan()), 3))
	a.expanded = func() {
		if !rewound && len(a.nodes) > width/2 && random.IntN(every) == 0 {
			samples = append(samples, sample{a.stage, a.level, int(a.parents.branches[0].keep), a.parents.draw(random, rivals)})
		}
	}
	a.rewound = func() {
		samples, rewound = slices.DeleteFunc(samples, func(s sample) bool { return s.level > a.length }), true
	}
	trail, _ := a.solve(ctx, roaming)
	if trail == nil {
		return nil, nil
	}
	t := newTeacher(a.layout, start, goal)
	lessons := make([]Lesson, len(samples))
	for i, s := range samples {
		lessons[i] = t.teach(a.trail, s)
	}
	return a.moves(reduce(a.trail)), lessons
}

func (m *Model) newAttempt(start, goal puzzle.Board, metric puzzle.Metric, width int) *attempt {
	l := newLayout(goal.Shape(), nil, Config{Metric: metric, Memory: math.MaxInt64}, m)
	unlimited := limits{width: width, length: math.MaxInt, nodes: math.MaxInt64, pathMemory: math.MaxInt64}
	return newAttempt(newBoard(l, start, goal), unlimited, func(home int) *placing.Plan { return placing.NewPlan(l.shape, home, nil) })
}

// draw returns the trails of some nodes at random, without the part that all share.
func (t *tour) draw(random *rand.Rand, count int) (trails [][]spot) {
	picks := make([]int, count)
	for i := range picks {
		picks[i] = random.IntN(len(t.branches))
	}
	slices.Sort(picks)
	var trail []spot
	for i, from := 0, t.first; len(trails) < count; i++ {
		trail, from = append(trail[:t.branches[i].keep-t.branches[0].keep], t.spots[from:t.branches[i].end]...), t.branches[i].end
		for len(trails) < count && picks[len(trails)] == i {
			trails = append(trails, slices.Clone(trail))
		}
	}
	return trails
}

// A teacher works out the terms of the evaluation. They define it: the beam's scores add up the same terms, but for a constant.
type teacher struct {
	*board
	sums    []float32 // by index
	indices []int32   // of the sums that may not be 0
	marks   [2][]bool
	kinds   map[int][][kindWeights + 1]Term
}

func newTeacher(l *layout, start, goal puzzle.Board) *teacher {
	return &teacher{
		board: newBoard(l, start, goal), sums: make([]float32, pairs().weights()),
		marks: [2][]bool{make([]bool, len(l.sites)), make([]bool, len(l.sites))}, kinds: map[int][][kindWeights + 1]Term{},
	}
}

func (t *teacher) teach(solution []spot, s sample) Lesson {
	shared := min(s.keep, len(t.trail))
	t.retrace(shared, solution[shared:s.keep])
	end := s.keep + len(s.trails[0])
	if t.multiTile { // the winner has turned as often as any other
		turns := func(trail []spot, i int) bool { return i < 2 || trail[i]-trail[i-1] != trail[i-1]-trail[i-2] }
		rival, count := slices.Concat(solution[max(0, s.keep-2):s.keep], s.trails[0]), 0
		for i := min(2, s.keep); i < len(rival); i++ {
			if turns(rival, i) {
				count++
			}
		}
		for end = s.keep; end < len(solution) && (count > 0 || !turns(solution, end)); end++ {
			if turns(solution, end) {
				count--
			}
		}
	}
	winner, lesson := solution[s.keep:end], Lesson{Stage: s.stage}
	for _, rival := range s.trails {
		lesson.Rivals = append(lesson.Rivals, t.difference(s.stage, rival, winner))
	}
	return lesson
}

// difference returns the terms at the end of one way on from the board, less those at the end of another.
func (t *teacher) difference(stage int, first, second []spot) (terms []Term) {
	start, fork := len(t.trail), 0
	for fork < min(len(first), len(second)) && first[fork] == second[fork] {
		fork++
	}
	t.retrace(start, first[:fork])
	// Only the spots on the two ways differ, and the tiles on them.
	var changed [2][]spot
	for _, at := range slices.Concat([]spot{t.blank}, first[fork:], second[fork:]) {
		if !t.marks[0][at] {
			t.marks[0][at], changed[0] = true, append(changed[0], at)
			if at != t.blank {
				t.marks[1][t.tiles[at].home], changed[1] = true, append(changed[1], t.tiles[at].home)
			}
		}
	}
	t.retrace(start+fork, first[fork:])
	t.addTerms(stage, changed, 1)
	t.retrace(start+fork, second[fork:])
	t.addTerms(stage, changed, -1)
	t.retrace(start, nil)
	for view, spots := range changed {
		for _, at := range spots {
			t.marks[view][at] = false
		}
	}
	terms = make([]Term, 0, len(t.indices)/2)
	for _, i := range t.indices {
		if t.sums[i] != 0 {
			terms, t.sums[i] = append(terms, Term{i, t.sums[i]}), 0
		}
	}
	t.indices = t.indices[:0]
	return terms
}

func (t *teacher) add(index int, times float32) {
	t.sums[index], t.indices = t.sums[index]+times, append(t.indices, int32(index))
}

func (t *teacher) addTerms(stage int, changed [2][]spot, sign float32) {
	if t.kinds[stage] == nil {
		for kind := range t.layout.kinds {
			t.kinds[stage] = append(t.kinds[stage], kindTerms(stage, kind/t.side, kind%t.side))
		}
	}
	kinds, index := t.kinds[stage], pairs()
	t.add(blankWeights+min(farthest, t.steps(t.travel(t.blankHome, t.blank))), sign)
	for _, tile := range changed[1] {
		for _, term := range kinds[t.travel(tile, t.places[tile]).kind()] {
			t.add(int(term.Index), sign*term.Times)
		}
	}
	for view, codes := range [2][]uint8{t.byPlace, t.byHome} {
		for _, at := range changed[view] {
			for i, offset := range pairOffsets {
				// A pair that has changed at both ends is counted from its first.
				if other := at + int32(offset[1])*t.stride + int32(offset[0]); other > at || !t.marks[view][other] {
					t.add(index.weight(view, i, codes[at], codes[other]), sign)
				}
			}
		}
	}
}
