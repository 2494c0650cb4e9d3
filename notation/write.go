package notation

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/slide/slide/puzzle"
)

// A BoardStyle is a way to write a board.
type BoardStyle string

// The styles, each with the same board as an example.
const (
	AsRows      BoardStyle = "rows"      // 1 2/3 0
	AsFlat      BoardStyle = "flat"      // 1 2 3 0, after its size unless it is square
	AsNested    BoardStyle = "nested"    // [[1,2],[3,0]]
	AsDigits    BoardStyle = "digits"    // 1230, for up to 10 cells
	AsHex       BoardStyle = "hex"       // 0x and 16 digits, for 4x4
	AsTatham    BoardStyle = "tatham"    // 2x2:1,2,3,0
	AsBase9     BoardStyle = "base9"     // as [ToBase9] returns it, for 3x3
	AsGrid      BoardStyle = "grid"      // as [Draw] draws it
	AsBox       BoardStyle = "box"       // a grid with lines around its cells
	AsPrinceton BoardStyle = "princeton" // the side of a square, and then a row a line
)

// BoardStyles lists the styles.
func BoardStyles() []BoardStyle {
	return []BoardStyle{AsRows, AsFlat, AsNested, AsDigits, AsHex, AsTatham, AsBase9, AsGrid, AsBox, AsPrinceton}
}

// IsParagraph reports whether a board takes several lines, and so needs an empty one before the next.
func (s BoardStyle) IsParagraph() bool { return s == AsGrid || s == AsBox || s == AsPrinceton }

// IsForeign reports whether the style is another program's, whose reader takes no label or comment.
func (s BoardStyle) IsForeign() bool { return s == AsTatham || s == AsPrinceton }

// FormatBoard returns the board after its label, which may be empty, in text that a [Reader] reads
// back the same. Only base 9 and shapes that are not grids then need [Options].
// A foreign style has no label. It fails if the style cannot hold the board.
func FormatBoard(board puzzle.Board, label string, style BoardStyle) (string, error) {
	text, err := style.format(board)
	if err != nil || label == "" || style.IsForeign() {
		return text, err
	}
	odd := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	if _, err := parseSize(label); err == nil || strings.ContainsFunc(label, odd) || mentionsGoal(label) {
		label = strconv.Quote(label)
	}
	if style.IsParagraph() {
		return label + ":\n" + text, nil
	}
	return label + ": " + text, nil
}

func (s BoardStyle) format(board puzzle.Board) (string, error) {
	shape, plain := board.Shape(), board.String()
	size := sizeOf(shape)
	cells := tokenTexts(plain[strings.IndexByte(plain, ':')+1:])
	rows := func(open, between, end, join string) string {
		var texts []string
		for row := range slices.Chunk(cells, size.width) {
			texts = append(texts, open+strings.Join(row, between)+end)
		}
		return strings.Join(texts, join)
	}
	prefix := size.String() + ":"
	if s != AsTatham && size.width == size.height || size.flat {
		prefix = ""
	}
	ordinary := !slices.Contains(cells, "=") && board.Label(puzzle.Blank) == 0 && !board.IsNamed()
	table := size.width > 1 && size.height > 1 // a single row or column would be read as a flat list
	switch {
	case s == AsRows:
		return plain, nil
	case s == AsFlat:
		return prefix + strings.Join(cells, " "), nil
	case s == AsTatham:
		return prefix + strings.Join(cells, ","), nil
	case s == AsNested && table:
		return "[" + rows("[", ",", "]", ",") + "]", nil
	case s == AsDigits && ordinary && len(cells) <= maxDigits && (len(cells) >= minPacked || !size.flat):
		return prefix + strings.Join(cells, ""), nil
	case s == AsHex && ordinary && size.width == 4 && size.height == 4:
		text := []byte("0x")
		for _, tile := range board.Tiles() {
			text = append(text, hexDigits[tile])
		}
		return string(text), nil
	case s == AsBase9 && ordinary:
		state, err := ToBase9(board)
		return strconv.Itoa(state), err
	case s == AsGrid && table:
		return strings.TrimSuffix(Draw(board), "\n"), nil
	case s == AsBox && table, s == AsPrinceton && table && prefix == "":
		width := len(slices.MaxFunc(cells, func(a, b string) int { return len(a) - len(b) }))
		for i, cell := range cells {
			cells[i] = fmt.Sprintf("%*s", width, cell)
		}
		if s == AsPrinceton {
			return fmt.Sprintf("%d\n%s", size.width, rows("", " ", "", "\n")), nil
		}
		rule := strings.Repeat("+"+strings.Repeat("-", width+2), size.width) + "+"
		return rule + "\n" + rows("| ", " | ", " |\n"+rule, "\n"), nil
	}
	if board.IsNamed() && (s == AsDigits || s == AsHex || s == AsBase9) {
		return "", fmt.Errorf("a board with letters or repeated tiles cannot be written as %s", s)
	} else if board.Label(puzzle.Blank) != 0 && (s == AsDigits || s == AsHex || s == AsBase9) {
		return "", fmt.Errorf("a board whose tiles count from 0 cannot be written as %s", s)
	}
	return "", fmt.Errorf("a %v board cannot be written as %s", shape, s)
}

// Draw returns the board a row a line, in aligned columns, with "=" for a wall and "." for the blank
// (-1 where tiles count from 0). A shape that is not a grid is drawn as one row, in cell order.
func Draw(board puzzle.Board) string {
	var text []byte
	for y := range Rows(board) {
		text = append(AppendRow(text, board, y), '\n')
	}
	return string(text)
}

// Rows returns the number of rows that [Draw] draws.
func Rows(board puzzle.Board) int { return sizeOf(board.Shape()).height }

// AppendRow appends row y of what [Draw] returns, without the line end. All rows have equally many characters.
func AppendRow(text []byte, board puzzle.Board, y int) []byte {
	shape := board.Shape()
	width, blank := sizeOf(shape).width, board.Label(puzzle.Blank)
	last := shape.Cells() - 1
	for last > 0 && board.Label(last) > puzzle.MaxNumber { // a letter takes one column
		last--
	}
	var buffer [16]byte
	digits := max(1-min(0, blank), utf8.RuneCount(puzzle.AppendLabel(buffer[:0], board.Label(last))))
	for x := range width {
		cell, ok, label := x, true, append(buffer[:0], '=')
		if shape.IsGrid() {
			cell, ok = shape.CellAt(x, y)
		}
		if ok && cell == board.Blank() && blank == 0 {
			label[0] = '.'
		} else if ok {
			label = puzzle.AppendLabel(label[:0], board.Label(board.Tile(cell)))
		}
		text = append(append(text, "          "[:min(1, x)+max(0, digits-utf8.RuneCount(label))]...), label...)
	}
	return text
}
