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

// A Model is an evaluation, with a scorer for each stage that is made on first use. Lower scores are better.
type Model [Stages]func() *scorer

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
	case shape.IsRectangle():
		return rectangleModel()
	case shape.IsGrid():
		return wallModel()
	}
	return plainModel()
}

// PlainWeights counts distances and their squares, so that far tiles move first. Fitting starts from
// these, and they serve shapes that have no rows and columns.
func PlainWeights() []float32 {
	weights := make([]float32, Stages*pairs().weights)
	for stage := range Stages {
		w := weights[stage*pairs().weights:]
		w[smoothWeights], w[smoothWeights+1] = 0.3, 0.4
	}
	return weights
}

// load returns the fitted weights for a class of puzzles.
func load(class string) []float32 {
	data, _ := weightFiles.ReadFile("weights/" + class + ".bin") // a test checks that each is there, whole
	weights := make([]float32, Stages*pairs().weights)
	for i := range weights {
		weights[i] = float32(int16(binary.LittleEndian.Uint16(data[2*i:]))) / WeightScale
	}
	return weights
}

// NewModel returns the model that has these weights, stage after stage.
func NewModel(weights []float32) *Model {
	var m Model
	for stage := range m {
		m[stage] = sync.OnceValue(func() *scorer { return newScorer(weights[stage*pairs().weights:]) })
	}
	return &m
}

// A scorer is one stage's weights, laid out for the beam. Every cell has all of its pairs, so the weights
// of pairs with the blank can be folded into the others. A move then takes one tile away and puts it back.
type scorer struct {
	pair  [1 << codeBits][len(pairOffsets)][1 << codeBits]int16
	kind  [kindSide * kindSide]int32
	zone  [zones]int32
	blank [16]int32
}

func newScorer(w []float32) *scorer {
	s, index := new(scorer), &pairs().of
	round := func(x float32) int32 { return int32(math.Floor(float64(x)*scoreScale + 0.5)) }
	var folded [codes]float32
	for pairOffset := range pairOffsets {
		of := &index[pairOffset]
		for a := range codes {
			withBlank := w[of[a][blankCode]] - w[of[blankCode][blankCode]]
			folded[a] += withBlank
			for b := range codes {
				// Written so as to round alike from either end of the pair.
				s.pair[a][pairOffset][b] = int16(round((w[of[a][b]] + w[of[blankCode][blankCode]]) - (w[of[a][blankCode]] + w[of[blankCode][b]])))
			}
		}
	}
	for kind := range s.kind {
		sum := folded[codeOf(kind/kindSide, kind%kindSide)]
		for _, t := range kindTerms(kind) {
			sum += w[t.Index] * t.Times
		}
		s.kind[kind] = round(sum)
	}
	for i := range s.zone {
		s.zone[i] = round(w[zoneWeights+i])
	}
	for i := range s.blank {
		s.blank[i] = round(w[blankWeights+i])
	}
	return s
}
