package notation

import (
	"cmp"
	"strconv"
	"strings"
)

// What programming languages put around a list.
var (
	operators  = strings.NewReplacer(":=", " =", "<-", " =", "::", ".")
	dimensions = pattern(`(?:\pL\[|reshape\(+)(\d{1,3})(?:\]\[|,\s*)(\d{1,3})[\])]+\s*(?:=|$)`)
	annotation = pattern(`^[^=]*\pL[^=]*=(\s*[\w.!]*[[({])`)
	code       = pattern(`([\pL_>])(?:\[[\w.]{0,4}\]|\[,\])+|(?:\[[\w.]{0,4}\])+\pL\w*|\bnew\s+\w+(?:\[\d*\])*|` +
		`<[\w\s,.<>]+>|/\*.*?\*/|,\s*dtype\s*=\s*[\w.'"]+|\.reshape\(+[\d, ]+\)+|(\))\.\s*$`)
	// Unless a list follows, "x = 2" is a blank and a wall.
	variable = pattern(`^([^=([{,]+)=(\s*(?:[\w.! ]*[[({'].*)?)$|^\s*((?:[a-wyzA-WYZ]|\pL[\pL_.])[\pL_. ]*)=(.*)$`)
)

// cutPrefixes takes "label:" and "WxH:" off the front of text, and the code from around a list.
func (l *line) cutPrefixes(text string) string {
	if label, err := strconv.QuotedPrefix(text); err == nil && text[0] == '"' && strings.HasPrefix(text[len(label):], ":") {
		l.label, _ = strconv.Unquote(label) // QuotedPrefix has checked it
		text = text[len(label)+1:]
		l.closed, l.quoted = true, !strings.Contains(text, `"`)
	}
	isCode := strings.ContainsAny(text, "=[{(") && hasLetter(text)
	if isCode && strings.ContainsAny(text, "[{(") && !strings.Contains(text, "=,") {
		text = operators.Replace(text)
	}
	for !l.size.known() {
		head, rest, found := strings.Cut(text, ":")
		if !found || strings.ContainsAny(head, "[{") || strings.Count(head, "(") > strings.Count(head, ")") || !l.takeHead(head) {
			break
		}
		text, l.closed = rest, true
	}
	if isCode && hasLetter(text) && (strings.ContainsAny(text, "[{(") || !isNames(text)) {
		return l.cutCode(text)
	}
	return text
}

// takeHead takes what stands before a colon for a label of at most two numbers, a size, or both.
func (l *line) takeHead(head string) bool {
	words := tokenTexts(head)
	if len(words) == 0 || len(words) > 2 && countTiles(words) > 2 {
		return false
	}
	if last := len(words) - 1; strings.ContainsAny(words[last], "xX×") {
		if s, err := parseSize(words[last]); err == nil && countTiles(words) > 1 {
			return false
		} else if err == nil {
			l.size, l.label = s, joinLabel(l.label, strings.Join(words[:last], " "))
		}
	}
	if !l.closed && !l.size.known() {
		l.label = joinLabel(l.label, strings.Trim(head, " \t,;'"))
	}
	return !l.closed || l.size.known()
}

// cutCode leaves only the list of a declaration, whose variable is the label.
func (l *line) cutCode(text string) string {
	if sides := dimensions().FindStringSubmatch(text); sides != nil {
		l.declared, _ = parseSize(sides[2] + "x" + sides[1])
	}
	if l.closed {
		text = annotation().ReplaceAllString(text, "$1")
	}
	text = code().ReplaceAllString(text, "$1$2")
	parts := variable().FindStringSubmatch(text)
	if parts == nil {
		return text
	}
	name := strings.TrimSpace(parts[1] + parts[3])
	if last := name[strings.LastIndexByte(name, ' ')+1:]; saysGoal(last) { // whatever its type
		name = last
	}
	l.label, l.closed = cmp.Or(l.label, name), true
	return parts[2] + parts[4]
}
