package notation

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/slide/slide/puzzle"
)

// A walk makes a Reading move by move, and ends at the first that cannot be made.
type walk struct {
	*Reading
	rules   replay
	outline outline // of the text
	cursor  puzzle.Cursor
}

func (p replay) walk(style MoveStyle, detail, text string, o outline, read func(*walk, string) error) (Reading, error) {
	w := walk{&Reading{Style: style, Detail: detail}, p, o, p.start.Cursor()}
	err := read(&w, text)
	w.End = w.board()
	if len(w.Moves) > p.MaxMoves {
		*p.tooLong = true
	}
	return *w.Reading, err
}

func (w *walk) board() puzzle.Board { return w.cursor.Board() }

// goTo takes the blank to a cell, and reports whether one move can do that, and passes the test if there is one.
func (w *walk) goTo(to int, test ...func([]puzzle.Move) bool) bool {
	steps := w.board().Shape().Steps(w.board().Blank(), to, w.rules.Metric)
	if steps == nil || *w.rules.tooLong || len(w.Moves) > w.rules.MaxMoves || test != nil && !test[0](steps) {
		return false
	}
	for _, step := range steps {
		w.cursor.Slide(step.To)
	}
	w.Moves = append(w.Moves, steps...)
	return true
}

// refuse ends the walk with a move to no cell at all.
func (w *walk) refuse(format string, args ...any) {
	w.Fault, w.FaultAt = fmt.Sprintf(format, args...), w.board().Shape().Length(w.Moves, w.rules.Metric)+1
	w.Moves = append(w.Moves, puzzle.Move{From: w.board().Blank(), To: -1})
}

func (w *walk) slideTile(label int, test ...func([]puzzle.Move) bool) {
	board := w.board()
	tile, ok := board.TileLabelled(label)
	beside := board.Shape().Neighbors(board.Blank()) // a shortcut on huge boards
	if board.IsPattern() && ok {
		if cells := labelledNear(board, label, w.rules.Metric); len(cells) == 0 {
			w.refuse("no tile %s is next to the blank", labelText(label))
		} else if !slices.ContainsFunc(cells, func(cell int) bool { return w.goTo(cell, test...) }) {
			w.refuse("no tile %s can go that way", labelText(label))
		}
	} else if i := slices.IndexFunc(beside, func(cell int) bool { return board.Tile(cell) == tile }); !ok || tile == puzzle.Blank {
		w.refuse("there is no tile %s", labelText(label))
	} else if i >= 0 && !w.goTo(beside[i], test...) {
		w.refuse("tile %s cannot go that way", labelText(label))
	} else if i < 0 && !w.goTo(board.Places()[tile], test...) {
		w.refuse("tile %s is not next to the blank", labelText(label))
	}
}

// run makes so many steps one way, or slides that tile. The edge of the board ends it, however large the count.
func (w *walk) run(written puzzle.Direction, number int, isTile bool) {
	direction, fault, shape := written, "the blank cannot go %s", w.board().Shape()
	if w.Style == TileLetters {
		direction, fault = written.Opposite(), "no tile can slide %s"
	}
	endsThatWay := func(steps []puzzle.Move) bool {
		return steps != nil && shape.Direction(steps[len(steps)-1]) == direction
	}
	if isTile && w.Fault == "" {
		w.slideTile(number, endsThatWay)
	}
	for ; !isTile && number > 0 && w.Fault == ""; number-- {
		if to, _ := shape.Step(w.board().Blank(), direction); !w.goTo(to) {
			goesOn := w.rules.Metric == puzzle.MultiTile && endsThatWay(w.Moves)
			w.refuse(fault, strings.ToLower(directionNames[strings.IndexByte("UDLR", byte(written))].word))
			if goesOn {
				w.FaultAt--
			}
		}
	}
}

// letters replays directions. A number goes with the one before it or after it, and is a count or the tile that slides.
func (w *walk) letters(text string, numberFirst, isTile bool) error {
	var direction, number moveToken
	startsWithNumber := numberFirst && w.outline.first.kind == moveNumber
	loose := func(t moveToken) error {
		return faultAt(text, t.from, fmt.Errorf("%.24q is not a count, a tile or the number of moves", text[t.from:t.to]))
	}
	step := func() error {
		written := text[number.from:number.to]
		count, _ := strconv.Atoi(cmp.Or(written, "1")) // one too large gives the largest int, which meets an edge all the same
		if direction.kind == 0 && number.kind != 0 || direction.kind != 0 && (isTile && written == "" || count == 0 && !isTile) {
			return loose(cmp.Or(number, direction))
		} else if direction.kind != 0 {
			w.run(puzzle.Direction(direction.kind), count, isTile)
		}
		direction, number = moveToken{}, moveToken{}
		return nil
	}
	for t := range moveTokens(text) {
		if t.isDirection() && direction.kind != 0 || t.kind == moveNumber && (number.kind != 0 ||
			numberFirst || strings.Contains(text[direction.to:t.from], "\n") || direction.to < t.from && hasLetter(text[t.to:min(len(text), t.to+1)])) {
			if err := step(); err != nil {
				return err
			}
		}
		if t.isDirection() && number.kind != 0 && (!numberFirst || strings.Contains(text[number.to:t.from], "\n")) {
			return loose(number)
		} else if t.isDirection() {
			direction = t
		} else if t.kind == moveNumber && numberFirst && !startsWithNumber && hasLetter(text[t.from-1:t.from]) {
			return loose(t)
		} else if t.kind == moveNumber {
			number = t
		}
	}
	return step()
}

// tiles reads the tiles to slide. Where every tile is one digit, they need nothing between them.
func (w *walk) tiles(text string) error {
	oneDigit := w.rules.start.Label(w.rules.start.Shape().Cells()-1) < 10
	for t := range moveTokens(text) {
		number := text[t.from:t.to]
		for padded := len(number) == 2 && number[0] == '0'; t.kind == moveNumber && number != "" && w.Fault == ""; {
			end := len(number)
			if oneDigit && !padded && (!w.rules.start.IsNamed() || len(number) != len(strconv.Itoa(firstNamed))) {
				end = 1
			}
			label, _ := strconv.Atoi(number[:end])
			if !w.rules.start.IsNamed() {
				w.slideTile(label)
			} else if err := w.slideNamed(label); err != nil {
				return err
			}
			number = number[end:]
		}
	}
	return nil
}

// eachPair visits the numbers two at a time, until a move fails.
func (w *walk) eachPair(text string, visit func(pair [2]int)) error {
	if o := w.outline; o.numbers%2 != 0 || o.opened > 1 && o.unpaired {
		return errors.New("each pair must hold two cells, as in ((4 7) (7 8))")
	}
	var pair []int
	for t := range moveTokens(text) {
		if w.Fault != "" {
			break
		} else if t.kind == moveNumber {
			n, _ := strconv.Atoi(text[t.from:t.to])
			pair = append(pair, n)
			if len(pair) == 2 {
				visit([2]int(pair))
				pair = pair[:0]
			}
		}
	}
	return nil
}

// pairs reads the cells that the blank leaves and enters.
func (w *walk) pairs(text string) error {
	return w.eachPair(text, func(cells [2]int) {
		if blank := w.board().Blank(); cells[0] != blank {
			w.refuse("the blank is on cell %d, not on cell %d", blank, cells[0])
		} else if !w.goTo(cells[1]) {
			w.refuse("cell %d is not next to cell %d", cells[1], blank)
		}
	})
}

// coordinates reads the blank's places, with or without those that it leaves.
func (w *walk) coordinates(text string, rowAt, origin int) error {
	return w.eachPair(text, func(place [2]int) {
		to, _ := w.rules.start.Shape().CellAt(place[1-rowAt]-origin, place[rowAt]-origin)
		if to != w.board().Blank() && !w.goTo(to) {
			w.refuse("the blank is not next to %v", place)
		}
	})
}

var errNotBoards = errors.New("there is no board in the solution")

// states reads the boards along a path, as a [Reader] finds them or else by counting numbers.
func (w *walk) states(text string) error {
	shape, o := w.rules.start.Shape(), w.outline
	r := w.rules.reader(pathArrows.Replace(text), true)
	next, err := r.Read()
	if err != nil && o.end == len(text) && o.numbers%shape.Cells() == 0 && o.numbers > shape.Cells() {
		var lines strings.Builder
		for board := range slices.Chunk(integer().FindAllString(text, -1), shape.Cells()) {
			lines.WriteString(strings.Join(board, " ") + "\n")
		}
		r = w.rules.reader(lines.String(), true)
		next, err = r.Read()
	}
	if err != nil && w.rules.style == States && !errors.Is(err, io.EOF) {
		return err
	} else if err != nil || !next.Board.Equal(w.rules.start) && w.rules.style != States && !slices.Contains(tokenTexts(text), "0") && o.end == len(text) {
		return errNotBoards
	} else if !next.Board.Equal(w.rules.start) {
		w.refuse("the boards do not begin with the start")
	}
	for count := 2; w.Fault == ""; count++ {
		next, err = r.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		leadsThere := func(steps []puzzle.Move) bool { end, _ := w.board().Apply(steps...); return end.Equal(next.Board) }
		if !w.goTo(next.Board.Blank(), leadsThere) {
			w.refuse("board %d is not one move from the board before it", count)
		}
	}
	return nil
}
