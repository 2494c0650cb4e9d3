package beam

import "github.com/slide/slide/puzzle"

// crop returns the part of a rectangle that holds every misplaced tile and both blanks, with a cell to
// spare on each side, as a problem of its own. A huge board that was only lightly shuffled then fits the beam.
// cells gives the whole board's cell for each of the part's; it is nil if the part is the whole.
func crop(start, goal puzzle.Board) (partStart, partGoal puzzle.Board, cells []int) {
	shape := start.Shape()
	if !shape.IsRectangle() {
		return start, goal, nil
	}
	width, height := shape.Size()
	left, top, right, bottom := width, height, 0, 0
	for cell := range shape.Cells() {
		if start.Tile(cell) != goal.Tile(cell) || cell == goal.Blank() {
			x, y := shape.Position(cell)
			left, top = min(left, max(0, x-1)), min(top, max(0, y-1))
			right, bottom = max(right, min(width, x+2)), max(bottom, min(height, y+2))
		}
	}
	if right-left == width && bottom-top == height {
		return start, goal, nil
	}
	numbers := map[int]int{puzzle.Blank: puzzle.Blank} // the part's for the whole's tiles
	var goalTiles, startTiles []int
	for y := top; y < bottom; y++ {
		for x := left; x < right; x++ {
			cell := y*width + x
			if cell != goal.Blank() {
				numbers[goal.Tile(cell)] = len(numbers)
			}
			cells, goalTiles = append(cells, cell), append(goalTiles, numbers[goal.Tile(cell)])
		}
	}
	for _, cell := range cells {
		startTiles = append(startTiles, numbers[start.Tile(cell)])
	}
	// The part is as valid and as solvable as the whole: the same tiles are the same swaps apart.
	part, _ := puzzle.Rectangle(right-left, bottom-top)
	partStart, _ = puzzle.NewBoard(part, startTiles)
	partGoal, _ = puzzle.NewBoard(part, goalTiles)
	return partStart, partGoal, cells
}
