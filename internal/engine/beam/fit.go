package beam

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/slide/slide/internal/machine"
	"github.com/slide/slide/puzzle"
)

// A Fitter improves a model by learning from the beam's own searches. At each level, one node of the beam
// turns out to lie on the solution. The weights are moved so as to rank it above a sample of the others
// (softmax regression, by AdaGrad), and better weights then find better solutions to learn from.
type Fitter struct {
	class Class
	// A weight is the sum of one for its stage and one for all stages, so that rare pairs learn from all.
	learners [stages + 1][]learner
}

type learner struct{ weight, squares float32 }

// NewFitter returns a fitter that starts from weights that only count distances.
func NewFitter(class Class) *Fitter {
	f := &Fitter{class: class}
	for i := range f.learners {
		f.learners[i] = make([]learner, pairs().weights)
	}
	for i, weight := range plainWeights()[:pairs().weights] {
		f.learners[stages][i].weight = weight
	}
	return f
}

func (f *Fitter) weights() (weights []float32) {
	for _, stage := range f.learners[:stages] {
		for i, l := range stage {
			weights = append(weights, l.weight+f.learners[stages][i].weight)
		}
	}
	return weights
}

// File returns the name and contents of the model's file.
func (f *Fitter) File() (name string, data []byte) { return f.class.file(), encode(f.weights()) }

// A lesson is some boards from one level of a beam. The first is the one that led to the solution.
type lesson struct {
	problem *problem
	stage   int
	boards  [][]slot
}

// rivals is how many other nodes of its level the winner is compared with.
const rivals = 7

// Round solves each start and goal with a beam of the given width (less above 64 cells), and learns from the solutions at the
// given rate. It returns their lengths, with 0 for each that it did not solve.
func (f *Fitter) Round(ctx context.Context, tasks [][2]puzzle.Board, width int, rate float32, jobs int) ([]int, error) {
	metric := puzzle.SingleTile
	if f.class == MultiTile {
		metric = puzzle.MultiTile
	}
	m, lengths, lessons := newModel(f.weights()), make([]int, len(tasks)), make([][]lesson, len(tasks))
	err := machine.Share(ctx, jobs, len(tasks), 4, func(from, to int) {
		b := new(beam)
		for i := from; i < to; i++ {
			p := newProblem(tasks[i][0], tasks[i][1], metric, m)
			lengths[i], lessons[i] = b.study(ctx, p, width*64/max(64, p.cells))
		}
	})
	all := slices.Concat(lessons...)
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	f.learn(all, rate)
	return lengths, err
}

// study searches, and returns lessons from some of the full levels, and the length of the solution if there is one.
// If there is none, the way to the nearest board serves instead.
func (b *beam) study(ctx context.Context, p *problem, width int) (length int, lessons []lesson) {
	var levels []lesson
	random := rand.New(rand.NewPCG(p.hash(p.start), 3))
	b.watch = func(stage int) {
		l := lesson{problem: p, stage: stage}
		for i := 0; i < rivals && len(b.nodes) > width/2 && len(levels)%(3+p.cells/24) == 0; i++ {
			l.boards = append(l.boards, slices.Clone(b.records[random.IntN(len(b.nodes))*p.size:][:p.margin+p.size]))
		}
		levels = append(levels, l)
	}
	moves, solved := b.search(ctx, p, limits{width: width, length: math.MaxInt, nodes: math.MaxInt64})
	record, shape := p.record(p.start), p.goal.Shape()
	for i, move := range moves {
		if !p.multiTile || i == 0 || shape.Direction(move) != shape.Direction(moves[i-1]) {
			if l := levels[length]; l.boards != nil {
				l.boards = slices.Insert(l.boards, 0, slices.Clone(record))
				lessons = append(lessons, l)
			}
			length++
		}
		p.slide(record, p.margin, move.From, move.To)
	}
	if !solved {
		length = 0
	}
	return length, lessons
}

func (f *Fitter) learn(lessons []lesson, rate float32) {
	var terms [1 + rivals][]term
	gradient := make([]float32, pairs().weights)
	for _, l := range lessons {
		own, shared := f.learners[l.stage], f.learners[stages]
		var scores [1 + rivals]float64
		for i, board := range l.boards {
			terms[i] = l.problem.appendTerms(terms[i][:0], board)
			for _, t := range terms[i] {
				scores[i] += float64((own[t.index].weight + shared[t.index].weight) * t.times)
			}
		}
		least, total := slices.Min(scores[:]), 0.0
		for i := range scores {
			scores[i] = math.Exp(least - scores[i])
			total += scores[i]
		}
		scores[0] -= total
		for i, score := range scores {
			for _, t := range terms[i] {
				gradient[t.index] += float32(score/total) * t.times
			}
		}
		for _, board := range terms {
			for _, t := range board {
				if g := gradient[t.index]; g != 0 {
					own[t.index].nudge(g, rate)
					shared[t.index].nudge(g, rate)
					gradient[t.index] = 0
				}
			}
		}
	}
}

func (l *learner) nudge(gradient, rate float32) {
	l.squares += gradient * gradient
	l.weight += rate * gradient / float32(math.Sqrt(float64(l.squares+1)))
}

// appendTerms appends the terms of the evaluation of a buffer's one record. The scorer adds up the same
// terms, but for a constant.
func (p *problem) appendTerms(terms []term, buffer []slot) []term {
	index := &pairs().of
	var smooth [kindWeights]float32
	for cell, s := range p.spots {
		at := p.margin + int(s.at)
		code := buffer[at] & codeMask
		if code == blankCode {
			terms = append(terms, term{blankWeights + s.fromBlank, 1})
		} else {
			e := p.entries[int(buffer[at]>>codeBits)*p.cells+cell]
			kind := kindTerms(int(e.kind))
			for i := range smooth {
				smooth[i] += kind[i].times
			}
			terms = append(terms, kind[kindWeights], term{zoneWeights + int32(e.zone), 1})
		}
		for i, pairOffset := range &pairOffsets {
			// A pair of cells is counted from its first.
			if other := buffer[at+pairOffset[1]*p.stride+pairOffset[0]] & codeMask; i >= len(pairOffsets)/2 || other == wallCode {
				terms = append(terms, term{int32(index[i][code][other]), 1})
			}
		}
	}
	for i, times := range smooth {
		terms = append(terms, term{int32(smoothWeights + i), times})
	}
	return terms
}
