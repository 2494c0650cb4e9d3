package notation

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A moveToken is a direction, whose kind is its letter, or else one of the kinds below.
type moveToken struct {
	kind     byte
	from, to int
}

const (
	moveNumber, moveOpen, moveClose, moveUnknown = '0', '(', ')', '?'
	// moveGaps separate moves, as spaces do. The last is what makes an arrow an emoji.
	moveGaps = " \r,;:./-–*×\ufe0f"
)

var directionNames = [...]struct{ word, arrows string }{
	{"UP", "^↑⬆⇧⇑▲"}, {"DOWN", "vV↓⬇⇩⇓▼"}, {"LEFT", "<←⬅⇦⇐◀"}, {"RIGHT", ">→➡⇨⇒▶"},
}

func (t moveToken) isDirection() bool { return t.kind >= 'A' }

// moveTokens yields the tokens of text. Among letters or words, "→" only leads from one to the next.
func moveTokens(text string) iter.Seq[moveToken] {
	letters := strings.ContainsAny(text, "udlrUDLR")
	return func(yield func(moveToken) bool) {
		for at := 0; at < len(text); {
			r, length := utf8.DecodeRuneInString(text[at:])
			kind := byte(moveUnknown)
			r = canonical(r)
			switch {
			case '0' <= r && r <= '9':
				kind, length = moveNumber, len(text[at:])-len(strings.TrimLeft(text[at:], digits))
			case r == ' ':
				kind = 0
			case strings.HasPrefix(text[at:], "->") || strings.HasPrefix(text[at:], "=>"):
				kind, length = 0, 2
			case r == moveOpen || r == moveClose:
				kind = byte(r)
			case strings.ContainsRune(moveGaps, r) || letters && r == '→':
				kind = 0
			}
			for i := 0; i < len(directionNames) && kind == moveUnknown; i++ {
				if word := directionNames[i].word; unicode.ToUpper(r) == rune(word[0]) || !letters && strings.ContainsRune(directionNames[i].arrows, r) {
					kind = word[0]
					if strings.EqualFold(text[at:min(len(text), at+len(word))], word) {
						length = len(word)
					}
				}
			}
			at += length
			if kind != 0 && !yield(moveToken{kind, at - length, at}) {
				return
			}
		}
	}
}

// An outline is what one pass over some text shows of its form, up to the first word that is no move.
type outline struct {
	numbers, directions int
	first, last         moveToken // of those
	opened, deepest     int       // brackets
	unpaired            bool      // some innermost brackets do not hold two numbers, or a number is outside all
	end                 int       // where that word starts
}

func outlineOf(text string) outline {
	o, depth, group := outline{end: len(text)}, 0, 0
	for t := range moveTokens(text) {
		switch t.kind {
		case moveUnknown:
			if from := len(strings.TrimRightFunc(text[:t.from], unicode.IsLetter)); t.from-from < 16 { // or it would hide the fault
				t.from = from
			}
			return outlineOf(text[:t.from])
		case moveOpen:
			o.opened, o.unpaired, depth, group = o.opened+1, o.unpaired || group > 0, depth+1, 0
			o.deepest = max(o.deepest, depth)
		case moveClose:
			o.unpaired, depth, group = o.unpaired || group != 0 && group != 2, max(0, depth-1), 0
		case moveNumber:
			o.numbers, group, o.first, o.last = o.numbers+1, group+1, cmp.Or(o.first, t), t
		default:
			o.directions, o.first, o.last = o.directions+1, cmp.Or(o.first, t), t
		}
	}
	o.unpaired = o.unpaired || group > 0
	return o
}

var (
	fillers = pattern(`(?i)\b(mov(e|es|ed|ing)|slides?|tiles?|steps?|blank|space|the|then|and|to|go|times|rows?|col(umn)?s?|` +
		`solution|answer|path|is|yes|solv(able|ed)|start|goal|none|null)\b`)
	// A list's numbers stand before directions, or at the start of each of several lines.
	numbering  = pattern(`(?i)(?:^|[\s,;])\d+[.):][ \t]*([udlrv^<>\x{2190}-\x{2b07}])`)
	lineNumber = pattern(`(?i)^\s*\d+[.):]\s+(\S)|^\W*step \d+\W*$`)
	statistic  = pattern(`(?i)\b(([fgh]|\w*[abcjkqsxyz]\w*|time|depth|length)\s*[:=]|(cost|length|depth|nodes|time|score)\s)\s*\d[\d.]*\pL*|` +
		`\d[\d.,]*\s*(nodes|states|[sm]tm|m?s|sec\w*)\b( (expanded|visited|explored|generated|examined))?`)
	wayWord = pattern(`(?i:\b(up|down|left|right)\b)|\b[UDLR]+\b`)
)

// movesIn returns the text without comments, labels, statistics and prose, in each way that could leave the moves:
// the lines with directions if there are any; else what a label calls the solution, and all the lists of numbers.
// Lines keep their numbers.
func movesIn(text string) (texts []string) {
	if line := strings.TrimSpace(text); strings.Trim(line, digits+" ,()[]") == "" || strings.Trim(line, digits+" ,UDLR") == "" {
		return []string{text} // as programs write the longest solutions
	}
	const directions, named, lists, all = 0, 1, 2, 3
	var kept [4]strings.Builder
	hasDirections, underName, several := false, false, strings.Contains(strings.TrimSpace(text), "\n")
	for whole := range strings.Lines(strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")) {
		label, body, prose := cutMoves(strings.TrimSuffix(whole, "\n"), several)
		o, words := outlineOf(body), wordsOf(label)
		figure := label != "" && o.directions == 0 && len(strings.Fields(body)) == 1 && o.opened == 0 && o.last.to-o.last.from < base
		if label != "" || prose {
			underName = slices.ContainsFunc(words, func(word string) bool {
				return (solutionWords + " tile cell board action").has(strings.TrimSuffix(word, "s"))
			}) &&
				!slices.ContainsFunc(words, figureWords.has)
		}
		hasDirections = hasDirections || o.directions > 0
		moves := o.directions > 0 || o.end < len(body) && o.numbers == 0 || label == "" && o.numbers <= 1
		for i, keep := range [...]bool{moves, underName, !figure, true} {
			if keep {
				kept[i].WriteString(body)
			}
			kept[i].WriteByte('\n')
		}
	}
	if hasDirections {
		return []string{kept[directions].String()}
	}
	texts = slices.DeleteFunc([]string{kept[named].String(), kept[lists].String()}, isSpace)
	if len(texts) == 0 {
		texts = []string{kept[all].String()}
	}
	return slices.Compact(texts)
}

// cutMoves parts one line into a label and what may be moves. Prose has neither.
func cutMoves(text string, several bool) (label, body string, prose bool) {
	body = text
	if strings.ContainsAny(text, "#/;") {
		body, _ = cutComment(strings.ReplaceAll(numberSign().ReplaceAllString(text, "$1 $2$3"), "//", "#"))
	}
	for at := strings.IndexAny(body, ":="); at > 0 && !strings.HasPrefix(body[at:], "=>"); at = strings.IndexAny(body, ":=") {
		if o := outlineOf(body[:at]); o.end == at || o.directions > 0 || o.numbers > 1 {
			break
		}
		label, body = body[:at], body[at+1:]
	}
	if several && hasDigit(body) {
		body = lineNumber().ReplaceAllString(body, "$1")
	}
	if outlineOf(body).end < len(body) {
		body = fillers().ReplaceAllString(statistic().ReplaceAllString(body, " "), " ")
	}
	if hasDigit(body) && strings.ContainsAny(body, ".):") {
		body = numbering().ReplaceAllString(body, " $1")
	}
	// What is left of a word is an error, unless the line opens with one and has no direction: one word alone may be a slip.
	if o := outlineOf(body); o.end < len(body) && o.directions == 0 && (o.numbers == 0 || o.numbers == 1 && outlineOf(text).numbers == 0) && !wayWord().MatchString(body) &&
		(len(tokenTexts(text)) > 1 || hasDigit(body) || isDecoration(body) || strings.Contains(body, "!")) {
		return "", "", true
	}
	return label, body, false
}
