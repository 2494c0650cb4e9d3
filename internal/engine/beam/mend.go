package beam

import (
	"bytes"
	"context"
	"math"
	"slices"
)

const (
	mendReach    = 24 // the moves before and after a misplaced tile that are searched again
	mendPatience = 40
	// The price starts at the first of these, and doubles whenever a pass gains little.
	leastPrice, mostPrice = 3, 24
	// oddPrice is the least that it costs to deal with an odd cycle later.
	oddPrice = 20
	// The weights of lower stages are for the last few moves, and not for a long trail of misplaced tiles.
	mendStage = 2
)

// mend solves a large board on which few tiles are misplaced, as after a shuffle. The beam follows them to the blank's home,
// and passes some by. To go back for those would cost the journey both ways, so instead it solves again the stretch of the
// path in which the blank passed them. A longer stretch is worth a price for each step that it takes off the Manhattan distance.
func (a *attempt) mend(ctx context.Context) {
	start, isBesideMisplaced := a.distance, func() bool { return slices.ContainsFunc(a.neighbors[a.blank], a.holdsMisplaced) }
	// Far beyond its usual work it is not getting there, and a sweep is sure to.
	goesOn := func() bool { return a.pace.levels < 2000+12*start || a.pace.levels < 2000+40*start && !a.pace.isLate() }
	a.leastStage, a.levelsLeft = mendStage, func() int { return max(4*start-a.pace.levels, a.pace.levels/2) + 100 }
	a.search(ctx, 4*mendPatience, a.keepNearest, func() bool { return true })
	a.walkTo(a.blankHome)
	for price := leastPrice; price <= mostPrice && !a.isSolved() && a.isOfUse() && !a.halted && goesOn(); {
		before := a.misplaced()
		if price > leastPrice {
			a.visitMisplaced()
		}
		a.revise(mendReach, price, func() bool { return goesOn() && isBesideMisplaced() }, func(int) { a.searchStretch(ctx, price) })
		if a.misplaced()+a.misplaced()/8 >= before {
			price *= 2
		}
	}
	a.leastStage = 0
}

func (b *board) holdsMisplaced(at spot) bool { return at != b.blank && b.byPlace[at] != homeCode }

func (b *board) misplaced() int { return len(b.spots) - 1 - bytes.Count(b.byHome, []byte{homeCode}) }

// oddCycles counts the sets of tiles that are in each other's homes, and take an odd number of swaps to put right.
// Each needs another, which may be far away.
func (b *board) oddCycles() (count int) {
	seen := make([]bool, len(b.sites))
	for _, first := range b.spots {
		length := 0
		for home := first; home != b.blankHome && !seen[home] && !b.isHome(home); home = b.places[home] {
			seen[home], length = true, length+1
		}
		if length > 0 && length%2 == 0 {
			count++
		}
	}
	return count
}

func (a *attempt) walkTo(to spot) {
	for _, move := range a.shape.Route(int(a.sites[a.blank].cell), int(a.sites[to].cell)) {
		a.move(a.spots[move.To])
	}
}

// visitMisplaced takes the blank to a misplaced tile and back the same way, in case the path comes near none.
func (a *attempt) visitMisplaced() {
	first := len(a.trail)
	a.walkTo(a.spots[slices.IndexFunc(a.spots, a.holdsMisplaced)])
	for i := len(a.trail) - 2; i >= first-1; i-- {
		a.move(a.trail[i])
	}
}

// searchStretch takes the blank to its home, by the way that costs least in moves and in what is left undone.
func (a *attempt) searchStretch(ctx context.Context, price int) {
	least, leastSoFar, gained := math.MaxInt, math.MaxInt, a.length
	a.search(ctx, math.MaxInt/2, func(n *node) {
		cost := a.level + price*int(n.manhattan)
		if cost < leastSoFar { // the way may lead far from the blank's home before it comes back
			leastSoFar, gained = cost, a.level
		}
		cost += (1 + price) * a.gap(a.blank, a.blankHome)
		if cost < least {
			least = cost
			a.keep(n)
		}
	}, func() bool { return a.level < max(gained, a.length)+mendPatience })
	a.walkTo(a.blankHome)
}

// polish shortens a solution that the board has followed, by solving ever longer stretches of it again until the deadline.
func (a *attempt) polish(ctx context.Context) {
	const passes = 4 // that there should be time for
	levels := 2 * passes * len(a.trail)
	a.leastStage, a.levelsLeft = mendStage, func() int { return max(levels-a.pace.levels, levels/8) }
	inTime := func() bool { return !a.pace.isLate() }
	for reach := 30 + a.random.IntN(30); !a.halted && inTime(); reach = min(reach+reach*2/3, len(a.trail)) {
		a.revise(reach, math.MaxInt16, inTime, func(length int) {
			a.bound = a.length + length
			a.search(ctx, length, func(*node) {}, inTime)
			a.bound = math.MaxInt
		})
		if reach >= len(a.trail) {
			break
		}
	}
}

// revise goes back along the path, and takes the goal back with it by the same moves. Wherever it is wanted, the two are drawn
// apart, by reach moves each way. Whatever search then does takes the place of the stretch between, if it leaves the blank at
// its home and is worth its price.
func (a *attempt) revise(reach, price int, wanted func() bool, search func(length int)) {
	takeBack := func() {
		to := a.trail[len(a.trail)-2]
		a.distance += a.change(a.tiles[to].home, to, a.blank)
		a.retrace(len(a.trail)-1, nil)
	}
	rest := []spot{a.blankHome} // of the path, from its end
	advance := func() {
		rest = rest[:len(rest)-1]
		a.move(rest[len(rest)-1])
		a.moveGoal(a.blank)
	}
	cost := func() int { return len(a.trail) + price*a.distance + oddPrice*a.oddCycles() }
	for skip := 0; !a.halted; skip-- {
		if skip <= 0 && wanted() {
			for range min(reach, len(rest)-1) {
				advance()
			}
			first, distance, misplaced, before := max(1, len(a.trail)-2*reach), a.distance, a.misplaced(), cost()
			stretch := slices.Clone(a.trail[first:])
			for len(a.trail) > first {
				takeBack()
			}
			a.shared = min(a.shared, first)
			search(len(stretch))
			if a.blank != a.blankHome || a.misplaced() > misplaced || cost() >= before {
				a.retrace(first, stretch)
				a.distance = distance
			}
			skip = len(a.trail) - first + 1
		}
		if len(a.trail) == 1 {
			break
		}
		takeBack()
		a.moveGoal(a.blank)
		rest = append(rest, a.blank)
	}
	for len(rest) > 1 {
		advance()
	}
	a.trail, a.shared = reduce(a.trail), 0
	a.length = a.shape.Length(a.moves(a.trail), a.metric)
}
