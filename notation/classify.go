package notation

import (
	"slices"
	"strings"
	"unicode"
)

var (
	comment = pattern(`^((?:"(?:[^"\\]|\\.)*":)?.*?)(?:#|//(?: |\pL|$))|^(\s*)(?://|;.* |;+[^;]*$)|^([^#]*?[()[\]{}]\s*);\s*(?:[^\s([{]|$)`)
	// A "#" may be the blank if only tiles follow it. A spreadsheet's error value is no comment either.
	hashTile      = pattern(`^#([\s,;|/'"\])}]*(0*[1-9]\d*|=)?)*$`)
	failedFormula = pattern(`^#(DIV/0!|N/A|NAME\?|NUM!|REF!|VALUE!)`)
	laterGoal     = pattern(`(?i)^([^"].*\d.*?)[\s,;]+((?:goal|target|final)[a-z_ ]*[:=].*)$`)
	goalValue     = pattern(`(?i)^(?:blank[ -])?(last|first|snail)\s*(?:$|[;.,(])`)
)

// classify is the first stage. It deals with the lines that are not just tiles, and sends on the rest.
func (r *Reader) classify(l textLine) {
	if (r.begun && r.columns == nil || r.inField) && isPlain(l.text) && !isSpace(l.text) {
		r.scan.scan(l.number, l.text, true)
		return
	}
	text, remark := cutComment(l.text)
	if remark != "" && hashTile().MatchString(remark) && (hasDigit(text) || len(tokenTexts(remark)) > 2 || len(tokenTexts(remark)[0]) > 2) {
		if text, remark = l.text, ""; strings.Contains(text, " ") && strings.HasSuffix(text, "#") {
			text = text[:len(text)-1] + " #"
		}
	}
	switch {
	case l.err != nil:
		r.scan.abandonList()
		r.group.refuse(l.number, l.err)
	case isSpace(l.text) && r.scan.depth == 0:
		r.group.emptyLine()
	case isSpace(l.text) && !r.scan.line.empty():
		r.scan.abandonList()
	case r.objects(l):
	case text == "" && failedFormula().MatchString(remark):
		r.begun = true
		r.group.take(line{number: l.number, err: notATile(remark)})
	case isDecoration(text):
		if header, ok := strings.CutPrefix(remark, "#"); !r.goalComment(remark, l.number, true) && ok && !r.begun && !r.inField &&
			(strings.Contains(header, "\t") || strings.IndexAny(header, ",;") == 0) && newColumns(header).holdsBoards() {
			r.columns = newColumns(header)
		}
	case r.scan.depth == 0 && !r.inField && (r.words(l, text) || r.columns != nil && r.row(l)):
	default:
		r.begun = true
		r.goalComment(remark, l.number, false)
		r.tiles(l.number, text)
	}
}

// tiles sends on a line, which may hold a goal after a board, or a goal's name.
func (r *Reader) tiles(number int, text string) {
	label, goal, ok := goalIn(text)
	if ok && isGoalLabel(label) && !hasDigit(goal) && !r.pair.unpaired {
		r.group.end()
		r.pair.goal(textGoal(number, goal))
	} else if label != "" && !mentionsGoal(label) && laterGoal().MatchString(text) {
		parts := laterGoal().FindStringSubmatch(text)
		r.scan.text(number, parts[1])
		r.tiles(number, parts[2])
	} else {
		r.scan.text(number, text)
	}
}

// cutComment parts a line where "#" or "//" starts a comment, or ";" as in Lisp. A quoted label may hold any of them.
func cutComment(text string) (before, remark string) {
	if strings.IndexByte(text, '#') >= 0 || strings.IndexByte(text, ';') >= 0 || strings.Contains(text, "//") {
		_, body, quoted := strings.Cut(text, `":`)
		if parts := comment().FindStringSubmatch(text); parts != nil && (!quoted || text[0] != '"' || comment().MatchString(body)) {
			before = parts[1] + parts[2] + parts[3]
			return before, text[len(before):]
		}
	}
	return text, ""
}

// isSpace reports whether text is an empty line, or an empty row of a spreadsheet.
func isSpace(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r == '`' || canonical(r) != ' ' && r != ',' && r != ';' && r != '\t' })
}

// isDecoration reports whether text holds no tile: it is nothing, a rule, a line of a box, a fence or a closing word.
func isDecoration(text string) bool {
	if hasDigit(text) || strings.ContainsAny(text, `"[]{}()`) {
		return false
	}
	if words := wordsOf(text); len(words) > 0 {
		return strings.Contains(text, "```") || closingWords.hasAll(words) && len(words[0]) > 1 && !strings.ContainsAny(text, ":=")
	}
	marks := strings.Join(tokenTexts(text), "") // one may be a blank, and any number walls
	return marks == "" || len(strings.ReplaceAll(marks, "=", "")) > 1 || strings.Contains(text, "===") || strings.Contains(text, "+")
}

// goalIn parts text such as "goal: first" into a label and a value. It reports whether that looks like a goal, right or not.
func goalIn(text string) (label, goal string, ok bool) {
	if !hasLetter(text) || !mentionsGoal(text) {
		return "", "", false
	}
	at := strings.IndexAny(text+":", ":=")
	label, goal = text[:at], strings.Trim(text[min(at+1, len(text)):], " \t,;\"'")
	if name := goalValue().FindStringSubmatch(goal); name != nil {
		return label, name[1], true
	}
	words := tokenTexts(goal)
	return label, goal, len(words) == 1 && words[0] == goal || hasDigit(goal) && !isProse(goal, words)
}

// goalComment obeys a comment that gives the goal, in the comments below it too, or that labels a board as one.
func (r *Reader) goalComment(remark string, number int, alone bool) bool {
	label, goal, ok := goalIn(strings.TrimLeft(remark, "#/; \t"))
	if _, sure := saysGoal(label); !sure || !ok && goal != "" || r.pair.unpaired {
		return false
	}
	if alone || goal == "" {
		r.group.end()
	}
	for below := alone && goal == ""; below && len(goal) < maxLineBytes; {
		text, row := cutComment(r.source.peek(0).text)
		if below = text == "" && hasDigit(row) && !hasLetter(row); below {
			goal += strings.TrimLeft(r.source.next().text, "#/;") + "\n"
		}
	}
	if goal == "" {
		r.group.head(line{label: label, number: number})
	} else {
		r.pair.comment(textGoal(number, goal))
	}
	return true
}

// words reports whether text is words rather than tiles, in a place where words may stand, and deals with them:
// a heading such as "Goal state" or "Puzzle 2", or before the first board a title or the names of columns.
func (r *Reader) words(l textLine, text string) bool {
	if r.begun && (r.columns != nil || !hasLetter(text) || hasDigit(text) && !strings.Contains(text, " ")) || r.columns != nil && r.columns.fits(l.text) || strings.Contains(text, `":`) {
		return false
	}
	words, trimmed := tokenTexts(strings.ReplaceAll(text, "=", "= ")), strings.TrimSpace(text)
	label, goal, _ := goalIn(text)
	switch _, sure := saysGoal(text); {
	case !r.begun && r.builder.format == Header && r.columns == nil && len(words) > 1 && separatorOf(text) != 0:
		r.columns = newColumns(text)
	case !isProse(trimmed, words) || goal != "" && isGoalLabel(label) || laterGoal().MatchString(text):
		return false
	case sure && !newColumns(text).several(), r.begun && saysStart(text) && !hasDigit(text):
		r.group.head(line{label: trimmed, number: l.number})
	case r.group.isOpen() || r.builder.isBoard(text):
		return false
	case len(words) == 2 && newToken(words[1]).value >= 0 && trimmed == words[0]+" "+words[1]:
		r.group.head(line{label: trimmed, number: l.number})
	case r.begun:
		return false
	default:
		r.title, r.group.title = outcome{Entry{Line: l.number}, notATile(words[slices.IndexFunc(words, hasLetter)])}, text
		if header := newColumns(text); header.several() {
			r.columns, r.title.err = header, errNoRows
		}
	}
	return true
}

// isProse reports whether a line is mostly words, and shows no sign of a board, even a faulty one.
func isProse(text string, words []string) bool {
	shape := strings.Map(canonical, text)
	labelOrList := strings.HasSuffix(text, ":") || strings.HasSuffix(text, " =") || strings.Contains(text, "{") || strings.Count(shape, "(") > strings.Count(shape, ")")
	if labelOrList || !hasLetter(text) || 2*countTiles(words) > len(words) || blankWords.has(strings.ToLower(words[0])) && len(words) == 2 {
		return false
	}
	for i, word := range words {
		head, _, colon := strings.Cut(word, ":")
		_, notSize := parseSize(head)
		t := newToken(word)
		packed := len(t.text) >= base && len(strings.TrimFunc(t.text, unicode.IsDigit)) <= 1 || t.value != wordToken && len(t.text) >= hexCells
		if packed || colon && notSize == nil || countTiles(words[i:min(len(words), i+minPacked)]) == minPacked {
			return false
		}
	}
	return true
}
