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
	left, right, _ := strings.Cut(strings.ToLower(text), "x")
	width, _ := parseNumber(left)
	height, _ := parseNumber(right)
	if width < 1 || height < 1 {
		return size{}, fmt.Errorf("%.24q is not a size: write the width and then the height, as in 4x3", text)
	}
	return size{width: width, height: height}, nil
}

// ParseSize returns the rectangle that text names, width first, as in "4x3".
func ParseSize(text string) (*puzzle.Shape, error) {
	s, err := parseSize(text)
	if err != nil {
		return nil, err
	}
	return puzzle.Rectangle(s.width, s.height)
}

// A shapeCache lets the boards of one size share a shape.
type shapeCache map[size]*puzzle.Shape

// maxCachedShapes keeps memory constant on input of ever new sizes.
const maxCachedShapes = 32

func (c shapeCache) get(s size) (*puzzle.Shape, error) {
	if shape, ok := c[s]; ok {
		return shape, nil
	}
	shape, err := puzzle.Rectangle(s.width, s.height)
	if err != nil {
		return nil, err
	}
	if len(c) == maxCachedShapes {
		clear(c)
	}
	c[s] = shape
	return shape, nil
}
