package notation

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode"
)

var (
	matrixName = pattern(`^\s*\pL\s*=\s*$`) // or else a tile and a wall
	comment    = pattern(`^((?:"(?:[^"\\]|\\.)*":)?.*?)(?:#|//(?: |\pL|$))|^(\s*)(?://|;.* |;+[^;]*$)|^([^#]*?[()[\]{}]\s*);\s*(?:[^\s([{\d]|\d+[^\d\]]|\d*$)`)
	// A "#" may be the blank if only tiles follow it, up to any real comment. Nor does one start in "Case #1:",
	// or in a spreadsheet's error value.
	hashTile      = pattern(`^(#(?:[\s,;|/'"\])}]*(?:0*[1-9]\d*#?|=)?)*?)(\s+(?:#|//).*)?$`)
	numberSign    = pattern(`^(\D*\pL) ?#(\d+(?::|\s*$))|^\s*#(\d+:)`)
	failedFormula = pattern(`^#(DIV/0!|N/A|NAME\?|NUM!|REF!|VALUE!)`)
	// A goal may start in the middle of a line, or of a remark. Before a name or a board it needs no colon.
	laterGoal  = pattern(`(?i)^([^"].*\d.*?)[\s,;]+((?:goal|target|final)[a-z_ ]*[:=].*)$`)
	goalRemark = pattern(`(?i)^(?:.*[(,;]\s*)?((?:goal|target).*)$`)
	goalParts  = pattern(`(?i)^(.*?)(?:[:=](.*)|\s((?:last|first|snail)\W*|\d.{6,})|)$`)
	goalValue  = pattern(`(?i)^(?:blank[ -])?(last|first|snail)(?: blank)?\s*(?:$|[;.,()])`)
)

// classify is the first stage. It deals with the lines that are not just tiles, and sends on the rest.
func (r *Reader) classify(l textLine) {
	if r.begun && r.isClosingNumber(l.text) {
		return
	} else if (r.begun && r.columns == nil || r.inField) && isPlain(l.text) && !isSpace(l.text) {
		r.scan.scan(l.number, l.text, true)
		return
	}
	text, remark := cutComment(l.text)
	if remark != "" {
		text, remark = settleHash(text, remark)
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

// isClosingNumber reports whether text is the 0 or -1 with which a judge's input ends, after a whole board.
func (r *Reader) isClosingNumber(text string) bool {
	return (text == "0" || text == "0 0" || text == "-1") && errors.Is(r.source.peek(0).err, io.EOF) &&
		(len(r.group.held) == 0 || slices.ContainsFunc(r.group.held, line.hasBlank))
}

// settleHash gives a comment back to its line if it may be no comment. The grouper has the last word.
func settleHash(text, remark string) (string, string) {
	tiles := hashTile().FindStringSubmatch(remark)
	if text != "" && numberSign().MatchString(text+remark) {
		return cutComment(numberSign().ReplaceAllString(text+remark, "$1 $2"))
	} else if tiles == nil || !hasDigit(text) && len(tokenTexts(tiles[1])) < 3 && len(tokenTexts(tiles[1])[0]) < 3 {
		return text, remark
	} else if tiles[1] == "#" && strings.Contains(text, " ") { // as in "4 5 6#"
		text += " "
	}
	return text + tiles[1], strings.TrimSpace(tiles[2])
}

// tiles sends on a line, which may hold a goal after a board, or a goal's name.
func (r *Reader) tiles(number int, text string) {
	label, goal, ok := goalIn(text)
	if ok && saysGoal(label) && !showsTiles(goal) && !r.pair.unpaired {
		r.group.end()
		r.pair.goal(textGoal(number, goal))
	} else if label != "" && !saysGoal(label) && laterGoal().MatchString(text) {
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
	if hasDigit(text) || strings.ContainsAny(text, `"[]{}()`) || isNames(text) && len(tokenTexts(text)) > 1 {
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
	parts := goalParts().FindStringSubmatch(strings.ReplaceAll(text, "\n", " "))
	label, goal = parts[1], strings.Trim(parts[2]+parts[3], " \t,;\"'")
	if name := goalValue().FindStringSubmatch(goal); name != nil {
		return label, name[1], true
	}
	words := tokenTexts(goal)
	return label, goal, len(words) == 1 && words[0] == goal && !hasDigit(goal) || hasDigit(goal) && len(goal) >= minPacked && !isProse(goal, words) || showsNames(goal) || strings.Count(goal, "?") > 1 && hasDigit(goal)
}

// goalComment obeys a comment that gives the goal, in the comments below it too, or that labels a board as one.
func (r *Reader) goalComment(remark string, number int, alone bool) bool {
	remark = strings.TrimLeft(remark, "#/; \t")
	if !mentionsGoal(remark) || r.pair.unpaired {
		return false
	}
	label, goal, ok := goalIn(goalRemark().ReplaceAllString(remark, "$1"))
	if !saysGoal(label) || !ok && (goal != "" || hasDigit(label) || label != remark && !strings.HasSuffix(remark, ":")) {
		return false
	}
	if alone || goal == "" {
		r.group.end()
	}
	for below := alone && goal == ""; below && len(goal) < maxLineBytes; {
		text, row := cutComment(r.source.peek(0).text)
		below = text == "" && (hasDigit(row) && !hasLetter(row) || isNames(strings.TrimLeft(row, "#/;")))
		if below {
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
	if r.begun && (r.columns != nil || !hasLetter(text) || strings.Contains(text, ":") || hasDigit(text) && !strings.Contains(text, " ")) ||
		r.columns != nil && r.columns.fits(l.text) || strings.Contains(text, `":`) {
		return false
	}
	words, trimmed := tokenTexts(strings.ReplaceAll(text, "=", "= ")), strings.TrimSpace(text)
	label, goal, _ := goalIn(text)
	switch {
	case !r.begun && r.builder.format == Header && r.columns == nil && len(words) > 1 && separatorOf(text) != 0:
		r.columns = newColumns(text)
	case matrixName().MatchString(text) && !r.builder.lettered && !isNames(r.below().text) && r.below().err == nil:
		r.group.head(line{label: strings.Trim(trimmed, "= \t"), number: l.number})
	case r.isRowOfNames(text), !isProse(trimmed, words) || goal != "" && saysGoal(label) || laterGoal().MatchString(text):
		return false
	case saysGoal(text) && !newColumns(text).several(), r.begun && saysStart(text) && !hasDigit(text):
		r.group.head(line{label: trimmed, number: l.number})
	case r.group.isOpen() || r.builder.isBoard(text):
		return false
	case len(words) == 2 && newToken(words[1]).value >= 0 && trimmed == words[0]+" "+words[1]:
		r.group.head(line{label: trimmed, number: l.number})
	case r.begun:
		return false
	default:
		if strings.ContainsAny(text, ":=") {
			r.goalComment(text, l.number, true)
		}
		r.title, r.group.title = outcome{Entry{Line: l.number}, notATile(words[slices.IndexFunc(words, hasLetter)])}, text
		if header := newColumns(text); header.several() {
			r.columns, r.title.err = header, errNoRows
		}
	}
	return true
}

// isRowOfNames reports whether single letters are tiles, and not a title or the names of columns. That takes a
// blank among them, or more of them below. Then even a faulty row is one: any letters make a board, so its loss would not show.
func (r *Reader) isRowOfNames(text string) bool {
	if !mayHaveNames(text) {
		return false
	}
	_, after, _ := strings.Cut(text, ":")
	names, whole := countNames(text), endsInNames(text) || endsInNames(after)
	switch {
	case !whole && (names < 2 || r.begun):
		return false
	case whole && (r.begun || r.builder.lenient || r.group.inGoal()):
		return true
	case whole && max(names, countNames(after)) > 1 && strings.ContainsAny(text, "0._") && len(tokenTexts(spaced(cmp.Or(after, text)))) > 2 && !strings.HasSuffix(text, "..."):
		return true
	}
	below := r.below()
	return whole && (below.err != nil || r.builder.lettered) || isNames(below.text) && !strings.Contains(text+below.text, "/") && len(tokenTexts(text)) > 1
}

// below returns the next line that is not decoration, if that comes soon.
func (r *Reader) below() textLine {
	next := r.source.peek(0)
	for i := 1; i < 4 && next.err == nil && isDecoration(next.text); i++ {
		next = r.source.peek(i)
	}
	return next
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
