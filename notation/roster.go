package notation

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	// MaxRoster is the most lines that a roster may have.
	MaxRoster = 100_000
	// maxNameBytes is far more than any name takes.
	maxNameBytes = 1 << 10
	// maxTitles is how many lines may stand above a roster's header.
	maxTitles = 5
)

// ErrNotUnicode is the cause when a name is in some older encoding, which cannot be told from the others.
var ErrNotUnicode = errors.New("the name is not UTF-8: save the file as UTF-8 (in Excel, as CSV UTF-8)")

// A Roster is a list of people.
type Roster struct {
	// Names differ even after [FoldName].
	Names []string
	// Titles are the lines above the header, which were passed over.
	Titles []string
}

// ReadRoster reads a name a line, or a table under a header that says where the names are. It goes by a column of
// names, else by first and last names, email addresses, logins or numbers. A fault in the text is an [*Error].
func (o Options) ReadRoster(input io.Reader) (Roster, error) {
	lines, err := o.rosterLines(input)
	if err != nil {
		return Roster{}, err
	}
	var roster Roster
	nameOf, header := bareName, ""
	for i, l := range lines[:min(len(lines), maxTitles+1)] {
		if c := newColumns(l.text); len(c.people()) > 0 {
			for _, title := range lines[:i] {
				roster.Titles = append(roster.Titles, strings.Trim(title.text, separators))
			}
			nameOf, header, lines = c.personIn, l.text, lines[i+1:]
			break
		}
	}
	seen := map[string]int{}
	for _, l := range lines {
		name, err := nameOf(l.text)
		folded := FoldName(name)
		if l.text == header || folded == "points possible" { // files that were joined; the second row of Canvas's grade book
			continue
		}
		if err := cmp.Or(err, checkName(name, seen[folded])); err != nil {
			return Roster{}, &Error{o.Name, l.number, err}
		}
		seen[folded], roster.Names = l.number, append(roster.Names, name)
	}
	if len(roster.Names) == 0 {
		return Roster{}, &Error{o.Name, 0, errors.New("there is no name")}
	}
	return roster, nil
}

// rosterLines returns the rows that are neither empty nor comments. A quoted cell may take several lines.
func (o Options) rosterLines(input io.Reader) (lines []textLine, _ error) {
	for text := newSource(input); ; {
		switch l := text.next(); {
		case errors.Is(l.err, io.EOF):
			return lines, nil
		case errors.Is(l.err, errLongLine):
			return nil, &Error{o.Name, l.number, l.err}
		case l.err != nil:
			return nil, l.err
		case l.number > MaxRoster:
			return nil, &Error{o.Name, l.number, fmt.Errorf("a roster has at most %d lines", MaxRoster)}
		case isSpace(strings.Trim(l.text, separators+`" `)), strings.HasPrefix(l.text, "sep="), strings.HasPrefix(l.text, "```"):
		case strings.HasPrefix(l.text, "#") && len(newColumns(l.text).people()) == 0:
		default:
			_, more, _ := text.cells(l.text, cmp.Or(separatorOf(l.text), ','), func([]string) bool { return false })
			for range more {
				l.text += "\n" + text.next().text
			}
			lines = append(lines, l)
		}
	}
}

// personIn returns the name in a row under the header.
func (c *columns) personIn(row string) (string, error) {
	if c.separator == 0 {
		return bareName(row)
	}
	cells, _ := splitCells(row, c.separator)
	return nameIn(cells, c.people()[0]), nil
}

// bareName returns the name that has a line to itself. It may have a comma, as "Lee, Ann" does.
func bareName(line string) (string, error) {
	cells, _ := splitCells(strings.TrimSpace(line), cmp.Or(separatorOf(line), ','))
	if len(cells) > 1 && (separatorOf(line) != ',' || strings.ContainsAny(line, digits+`@"`)) {
		return "", errors.New("there are several columns, and no header says which has the names: add one, with the title name")
	} else if len(cells) > 1 {
		cells[0] = strings.TrimRight(line, ", ")
	}
	return nameIn(cells, []int{0}), nil
}

// checkName is given the line on which the name has stood already, or 0.
func checkName(name string, earlier int) error {
	switch {
	case name == "":
		return errors.New("the row has no name")
	case len(name) > maxNameBytes:
		return errors.New("the name is longer than 1 KiB")
	case !utf8.ValidString(name):
		return ErrNotUnicode
	case slices.ContainsFunc([]rune(name), unicode.IsControl):
		return fmt.Errorf("the name %.40q has a control character: a roster is plain text or CSV", name)
	case earlier > 0:
		return fmt.Errorf("%.40q is on line %d too: make the names differ, or list email addresses instead", name, earlier)
	}
	return nil
}
