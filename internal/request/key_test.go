package request_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/request"
	"github.com/slide/slide/internal/truth"
)

// grades returns line, name, board and status for each grade of a sheet against a key.
func grades(t *testing.T, key, sheet string) string {
	t.Helper()
	r, solver := truth.Must(request.New(request.Options{})), slide.NewSolver(slide.Config{})
	var boards []request.Input
	for line := range strings.Lines(key) {
		boards = append(boards, r.Read(line, "key"))
	}
	k := truth.Must(r.NewKey(boards))
	rows := collect(t, r.Notation().Answers(strings.NewReader(sheet), k.Has))
	var got []string
	for _, s := range k.Assign(rows, "sheet") {
		g := truth.Must(r.Verify(t.Context(), solver, s))
		place := 0
		for i, board := range boards {
			if board.Board.Equal(g.Board) {
				place = i + 1
			}
		}
		got = append(got, fmt.Sprintf("%d %s %d %s", g.Line, cmp.Or(g.Name, "-"), place, g.Status))
	}
	return strings.Join(got, "; ")
}

func collect[T any](t *testing.T, items func(func(T, error) bool)) (all []T) {
	t.Helper()
	for item, err := range items {
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, item)
	}
	return all
}

// The solutions are R, D and RR.
const first, second, third = "1 2 3/4 5 6/7 0 8", "1 2 3/4 5 0/7 8 6", "1 2 3/4 5 6/0 7 8"

func TestAnswersFindTheirOwners(t *testing.T) {
	const key = "Ann Lee: " + first + "\n\"bo@x.edu\": " + second
	for sheet, want := range map[string]string{
		"ANN   lee,R\nbo@x.edu\tD":                                          "1 Ann Lee 1 solved; 2 bo@x.edu 2 solved",
		"Lee, Ann,R\nbo@x.edu: D":                                           "1 Ann Lee 1 solved; 2 bo@x.edu 2 solved",
		"Answer,Name,Email\nR,AnnLee,a\nD,Bo,Bo@x.edu":                      "2 Ann Lee 1 solved; 3 bo@x.edu 2 solved",
		"Surname,First,Moves\nLee,Ann,U,D,R":                                "2 Ann Lee 1 solved; 0 bo@x.edu 2 missing",
		`{"name":"ann lee","moves":"R"}`:                                    "1 Ann Lee 1 solved; 0 bo@x.edu 2 missing",
		"Ann Lee,\"R\nbo@x.edu,D\"":                                         "1 Ann Lee 1 solved; 2 bo@x.edu 2 solved",
		"Ann Lee,D\nbo@x.edu,R":                                             "1 Ann Lee 1 wrong; 2 bo@x.edu 2 wrong",
		"Ann Lee,R\nAnn Lee,D\nAnn Lee,\nCy,D":                              "1 Ann Lee 1 superseded; 2 Ann Lee 1 wrong; 4 Cy 0 invalid; 0 bo@x.edu 2 missing",
		"Ann Lee," + first + ",R\nbo@x.edu," + first + ",R":                 "1 Ann Lee 1 solved; 2 bo@x.edu 2 wrong",
		"Name,Board,Answer\nAnn Lee,1 2 3/4 5 6/7 8 0,\nbo@x.edu,1 1/0 3,D": "2 Ann Lee 1 wrong; 3 bo@x.edu 2 invalid",
		"Name,Goal,Answer\nAnn Lee," + third + ",7":                         "2 Ann Lee 1 wrong; 0 bo@x.edu 2 missing",
		"Name,Answer\n":                                                     "0 Ann Lee 1 missing; 0 bo@x.edu 2 missing",
	} {
		if got := grades(t, key, sheet); got != want {
			t.Errorf("%q:\n got %s\nwant %s", sheet, got, want)
		}
	}
}

func TestANameThatFitsTwoIsNeithers(t *testing.T) {
	got := grades(t, "Ann May Lee: "+first+"\nMay Ann Lee: "+second, "may ann lee,D\n\"Lee, Ann May\",R")
	if want := "1 May Ann Lee 2 solved; 2 Lee, Ann May 0 invalid; 0 Ann May Lee 1 missing"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAnswersFindTheirBoards(t *testing.T) {
	const key = "Ann: " + first + "\nAnn: " + second + "\nAnn: " + third
	for sheet, want := range map[string]string{
		"Ann,RR\nAnn,R\nAnn,D":                       "1 Ann 3 solved; 2 Ann 1 solved; 3 Ann 2 solved",
		"Ann,D\nAnn,UU":                              "1 Ann 2 solved; 2 Ann 1 wrong; 0 Ann 3 missing",
		"Ann,\nAnn,UU\nAnn,RR":                       "2 Ann 2 wrong; 3 Ann 3 solved; 0 Ann 1 missing",
		"Ann,R\nAnn,R\nAnn,R":                        "1 Ann 1 superseded; 2 Ann 1 superseded; 3 Ann 1 solved; 0 Ann 2 missing; 0 Ann 3 missing",
		"Name,Answer 1,Answer 2,Answer 3\nAnn,D,,RR": "2 Ann 1 wrong; 2 Ann 3 solved; 0 Ann 2 missing",
		"Name,Puzzle,Answer\nAnn,2,D\nAnn,4,R":       "2 Ann 2 solved; 3 Ann 0 invalid; 0 Ann 1 missing; 0 Ann 3 missing",
		"Ann," + third + ",R":                        "1 Ann 3 wrong; 0 Ann 1 missing; 0 Ann 2 missing",
	} {
		if got := grades(t, key, sheet); got != want {
			t.Errorf("%q:\n got %s\nwant %s", sheet, got, want)
		}
	}
}

func TestAKeyWithoutNamesIsEveryones(t *testing.T) {
	for sheet, want := range map[string]string{
		"Ann,R\nann,D\nBo,D":            "1 Ann 1 solved; 2 Ann 2 solved; 3 Bo 2 solved; 0 Bo 1 missing",
		"R\nUU":                         "1 - 1 solved; 2 - 2 wrong",
		second + ",D\n" + third + ",RR": "1 - 2 solved; 2 - 1 wrong",
	} {
		if got := grades(t, first+"\n"+second, sheet); got != want {
			t.Errorf("%q:\n got %s\nwant %s", sheet, got, want)
		}
	}
}
