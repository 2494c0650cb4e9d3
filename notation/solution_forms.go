package notation

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/slide/slide/puzzle"
)

// A replay tries every reading of a solution from one board. Its style, if it has one, is the only one allowed.
type replay struct {
	Options
	start puzzle.Board
	style MoveStyle
	// tooLong is set once any reading passes MaxMoves. The others cannot stand in for it.
	tooLong *bool
	named   []namedTile // that numbers from firstNamed on stand for
}

const (
	shortText = 4096
	ownOutput = 1 << 20
)

var (
	noSolution = pattern(`(?im)^[^#/\n]*(\b(unsolvable|insolvable|insoluble|impossible|unreachable|no (solution|path))\b|` +
		`(\bnot|n.t) (be solved|be reached|solvable|reachable|possible)|solvable\W+(false|no))|\A\s*(-1|no)\W*\z`)
	// Giving up is not that answer.
	gaveUp     = pattern(`(?i)limit|memory|time ?d? ?out|within|g[ai]ve up|is shorter|not unsolvable|unsolvable\W+(false|no)\b`)
	ownMoves   = pattern(`\nMoves of the (blank|tiles): [UDLR\d]+\r?\nExamined `)
	nothing    = pattern(`(?i)^\s*(nil|none|null|false)\s*$`)
	pathArrows = strings.NewReplacer("->", "\n\n", "=>", "\n\n", "→", "\n\n", "↓", "\n\n")
	integer    = pattern(`-?\d+`)
)

// text returns the readings of all that could be the moves in text. It fails as the first does, if all do.
func (p replay) text(text string) (all Solution, first error) {
	if own := ownMoves().FindAllString(text[max(0, len(text)-ownOutput):], 2); len(own) == 1 { // the boards drawn above it may look like moves
		text = strings.TrimSuffix(own[0], "Examined ")
	}
	texts, short := movesIn(text), text[:min(len(text), shortText)]
	if nothing().MatchString(short) {
		return Solution{{Style: p.style, End: p.start}, {Style: Unsolvable, End: p.start}}, nil
	}
	if uncommented, _ := cutComment(strings.TrimSpace(text)); isSpace(texts[0]) && hasLetter(uncommented) && !strings.HasSuffix(uncommented, ":") {
		texts[0] = text // it was all prose
	}
	for _, moves := range texts {
		readings, err := p.framed(moves)
		all, first = append(all, readings...), cmp.Or(first, err)
	}
	if p.start.IsNamed() {
		all, first = p.withNames(text, all, first)
	}
	if (!slices.ContainsFunc(all, Reading.legal) || p.start.IsNamed()) && (p.style == "" || p.style == States) {
		if reading, err := p.walk(States, "", text, outlineOf(text), (*walk).states); err == nil && (len(reading.Moves) > 1 || p.start.IsNamed()) { // a blank may be any word
			all = append(all, reading)
		}
	}
	if noSolution().MatchString(short) && !gaveUp().MatchString(short) && outlineOf(texts[0]).directions == 0 {
		all = append(Solution{{Style: Unsolvable, End: p.start}}, slices.DeleteFunc(all, func(r Reading) bool { return r.Fault != "" })...)
	}
	if all != nil {
		return all, nil
	}
	return nil, first
}

// withNames adds the readings that take letters for tiles.
func (p replay) withNames(text string, all Solution, first error) (Solution, error) {
	numbered := p.numbered(text)
	if numbered == text || p.style == States {
		return all, first
	}
	for _, moves := range movesIn(numbered) {
		readings, err := p.framed(moves)
		readings = slices.DeleteFunc(readings, func(r Reading) bool { return len(r.Moves) == 0 || r.Style != TileNumbers && r.Fault != "" })
		if len(readings) > 0 {
			all = append(slices.DeleteFunc(all, func(r Reading) bool { return len(r.Moves) == 0 }), readings...)
		} else if errors.Is(err, errWhichTile) {
			first = err
		}
	}
	return all, first
}

// framed reads text as it stands, and without a first or last number that stands apart and is the length.
func (p replay) framed(text string) (Solution, error) {
	o := outlineOf(text)
	all, err := p.forms(text, o)
	if len(text) > shortText && slices.ContainsFunc(all, Reading.legal) { // so many moves are not legal by chance
		return all, err
	}
	for i, t := range []moveToken{o.first, o.last} {
		around := text[max(0, t.from-1):min(len(text), t.to+1)]
		if t.kind != moveNumber || hasLetter(around) {
			continue
		}
		// Among numbers it may as well be a tile, unless it has a line or brackets to itself.
		doubtful := o.directions == 0 && !strings.HasPrefix(around, "(") && (i > 0 || !strings.HasSuffix(around, "\n"))
		length, _ := strconv.Atoi(text[t.from:t.to])
		rest := text[:t.from] + " " + text[t.to:]
		readings, _ := p.forms(rest, outlineOf(rest))
		for _, r := range readings {
			if r.Fault == "" && len(r.Moves) != length && p.start.Shape().Length(r.Moves, puzzle.MultiTile) != length {
				readings = nil
			}
		}
		for _, r := range readings {
			r.Detail, r.doubtful = strings.TrimPrefix(r.Detail+[]string{", after their number", ", before their number"}[i], ", "), doubtful
			if o.directions > 0 || r.Fault == "" && (!doubtful || p.style == "" && all != nil) {
				all = append(all, r)
			}
		}
	}
	return all, err
}

// forms returns the readings that the text's outline allows. It fails as the usual one does.
func (p replay) forms(text string, o outline) (all Solution, first error) {
	pairs := o.end == len(text) && o.directions == 0 && o.opened > 1 && !o.unpaired
	try := func(style MoveStyle, detail string, read func(*walk, string) error) {
		if p.style == "" || p.style == style {
			reading, err := p.walk(style, detail, text, o, read)
			if err == nil && (detail == "" || reading.FaultAt != 1 || o.directions > 0) {
				all = append(all, reading)
			}
			first = cmp.Or(first, err)
		}
	}
	if o.directions == 0 && o.numbers > 0 && (!pairs || p.style == States) { // boards hold a blank, which no list of tiles does
		try(States, "", (*walk).states)
		if p.style == States || !errors.Is(first, errNotBoards) && p.style == "" {
			return all, first
		}
		first = nil
	}
	switch {
	case o.end < len(text):
		return nil, faultAt(text, o.end, fmt.Errorf("%.24q is not a move: write letters (U, D, L, R), words, arrows, tile numbers, pairs or boards",
			append(tokenTexts(text[o.end:min(len(text), o.end+64)]), "")[0]))
	case o.deepest > maxBrackets:
		return nil, errTooDeep
	case o.directions+o.numbers == 0:
		return Solution{{Style: p.style, End: p.start}}, nil
	case o.directions > 0 && !p.start.Shape().IsGrid():
		return nil, errors.New("an adjacency table has no directions to read as letters: write numbers, pairs or states")
	case p.style != "" && p.style.NeedsGrid() != (o.directions > 0):
		return nil, fmt.Errorf("the solution is not in the notation %s: leave out --moves", p.style)
	case o.directions > 0:
		for i, detail := range []string{"", "each with its tile", "each after its tile", "each after its count"}[:1+3*min(1, o.numbers)] {
			for _, style := range []MoveStyle{BlankLetters, TileLetters} {
				try(style, detail, func(w *walk, text string) error { return w.letters(text, i >= 2, i == 1 || i == 2) })
			}
		}
		return all, first
	case pairs || p.style == CellPairs:
		try(CellPairs, "", (*walk).pairs)
	case p.start.IsPattern(): // no guess may hide that a tile is in doubt
		try(TileNumbers, "", (*walk).tiles)
		return all, first
	default:
		try(TileNumbers, "", (*walk).tiles)
		try(CellPairs, "without brackets", (*walk).pairs)
	}
	for i := 0; i < 4 && p.start.Shape().IsGrid(); i++ {
		try(Coordinates, fmt.Sprintf("%s, from %d", []string{"row first", "column first"}[i/2], i%2),
			func(w *walk, text string) error { return w.coordinates(text, i/2, i%2) })
	}
	return all, first
}

// faultAt places a cause on its line, if the text has several.
func faultAt(text string, at int, cause error) error {
	if !strings.Contains(strings.TrimSpace(text), "\n") {
		return cause
	}
	return &Error{Line: 1 + strings.Count(text[:at], "\n"), Cause: cause}
}
