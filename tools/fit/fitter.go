package main

import (
	"context"
	"encoding/binary"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/slide/slide/internal/engine/beam"
	"github.com/slide/slide/internal/machine"
	"github.com/slide/slide/puzzle"
)

// A fitter improves a model by learning from the beam's own searches. At each level, one node of the beam
// turns out to lie on the solution. The weights are moved so as to rank it above a sample of the others
// (softmax regression, by AdaGrad), and better weights then find better solutions to learn from.
type fitter struct {
	metric puzzle.Metric
	// A weight is the sum of one for its stage and one for all stages, so that rare pairs learn from all.
	stages [beam.Stages][]learner
	shared []learner
}

type learner struct{ weight, squares float32 }

// newFitter returns a fitter that starts from weights that only count distances.
func newFitter(metric puzzle.Metric) *fitter {
	f, plain := &fitter{metric: metric}, beam.PlainWeights()
	for _, weight := range plain[:len(plain)/beam.Stages] {
		f.shared = append(f.shared, learner{weight: weight})
	}
	for i := range f.stages {
		f.stages[i] = make([]learner, len(f.shared))
	}
	return f
}

func (f *fitter) weights() (weights []float32) {
	for _, stage := range f.stages {
		for i, l := range stage {
			weights = append(weights, l.weight+f.shared[i].weight)
		}
	}
	return weights
}

// A lesson is some boards from one level of a beam. The first is the one that led to the solution.
type lesson struct {
	probe  beam.Probe
	stage  int
	boards []puzzle.Board
}

// rivals is how many other nodes of its level the winner is compared with.
const rivals = 7

// round solves each start and goal with a beam of the given width (less above 64 cells), and learns from
// the solutions. It returns their lengths, with 0 for each that it did not solve.
func (f *fitter) round(ctx context.Context, tasks [][2]puzzle.Board, width, jobs int) ([]int, error) {
	model, lengths, lessons := beam.NewModel(f.weights()), make([]int, len(tasks)), make([][]lesson, len(tasks))
	err := machine.Share(ctx, jobs, len(tasks), 1, func(i, _ int) {
		lengths[i], lessons[i] = f.study(ctx, model, tasks[i][0], tasks[i][1], width)
	})
	all := slices.Concat(lessons...)
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	f.learn(all)
	return lengths, err
}

// study searches, and returns lessons from some of the full levels, and the length of the solution if there is one.
// If there is none, the way to the nearest board serves instead.
func (f *fitter) study(ctx context.Context, model *beam.Model, start, goal puzzle.Board, width int) (length int, lessons []lesson) {
	probe, shape := model.Probe(start, goal, f.metric), goal.Shape()
	width = width * 64 / max(64, shape.Cells())
	var levels []lesson
	moves, solved := probe.Search(ctx, width, func(stage, boards int, draw func() puzzle.Board) {
		l := lesson{probe: probe, stage: stage}
		for i := 0; i < rivals && boards > width/2 && len(levels)%(3+shape.Cells()/24) == 0; i++ {
			l.boards = append(l.boards, draw())
		}
		levels = append(levels, l)
	})
	cursor := start.Cursor()
	for i, move := range moves {
		if i == 0 || shape.Length(moves[i-1:i+1], f.metric) == 2 { // a move of the metric begins
			if l := levels[length]; l.boards != nil {
				l.boards = slices.Insert(l.boards, 0, cursor.Board().Clone())
				lessons = append(lessons, l)
			}
			length++
		}
		cursor.Slide(move.To)
	}
	if !solved {
		length = 0
	}
	return length, lessons
}

func (f *fitter) learn(lessons []lesson) {
	var terms [1 + rivals][]beam.Term
	gradient := make([]float32, len(f.shared))
	for _, l := range lessons {
		own, shared := f.stages[l.stage], f.shared
		var scores [1 + rivals]float64
		for i, board := range l.boards {
			terms[i] = l.probe.AppendTerms(terms[i][:0], board)
			for _, t := range terms[i] {
				scores[i] += float64((own[t.Index].weight + shared[t.Index].weight) * t.Times)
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
				gradient[t.Index] += float32(score/total) * t.Times
			}
		}
		for _, board := range terms {
			for _, t := range board {
				if g := gradient[t.Index]; g != 0 {
					own[t.Index].nudge(g)
					shared[t.Index].nudge(g)
					gradient[t.Index] = 0
				}
			}
		}
	}
}

func (l *learner) nudge(gradient float32) {
	l.squares += gradient * gradient
	l.weight += rate * gradient / float32(math.Sqrt(float64(l.squares+1)))
}

// file returns the weights as package beam reads them.
func (f *fitter) file() (data []byte) {
	for _, w := range f.weights() {
		data = binary.LittleEndian.AppendUint16(data, uint16(int16(max(-32767, min(32767, math.Round(float64(w)*beam.WeightScale))))))
	}
	return data
}
