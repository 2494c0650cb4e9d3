package puzzle

import "slices"

const wrongParity = "the tiles are an odd number of swaps from the goal once the blank is home, " +
	"and moves can only make an even number"

// CanReach reports whether some sequence of moves makes b meet goal, and if none does, why not.
// It takes time linear in the size of the shape, but that a pattern on a ring is tried at every turn.
func (b Board) CanReach(goal Board) (ok bool, reason string) {
	reason, _ = b.obstacle(goal)
	return reason == "", reason
}

// obstacle returns why b cannot reach goal, if it cannot, and the cells at fault unless that is all.
func (b Board) obstacle(goal Board) (reason string, cells []int) {
	if !b.shape.Equal(goal.shape) {
		return "the goal has another shape", nil
	}
	if b.IsPattern() || goal.IsPattern() {
		// A rectangle allows half of all orders, and exchanging two tiles of a kind leads from one half to the other.
		k, twins := b.Kinds(goal), func(tiles []int) bool { return len(tiles) > 1 }
		if b.shape.blocks != nil || len(b.tiles) == 4 || k.Err() != nil || !slices.ContainsFunc(k.Tiles, twins) {
			_, reason = b.complete(goal, false)
		}
		return reason, nil
	}
	if b.shape.blocks != nil {
		return b.blockObstacle(goal)
	}
	// A rectangle is one bipartite block. Each move is one swap and takes the blank one step, so the
	// two parities change together (Johnson and Story, 1879).
	homes, order := goal.Places(), make([]int, len(b.tiles))
	for cell, tile := range b.tiles {
		order[cell] = homes[tile]
	}
	if swaps(order)%2 != b.shape.Distance(b.blank, goal.blank)%2 {
		return wrongParity, nil
	}
	return "", nil
}

// swaps sorts a permutation in the fewest swaps, and returns their number.
func swaps(order []int) (count int) {
	for i := range order {
		for ; order[i] != i; count++ {
			order[i], order[order[i]] = order[order[i]], order[i]
		}
	}
	return count
}

// Repair returns two cells whose tiles, once swapped, let b reach goal. It tries the swap that puts the
// last misplaced tile right, and finds none if b reaches goal already or that swap is not enough.
// It finds none for a pattern.
func (b Board) Repair(goal Board) (i, j int, ok bool) {
	reason, cells := b.obstacle(goal)
	if reason == "" || !b.shape.Equal(goal.shape) || b.IsPattern() || goal.IsPattern() {
		return 0, 0, false
	}
	parked, places := b.park(goal.blank), b.Places()
	cell := len(b.tiles) - 1
	for parked.tiles[cell] == goal.tiles[cell] || cells != nil && !slices.Contains(cells[1:], cell) {
		cell--
	}
	i, j = places[parked.tiles[cell]], places[goal.tiles[cell]]
	ok, _ = b.Swap(i, j).CanReach(goal)
	return min(i, j), max(i, j), ok
}

// park returns the board after the blank has taken a shortest way to home.
func (b Board) park(home int) Board {
	parked, _ := b.Apply(b.shape.Route(b.blank, home)...) // a route is legal
	return parked
}

// ReachableGoals returns the customary goals that b can reach.
func (b Board) ReachableGoals() []GoalName {
	var names []GoalName
	for _, name := range GoalNames() {
		if goal, err := b.shape.Goal(name); err == nil {
			if ok, _ := b.CanReach(goal); ok {
				names = append(names, name)
			}
		}
	}
	return names
}
