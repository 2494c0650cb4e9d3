package notation

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/slide/slide/puzzle"
)

// readLetters replays directions as the blank's, as the tiles', or both ways if style is empty.
func readLetters(text string, start puzzle.Board, style MoveStyle, outline moveOutline) (Solution, error) {
	var walks []*walk
	switch {
	case !start.Shape().IsGrid():
		return nil, errors.New("an adjacency table has no directions to read as letters: write numbers, pairs or states")
	case style == "":
		walks = []*walk{newWalk(start, BlankLetters), newWalk(start, TileLetters)}
	case style.NeedsGrid():
		walks = []*walk{newWalk(start, style)}
	default:
		return nil, fmt.Errorf("the notation %s is numbers, but the solution is letters: leave out --moves", style)
	}
	err := eachRun(text, outline.words, func(direction puzzle.Direction, count int) {
		for _, w := range walks {
			w.run(direction, count)
		}
	})
	solution := make(Solution, len(walks))
	for i := 0; i < len(walks) && err == nil; i++ {
		solution[i], err = walks[i].finish()
	}
	return solution, err
}

// eachRun visits each direction with its count. Among words, "→" only leads from one to the next.
func eachRun(text string, words bool, visit func(puzzle.Direction, int)) error {
	var open moveToken // the direction that may yet get a count, if its kind is set
	end := func(count int) {
		if open.kind != moveGap {
			visit(open.direction, count)
		}
		open = moveToken{}
	}
	for token := range moveTokens(text) {
		written := text[token.from:token.to]
		switch {
		case token.kind == moveArrow && words:
			if written != "→" {
				return token.fault(text, fmt.Errorf("%.24q mixes arrows with letters", token.word(text)))
			}
			end(1)
		case token.kind == moveWord || token.kind == moveArrow:
			end(1)
			open = token
		case token.kind != moveNumber:
		case open.kind != moveGap && isCount(text, open, token):
			count, _ := strconv.Atoi(written) // one too large gives the largest int, which meets an edge all the same
			if count == 0 {
				return token.fault(text, fmt.Errorf("%.24q has a count of 0", text[open.from:token.to]))
			}
			end(count)
		case numbersAList(text, token):
			end(1)
		default:
			return token.fault(text, fmt.Errorf("%.24q %w", written, errLooseNumber))
		}
	}
	end(1)
	return nil
}

// isCount reports whether the number belongs to the direction before it: R2, "right 2" or ('R', 2),
// but not the 2 of "U 2R" or of "1. up 2. left".
func isCount(text string, direction, number moveToken) bool {
	if direction.to == number.from {
		return true
	}
	if strings.ContainsAny(text[direction.to:number.from], "\r\n") {
		return false
	}
	if number.to == len(text) {
		return true
	}
	next, _, _ := nextMoveToken(text[number.to:])
	inBrackets := strings.ContainsAny(text[max(0, direction.from-2):number.from], "([")
	return next != moveWord && next != moveArrow && (inBrackets || !numbersAList(text, number))
}

// numbersAList reports whether the number is like those of "1. up" and "2) left".
func numbersAList(text string, number moveToken) bool {
	rest := text[number.to:]
	if rest == "" || !strings.Contains(".):", rest[:1]) {
		return false
	}
	if rest = strings.TrimLeft(rest[1:], " \t"); rest == "" {
		return false
	}
	next, _, _ := nextMoveToken(rest)
	return next == moveWord || next == moveArrow
}

// run makes count steps one way. The edge of the board ends it, however large the count.
func (w *walk) run(written puzzle.Direction, count int) {
	direction, fault := written, "the blank cannot go %s"
	if w.reading.Style == TileLetters {
		direction, fault = written.Opposite(), "no tile can slide %s"
	}
	for ; count > 0 && !w.ended(); count-- {
		if to, ok := w.board().Shape().Step(w.board().Blank(), direction); !ok || !w.slide(to) {
			w.refuse(fault, directionWord(written))
		}
	}
}

func directionWord(direction puzzle.Direction) (word string) {
	for _, name := range directionNames {
		if name.direction == direction {
			word = name.word
		}
	}
	return word
}
