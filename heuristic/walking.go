package heuristic

import "github.com/slide/slide/puzzle"

// WalkingDistance adds the vertical moves that it takes to bring every tile to its goal row, if only
// rows mattered, to the horizontal moves that it takes for columns (Ken'ichiro Takahashi).
// It serves rectangles of up to 16 cells with no side over 6; beyond that its tables are huge.
func WalkingDistance(goal puzzle.Board) (Heuristic, error) {
	shape := goal.Shape()
	if err := Serves(WalkingDistanceName, goal); err != nil {
		return nil, err
	}
	lines := axes(shape)
	return &walkingDistance{admissible: admissible{goal}, rows: newWalk(goal, lines[0]), columns: newWalk(goal, lines[1])}, nil
}

type walkingDistance struct {
	admissible
	rows, columns *walk
}

func (w *walkingDistance) Estimate(board puzzle.Board) float64 {
	return float64(w.rows.distances[w.rows.census(board)] + w.columns.distances[w.columns.census(board)])
}

// A walk is the puzzle reduced to one axis. Its state is a census: a number with a digit for each pair
// of lines, which counts the tiles that are in the first and belong in the second.
type walk struct {
	weights   [16][16]uint64 // what each tile adds to the census on each cell
	distances map[uint64]uint8
}

func (w *walk) census(board puzzle.Board) (sum uint64) {
	for cell := range board.Shape().Cells() {
		sum += w.weights[board.Tile(cell)][cell]
	}
	return sum
}

// newWalk finds the distance of every census by breadth-first search from the goal's.
func newWalk(goal puzzle.Board, lines [][]int) *walk {
	type state struct {
		census uint64
		blank  int // its line
	}
	w, base, start := new(walk), uint64(len(lines[0])+1), state{}
	digit, next := make([][]uint64, len(lines)), uint64(1)
	for line, cells := range lines {
		for _, homes := range lines {
			digit[line] = append(digit[line], next)
			for _, home := range homes {
				for _, cell := range cells {
					w.weights[goal.Tile(home)][cell] = next
					if cell == goal.Blank() {
						start.blank = line
					}
				}
			}
			next *= base
		}
	}
	clear(w.weights[puzzle.Blank][:])

	start.census = w.census(goal)
	w.distances = map[uint64]uint8{start.census: 0}
	for queue := []state{start}; len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		for _, line := range [...]int{s.blank - 1, s.blank + 1} {
			if line < 0 || line == len(lines) {
				continue
			}
			for home, unit := range digit[line] {
				if s.census/unit%base == 0 {
					continue
				}
				moved := s.census - unit + digit[s.blank][home]
				if _, seen := w.distances[moved]; !seen {
					w.distances[moved] = w.distances[s.census] + 1
					queue = append(queue, state{moved, line})
				}
			}
		}
	}
	return w
}
