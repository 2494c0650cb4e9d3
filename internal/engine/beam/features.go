package beam

import (
	"math"
	"slices"
)

// The evaluation is a sum of weights. Each tile adds one for how far it is from home. Each pair of tiles up to two cells
// apart adds one for the ways that the two have to go, which is what shows tiles blocking each other now. So does each
// pair whose homes are that near, which shows those that will at the end. The blank adds one for its own distance from home.
//
// Nothing in it depends on the board's size or goal. The weights change with the stage of the solution,
// since what helps when tiles are far from home is not what helps when they are nearly there.

// stageLimit returns the mean distance from home at which a stage gives way to the one below.
func stageLimit(stage int) float64 { return 0.25 * math.Pow(math.Sqrt2, float64(stage)) }

func stageOf(manhattan, cells int) int {
	return max(0, int(2*math.Log2(max(1, 4*float64(manhattan)/float64(cells)))))
}

// Stages is the number of stages that have weights of their own. Later ones differ from the last only in scale.
const Stages = 11

// A code says which way a tile has to go: up to reach columns and rows, each way. The blank's code is
// that of no tile, and whatever lies outside the board is wall.
const (
	reach     = 3
	codeSide  = 2*reach + 1
	homeCode  = reach*codeSide + reach
	blankCode = codeSide * codeSide
	wallCode  = blankCode + 1
	codes     = wallCode + 1
	codeBits  = 6
	codeMask  = 1<<codeBits - 1
)

func codeOf(dx, dy int) int {
	return (max(-reach, min(reach, dy))+reach)*codeSide + max(-reach, min(reach, dx)) + reach
}

// pairOffsets lists the cells that a tile is paired with.
var pairOffsets = [...][2]int{{0, -2}, {-1, -1}, {0, -1}, {1, -1}, {-2, 0}, {-1, 0}, {1, 0}, {2, 0}, {-1, 1}, {0, 1}, {1, 1}, {0, 2}}

// farthest is the distance from the blank's home beyond which all count alike.
const farthest = 15

// The weights of a stage, in order. Those of pairs come twice: by place, and then by home.
const (
	smoothWeights = 0 // smooth functions of a kind
	kindWeights   = smoothWeights + 4
	blankWeights  = kindWeights + 6*6
	pairWeights   = blankWeights + farthest + 1
)

// A Term is a weight's index, and what it is multiplied by.
type Term struct {
	Index int32
	Times float32
}

// kindTerms returns the terms for a tile that has to go far steps along one axis and near along the other.
func kindTerms(stage, far, near int) [kindWeights + 1]Term {
	x, y, scale := float64(far), float64(near), max(2, stageLimit(stage))
	return [...]Term{
		{smoothWeights, float32((x*x + y*y) / (2 * scale))},
		{smoothWeights + 1, float32(x + y)},
		{smoothWeights + 2, float32(x * y / (2 * scale))},
		{smoothWeights + 3, float32(math.Hypot(x, y))},
		{int32(kindWeights + min(far, 5)*6 + min(near, 5)), 1},
	}
}

// pairIndex numbers the pairs of codes at each offset. Mirror images share a number.
type pairIndex struct {
	of    [len(pairOffsets)][codes][codes]int16 // from 1
	count int
}

// weights returns the number of weights in a stage.
func (p *pairIndex) weights() int { return pairWeights + 2*p.count }

// weight returns the index of a pair's weight: by place in view 0, and by home in view 1.
func (p *pairIndex) weight(view, offset int, a, b uint8) int {
	return pairWeights + view*p.count + int(p.of[offset][a][b]) - 1
}

func newPairIndex() *pairIndex {
	var offsetImages [8][len(pairOffsets)]int
	var codeImages [8][codes]int
	for flips := range 8 {
		turn := func(x, y int) (int, int) {
			x, y = x*(1-flips&1*2), y*(1-flips&2)
			if flips&4 != 0 {
				return y, x
			}
			return x, y
		}
		for i, offset := range pairOffsets {
			x, y := turn(offset[0], offset[1])
			offsetImages[flips][i] = slices.Index(pairOffsets[:], [2]int{x, y})
		}
		for code := range blankCode {
			codeImages[flips][code] = codeOf(turn(code%codeSide-reach, code/codeSide-reach))
		}
		codeImages[flips][blankCode], codeImages[flips][wallCode] = blankCode, wallCode
	}
	p, opposite := new(pairIndex), &offsetImages[3]
	for offset := range pairOffsets {
		for a := range codes {
			for b := range codes {
				if p.of[offset][a][b] != 0 {
					continue
				}
				p.count++
				for flips, image := range &codeImages {
					turned := offsetImages[flips][offset]
					p.of[turned][image[a]][image[b]] = int16(p.count)
					p.of[opposite[turned]][image[b]][image[a]] = int16(p.count)
				}
			}
		}
	}
	return p
}
