package notation

import (
	"slices"
	"strings"
	"unicode"
)

// title reports whether text is words rather than tiles, in a place where words may stand: before
// the first board, or as a heading like "Puzzle 2" that opens a paragraph.
func (r *Reader) title(text string) bool {
	if r.nested || r.begun && (len(r.held) > 0 && !r.gap || r.linewise || r.refused || r.columns != nil) {
		return false
	}
	if strings.Contains(text, `":`) || r.columns != nil && r.columns.fits(text) { // a quoted label, a JSON key or a row
		return false
	}
	text, _, _ = strings.Cut(text, "#")
	words := tokenTexts(text)
	if !r.begun && r.format == Header && r.columns == nil && delimiterOf(text) != "" && len(words) > 1 {
		r.columns = newColumns(text)
		return true
	}
	trimmed := strings.TrimSpace(text)
	if !isProse(trimmed, words) {
		return false
	}
	if _, err := r.field(text); err == nil {
		return false
	}
	if len(words) == 2 && newToken(words[1]).value >= 0 && trimmed == words[0]+" "+words[1] {
		r.head(trimmed)
		return true
	}
	if r.begun {
		return false
	}
	if columns := newColumns(text); columns.several() {
		r.columns = columns
	}
	r.unused = &Error{Line: r.source.number, Cause: notATile(words[slices.IndexFunc(words, hasLetter)])}
	return true
}

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// isProse reports whether a line is mostly words, and shows no sign of a board, even a faulty one.
func isProse(text string, words []string) bool {
	count := func(marks string) int { return strings.Count(text, marks[:1]) + strings.Count(text, marks[1:]) }
	labelOrList := strings.HasSuffix(text, ":") || strings.Contains(text, "{") || count("([") > count(")]")
	if labelOrList || !hasLetter(text) || 2*countTiles(words) > len(words) {
		return false
	}
	for i, word := range words {
		prefix, _, colon := strings.Cut(word, ":")
		_, notSize := parseSize(prefix)
		t := newToken(word)
		packed := t.value >= 0 && len(t.text) == base || t.value != wordToken && len(t.text) == hexCells
		if packed || colon && notSize == nil || countTiles(words[i:min(len(words), i+minPacked)]) == minPacked {
			return false
		}
	}
	return true
}

// commentedHeader takes a comment for column headers if it has tabs and names the board's column.
func (r *Reader) commentedHeader(text string) {
	if text, ok := strings.CutPrefix(text, "#"); ok && !r.nested && (strings.Contains(text, "\t") || strings.IndexAny(text, ",;") == 0) {
		if columns := newColumns(text); columns.board >= 0 || len(columns.tiles) >= minPacked {
			r.columns = columns
		}
	}
}
