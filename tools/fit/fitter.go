package main

import (
	"context"
	"encoding/binary"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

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
	// mean is a moving average of the weights, over about the last fifth of the rounds. It is less noisy, and is what the beams use.
	mean    []float32
	rounds  int
	pending []beam.Lesson // of the last round, which are learnt during the next
}

type learner struct{ weight, squares float32 }

const (
	rivals     = 7    // how many other nodes of its level the winner is compared with
	sharedRate = 0.04 // of learning
	stageRate  = 0.02
	// Old gradients count for this much less after each round, since the beams that they came from were worse.
	forgetting = 0.995
)

// newFitter returns a fitter that starts from weights that only count distances.
func newFitter(metric puzzle.Metric) *fitter {
	f := &fitter{metric: metric, mean: beam.PlainWeights()}
	for _, weight := range f.mean[:len(f.mean)/beam.Stages] {
		f.shared = append(f.shared, learner{weight: weight})
	}
	for i := range f.stages {
		f.stages[i] = make([]learner, len(f.shared))
	}
	return f
}

type task struct{ start, goal puzzle.Board }

// round solves each start and goal with a beam of the given width (less above 100 cells), and returns the total length.
func (f *fitter) round(ctx context.Context, tasks []task, width, jobs int) (length int, err error) {
	model, lengths, lessons := beam.NewModel(slices.Clone(f.mean)), make([]int, len(tasks)), make([][]beam.Lesson, len(tasks))
	var learning sync.WaitGroup
	learning.Go(f.learn)
	err = machine.Share(ctx, jobs, len(tasks), 1, func(i, _ int) {
		t, shape := tasks[i], tasks[i].goal.Shape()
		every := 2 + shape.Cells()/32 // levels; neighbouring ones teach much the same
		if f.metric == puzzle.MultiTile {
			every /= 2
		}
		var moves []puzzle.Move
		moves, lessons[i] = model.Study(ctx, t.start, t.goal, f.metric, width*100/max(100, shape.Cells()), every, rivals)
		lengths[i] = shape.Length(moves, f.metric)
	})
	learning.Wait()
	f.pending = slices.Concat(lessons...)
	for _, l := range lengths {
		length += l
	}
	return length, err
}

// learn takes in the pending lessons.
func (f *fitter) learn() {
	lessons, gradient := f.pending, make([]float32, len(f.shared))
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(lessons), func(i, j int) { lessons[i], lessons[j] = lessons[j], lessons[i] })
	for _, l := range lessons {
		own, shared := f.stages[min(l.Stage, beam.Stages-1)], f.shared
		odds, total := [rivals]float64{}, 1.0 // of each against the winner
		for i, terms := range l.Rivals {
			var score float32
			for _, t := range terms {
				score += (own[t.Index].weight + shared[t.Index].weight) * t.Times
			}
			odds[i] = math.Exp(min(30, -float64(score)))
			total += odds[i]
		}
		for i, terms := range l.Rivals {
			for _, t := range terms {
				gradient[t.Index] += float32(odds[i]/total) * t.Times
			}
		}
		for _, terms := range l.Rivals {
			for _, t := range terms {
				if g := gradient[t.Index]; g != 0 {
					own[t.Index].nudge(g, stageRate)
					shared[t.Index].nudge(g, sharedRate)
					gradient[t.Index] = 0
				}
			}
		}
	}
	f.rounds++
	for i := range f.shared {
		f.shared[i].squares *= forgetting
		for stage, own := range f.stages {
			own[i].squares *= forgetting
			mean := &f.mean[stage*len(own)+i]
			*mean += (own[i].weight + f.shared[i].weight - *mean) * 5 / float32(f.rounds+4)
		}
	}
}

func (l *learner) nudge(gradient, rate float32) {
	l.squares += gradient * gradient
	l.weight += rate * gradient / float32(math.Sqrt(float64(l.squares+1)))
}

// file returns the weights as package beam reads them.
func (f *fitter) file() (data []byte) {
	for _, w := range f.mean {
		data = binary.LittleEndian.AppendUint16(data, uint16(int16(max(-32767, min(32767, math.Round(float64(w)*beam.WeightScale))))))
	}
	return data
}
