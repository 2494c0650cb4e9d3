package notation

import (
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// FoldName returns what two spellings of a person's name share if they differ only in case, spacing, the shape of
// apostrophes and dashes, or the way that Unicode composes their letters. Seeded boards depend on it, so it must not change.
func FoldName(name string) string {
	folded := norm.NFKC.String(cases.Fold().String(norm.NFKC.String(name)))
	return strings.Join(strings.Fields(plainPunctuation.Replace(folded)), " ")
}

// plainPunctuation undoes what word processors and phones do to O'Neil and Anne-Marie.
var plainPunctuation = strings.NewReplacer("’", "'", "‘", "'", "ʼ", "'", "‐", "-", "–", "-", "—", "-")

// The words of titles that say who a row is about.
const (
	firstNameWords vocabulary = "first firstname given forename"
	lastNameWords  vocabulary = "last lastname family surname"
	emailWords     vocabulary = "email emails mail"
	loginWords     vocabulary = "user username login netid"
	numberWords    vocabulary = "id number"
	fullNameWords  vocabulary = "name names fullname student students pupil participant"
	// These add nothing to the others.
	personQualifiers vocabulary = "your full address sis"
)

// wholeWords joins the lone letters that titles have to their words, since any other is someone's initial.
var wholeWords = strings.NewReplacer("e-mail", "email", "e mail", "email", "e_mail", "email", "'s", "", "(s)", "")

// people returns the ways that a header has to say who a row is about, the most readable first: a name, a first and
// a last name, an email address, a login and a number. Each is a list of columns.
func (c *columns) people() (ways [][]int) {
	kinds := []vocabulary{firstNameWords, lastNameWords, emailWords, loginWords, numberWords, fullNameWords}
	known := func(word string) bool {
		return personQualifiers.has(word) || slices.ContainsFunc(kinds, func(v vocabulary) bool { return v.has(word) })
	}
	of := map[vocabulary][]int{}
	for i, title := range c.titles {
		words := wordsOf(wholeWords.Replace(FoldName(title)))
		kind := slices.IndexFunc(kinds, func(v vocabulary) bool { return slices.ContainsFunc(words, v.has) })
		if kind >= 0 && !strings.ContainsAny(title, digits+"@") && !slices.ContainsFunc(words, func(word string) bool { return !known(word) }) {
			of[kinds[kind]] = append(of[kinds[kind]], i)
		}
	}
	first, last := of[firstNameWords], of[lastNameWords]
	if first == nil && last != nil { // beside a surname, a name is the first
		first, of[fullNameWords] = of[fullNameWords], nil
	}
	each := func(columns []int) [][]int { return slices.Collect(slices.Chunk(columns, 1)) }
	ways = each(of[fullNameWords])
	parts := slices.Concat(first[:min(1, len(first))], last[:min(1, len(last))])
	if len(parts) == 2 || len(parts) == 1 && strings.Contains(strings.ToLower(c.titles[parts[0]]), "name") { // someone may be called Last
		ways = append(ways, parts)
	}
	return slices.Concat(ways, each(of[emailWords]), each(of[loginWords]), each(of[numberWords]))
}

// nameIn joins some cells of a row.
func nameIn(cells []string, columns []int) string {
	var parts []string
	for _, i := range columns {
		parts = append(parts, strings.Fields(cell(cells, i))...)
	}
	return strings.Join(parts, " ")
}
