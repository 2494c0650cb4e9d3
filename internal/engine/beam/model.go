package beam

import (
	"embed"
	"encoding/binary"
	"math"
	"sync"

	"github.com/slide/slide/puzzle"
)

//go:generate go run ../../../tools/fit

// Each file holds a model's weights, stage after stage, as little-endian int16 in units of 1/WeightScale.
//
//go:embed weights/*.bin
var weightFiles embed.FS

// WeightScale is what a weight of 1 is stored as.
const WeightScale = 2048

const scoreScale = 256

var pairs = sync.OnceValue(newPairIndex)

// A Model is an evaluation. Lower scores are better.
type Model struct {
	weights []float32 // stage after stage
	pairs   [Stages]func() *pairTable
}

var (
	rectangleModel = sync.OnceValue(func() *Model { return NewModel(load("rectangles")) })
	multiTileModel = sync.OnceValue(func() *Model { return NewModel(load("multi-tile")) })
	wallModel      = sync.OnceValue(func() *Model { return NewModel(load("walls")) })
	plainModel     = sync.OnceValue(func() *Model { return NewModel(PlainWeights()) })
)

func modelFor(shape *puzzle.Shape, metric puzzle.Metric) *Model {
	switch {
	case metric == puzzle.MultiTile:
		return multiTileModel()
	case !shape.IsGrid():
		return plainModel()
	case hasDetours(shape):
		return wallModel()
	}
	return rectangleModel()
}

// PlainWeights counts distances and their squares, so that far tiles move first. Fitting starts from
// these, and they serve shapes that have no rows and columns.
func PlainWeights() []float32 {
	weights := make([]float32, Stages*pairs().weights())
	for stage := range Stages {
		weights[stage*pairs().weights()+smoothWeights] = 0.4
		weights[stage*pairs().weights()+smoothWeights+1] = 0.3
	}
	return weights
}

// farStage begins at a mean distance of 5.7.
const farStage = 9

// load returns the fitted weights for a class of puzzles.
func load(class string) []float32 {
	data, _ := weightFiles.ReadFile("weights/" + class + ".bin") // a test checks that each is there, whole
	weights := make([]float32, Stages*pairs().weights())
	for i := range weights {
		weights[i] = float32(int16(binary.LittleEndian.Uint16(data[2*i:]))) / WeightScale
	}
	// Fitting looks only as far ahead as it takes one node's descendants to fill the beam. While tiles are far from home that
	// makes it count steps alike, and leaves the furthest tiles for a costly end. So some weight goes from distances to their squares.
	for stage := farStage; stage < Stages; stage++ {
		w := weights[stage*pairs().weights()+smoothWeights:]
		w[0], w[1] = w[0]+1.4, w[1]-0.7
	}
	return weights
}

// NewModel returns the model that has these weights, stage after stage.
func NewModel(weights []float32) *Model {
	m := &Model{weights: weights}
	for stage := range m.pairs {
		m.pairs[stage] = sync.OnceValue(func() *pairTable { return newPairTable(m.ofStage(stage)) })
	}
	return m
}

func (m *Model) ofStage(stage int) []float32 {
	return m.weights[min(stage, Stages-1)*pairs().weights():]
}

func toScore(weight float32) int32 { return int32(math.Floor(float64(weight)*scoreScale + 0.5)) }

// stageWeights are those of one stage, laid out for the beam on one shape.
type stageWeights struct {
	pairs *pairTable
	kinds []kindWeight
	blank [farthest + 1]int32
}

type kindWeight struct{ weight, distance int32 }

func (m *Model) forStage(stage int, l *layout) *stageWeights {
	w := m.ofStage(stage)
	s := &stageWeights{pairs: m.pairs[min(stage, Stages-1)](), kinds: make([]kindWeight, l.kinds)}
	for kind := range s.kinds {
		far, near := kind/l.side, kind%l.side
		if near > far {
			continue
		}
		sum := s.pairs.folded[codeOf(far, near)]
		for _, t := range kindTerms(stage, far, near) {
			sum += w[t.Index] * t.Times
		}
		s.kinds[kind] = kindWeight{toScore(sum), int32(far + near)}
	}
	for i := range s.blank {
		s.blank[i] = toScore(w[blankWeights+i])
	}
	return s
}

// A pairTable holds the weights of pairs in each view. Every cell has all of its pairs, so the weights of pairs
// with the blank can be folded into those of kinds. A move then takes one tile away and puts it back.
type pairTable struct {
	views  [2][1 << codeBits]pairRow
	folded [codes]float32
}

// A pairRow holds the weights for one code, by offset and the other code.
type pairRow [len(pairOffsets)][1 << codeBits]int8

// pairUnit is the unit of a pair's weight, in those of a score. A byte is precise enough, and keeps more of the table in the cache.
const pairUnit = 4

func newPairTable(weights []float32) *pairTable {
	t, index := new(pairTable), pairs()
	for view := range t.views {
		for offset := range pairOffsets {
			w := func(a, b uint8) float32 { return weights[index.weight(view, offset, a, b)] }
			for a := range uint8(codes) {
				t.folded[a] += w(a, blankCode) - w(blankCode, blankCode)
				for b := range uint8(codes) {
					// Written so as to round alike from either end of the pair.
					t.views[view][a][offset][b] = int8(max(-127, min(127, toScore(((w(a, b)+w(blankCode, blankCode))-(w(a, blankCode)+w(blankCode, b)))/pairUnit))))
				}
			}
		}
	}
	return t
}
