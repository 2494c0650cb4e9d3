package notation

import (
	"fmt"
	"strings"
	"testing"
)

func TestReadShape(t *testing.T) {
	const want = "[[1 2] [2 0] [0 1 3] [2]]"
	for _, text := range []string{
		"((0 1 2) (1 2 0) (2 0 1 3) (3 2))",
		";; 4 cells\n(defvar *table-2*\n  '((0 1 2) ; cell 0\n    (1 2 0) (2 0\n 1 3)\n    (3 2))) ; done",
		"[\n [0, 1, 2],\n [1, 2, 0],\n [2, 0, 1, 3],\n [3, 2]\n]",
		"\ufeff# any order\r\n3: 2\r\n\r\n0: 1 2 1\r\n1: 2 0\r\n2: 0 1 3",
		"0 1 2; 1 2 0 / 2 0 1 3; 3 2",
	} {
		shape, err := ReadShape(strings.NewReader(text), "")
		if err != nil {
			t.Errorf("%q: %v", text, err)
			continue
		}
		var got [][]int
		for cell := range shape.Cells() {
			got = append(got, shape.Neighbors(cell))
		}
		if fmt.Sprint(got) != want {
			t.Errorf("%q gives %v, want %s", text, got, want)
		}
	}
}

func TestReadShapeNamesTheFault(t *testing.T) {
	for text, want := range map[string]string{
		"":                   "t: there is no adjacency table",
		"((0 1) (1 0)":       "t: a bracket is never closed",
		"(0 1))":             "t: line 1: a bracket closes",
		"0 1\n1 zero":        `t: line 2: "zero" is not a cell number`,
		"0 1\n0 1":           "t: line 2: cell 0 has two rows",
		"1 2\n2 1":           "t: line 2: cell 2 is out of range",
		"0 1\n-1 0":          "t: line 2: cell -1 is out of range",
		"0 1\n1 0 1":         "cell 1",
		"0 1\n1 0\n2 3\n3 2": "cell 2",
	} {
		if _, err := ReadShape(strings.NewReader(text), "t"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error %v, want %q", text, err, want)
		}
	}
}

func TestBoardsOffAGridAreFlatLists(t *testing.T) {
	ring, err := ReadShape(strings.NewReader("((0 1 3) (1 0 2) (2 1 3) (3 2 0))"), "")
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{"2,3,1,0", "2 3/1 0", "2 3 1\n.", "7  2 3 1 0"} {
		board, err := Options{Shape: ring}.Parse(text)
		if err != nil || board.Shape() != ring || Draw(board) != "2 3 1 .\n" {
			t.Errorf("%q gives %v, %v", text, board, err)
		}
	}
	if board, err := (Options{Shape: ring}).Parse("1 2 0"); err == nil {
		t.Errorf("three tiles were read as %v", board)
	}
}
