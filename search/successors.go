package search

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/slide/slide/heuristic"
	"github.com/slide/slide/puzzle"
)

// An edge is a move of the blank from some cell.
type edge struct {
	to     int
	change []float64 // what it does to h, by the tile that slides, if the searcher is tabulated; and else zeros
}

// noCell is where the blank was before the start.
const noCell = -1

// tabulatedCells is the largest board on which a table of what each move does to h is soon made.
const tabulatedCells = 64

// makeEdges lists each cell's moves in the order that they are tried.
func (s *searcher) makeEdges() error {
	shape, order := s.start.Shape(), strings.ToUpper(cmp.Or(s.Order, s.Algorithm.Info().Order))
	if s.Order != "" && !shape.IsGrid() {
		return fmt.Errorf("a %v board has no directions: moves follow the order of its adjacency table", shape)
	} else if err := s.Metric.Suits(shape); err != nil {
		return err
	}
	cells := shape.Cells()
	sum, isSum := s.Heuristic.(heuristic.Additive)
	s.tabulated, s.edges = s.Heuristic == nil || isSum && cells <= tabulatedCells, make([][]edge, cells)
	zeros, all := make([]float64, cells), make([]edge, 0, 4*cells)
	var changes []float64
	if isSum && s.tabulated {
		changes = make([]float64, 0, 4*cells*cells)
	}
	for cell := range s.edges {
		first := len(all)
		for _, to := range s.reach(cell, order) {
			e := edge{to, zeros}
			if changes != nil {
				changes = append(changes, 0) // the blank does not slide
				for tile := 1; tile < cells; tile++ {
					changes = append(changes, sum.Term(tile, cell)-sum.Term(tile, to))
				}
				e.change = changes[len(changes)-cells:]
			}
			all = append(all, e)
		}
		s.edges[cell] = all[first:]
		if s.Algorithm == DFS { // a stack gives them back last first
			slices.Reverse(s.edges[cell])
		}
	}
	return nil
}

func (s *searcher) reach(cell int, order string) []int {
	shape := s.start.Shape()
	if !shape.IsGrid() || order == "" {
		return shape.Reach(cell, s.Metric)
	}
	cells := make([]int, 0, len(order))
	for _, letter := range []byte(order) {
		if next, ok := shape.Step(cell, puzzle.Direction(letter)); ok && s.multiTile {
			cells = append(cells, shape.Ray(puzzle.Move{From: cell, To: next}, s.Metric)...)
		} else if ok {
			cells = append(cells, next)
		}
	}
	return cells
}

// generate sets child to the successor of a node, whose board is in hand, along an edge. It does not make the move.
func (s *searcher) generate(child, parent *step, e *edge) {
	s.result.Generated++
	tile := s.cursor.Board().Tile(e.to)
	child.parent, child.depth, child.g, child.h = parent.node, parent.depth+1, parent.g+s.costs[tile], parent.h+e.change[tile]
	if !s.tabulated {
		child.h = s.estimateAfter(e.to, parent.h)
	}
}

// estimateAfter returns h for the board in hand after a move, given its h now.
func (s *searcher) estimateAfter(to int, h float64) float64 {
	blank := s.cursor.Board().Blank()
	if s.incremental != nil {
		return h + s.incremental.Change(s.cursor.Board(), puzzle.Move{From: blank, To: to})
	}
	s.move(to)
	h = s.estimate()
	s.move(blank)
	return h
}

// forbidden returns the cell that the blank may not go back to after it has left one, if there is such a rule.
func (s *searcher) forbidden(from int) int {
	if s.Duplicates == DropParent {
		return from
	}
	return noCell
}

// move takes the blank of the board in hand to a cell that is one move away.
func (s *searcher) move(to int) {
	if board := s.cursor.Board(); s.multiTile {
		for _, step := range board.Shape().AppendSteps(make([]puzzle.Move, 0, 8), board.Blank(), to, puzzle.MultiTile) {
			s.cursor.Slide(step.To)
		}
		return
	}
	s.cursor.Slide(to)
}

// steps returns a path as single steps. Within a search, a multi-tile move is one jump of the blank.
func (s *searcher) steps(path []puzzle.Move) (steps []puzzle.Move) {
	if !s.multiTile {
		return path
	}
	for _, jump := range path {
		steps = s.start.Shape().AppendSteps(steps, jump.From, jump.To, puzzle.MultiTile)
	}
	return steps
}
