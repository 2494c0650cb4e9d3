package beam

import (
	"embed"
	"encoding/binary"
	"math"
	"sync"

	"github.com/slide/slide/puzzle"
)

//go:generate go run ../../../tools/fit

// Each file holds a model's weights, stage after stage, as little-endian int16 in units of 1/weightScale.
//
//go:embed weights/*.bin
var weightFiles embed.FS

const (
	weightScale = 2048
	scoreScale  = 256
)

var pairs = sync.OnceValue(newPairIndex)

// A model is an evaluation, with a scorer for each stage that is made on first use. Lower scores are better.
type model [stages]func() *scorer

// A Class is a sort of puzzle that has a model of its own.
type Class string

// The classes that have fitted models.
const (
	Rectangles Class = "rectangles"
	MultiTile  Class = "multi-tile"
	Walls      Class = "walls"
)

var (
	rectangleModel = sync.OnceValue(func() *model { return newModel(Rectangles.load()) })
	multiTileModel = sync.OnceValue(func() *model { return newModel(MultiTile.load()) })
	wallModel      = sync.OnceValue(func() *model { return newModel(Walls.load()) })
	plainModel     = sync.OnceValue(func() *model { return newModel(plainWeights()) })
)

func modelFor(shape *puzzle.Shape, metric puzzle.Metric) *model {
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

// plainWeights counts distances and their squares, so that far tiles move first. Fitting starts from
// these, and they serve shapes that have no rows and columns.
func plainWeights() []float32 {
	weights := make([]float32, stages*pairs().weights)
	for stage := range stages {
		w := weights[stage*pairs().weights:]
		w[smoothWeights], w[smoothWeights+1] = 0.3, 0.4
	}
	return weights
}

func (c Class) file() string { return "weights/" + string(c) + ".bin" }

func (c Class) load() []float32 {
	data, _ := weightFiles.ReadFile(c.file()) // a test checks that each is there, whole
	weights := make([]float32, stages*pairs().weights)
	for i := range weights {
		weights[i] = float32(int16(binary.LittleEndian.Uint16(data[2*i:]))) / weightScale
	}
	return weights
}

func encode(weights []float32) (data []byte) {
	for _, w := range weights {
		data = binary.LittleEndian.AppendUint16(data, uint16(int16(max(-32767, min(32767, math.Round(float64(w)*weightScale))))))
	}
	return data
}

func newModel(weights []float32) *model {
	var m model
	for stage := range m {
		m[stage] = sync.OnceValue(func() *scorer { return newScorer(weights[stage*pairs().weights:]) })
	}
	return &m
}

// A scorer is one stage's weights, laid out for the beam. Every cell has all of its pairOffsets, so the weights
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
			sum += w[t.index] * t.times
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
