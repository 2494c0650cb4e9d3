package beam

import (
	"context"
	"math"
)

// A sweep presses harder after so many levels without progress, and gives way to placing after so many.
const (
	grace         = 3
	sweepPatience = 200
)

// sweep finishes the board in the order that placing would. The first cell that lacks its tile is the focus: the blank is kept
// near that tile, which counts for more the longer it takes. Where the beam still fails, placing fills the cell. So it always ends.
func (a *attempt) sweep(ctx context.Context) {
	plan := a.plan(int(a.sites[a.blankHome].cell))
	order, placer, firstLevel, t := plan.Order, plan.Placer(cellBoard{a}), a.pace.levels, a.tuning()
	// The leader has the first done cells of the order filled, and the saved board most. Its next tile is so many moves from done.
	done, most, moves := 0, 0, 0
	a.levelsLeft = func() int {
		const weight = 50 // of the guess, in cells
		perCell := float64(a.pace.levels-firstLevel+t.levelsPerCell*weight) / float64(most+weight)
		return int(perCell*float64(len(order)-most)) + 30
	}
	var next focus
	var trail []spot // the last leader's, from where the nodes part
	atLeader := func(n *node) {
		// Only where either trail has passed can a cell have lost its tile.
		trail = append(trail, a.trail[a.parents.branches[0].keep-1:]...)
		for _, at := range trail {
			done = min(done, plan.Rank[a.sites[at].cell])
		}
		trail = append(trail[:0], a.trail[a.parents.branches[0].keep-1:]...)
		done = a.filled(order, done)
		if done == len(order) {
			return
		}
		tile := a.spots[order[done]]
		place := a.places[tile]
		if left := 6*a.gap(place, tile) + a.gap(a.blank, place); done > most || done == most && left < moves {
			most, moves = done, left
			a.keep(n)
		}
		late := int32(max(0, a.level-a.length-grace))
		next = focus{spot: place, tile: tile, radius: max(1, t.radius-late/t.shrink), pull: t.pull, urge: t.urge + t.urgeRise*late}
	}
	for batch := 1; ctx.Err() == nil && a.isOfUse(); {
		before := a.filled(order, most)
		done, most, moves, next, trail = before, before, math.MaxInt, focus{}, trail[:0]
		a.focus = next
		if most < len(order) {
			a.search(ctx, sweepPatience, atLeader, func() bool {
				a.focus, a.unsolved = next, len(order)+1-most
				return a.isOfUse()
			})
		}
		if a.isSolved() || !a.isOfUse() {
			break
		}
		// Where the beam gets nowhere, as in a maze, it is tried less and less often.
		batch = min(2*batch, len(order))
		if most > before {
			batch = 1
		}
		end := min(len(order), most+batch)
		if a.hasFree { // the beam takes any tile on a free cell to be home
			most = 0
		}
		placer.Fill(ctx, most, end)
		most = end
	}
}

// filled returns how many cells at the start of an order have their tiles, given that so many do.
func (b *board) filled(order []int, known int) int {
	for known < len(order) && b.isHome(b.spots[order[known]]) {
		known++
	}
	return known
}

// A cellBoard is an attempt as a placing.Board, which knows cells and not spots.
type cellBoard struct{ *attempt }

func (b cellBoard) Blank() int { return int(b.sites[b.blank].cell) }

func (b cellBoard) Tile(cell int) int {
	if at := b.spots[cell]; at != b.blank {
		return int(b.sites[b.tiles[at].home].cell)
	}
	return int(b.sites[b.blankHome].cell)
}

func (b cellBoard) Place(tile int) int { return int(b.sites[b.places[b.spots[tile]]].cell) }

func (b cellBoard) Slide(cell int) {
	b.move(b.spots[cell])
	b.checkMemory()
}

func (b cellBoard) Rename(first, second int) {
	x, y := b.spots[first], b.spots[second]
	placeX, placeY := b.places[x], b.places[y]
	b.distance += b.change(x, placeX, placeY) + b.change(y, placeY, placeX)
	b.put(x, placeY)
	b.put(y, placeX)
}
