package beam

import "math"

// The evaluation is a sum of weights. Each tile adds one for how far it is from home, and one for where
// that home lies. Each pair of tiles up to two cells apart adds one for the ways that the two have to go,
// which is what shows tiles blocking each other. The blank adds one for its own distance from home.
//
// Nothing in it depends on the board's size or goal. The weights change with the stage of the solution,
// since what helps when tiles are far from home is not what helps when they are nearly there.

// stageLimits holds the mean distances from home at which the stages begin.
var stageLimits = [...]float64{0.3, 0.55, 0.8, 1.1, 1.5, 2, 2.8, 4, 6}

// Stages is the number of stages.
const Stages = len(stageLimits) + 1

func stageOf(manhattan, cells int) (stage int) {
	for stage < len(stageLimits) && float64(manhattan) > stageLimits[stage]*float64(cells) {
		stage++
	}
	return stage
}

// A code says which way a tile has to go: up to reach columns and rows, each way. The blank's code is
// that of no tile, and whatever lies outside the board is wall.
const (
	reach     = 3
	codeSide  = 2*reach + 1
	blankCode = codeSide * codeSide
	wallCode  = blankCode + 1
	codes     = wallCode + 1
	codeBits  = 6
	codeMask  = 1<<codeBits - 1
)

func codeOf(dx, dy int) int {
	return (max(-reach, min(reach, dy))+reach)*codeSide + max(-reach, min(reach, dx)) + reach
}

// pairOffsets lists the cells that a tile is paired with. Entries i and len-1-i are opposite.
var pairOffsets = [12][2]int{{0, -2}, {-1, -1}, {0, -1}, {1, -1}, {-2, 0}, {-1, 0}, {1, 0}, {2, 0}, {-1, 1}, {0, 1}, {1, 1}, {0, 2}}

// A kind is a tile's distance from home in columns and rows, each below kindSide.
const kindSide = 64

// A zone is a tile's distance, up to 3, with the number of its home's neighbours and that home's
// distance from the blank's.
const zones = 64

func zoneOf(distance, neighbors, fromBlank int) int {
	return min(distance, 3)<<4 | (min(neighbors, 4)-1)<<2 | [...]int{0, 0, 1, 2, 2, 3}[min(fromBlank, 5)]
}

// The weights of a stage, in order.
const (
	smoothWeights = 0 // four smooth functions of a kind
	kindWeights   = smoothWeights + 4
	zoneWeights   = kindWeights + 6*6
	blankWeights  = zoneWeights + zones
	pairWeights   = blankWeights + 16
)

// A Term is a weight's index, and what it is multiplied by.
type Term struct {
	Index int32
	Times float32
}

func kindTerms(kind int) [5]Term {
	far, near := max(kind/kindSide, kind%kindSide), min(kind/kindSide, kind%kindSide)
	x, y := float32(far), float32(near)
	return [...]Term{
		{smoothWeights, x + y},
		{smoothWeights + 1, (x*x + y*y) / 4},
		{smoothWeights + 2, x * y / 4},
		{smoothWeights + 3, float32(math.Hypot(float64(x), float64(y)))},
		{int32(kindWeights + min(far, 5)*6 + min(near, 5)), 1},
	}
}

// pairIndex gives the weight for each offset and pair of codes. Mirror images share one.
type pairIndex struct {
	of      [len(pairOffsets)][codes][codes]int16
	weights int // in a stage, of all sorts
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
		for i, pairOffset := range pairOffsets {
			x, y := turn(pairOffset[0], pairOffset[1])
			for pairOffsets[offsetImages[flips][i]] != [2]int{x, y} {
				offsetImages[flips][i]++
			}
		}
		for code := range blankCode {
			codeImages[flips][code] = codeOf(turn(code%codeSide-reach, code/codeSide-reach))
		}
		codeImages[flips][blankCode], codeImages[flips][wallCode] = blankCode, wallCode
	}
	p := &pairIndex{weights: pairWeights}
	for pairOffset := range pairOffsets {
		for a := range codes {
			for b := range codes {
				if p.of[pairOffset][a][b] != 0 {
					continue
				}
				for flips, image := range &codeImages {
					turned := offsetImages[flips][pairOffset]
					p.of[turned][image[a]][image[b]] = int16(p.weights)
					p.of[len(pairOffsets)-1-turned][image[b]][image[a]] = int16(p.weights)
				}
				p.weights++
			}
		}
	}
	return p
}
