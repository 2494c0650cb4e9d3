package notation_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/slide/slide/internal/truth"
	"github.com/slide/slide/notation"
)

func TestRostersAsPeopleSaveThem(t *testing.T) {
	const plain = "Ann Lee\nZoë Ng\n"
	want := []string{"Ann Lee", "Zoë Ng"}
	for _, text := range []string{
		plain,
		"\ufeff  Ann   Lee \r\n\r\n# late\r\nZoë\u00a0Ng",
		truth.Must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plain)),
		"Name\n" + plain,
		"\"Ann Lee\",,\nZoë Ng,,\n,,\n",
		"CS 101,,\nID,Student Name,Course name\n1,Ann Lee,AI\n2,Zoë Ng,AI\n",
		"sep=;\nLast name;First name;E-mail\nLee;Ann;a@x.edu\nNg;Zoë;z@x.edu\n",
		"#\tName\tSurname\n1\tAnn\tLee\n2\tZoë\tNg\n",
		"Student,ID,SIS Login ID,Notes\n    Points Possible,,,\nAnn Lee,1,al,\"two\nlines\"\nZoë Ng,2,zn,\n",
	} {
		if got, err := (notation.Options{}).ReadRoster(strings.NewReader(text)); err != nil || !slices.Equal(got.Names, want) {
			t.Errorf("%q: got %q, error %v", text, got.Names, err)
		}
	}
}

func TestNamesAreNotTakenForHeadersOrColumns(t *testing.T) {
	want := []string{"Student 1", "Lee, Ann", "Last, James", "Sid", "student@mail.edu", "1023"}
	if got, err := (notation.Options{}).ReadRoster(strings.NewReader(strings.Join(want, "\n"))); err != nil || !slices.Equal(got.Names, want) {
		t.Errorf("got %q, error %v", got.Names, err)
	}
}

func TestBadRosters(t *testing.T) {
	for text, want := range map[string]string{
		"":                        "there is no name",
		"Name,Email\n":            "there is no name",
		"Zoë\nBo\nZOE\u0308\n":    "line 3: \"ZOE\u0308\" is on line 1 too",
		"O'Neil\nO’Neil\n":        "is on line 1 too",
		"Name,ID\nAnn,1\n,2\n":    "line 3: the row has no name",
		"Ann,ann@x.edu\n":         "line 1: there are several columns",
		"Zo\xeb\n":                "not UTF-8",
		"Ann\x1b[2J\n":            "control character",
		strings.Repeat("a", 2000): "longer than 1 KiB",
	} {
		if _, err := (notation.Options{}).ReadRoster(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: error %v, want %q", text, err, want)
		}
	}
}
