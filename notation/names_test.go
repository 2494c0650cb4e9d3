package notation_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
)

// lettered puts letters, directions among them, in place of a board's numbers.
func lettered(board puzzle.Board) puzzle.Board {
	labels := board.Labels(board.Tiles())
	for i, label := range labels {
		if label > 0 && label != puzzle.Any {
			labels[i] = puzzle.Letter([]rune("RUXDLAЖBVEFGHIJKM")[(label-1)%17])
		}
	}
	return must(puzzle.NewNamedBoard(board.Shape(), labels))
}

func TestNamesReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(15, 11))
	for i := range 1000 {
		shape := truth.AnyShape(random, 16)
		board, goal := truth.AnyPattern(random, shape)
		if i%2 == 0 {
			board, goal = lettered(board), lettered(goal)
		}
		options := notation.Options{Goal: board}
		if !shape.IsGrid() {
			options.Shape = shape
		}
		if got, err := options.ParseGoal(goal.String()); err != nil || !got.Equal(goal) && goal.HasAny() != got.HasAny() && got.IsNamed() {
			t.Fatalf("the goal %v read back as %v: %v", goal, got, err)
		} else if end := goal.Example(); got.IsNamed() && !end.Meets(got) {
			t.Fatalf("the goal %v read back as %v", goal, got)
		}
		for _, style := range notation.BoardStyles() {
			if text, err := notation.FormatBoard(board, "", style); err == nil {
				if got, err := options.Parse(text); err != nil || got.String() != board.String() {
					t.Fatalf("%q read back as %v: %v", text, got, err)
				}
			}
		}
		var moves []puzzle.Move
		for at := board; len(moves) < 1+i%12; at = must(board.Apply(moves...)) {
			legal := at.Moves()
			moves = append(moves, legal[random.IntN(len(legal))])
		}
		if shape.IsRectangle() && i%3 == 0 {
			options.Metric = puzzle.MultiTile
		}
		for _, style := range []notation.MoveStyle{notation.TileNumbers, notation.States, notation.CellPairs} {
			for _, text := range [][]byte{notation.AppendWholeMoves(nil, board, moves, style, options.Metric), notation.AppendMoves(nil, board, moves, style)} {
				for _, stated := range []notation.MoveStyle{style, ""} {
					readings, err := options.ParseSolution(string(text), board, stated)
					if !slices.ContainsFunc(readings, func(r notation.Reading) bool { return slices.Equal(r.Moves, moves) }) {
						t.Fatalf("from %v, %q as %q read back as %v: %v", board, text, stated, readings, err)
					}
				}
			}
		}
	}
}

func TestSolutionsInNames(t *testing.T) {
	letters, alike := truth.Named("ABC/D0F/GEH"), truth.Named("111/202/323")
	solved := map[bool]puzzle.Board{true: truth.Named("ABC/DEF/GH0"), false: truth.Named("111/222/330")}
	for _, c := range []struct {
		start      puzzle.Board
		text, want string
	}{
		{letters, "EH", "DR"}, {letters, "e up, h left", "DR"}, {letters, "E -> H", "DR"}, {letters, "1. E\n2. H", "DR"}, {letters, "E H (2)", "DR"},
		{letters, "Moves: E, H. # done\nCost: 2", "DR"}, {letters, "Slide: E\nSlide: H", "DR"}, {letters, "E↑ H←", "DR"}, {letters, "D R", "DR"},
		{letters, "Slide: A A A\nSlide: E H", "tile A is not next to the blank"}, {letters, "E Z", "there is no tile Z"},
		{letters, `{"moves":"DR","tiles":["A","B"]}`, "tile A is not next to the blank"},
		{alike, "2↑ 3←", "DR"}, {alike, "2U 3L", "DR"}, {alike, `{"moves":"DR","tiles":[2,3]}`, "DR"},
		{alike, "2 3", "move 1 could slide either of two tiles 2: say which, as in 2→"},
		{alike, `{"moves":"DR","tiles":[1,3]}`, `the JSON row's "moves" and "tiles" are not the same path`},
	} {
		readings, err := notation.ParseSolution(c.text, c.start, "")
		got := fmt.Sprint(err)
		if err == nil {
			best := readings.Best(solved[!c.start.IsPattern()])[0]
			if got = best.Fault; got == "" {
				got = notation.FormatMoves(c.start, best.Moves, notation.BlankLetters)
			}
		}
		if got != c.want {
			t.Errorf("%q: %s, not %s", c.text, got, c.want)
		}
	}
}
