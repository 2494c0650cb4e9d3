package scramble

import (
	"math/big"
	"slices"

	"github.com/slide/slide/puzzle"
)

// Many boards meet a pattern. The Generator's goal is one of them, with its tiles told apart, and each board that it
// makes starts from another, drawn at random. Boards that look alike count as one, and any that meets the pattern is solved.

// Only makes the goal a pattern that keeps some cells of the present one. Call it before the first request.
func (g *Generator) Only(cells []int) {
	g.aimAt(g.target().Only(cells))
}

// target returns what the boards are to meet.
func (g *Generator) target() puzzle.Board {
	if g.pattern.IsZero() {
		return g.goal.LabelledLike(g.example)
	}
	return g.pattern
}

func (g *Generator) aimAt(pattern puzzle.Board) {
	if !pattern.IsPattern() {
		return
	}
	kinds := g.example.Kinds(pattern)
	g.pattern, g.space.size, g.space.bipartite = pattern, arrangements(g.example), g.space.bipartite && len(kinds.Cells[0]) > 0
	if len(kinds.Cells[kinds.Free]) == g.shape.Cells() {
		g.space.size = 1 // every board meets it
	}
}

// arrangements returns how many boards with these tiles look different. Not all of them may be solvable.
func arrangements(board puzzle.Board) int64 {
	count, placed := big.NewInt(1), int64(0)
	for _, tiles := range board.LookAlikes() {
		for i := range tiles {
			placed++
			count.Mul(count, big.NewInt(placed)).Div(count, big.NewInt(int64(i+1)))
			if !count.IsInt64() {
				return many
			}
		}
	}
	return count.Int64()
}

// solved returns a random board that meets the pattern, or else the goal.
func (g *Generator) solved(d dice) puzzle.Board {
	if g.pattern.IsZero() {
		return g.goal
	}
	kinds, tiles := g.example.Kinds(g.pattern), make([]int, g.shape.Cells())
	var left []int // for the free cells, which come last
	for kind, cells := range kinds.Cells {
		pool := slices.Clone(kinds.Tiles[kind])
		if kind == kinds.Free {
			pool = append(pool, left...)
		}
		for i, cell := range cells {
			tiles[cell] = draw(d, pool, i)
		}
		left = append(left, pool[len(cells):]...)
	}
	return boardOf(g.shape, tiles).LabelledLike(g.example)
}

// uniform returns a random board that can reach the goal or meet the pattern.
func (g *Generator) uniform(d dice) puzzle.Board {
	board := g.space.draw(d)
	if g.pattern.IsZero() {
		return board
	}
	solved := g.solved(d)
	solved, _ = solved.Apply(g.shape.Route(solved.Blank(), g.goal.Blank())...) // a route is legal
	tiles, homes := board.Tiles(), g.goal.Places()
	for cell, tile := range tiles {
		tiles[cell] = solved.Tile(homes[tile])
	}
	return boardOf(g.shape, tiles).LabelledLike(g.example)
}

// unsolved returns a number that the boards which are solvable and not solved do not exceed. For a small
// pattern it counts them, until it has as many as are wanted.
func (t *task) unsolved(wanted int) (int64, error) {
	if t.pattern.IsZero() || !t.census.whole() {
		return t.space.size - 1, nil
	}
	var most int64
	for distance := 1; most < int64(wanted); distance++ {
		n, _, err := t.population(distance)
		if err != nil || n == 0 {
			return most, err
		}
		most += n
	}
	return most, nil
}
