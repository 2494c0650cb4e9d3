package notation_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
)

var (
	everyMoveStyle = []notation.MoveStyle{
		notation.BlankLetters, notation.TileLetters, notation.TileNumbers, notation.CellPairs, notation.States,
	}
	// threeAway is solved by the blank's DRR.
	threeAway = truth.Board("1 2 3/0 5 6/4 7 8")
)

func ExampleParseSolution() {
	board, _ := notation.Parse("1 2 3/0 5 6/4 7 8")
	goal, _ := board.Shape().Goal(puzzle.Last)
	solution, _ := notation.ParseSolution("up, left 2", board, "")
	best := solution.Best(goal)[0]
	fmt.Println(best.Style, best.Reaches(goal), notation.FormatMoves(board, best.Moves, notation.TileNumbers))
	// Output: tile true 4 7 8
}

func TestSolutionForms(t *testing.T) {
	goal := truth.Goal(3, 3, puzzle.Last)
	for style, texts := range map[notation.MoveStyle][]string{
		notation.BlankLetters: {
			"DRR", "dr2", "D R 2", "D,R*2.", "['Down', 'Right', 'Right']", "downRIGHTright", "↓→→", "⬇️ ➡️2", "v>>",
			"Down -> Right -> Right", "down → right → right", "1. down\r\n2. right\r\n3. right\r\n", "1) D 2) R 3) R",
			"[('D', 1), ('R', 2)]", "Moves of the blank: DRR", "# Ann, try 2\nD\u00a0R R # done", "D-R-R",
			"Down (h=2), Right (h=1), Right (h=0)", "#1: down\n#2: right\n#3: right", "YES\n3\nDRR", "Case #1: DRR", "[None, 'Down', 'Right', 'Right']",
			"DRR (3)", "DRR 2", "3\ndown\nright\nright", "3 moves: D R R", "DRR (3 moves)", "DRR // as found", "D 2R", "DRR, cost 3", "DRR 12 nodes",
			"path_to_goal: ['Down', 'Right', 'Right']\ncost_of_path: 3\nnodes_expanded: 10\nrunning_time: 0.0018",
			"Solution found!\nStep 1: Down\n1 2 3\n4 5 6\n0 7 8\nStep 2: Right\nStep 3: Right\n-----\nTime taken 0.2 s", "4D 7R 8R",
			`{"moves":"DRR","tiles":[4,7,8]}`, `{"path":"DRR","moves":3}`, `{"moves":["down","right","right"]}`,
		},
		notation.TileLetters: {"4U 7L 8L", "Up 4, Left 7, Left 8", "Move tile 4 up, then 7 left and 8 left", "1. Slide 4 up\n2. Slide 7 left\n3. Slide 8 left",
			"[(4, 'up'), (7, 'left'), (8, 'left')]", "3\nU4 L7 L8", "ULL", "U L2", "↑←←", `{"moves":"ULL","tiles":[4,7,8]}`},
		notation.TileNumbers: {"4 7 8 // impossible to do better", "3\n4 7 8", "4 7 8 (3)", "Moves: 3\nTiles: 4,7,8", "1. 4\n2. 7\n3. 8", "Board\n1 2 3\n. 5 6\n4 7 8\nTiles to slide: 4 7 8\nExamined 3 nodes.",
			"4 7 8", "[4, 7, 8]", "478", "04\n07\n08", "4-7-8", "Tiles to slide: 4 7 8", `{"tiles":[4,7,8]}`},
		notation.CellPairs:   {"((3 6) (6 7) (7 8))", "[[3,6],[6,7],[7,8]]", "(3, 6), (6, 7), (7, 8)"},
		notation.Coordinates: {"(1,0)->(2,0), (2,0)->(2,1), (2,1)->(2,2)", "2 0\n2 1\n2 2", "(3,1) (3,2) (3,3)", "[[1,0],[2,0],[2,1],[2,2]]", "3\n0 2\n1 2\n2 2"},
		notation.States: {
			"Minimum number of moves = 3\n3\n1 2 3\n0 5 6\n4 7 8\n\n3\n1 2 3\n4 5 6\n0 7 8\n\n3\n1 2 3\n4 5 6\n7 0 8\n\n3\n1 2 3\n4 5 6\n7 8 0",
			"Start: 123056478\nMove 1: 123456078\nMove 2: 123456708\nGoal: 123456780\nNodes: 4",
			"[1,2,3,None,5,6,4,7,8]\n[1,2,3,4,5,6,None,7,8]\n[1,2,3,4,5,6,7,None,8]\n[1,2,3,4,5,6,7,8,None]",
			"1 2 3 0 5 6 4 7 8 1 2 3 4 5 6 0 7 8 1 2 3 4 5 6 7 0 8 1 2 3 4 5 6 7 8 0",
			"1 2 3/0 5 6/4 7 8\n1 2 3/4 5 6/0 7 8\n1 2 3/4 5 6/7 0 8\n1 2 3/4 5 6/7 8 0",
			"[[1,2,3,0,5,6,4,7,8],[1,2,3,4,5,6,0,7,8],[1,2,3,4,5,6,7,0,8],[1,2,3,4,5,6,7,8,0]]",
			"1 2 3\n. 5 6\n4 7 8\n\n1 2 3\n4 5 6\n. 7 8\n\n1 2 3\n4 5 6\n7 . 8\n\n1 2 3\n4 5 6\n7 8 .\n",
			"1 2 3/_ 5 6/4 7 8 -> 1 2 3/4 5 6/_ 7 8 -> 1 2 3/4 5 6/7 _ 8 -> 1 2 3/4 5 6/7 8 _",
		},
	} {
		for _, text := range texts {
			solution, err := notation.ParseSolution(text, threeAway, "")
			if err != nil {
				t.Errorf("%q: %v", text, err)
			} else if best := solution.Best(goal)[0]; best.Style != style || !best.Reaches(goal) || len(best.Moves) != 3 {
				t.Errorf("%q: got %+v, want 3 moves to the goal as %s", text, best, style)
			}
		}
	}
}

func TestSolutionRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"DQR": `"DQR" is not a move`, "D\nR\nrihgt": `line 3: "rihgt"`, "down right rihgt": `"rihgt"`, "4\nD\nR\nR": "the number of moves",
		"D↓": "not a move", "DRR x2 UU": "not a move", "D\nR\nR\nand finally L": "not a move", "4\n7\n8\n5 (extra)": "not a move",
		"No solution found within the time limit": "not a move", "not unsolvable": "not a move",
		"I give in": "not a move", "(((((((((D": "the limit is 8", `{"board":"x"}`: "neither",
		`{"moves":"DRL","tiles":[4,7,8]}`: "not the same path", `{"moves":"D"`: "not one JSON row",
		"1 2 3/0 5 6/4 7 8\n1 2 3/4 4 6/0 7 8": "line 2: tile 4 appears twice",
	} {
		if _, err := notation.ParseSolution(text, threeAway, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got error %v, want %q", text, err, want)
		}
	}
}

func TestUnsolvableIsAnAnswer(t *testing.T) {
	goal := truth.Goal(3, 3, puzzle.Last)
	for _, text := range []string{"unsolvable", "No solution.", "This puzzle is not solvable", "Impossible!", "-1", "NO", "Solvable: False", "NIL", `{"status":"unsolvable"}`} {
		if best := truth.Must(notation.ParseSolution(text, goal.Swap(0, 1), "")).Best(goal)[0]; best.Style != notation.Unsolvable || best.Reaches(best.End) {
			t.Errorf("%q: got %+v", text, best)
		}
	}
}

func TestWholeMovesNeedTheirMetric(t *testing.T) {
	multi, goal := notation.Options{Metric: puzzle.MultiTile}, truth.Goal(3, 3, puzzle.Last)
	for text, faultAt := range map[string]int{"4 8": 0, "4U 8L": 0, "((3 6) (6 8))": 0, "R2L2DR3": 4, "R2L2DR2D": 5, "6 7": 2} {
		best := truth.Must(multi.ParseSolution(text, threeAway, "")).Best(goal)[0]
		if best.FaultAt != faultAt || best.Reaches(goal) != (faultAt == 0) || truth.Must(notation.ParseSolution(text, threeAway, "")).Best(goal)[0].Reaches(goal) {
			t.Errorf("%q: got %+v, want a fault at %d, and one in single-tile moves", text, best, faultAt)
		}
	}
}

func TestFirstBadMove(t *testing.T) {
	for text, want := range map[string]string{
		"DD": "2: the blank cannot go down", "R999999999999": "3: the blank cannot go right",
		"R" + strings.Repeat("9", 40): "3: the blank cannot go right",
		"4 8":                         "2: tile 8 is not next to the blank", "4 9": "2: there is no tile 9",
		"((3 6) (7 8))": "2: the blank is on cell 6, not on cell 7", "((3 2))": "1: cell 2 is not next to cell 3",
		"1 2 3/4 5 6/0 7 8":                    "1: the boards do not begin with the start",
		"1 2 3/0 5 6/4 7 8\n2 1 3/4 5 6/0 7 8": "1: board 2 is not one move from the board before it",
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		reading := truth.Must(notation.ParseSolution(text, threeAway, ""))[0]
		runtime.ReadMemStats(&after)
		if got := fmt.Sprintf("%d: %s", len(reading.Moves), reading.Fault); got != want {
			t.Errorf("%q: got move %s, want move %s", text, got, want)
		}
		if bytes := after.TotalAlloc - before.TotalAlloc; bytes > 1<<20 {
			t.Errorf("%q took %d bytes", text, bytes)
		}
	}
}

// eachRandomPath visits walks on rectangles, lines, a walled grid, a ring and a board with its own labels.
func eachRandomPath(visit func(random *rand.Rand, start, end puzzle.Board, moves []puzzle.Move)) {
	random := rand.New(rand.NewPCG(4, 4))
	shapes := []*puzzle.Shape{
		truth.Must(puzzle.Walled(3, 3, []int{4})), truth.Must(puzzle.NewShape([][]int{{1, 3}, {0, 2}, {1, 3}, {2, 0}})),
	}
	for _, size := range [][2]int{{2, 1}, {1, 4}, {5, 1}, {2, 2}, {3, 2}, {2, 5}, {3, 3}, {4, 4}, {11, 10}} {
		shapes = append(shapes, truth.Must(puzzle.Rectangle(size[0], size[1])))
	}
	for _, shape := range shapes {
		for round := range 60 {
			start := truth.Any(random, shape)
			if round%4 == 3 {
				labels := make([]int, shape.Cells())
				for tile := range labels {
					labels[tile] = tile - 1
				}
				start = truth.Must(start.WithLabels(labels))
			}
			end, moves := start, []puzzle.Move{}
			for range round % 15 {
				moves = append(moves, end.Moves()[random.IntN(len(end.Moves()))])
				end = truth.Must(end.Apply(moves[len(moves)-1]))
			}
			visit(random, start, end, moves)
		}
	}
}

func TestSolutionsReadBack(t *testing.T) {
	eachRandomPath(func(_ *rand.Rand, start, end puzzle.Board, moves []puzzle.Move) {
		for _, style := range everyMoveStyle {
			if style.NeedsGrid() && !start.Shape().IsGrid() {
				continue
			}
			for _, metric := range []puzzle.Metric{puzzle.SingleTile, puzzle.MultiTile} {
				text := string(notation.AppendWholeMoves(nil, start, moves, style, metric))
				for _, told := range []notation.MoveStyle{style, ""} {
					solution, err := notation.Options{Metric: metric}.ParseSolution(text, start, told)
					if !slices.ContainsFunc(solution.Best(end), func(r notation.Reading) bool { return slices.Equal(r.Moves, moves) }) {
						t.Fatalf("%v, %s %q read as %q: got %+v, error %v", start, style, text, told, solution, err)
					}
				}
			}
		}
	})
}

// Losing, repeating or changing one move changes where the path ends, or breaks it.
func TestDamagedSolutionsNeverReachTheGoal(t *testing.T) {
	eachRandomPath(func(random *rand.Rand, start, end puzzle.Board, moves []puzzle.Move) {
		for _, style := range everyMoveStyle {
			if len(moves) == 0 || style.NeedsGrid() && !start.Shape().IsGrid() {
				continue
			}
			text := notation.FormatMoves(start, moves, style)
			gap := map[notation.MoveStyle]string{notation.TileNumbers: " ", notation.CellPairs: ") (", notation.States: "\n"}[style]
			if style == notation.CellPairs {
				text = strings.Trim(text, "()")
			}
			steps := strings.Split(text, gap)
			at, other := random.IntN(len(steps)), steps[random.IntN(len(steps))]
			damaged := [][]string{slices.Delete(slices.Clone(steps), at, at+1), slices.Insert(slices.Clone(steps), at, steps[at])}
			if other != steps[at] && style != notation.States { // another board may be just as good a way round
				damaged = append(damaged, slices.Replace(slices.Clone(steps), at, at+1, other))
			}
			for _, steps := range damaged {
				text := strings.Join(steps, gap)
				if style == notation.CellPairs {
					text = "((" + text + "))"
				}
				if solution, err := notation.ParseSolution(text, start, style); err == nil && solution[0].Reaches(end) {
					t.Fatalf("%v to %v: the damaged %q passes", start, end, text)
				}
			}
		}
	})
}

func FuzzSolution(f *testing.F) {
	for _, seed := range []string{
		"DR2", "['Down', 'Right']", "1. up 2) ←", "4 7 8", "((3 6) (6 7))", `{"moves":"D","tiles":[4]}`, "R999999999999",
		"1 2 3/0 5 6/4 7 8\n1 2 3/4 5 6/0 7 8", "name,board,solution\nAnn,\"1 2\n3 0\",\"U\"\"D\"\n", "Ann\t1 2/0 3\t\"R\nBob;x;y",
	} {
		f.Add(seed, uint8(0))
	}
	f.Add("1↑ R←2 3@4, D up", uint8(12))
	styles := append([]notation.MoveStyle{""}, everyMoveStyle...)
	f.Fuzz(func(t *testing.T, text string, style uint8) {
		start := []puzzle.Board{threeAway, truth.Named("ABC/0DF/GEH"), truth.Named("1A1/022/1R3")}[int(style)/len(styles)%3]
		solution, _ := notation.ParseSolution(text, start, styles[int(style)%len(styles)])
		for _, reading := range solution {
			end, err := start.Apply(reading.Moves...)
			if (err == nil) != (reading.Fault == "") || !end.Equal(reading.End) {
				t.Fatalf("the reading %+v replays to %v, error %v", reading, end, err)
			}
		}
		line := 0
		for row, err := range (notation.Options{}).Submissions(strings.NewReader(text)) {
			if _, unreadable := errors.AsType[*notation.Error](err); unreadable {
				break
			}
			if err != nil || row.Line <= line || row.Title == "" && row.Board.IsZero() == (row.Err == nil) {
				t.Fatalf("after line %d: %+v, error %v", line, row, err)
			}
			line = row.Line
		}
	})
}
