package notation_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/notation"
)

func describeSheet(t *testing.T, text string) string {
	t.Helper()
	var rows []string
	for row, err := range (notation.Options{}).Submissions(strings.NewReader(text)) {
		if err != nil {
			t.Fatal(err)
		}
		if row.Title == "" {
			rows = append(rows, fmt.Sprintf("%s|%s|%s", row.Name, cmp.Or(row.Board.String(), "bad"), strings.Join(strings.Fields(row.Solution), "")))
		}
	}
	return strings.Join(rows, " ")
}

func TestSheetsAsSpreadsheetsSaveThem(t *testing.T) {
	const plain, want = "Zoë\t1 2/0 3\tR\n1023\t0,1,3,2\tR,D\n", "Zoë|1 2/0 3|R 1023|0 1/3 2|R,D"
	for _, text := range []string{
		plain,
		"```tsv\n" + plain + "```\n",
		"\ufeff" + strings.ReplaceAll(plain, "\n", "\r\n\t\t\r\n"),
		strings.ReplaceAll(plain, "\n", "\r"),
		truth.Must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plain)),
		"Homework 3\t\t\n\nStudent\tBoard\tMoves\n" + plain,
		"Zoë,1 2/0 3,R\n1023,\"0,1,3,2\",\"R,D\"",
		"sep=;\nZoë;1 2/0 3;R;;\n1023;0,1,3,2;R,D;;",
		"Zoë,\"1 2\n0 3\",R\n1023,\"0 1\n3 2\",\"R,\nD\"\n",
		"Time,Your answer,Board ID,Board,Name\n9:00,R,7,1 2/0 3,Zoë\n9:01,\"R,D\",8,0 1/3 2,1023\n",
	} {
		if got := describeSheet(t, text); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestBrokenRowsSpoilNoOthers(t *testing.T) {
	for _, separator := range []string{"\t", ",", ";"} {
		text := strings.ReplaceAll("a|1 2/0 3|\"R\nb|1 2/0 3|R\"\nc|1 1/0 3|R\nd|1 2/0 3\ne\nf|1 2/0 3|"+
			strings.Repeat("R", 1<<20)+"\ng|no board|no solution\nh|1 2/0 3|R", "|", separator)
		const want = "a|1 2/0 3|R b|1 2/0 3|R c|bad|R d|bad| e|bad| |bad| g|bad|nosolution h|1 2/0 3|R"
		if got := strings.ReplaceAll(describeSheet(t, text), `"`, ""); got != want {
			t.Errorf("with %q:\n got %.200s\nwant %s", separator, got, want)
		}
	}
}

func TestQuotedRowsAreNotCells(t *testing.T) {
	got := describeSheet(t, `Ann,"4,5,6,7;0,1,2,3;8,9,10,11",R`)
	if want := "Ann|4 5 6 7/0 1 2 3/8 9 10 11|R"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTheAnswerIsGradedAndNotTheKey(t *testing.T) {
	for _, titles := range []string{"Expected solution,Submitted solution", "Solution,Student answer", "Solution length,Moves", "Moves,Path"} {
		if got := describeSheet(t, "Name,Board,"+titles+"\nAnn,1 2/0 3,1,U"); got != "Ann|1 2/0 3|U" {
			t.Errorf("under %s: got %s", titles, got)
		}
	}
}
