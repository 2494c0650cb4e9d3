package notation

import (
	"fmt"
	"strings"

	"github.com/slide/slide/puzzle"
)

// A size is the width and height of a rectangle. The zero size is unknown.
type size struct {
	width, height int
	flat          bool // not a grid at all: the cells count as one row, however the text breaks them up
}

func sizeOf(shape *puzzle.Shape) size {
	if !shape.IsGrid() {
		return size{width: shape.Cells(), height: 1, flat: true}
	}
	width, height := shape.Size()
	return size{width: width, height: height}
}

func (s size) known() bool    { return s != size{} }
func (s size) cells() int     { return s.width * s.height }
func (s size) String() string { return fmt.Sprintf("%dx%d", s.width, s.height) }

func parseSize(text string) (size, error) {
	left, right, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(text), "×", "x"), "x")
	width, _ := parseNumber(strings.TrimSpace(left))
	height, _ := parseNumber(strings.TrimSpace(right))
	if width < 1 || height < 1 {
		return size{}, fmt.Errorf("%.24q is not a size: write the width and then the height, as in 4x3", text)
	}
	return size{width: width, height: height}, nil
}

// ParseSize returns the rectangle that text names, width first, as in "4x3" or "4 × 3". One number is the side of a square.
func ParseSize(text string) (*puzzle.Shape, error) {
	if side, ok := parseNumber(strings.TrimSpace(text)); ok && side > 0 {
		return puzzle.Rectangle(side, side)
	}
	s, err := parseSize(text)
	if err != nil {
		return nil, err
	}
	return puzzle.Rectangle(s.width, s.height)
}
