package notation_test

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/slide/slide/notation"
	"github.com/slide/slide/puzzle"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// readAll returns each board or error, after its label if it has one.
func readAll(text, size string) []string {
	var options notation.Options
	if size != "" {
		options.Shape = must(notation.ParseSize(size))
	}
	var found []string
	reader := notation.NewReader(strings.NewReader(text), options)
	for {
		entry, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return found
		}
		outcome := entry.Board.String()
		if !entry.Goal.IsZero() {
			outcome += ">" + entry.Goal.String()
		}
		if err != nil {
			outcome = err.Error()
		}
		if entry.Label != "" {
			outcome = entry.Label + "=" + outcome
		}
		found = append(found, outcome)
	}
}

func TestReader(t *testing.T) {
	const flat, rows = "1 2 3 4 5 6 7 0 8", "1 2 3/4 5 6/7 0 8"
	for _, test := range []struct{ name, size, text, want string }{
		{"slashes", "", rows, rows},
		{"a row a line", "", "1 2 3\n4 5 6\n7 0 8\n", rows},
		{"flat", "", flat, rows},
		{"commas and brackets", "", "'(1, 2,3, 4,5,6,7,0,8)", rows},
		{"nested lists keep their rows", "", "[[1,2],[3,0],[4,5]]", "1 2/3 0/4 5"},
		{"a column is a flat list", "", "1\n2\n3\n0", "1 2/3 0"},
		{"a column by its size", "1x4", "1/2/3/0", "1x4:1/2/3/0"},
		{"size given", "3x2", "1 2 3 4 5 0\n9 1 2 3 4 0 5", "1 2 3/4 5 0|9=1 2 3/4 0 5"},
		{"size given over prefix", "2x2", "4x1:1 2 3 0", "1 2/3 0"},
		{"size given and rows", "3x2", "1 2 3\n4 5 0", "1 2 3/4 5 0"},
		{"prefix", "", "4X1:2,3,1,0\n5 2x3:1 2 3 4 5 0", "4x1:2 3 1 0|5=1 2/3 4/5 0"},
		{"labels", "", " 007 " + flat + "\n8 " + rows, "007=" + rows + "|8=" + rows},
		{"comments", "", "# a\n1 2 3 # b\n# c\n4 5 6#\n7 0 8\n", rows},
		{"paragraphs", "", "1 2\n3 0\n\n\n" + flat + "\n" + flat + "\n \n1 0\n2 3", "1 2/3 0|" + rows + "|" + rows + "|1 0/2 3"},
		{"a row that is a board", "", "0 1 2 3\n4 5 6 7", "0 1 2 3/4 5 6 7"},
		{"two rows that are boards", "", "0 1 2 3\n1 2 3 0", "0 1/2 3|1 2/3 0"},
		{"marks", "", "1 2/3 _\n1 x/2 3\n. 01/02 03", "1 2/3 0|1 0/2 3|0 1/2 3"},
		{"n for the blank", "", "1 2 3/4 5 6/7 9 8", rows},
		{"Windows", "", "\ufeff1\u00a02 3\r\n4\t5 6\r\n7 0 8\r\n\r\n", rows},
		{"UTF-16LE", "", "\xff\xfe1\x00/\x000\x00", "1x2:1/0"},
		{"UTF-16BE", "", "\xfe\xff\x001\x00/\x000", "1x2:1/0"},
		{"nothing", "", "\n# only this\n", ""},

		{"word", "", "1 0\n3 four", `line 2: "four" is not a tile number`},
		{"overflow", "", "1 0/3 18446744073709551616", `line 1: "18446744073709551616" is not a tile number`},
		{"ragged", "", "\n1 2 3\n4 5 6\n7 0", "line 4: row 3 has 2 tiles, but row 1 has 3: tile 8 is missing"},
		{"not square", "", "1 2 3 4 5 0", "line 1: a list of 6 tiles is not a square board: put / between the rows, or give --size"},
		{"too few", "3x2", "1 2 3 0", "line 1: a 3x2 board has 6 cells, not 4"},
		{"rows against size", "2x3", "1 2 3/4 5 0", "line 1: the rows make a 3x2 board, but the size given is 2x3"},
		{"late prefix", "", "1 2 2x2:3 0", `line 1: "2x2:3" is not a tile number`},
		{"huge prefix", "", "999x999:1 0", "line 1: the board is too large: the limit is 16384 cells"},
		{"a faulty grid stays one board", "", "0 1 2 3\n4 5 6 6", "line 2: tile 6 appears twice and 7 is missing" + alike},
		{"one good line of two", "", "5 1 1 3 4 5 6 7 0 8\n" + flat, "5=line 1: tile 1 appears twice and 2 is missing|" + rows},
		{"a title", "", "what\n" + flat + "\n" + flat, rows + "|" + rows},
		{"long line", "", strings.Repeat("1 ", 1<<20) + "\n1 1/2 0\n" + flat,
			"line 1: the line is longer than 1 MiB|line 2: tile 1 appears twice and 3 is missing" + alike + "|" + rows},
		{"long paragraph", "", strings.Repeat("1 2 3\n", 20000) + flat, "line 1: the board is too large: the limit is 16384 cells|" + rows},
	} {
		if got := strings.Join(readAll(test.text, test.size), "|"); got != test.want {
			t.Errorf("%s:\n got %s\nwant %s", test.name, got, test.want)
		}
	}
}

func TestReaderLooksNoFurtherThanItMust(t *testing.T) {
	broken := errors.New("read too far")
	for _, text := range []string{"1 2/3 0\n", "2x2:1 2 3 0\n", "1 2\n3 0\n\n", "1 2 3 0\n1 2 3 0\n"} {
		reader := notation.NewReader(io.MultiReader(strings.NewReader(text), iotest.ErrReader(broken)), notation.Options{})
		_, err := reader.Read()
		if err != nil {
			t.Errorf("%q: %v", text, err)
		}
		for err == nil {
			_, err = reader.Read()
		}
		if !errors.Is(err, broken) {
			t.Errorf("%q: ended with %v, want the input's own error", text, err)
		}
	}
}

func TestBoardsShareTheirShape(t *testing.T) {
	reader := notation.NewReader(strings.NewReader("1 2/3 0\n1 2 3/4 5 0\n1 2 0 3"), notation.Options{})
	first, _, third := must(reader.Read()), must(reader.Read()), must(reader.Read())
	if first.Board.Shape() != third.Board.Shape() {
		t.Error("two 2x2 boards have a shape each")
	}
}

func TestParseWantsOneBoard(t *testing.T) {
	for text, want := range map[string]string{
		"":                 "line 1: there is no board",
		"1 2/0 3\n1 0/3 2": "line 2: there is more than one board",
	} {
		if _, err := notation.Parse(text); fmt.Sprint(err) != want {
			t.Errorf("%q: error %v, want %s", text, err, want)
		}
	}
}

func TestWrittenBoardsReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	sizes := []string{"128x128", "5x1", "1x5", "2x1"}
	for range 500 {
		sizes = append(sizes, fmt.Sprintf("%dx%d", 2+random.IntN(10), 2+random.IntN(10)))
	}
	for _, size := range sizes {
		shape := must(notation.ParseSize(size))
		board := must(puzzle.NewBoard(shape, random.Perm(shape.Cells())))
		texts := []string{board.String(), size + ":" + fmt.Sprint(board.Tiles())}
		if width, height := shape.Size(); width > 1 && height > 1 {
			texts = append(texts, notation.Draw(board))
		}
		for _, text := range texts {
			if got, err := notation.Parse(text); err != nil || !got.Equal(board) {
				t.Fatalf("%q read back as %v, error %v", text, got, err)
			}
		}
	}
}

func TestKorfsBoards(t *testing.T) {
	corpus := os.Getenv("SLIDE_CORPUS")
	if corpus == "" {
		t.Skip("SLIDE_CORPUS is not set")
	}
	found := readAll(string(must(os.ReadFile(filepath.Join(corpus, "korf100.txt")))), "")
	if len(found) != 100 {
		t.Fatalf("read %d boards, want 100", len(found))
	}
	for i, outcome := range found {
		if !strings.HasPrefix(outcome, strconv.Itoa(i+1)+"=") || strings.Count(strings.Split(outcome, ">")[0], "/") != 3 {
			t.Errorf("board %d read as %s", i+1, outcome)
		}
	}
}
