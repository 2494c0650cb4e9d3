package puzzle

// An obstacle is why a board cannot reach a goal. The empty obstacle means that it can.
type obstacle string

const (
	otherShape  obstacle = "the goal has another shape"
	wrongOrder  obstacle = "tiles in a single line cannot pass each other, and their order differs from the goal's"
	wrongParity obstacle = "the tiles are an odd number of swaps from the goal once the blank is home, " +
		"and moves can only make an even number"
)

// CanReach reports whether some sequence of moves turns b into goal, and if none does, why not.
// It takes time linear in the number of cells.
func (b Board) CanReach(goal Board) (ok bool, reason string) {
	found := b.obstacle(goal)
	return found == "", string(found)
}

func (b Board) obstacle(goal Board) obstacle {
	if !b.shape.Equal(goal.shape) {
		return otherShape
	}
	if width, height := b.shape.Size(); width == 1 || height == 1 {
		return b.lineObstacle(goal)
	}
	// Each move is one swap and takes the blank one step, so the two parities change together
	// (Johnson and Story, 1879).
	if b.swapsTo(goal)%2 != b.shape.Distance(b.blank, goal.blank)%2 {
		return wrongParity
	}
	return ""
}

func (b Board) lineObstacle(goal Board) obstacle {
	next := 0
	for _, tile := range b.tiles {
		if tile == Blank {
			continue
		}
		if next == goal.blank {
			next++
		}
		if goal.tiles[next] != tile {
			return wrongOrder
		}
		next++
	}
	return ""
}

// swapsTo returns the fewest swaps of any two cells that turn b into goal.
func (b Board) swapsTo(goal Board) int {
	homes, swaps := goal.Places(), 0
	seen := make([]bool, len(b.tiles))
	for first := range b.tiles {
		if seen[first] {
			continue
		}
		for cell := homes[b.tiles[first]]; cell != first; cell = homes[b.tiles[cell]] {
			seen[cell] = true
			swaps++
		}
	}
	return swaps
}

// Repair returns two cells whose tiles, once swapped, let b reach goal. It prefers a swap that puts
// a tile on its goal cell. There is none if b reaches goal already, or if one swap is not enough.
func (b Board) Repair(goal Board) (i, j int, ok bool) {
	found := b.obstacle(goal)
	if found == "" || found == otherShape {
		return 0, 0, false
	}
	// With the blank at home, the last misplaced tile and the one that belongs in its place are
	// the pair: on a line no other could do, and elsewhere any pair would.
	parked, places := b.park(goal.blank), b.Places()
	cell := len(b.tiles) - 1
	for parked[cell] == goal.tiles[cell] {
		cell--
	}
	i, j = places[parked[cell]], places[goal.tiles[cell]]
	return min(i, j), max(i, j), b.Swap(i, j).obstacle(goal) == ""
}

// park returns the tiles after the blank has taken a shortest way to home.
func (b Board) park(home int) []int {
	tiles := b.Tiles()
	for cell := b.blank; cell != home; {
		for _, next := range b.shape.Neighbors(cell) {
			if b.shape.Distance(next, home) < b.shape.Distance(cell, home) {
				tiles[cell], tiles[next], cell = tiles[next], Blank, next
				break
			}
		}
	}
	return tiles
}

// ReachableGoals returns the customary goals that b can reach.
func (b Board) ReachableGoals() []GoalName {
	var names []GoalName
	for _, name := range GoalNames() {
		if goal, err := b.shape.Goal(name); err == nil && b.obstacle(goal) == "" {
			names = append(names, name)
		}
	}
	return names
}
