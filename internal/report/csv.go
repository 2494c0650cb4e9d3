package report

import (
	"strings"
	"unicode"
)

// CSVText returns a user's text as a CSV field that no spreadsheet takes for a formula: text that
// could begin one gets an apostrophe in front. Quoting is left to encoding/csv.
func CSVText(text string) string {
	const openers = "=+-@＝＋－＠\t\r\n"
	for _, r := range text {
		if strings.ContainsRune(openers, r) {
			return "'" + text
		}
		if !unicode.IsSpace(r) {
			break
		}
	}
	return text
}
