package heuristic

import (
	"slices"

	"github.com/slide/slide/puzzle"
)

// LinearConflict is Manhattan distance plus 2 for each tile that must leave its goal row or column to
// let others pass (Hansson, Mayer and Yung, 1992). It serves rectangles.
//
// The tiles that can stay are the longest run, not necessarily adjacent, that is already in order.
// Counting 2 for each conflicting pair instead would overestimate.
func LinearConflict(goal puzzle.Board) (Heuristic, error) {
	shape := goal.Shape()
	if err := Serves(LinearConflictName, goal); err != nil {
		return nil, err
	}
	c := &linearConflict{admissible: admissible{goal}, manhattan: manhattanSum(goal), homes: goal.Places(), lines: axes(shape)}
	for axis, lines := range c.lines {
		c.lineOf[axis] = make([]int, shape.Cells())
		for line, cells := range lines {
			for _, cell := range cells {
				c.lineOf[axis][cell] = line
			}
		}
	}
	return c, nil
}

type linearConflict struct {
	admissible
	manhattan *tileSum
	homes     []int
	lines     [2][][]int
	lineOf    [2][]int
}

// axes returns the cells of each row of a rectangle, and those of each column.
func axes(shape *puzzle.Shape) [2][][]int {
	width, height := shape.Size()
	rows, columns := make([][]int, height), make([][]int, width)
	for cell := range shape.Cells() {
		x, y := shape.Position(cell)
		rows[y], columns[x] = append(rows[y], cell), append(columns[x], cell)
	}
	return [2][][]int{rows, columns}
}

func (c *linearConflict) Estimate(board puzzle.Board) float64 {
	leaving := 0
	for axis, lines := range c.lines {
		for line := range lines {
			leaving += c.leaving(board, axis, line, -1, puzzle.Blank)
		}
	}
	return c.manhattan.Estimate(board) + float64(2*leaving)
}

// Change looks at one line at most: the tile's goal line, if the tile enters or leaves it.
func (c *linearConflict) Change(before puzzle.Board, move puzzle.Move) float64 {
	tile, change := before.Tile(move.To), 0
	for axis, lineOf := range c.lineOf {
		switch home := lineOf[c.homes[tile]]; {
		case lineOf[move.From] == lineOf[move.To]:
		case lineOf[move.From] == home:
			change = c.leaving(before, axis, home, move.From, tile) - c.leaving(before, axis, home, -1, tile)
		case lineOf[move.To] == home:
			change = c.leaving(before, axis, home, move.To, puzzle.Blank) - c.leaving(before, axis, home, -1, tile)
		}
	}
	return c.manhattan.Change(before, move) + float64(2*change)
}

// leaving returns how many tiles must leave a line, supposing that the cell changed held newTile.
func (c *linearConflict) leaving(board puzzle.Board, axis, line, changed, newTile int) (count int) {
	ends := make([]int16, 0, 128) // ends[i] is the least goal cell that ends an ordered run of i+1 tiles
	for _, cell := range c.lines[axis][line] {
		tile := board.Tile(cell)
		if cell == changed {
			tile = newTile
		}
		home := c.homes[tile]
		if tile == puzzle.Blank || c.lineOf[axis][home] != line {
			continue
		}
		if len(ends) == 0 || ends[len(ends)-1] < int16(home) {
			ends = append(ends, int16(home))
		} else {
			i, _ := slices.BinarySearch(ends, int16(home))
			ends[i] = int16(home)
			count++
		}
	}
	return count
}
