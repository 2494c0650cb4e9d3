package request

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
)

// Parts lists the parts of a goal that Options.Only may name.
func Parts() []string { return []string{"row", "column", "fringe"} }

// A part is the cells of a goal that count: some lines, or those of some tiles. The zero part is the whole.
type part struct {
	row, column bool
	labels      []int
}

func parsePart(text string) (p part, err error) {
	switch name := strings.ToLower(strings.TrimSpace(text)); {
	case slices.Contains(Parts(), name):
		p.row, p.column = name != "column", name != "row"
	case text != "":
		if p.labels, err = notation.ParseTiles(text); err != nil {
			err = fmt.Errorf("only takes row, column, fringe or a list of tiles: %w", err)
		}
	}
	return p, err
}

func (p part) isWhole() bool { return !p.row && !p.column && p.labels == nil }

// cells returns those of the part. With walls, the top row and the left column are the first that have a cell.
func (p part) cells(goal puzzle.Board) (cells []int, _ error) {
	shape := goal.Shape()
	if p.labels == nil && !shape.IsGrid() {
		return nil, errors.New("an adjacency table has no rows or columns: give only a list of tiles")
	} else if p.labels == nil {
		left, top := shape.Position(0)
		for cell := range shape.Cells() {
			x, _ := shape.Position(cell)
			left = min(left, x)
		}
		for cell := range shape.Cells() {
			if x, y := shape.Position(cell); p.row && y == top || p.column && x == left {
				cells = append(cells, cell)
			}
		}
		return cells, nil
	}
	byLabel := map[int][]int{}
	for cell, label := range goal.Labels(goal.Tiles()) {
		byLabel[label] = append(byLabel[label], cell)
	}
	for _, label := range p.labels {
		if byLabel[label] == nil {
			return nil, fmt.Errorf("only lists tile %s, and the goal has no place for it", puzzle.LabelText(label))
		}
		cells = append(cells, byLabel[label]...)
		byLabel[label] = []int{} // if it is listed again
	}
	return cells, nil
}

// A partOfGoal is what a part leaves of a goal.
type partOfGoal struct{ whole, pattern puzzle.Board }

// only returns the pattern that the user's part leaves of a goal. A batch gets the same one each time, so that
// what is worked out about it lasts.
func (g *goals) only(goal puzzle.Board) (puzzle.Board, error) {
	if g.part.isWhole() {
		return goal, nil
	}
	sameLabels := func(other puzzle.Board) bool {
		for tile := range goal.Shape().Cells() {
			if goal.Label(tile) != other.Label(tile) {
				return false
			}
		}
		return true
	}
	if last := g.latestPart.Load(); last != nil && last.whole.Equal(goal) && sameLabels(last.whole) {
		return last.pattern, nil
	}
	cells, err := g.part.cells(goal)
	if err != nil {
		return goal, err
	}
	pattern := goal.Only(cells)
	g.latestPart.Store(&partOfGoal{goal, pattern})
	return pattern, nil
}
