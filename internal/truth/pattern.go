package truth

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/slide/slide/puzzle"
)

// Named reads a rectangle written with "/" between its rows, and a character for each cell: a digit, a letter, "?" or "=".
func Named(text string) puzzle.Board {
	var labels, walls []int
	for place, c := range strings.ReplaceAll(text, "/", "") {
		switch {
		case c == '=':
			walls = append(walls, place)
		case c == '?':
			labels = append(labels, puzzle.Any)
		case c <= '9':
			labels = append(labels, int(c-'0'))
		default:
			labels = append(labels, puzzle.Letter(c))
		}
	}
	height := strings.Count(text, "/") + 1
	return Must(puzzle.NewNamedBoard(Must(puzzle.Walled((len(labels)+len(walls))/height, height, walls)), labels))
}

// AnyPattern returns a random board whose tiles may repeat, and a random goal that its tiles fit, which may have "?".
func AnyPattern(random *rand.Rand, shape *puzzle.Shape) (board, goal puzzle.Board) {
	labels, kinds := make([]int, shape.Cells()), 1+random.IntN(2*shape.Cells())
	for tile := 1; tile < len(labels); tile++ {
		labels[tile] = 1 + (tile-1)%kinds
		if random.IntN(8) == 0 {
			labels[tile] = 1 + random.IntN(kinds)
		}
	}
	shuffled := func() []int {
		random.Shuffle(len(labels), func(i, j int) { labels[i], labels[j] = labels[j], labels[i] })
		return slices.Clone(labels)
	}
	board, wanted := Must(puzzle.NewNamedBoard(shape, shuffled())), shuffled()
	for _, cell := range random.Perm(len(wanted))[:max(0, random.IntN(len(wanted)+1)-1)] {
		wanted[cell] = puzzle.Any
	}
	return board, Must(puzzle.NewNamedBoard(shape, wanted))
}

// LooksLike reports whether each cell of the goal has "?", or what the board shows there.
func LooksLike(board, goal puzzle.Board) bool {
	return slices.EqualFunc(board.Labels(board.Tiles()), goal.Labels(goal.Tiles()), func(has, wants int) bool { return wants == has || wants == puzzle.Any })
}

// Shortest returns the length of a shortest way from a board of up to 16 cells to a pattern, or -1, and the number of such ways.
func Shortest(board, goal puzzle.Board, metric puzzle.Metric) (length int, ways int64) {
	type state [16]byte
	shape, start := board.Shape(), state{}
	names := []int{board.Label(puzzle.Blank)}
	for cell, label := range board.Labels(board.Tiles()) {
		if !slices.Contains(names, label) {
			names = append(names, label)
		}
		start[cell] = byte(slices.Index(names, label))
	}
	wanted := goal.Labels(goal.Tiles())
	seen := map[state]bool{start: true}
	for level := map[state]int64{start: 1}; len(level) > 0; length++ {
		next := map[state]int64{}
		for s, count := range level {
			if slices.EqualFunc(s[:len(wanted)], wanted, func(has byte, wants int) bool { return wants == names[has] || wants == puzzle.Any }) {
				ways += count
			}
			blank := slices.Index(s[:], 0)
			for _, to := range shape.Reach(blank, metric) {
				after := s
				for _, step := range shape.Steps(blank, to, metric) {
					after[step.From], after[step.To] = after[step.To], 0
				}
				if _, isNew := next[after]; isNew || !seen[after] {
					seen[after] = true
					next[after] += count
				}
			}
		}
		if ways > 0 {
			return length, ways
		}
		level = next
	}
	return -1, 0
}

// AnyShape returns a random shape of up to so many cells: a rectangle, one with walls, or an adjacency table.
func AnyShape(random *rand.Rand, cells int) *puzzle.Shape {
	for {
		width, height := 1+random.IntN(4), 1+random.IntN(4)
		shape, err := puzzle.Walled(width, height, random.Perm(width * height)[:random.IntN(2)*random.IntN(width*height)/2])
		if random.IntN(4) == 0 {
			table := make([][]int, 2+random.IntN(cells-1))
			for range len(table) - 1 + random.IntN(4) {
				pair := random.Perm(len(table))
				table[pair[0]], table[pair[1]] = append(table[pair[0]], pair[1]), append(table[pair[1]], pair[0])
			}
			shape, err = puzzle.NewShape(table)
		}
		if err == nil && shape.Cells() <= cells && (shape.Cells() > 4 || random.IntN(4) == 0) {
			return shape
		}
	}
}
