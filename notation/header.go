package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A header holds the number of boards, a side or both sides, or the first and then one of the others.
const maxHeaderNumbers = 3

var (
	errComment = errors.New("there is only a comment")
	packed2x2  = pattern(`^(0[1-3]{3}|[1-3]0[1-3]{2}|[1-3]{2}0[1-3]|[1-4]{3}[0-4])$`)
)

// A draft is what some lines make. Their header may leave a count of boards over, and the error for its being wrong.
type draft struct {
	outcome
	count    int
	miscount error
}

// headerNumbers returns the one or two numbers of a line that could be a header, or else nil.
func (l line) headerNumbers() (numbers []int) {
	if l.filled > len("3x3") || len(l.rows) != 1 || l.size.known() {
		return nil
	}
	text := ""
	for _, t := range l.cells() {
		text += t.text
		if t.value > 0 && t.value < 1e7 && !packed2x2().MatchString(t.text) {
			numbers = append(numbers, t.value)
		}
	}
	if s, err := parseSize(text); err == nil {
		return []int{s.width, s.height}
	}
	if len(numbers) != l.filled || len(numbers) > 2 {
		return nil
	}
	return numbers
}

// headerLines returns how many of the first lines look like a header, being unlike the last.
func headerLines(lines []line) (count int) {
	for ; count < min(2, len(lines)); count++ {
		l, last := lines[count], lines[len(lines)-1]
		t, _ := last.lone()
		if numbers := l.headerNumbers(); numbers == nil || count == 1 && lines[0].filled > 1 ||
			count < len(lines)-1 && len(numbers) == last.filled && len(t.text) <= len(l.cells()[0].text)+1 {
			break
		}
	}
	return count
}

// awaitsTiles reports whether a header is held, and not yet as many tiles as it would call for if it were a size.
func (g *grouper) awaitsTiles() bool {
	top := headerLines(g.held)
	if top == 0 {
		return false
	}
	sides := g.held[top-1].headerNumbers()
	return g.filled-join(g.held[:top]).filled < sides[0]*sides[len(sides)-1]
}

// read returns the one board that the lines make. A "#" that is not its blank starts a comment after all, unless
// the board then has no blank but would go on there.
func (g *grouper) read(lines []line) draft {
	found, isHash := g.readHeaded(lines), func(t token) bool { return strings.HasPrefix(t.text, "#") }
	if found.err == nil || !slices.ContainsFunc(lines, func(l line) bool { return l.has(isHash) }) {
		return found
	}
	var kept []line
	cut := 0
	for _, l := range lines {
		if y := slices.IndexFunc(l.rows, func(row []token) bool { return slices.ContainsFunc(row, isHash) }); y >= 0 {
			cut, l.rows = cut+l.filled, append(slices.Clone(l.rows[:y]), l.rows[y][:slices.IndexFunc(l.rows[y], isHash)])
			l.filled = len(l.cells())
			cut -= l.filled
		}
		if l.filled > 0 {
			kept = append(kept, l)
		}
	}
	if kept == nil {
		return draft{outcome: outcome{err: errComment}}
	} else if cut > 2 && !join(kept).hasBlank() {
		return found
	}
	return g.readHeaded(kept)
}

// readHeaded reads the lines as a board, or else as a header and the board that it agrees with.
func (g *grouper) readHeaded(lines []line) (whole draft) {
	whole.outcome = g.readPair(join(lines))
	if g.builder.anyTiles && isUsable(whole.err) {
		return whole
	}
	var numbers []int
	for top := 1; whole.err != nil && top < min(3, len(lines)); top++ {
		more := lines[top-1].headerNumbers()
		numbers = append(numbers, more...)
		if more == nil || len(numbers) > maxHeaderNumbers {
			break
		}
		tiles := join(lines[top:])
		// Two numbers that fit nothing are more likely a row that lacks a tile.
		if found := g.readUnder(numbers, lines[0].number, tiles); found.err == nil && (len(more) == 1 || found.miscount == nil || len(tiles.rows) == more[1]) ||
			top == headerLines(lines) && (len(more) == 1 || more[0]*more[1] == tiles.filled && tiles.err == nil) {
			whole = found
			whole.Line, whole.Label = lines[0].number, joinLabel(lines[0].name(), found.Label)
		}
	}
	return whole
}

// readUnder reads tiles under a header. What its last numbers do not say about their size, the first must count.
func (g *grouper) readUnder(numbers []int, number int, tiles line) (found draft) {
	n := len(numbers)
	side, other := numbers[n-1], numbers[max(0, n-2)]
	if tiles.filled == side*side && !tiles.size.known() { // in any layout
		tiles.size, tiles.rows = size{width: side, height: side}, [][]token{tiles.cells()}
	}
	found.outcome = g.readPair(tiles)
	mismatch := &Error{Line: number, Cause: fmt.Errorf("the size %d calls for %d tiles, not %d", side, side*side, tiles.filled)}
	if tiles.filled == side*other && side != other && min(side, other) > 1 && len(tiles.rows) == 1 && !g.builder.size.known() {
		found.err = eitherOrder(other, side)
	}
	if !isUsable(found.err) {
		return found
	}
	if s := sizeOf(found.Board.Shape()); n > 1 && s.cells() == side*other && (s.width == side || s.width == other) {
		n -= 2
	} else if s.width == side && s.height == side {
		n--
	}
	if n > 1 {
		found.err = fmt.Errorf("the numbers %v above the board do not agree with its size, %v", numbers, found.Board.Shape())
	} else if n == 1 {
		found.count, found.miscount = numbers[0], mismatch
	}
	return found
}

func eitherOrder(a, b int) error {
	return fmt.Errorf("the board may be %[1]d or %[2]d tiles wide: put / between the rows, or give --size %[1]dx%[2]d or %[2]dx%[1]d", a, b)
}

// readPair reads a board, or else two side by side if an arrow, a title or the format says that one is the goal.
func (g *grouper) readPair(l line) (found outcome) {
	found.Entry, found.err = g.builder.entry(l)
	if isUsable(found.err) || l.err != nil {
		return found
	}
	left, right := line{closed: true}, line{closed: true}
	for _, row := range l.rows {
		row = slices.DeleteFunc(slices.Clone(row), func(t token) bool { return t.isEmpty() || t.isArrow() })
		left.rows, right.rows = append(left.rows, row[:len(row)/2]), append(right.rows, row[len(row)/2:])
	}
	left.filled, right.filled = len(left.cells()), len(right.cells())
	start, startErr := g.builder.entry(left)
	goal, goalErr := g.builder.entry(right)
	titles := wordsOf(g.title + " " + g.heading.label)
	switch at := slices.IndexFunc(titles, goalWords.has); {
	case !isUsable(startErr) || !isUsable(goalErr) || start.Board.Shape().Cells() < minPacked:
	case at >= 0 && slices.ContainsFunc(titles[at:], startWords.has):
		found.Board, found.Goal, found.err = goal.Board, start.Board, goalErr
	case at >= 0 || l.has(token.isArrow) || g.builder.format == StartGoal:
		found.Board, found.Goal, found.err = start.Board, goal.Board, startErr
	case startErr == nil && goalErr == nil:
		found.err = errors.New("there are two boards side by side: if the second is the goal, give --format start-goal")
	}
	return found
}
