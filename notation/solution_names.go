package notation

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/slide/slide/puzzle"
)

// tileWays are the ways that a tile goes, by the way that the blank does.
var tileWays = map[puzzle.Direction]string{puzzle.Up: "↓", puzzle.Down: "↑", puzzle.Left: "→", puzzle.Right: "←"}

// whichTile tells the tile on a cell from any other that one move could slide: by the way that it goes and the
// tiles that go with it or, off a grid, by its cell.
func whichTile(board puzzle.Board, cell int, metric puzzle.Metric) string {
	shape := board.Shape()
	if !shape.IsGrid() {
		return fmt.Sprintf("@%d", cell)
	}
	steps := shape.Steps(board.Blank(), cell, metric)
	if len(steps) > 1 {
		return fmt.Sprint(tileWays[shape.Direction(steps[0])], len(steps))
	}
	return tileWays[shape.Direction(steps[0])]
}

// labelledNear returns the cells within a move of the blank whose tiles have a label.
func labelledNear(board puzzle.Board, label int, metric puzzle.Metric) []int {
	cells := slices.Clone(board.Shape().Reach(board.Blank(), metric))
	return slices.DeleteFunc(cells, func(cell int) bool { return board.Label(board.Tile(cell)) != label })
}

// appendTile appends the label of a tile to slide, and which one it is if that is in doubt.
func appendTile(text []byte, board puzzle.Board, cell int, metric puzzle.Metric) []byte {
	label := board.Label(board.Tile(cell))
	text = puzzle.AppendLabel(text, label)
	if board.IsPattern() && len(labelledNear(board, label, metric)) > 1 {
		text = append(text, whichTile(board, cell, metric)...)
	}
	return text
}

// A namedTile is a tile to slide as appendTile writes it.
type namedTile struct {
	label int
	which string
}

// firstNamed stands for the first of a text's named tiles, among numbers.
const firstNamed = puzzle.Any - 1<<20

var namedTiles = pattern(`(\pL+|\d+)([↑↓←→]\d*|@\d+)?`)

// numbered returns the text with a number for each letter that is a tile, and for each tile that says which it is. It can
// then be read as any other list of tiles is. A word is a run of tiles only if it stands alone.
func (p *replay) numbered(text string) string {
	alone := !strings.ContainsAny(strings.TrimSpace(text), " ,:\n")
	numbers := map[namedTile]int{}
	return namedTiles().ReplaceAllStringFunc(text, func(word string) (list string) {
		parts := namedTiles().FindStringSubmatch(word)
		names := strings.Split(parts[1], "")
		if hasDigit(parts[1]) {
			names = parts[1:2]
		} else if len(names) > 1 && !alone {
			return word
		}
		for _, name := range names {
			label, isLetter := nameOf(name)
			if !isLetter {
				label, _ = parseNumber(name)
			}
			if _, ok := p.start.TileLabelled(label); !ok && (len(names) > 1 || strings.Contains("UDLRudlr", name)) || !isLetter && parts[2] == "" {
				return word
			}
			if tile := (namedTile{label, parts[2]}); tile.which != "" && len(numbers) < puzzle.Any-firstNamed {
				if numbers[tile] == 0 {
					numbers[tile], p.named = firstNamed+len(p.named), append(p.named, tile)
				}
				label = numbers[tile]
			}
			list = strings.TrimPrefix(list+" "+strconv.Itoa(label), " ")
		}
		return list
	})
}

var errWhichTile = errors.New("could slide either of two tiles")

// slideNamed slides a tile on a board of names. It fails if that could be either of two.
func (w *walk) slideNamed(number int) error {
	board, tile := w.board(), namedTile{label: number}
	if i := number - firstNamed; 0 <= i && i < len(w.rules.named) {
		tile = w.rules.named[i]
	}
	for _, metric := range []puzzle.Metric{puzzle.SingleTile, w.rules.Metric} {
		cells := slices.DeleteFunc(labelledNear(board, tile.label, metric), func(cell int) bool {
			return tile.which != "" && tile.which != whichTile(board, cell, metric)
		})
		if name := labelText(tile.label); len(cells) > 1 {
			return fmt.Errorf("move %d %w %s: say which, as in %s%s",
				board.Shape().Length(w.Moves, w.rules.Metric)+1, errWhichTile, name, name, whichTile(board, cells[0], metric))
		} else if len(cells) == 1 && w.goTo(cells[0]) {
			return nil
		}
	}
	w.slideTile(tile.label, func([]puzzle.Move) bool { return false }) // it says why not
	return nil
}

// labelText is for a number that was read as a label, and may be none.
func labelText(label int) string {
	if label > puzzle.Letter(unicode.MaxRune) {
		return strconv.Itoa(label)
	}
	return puzzle.LabelText(label)
}
