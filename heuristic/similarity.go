package heuristic

import (
	"slices"

	"github.com/slide/slide/puzzle"
)

// A Score rates how much a board looks like a goal: higher is better. It is not a number of moves,
// so it is not a [Heuristic], and a search that follows it proves nothing about length.
type Score func(puzzle.Board) int

// Similarity is the score of the 1990 best-first exercise. It serves any shape. Each cell that holds
// what it holds in the goal, the blank included, is worth 3. Each neighbour of a tile that is its
// neighbour in the goal too is worth 1; the blank counts as a neighbour, but has none.
// For a pattern, tiles are known by their labels, and those that it does not name are worth nothing.
func Similarity(goal puzzle.Board) Score {
	if goal.IsPattern() {
		return patternSimilarity(goal)
	}
	shape, homes := goal.Shape(), goal.Places()
	return func(board puzzle.Board) (score int) {
		for cell := range homes {
			tile := board.Tile(cell)
			if homes[tile] == cell {
				score += 3
			}
			for _, next := range shape.Neighbors(cell) {
				if tile != puzzle.Blank && slices.Contains(shape.Neighbors(homes[tile]), homes[board.Tile(next)]) {
					score++
				}
			}
		}
		return score
	}
}

func patternSimilarity(goal puzzle.Board) Score {
	shape, named := goal.Shape(), func(label int) bool { return label != puzzle.Any }
	label := func(board puzzle.Board, cell int) int { return board.Label(board.Tile(cell)) }
	pairs := map[[2]int]bool{}
	for cell := range shape.Cells() {
		for _, next := range shape.Neighbors(cell) {
			pairs[[2]int{label(goal, cell), label(goal, next)}] = cell != goal.Blank() && named(label(goal, cell)) && named(label(goal, next))
		}
	}
	return func(board puzzle.Board) (score int) {
		for cell := range shape.Cells() {
			if own := label(board, cell); named(own) && own == label(goal, cell) {
				score += 3
			}
			for _, next := range shape.Neighbors(cell) {
				if pairs[[2]int{label(board, cell), label(board, next)}] {
					score++
				}
			}
		}
		return score
	}
}
