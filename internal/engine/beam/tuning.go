package beam

// tuning holds what was found by trial about leading the beam over a large board. Its units are those of a score, in
// which a tile's step home is worth some 300, and of levels.
type tuning struct {
	// The toll for a visit, what it rises by for each level without progress, and what a survey takes off at the mean distance.
	toll, tollRise, rebate float32
	// A sweep pulls the blank back by so much for each step beyond the radius, which shrinks by one in so many levels without progress.
	pull, radius, shrink int32
	// The tile in focus counts for so much more a step, and for more again with each level without progress.
	urge, urgeRise int32
	// About how many levels circulating takes for each step of distance, and a sweep for each cell.
	levelsPerStep float64
	levelsPerCell int
}

var (
	singleTileTuning = tuning{toll: 100, tollRise: 3, rebate: 520, pull: 130, radius: 4, shrink: 10, urgeRise: 6, levelsPerStep: 1.5, levelsPerCell: 8}
	multiTileTuning  = tuning{toll: 3, tollRise: 0.1, rebate: 25, pull: 10, radius: 8, shrink: 5, urge: 150, urgeRise: 50, levelsPerStep: 0.4, levelsPerCell: 3}
)

func (l *layout) tuning() *tuning {
	if l.multiTile {
		return &multiTileTuning
	}
	return &singleTileTuning
}
