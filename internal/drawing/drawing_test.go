package drawing

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
)

const markup = `</text></h2><script>alert("&")</script>`

func TestABoardShowsItsTilesInOrder(t *testing.T) {
	ring := truth.Must(puzzle.NewShape([][]int{{1, 3}, {0, 2}, {1, 3}, {2, 0}}))
	for want, board := range map[string]puzzle.Board{
		"8 6 7 2 5 4 3 1 ": truth.Board("8 6 7/2 5 4/3 0 1"),
		"1 2 3 4 ":         truth.Must(notation.Parse("1 2 =/3 0 4")),
		"0 1 2 ":           truth.Must(notation.Parse("0 1/2 -1")),
		"A B ? ? ":         truth.Must(notation.Options{}.ParseGoal("A B/? ?")),
		"2 3 1 ":           truth.Must(puzzle.NewBoard(ring, []int{2, 3, 1, 0})),
	} {
		if got := parse(t, truth.Must(Board(board, ""))).words(); got != want {
			t.Errorf("%v shows %q, want %q", board, got, want)
		}
	}
}

func TestALabelStaysText(t *testing.T) {
	label := markup + "\x00"
	expectWords(t, parse(t, truth.Must(Board(last, label))), markup)
	expectWords(t, parse(t, truth.Must(Strip{Label: label, Start: last, Goal: last}.SVG())), markup)
	var h Handout
	if err := h.Add(label, last, last); err != nil {
		t.Fatal(err)
	}
	if page := h.HTML(); strings.Contains(page, "<script") || !strings.Contains(page, "&lt;script&gt;") {
		t.Errorf("the handout is\n%s", page)
	}
	if width := parse(t, truth.Must(Board(last, strings.Repeat("x", 10_000)))).Width; width > 2*pageWidth {
		t.Errorf("a long label makes a picture %v wide", width)
	}
}

func TestAStripHasABoardForEachMoveAndFitsAPage(t *testing.T) {
	start := truth.Board("1 2 3/0 5 6/4 7 8")
	for _, c := range []struct {
		text   string
		moves  Moves
		boards int
		want   string
	}{
		{"DRR", Moves{}, 4, "R 1 2 3 4 5 6 7 8 3: goal"},
		{"DRR", Moves{Metric: puzzle.MultiTile, Style: notation.TileLetters}, 3, "L2 1 2 3 4 5 6 7 8 2: goal"},
		{"DRR", Moves{Style: notation.TileNumbers}, 4, "8 1 2 3 4 5 6 7 8 3: goal"},
		{strings.Repeat("RL", 20), Moves{Style: notation.States}, 41, "L 1 2 3 5 6 4 7 8 40 40 moves"},
	} {
		path := truth.Must(notation.ParseSolution(c.text, start, notation.BlankLetters))[0].Moves
		picture := parse(t, truth.Must(Strip{Start: start, Goal: last, Path: path, Moves: c.moves}.SVG()))
		expectWords(t, picture, c.want)
		if got := len(picture.all("board")); got != c.boards || picture.Width > pageWidth+2*margin {
			t.Errorf("%s: %d boards in a width of %v, want %d", c.text, got, picture.Width, c.boards)
		}
	}
}

func TestAHandoutGivesEachNameItsOwnPages(t *testing.T) {
	headings := regexp.MustCompile(`<h[12][^>]*>([^<]*)`)
	for _, c := range []struct{ labels, want []string }{
		{[]string{"", ""}, []string{"Sliding puzzles", "1", "2"}},
		{[]string{"Ann", "", "Bo"}, []string{"Sliding puzzles", "Ann", "2", "Bo"}},
		{[]string{"Ann", "Ann", "Bo"}, []string{"Ann", "1", "2", "Bo", "1"}},
	} {
		var h Handout
		for _, label := range c.labels {
			if err := h.Add(label, last, last); err != nil {
				t.Fatal(err)
			}
		}
		var got []string
		for _, match := range headings.FindAllStringSubmatch(h.HTML(), -1) {
			got = append(got, match[1])
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%q: the headings are %q, want %q", c.labels, got, c.want)
		}
	}
}

func TestCellsCountAgainstTheLimits(t *testing.T) {
	large := truth.Goal(128, 128, puzzle.Last)
	if _, err := Board(large, ""); err != nil {
		t.Errorf("the largest board: %v", err)
	}
	_, stripErr := Strip{Start: large, Goal: large, Path: large.Moves()[:1]}.SVG()
	var h Handout
	var handoutErr error
	for range 4 {
		handoutErr = h.Add("", large, large)
	}
	for _, err := range []error{stripErr, handoutErr} {
		if !errors.Is(err, ErrTooLarge) || !strings.Contains(err.Error(), ",000 cells") {
			t.Errorf("the error is %v", err)
		}
	}
}
