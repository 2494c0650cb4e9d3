package drawing

import (
	"encoding/xml"
	"fmt"
	"slices"
	"strings"
	"testing"
)

// An element is part of a parsed picture.
type element struct {
	XMLName   xml.Name
	Class     string    `xml:"class,attr"`
	Transform string    `xml:"transform,attr"`
	Anchor    string    `xml:"text-anchor,attr"`
	Stroke    string    `xml:"stroke,attr"`
	X         float64   `xml:"x,attr"`
	Y         float64   `xml:"y,attr"`
	Width     float64   `xml:"width,attr"`
	Height    float64   `xml:"height,attr"`
	Size      float64   `xml:"font-size,attr"`
	Text      string    `xml:",chardata"`
	Children  []element `xml:",any"`
}

// parse also fails the test if any two boards or texts overlap, or one is off the picture.
func parse(t *testing.T, svg string) (root element) {
	t.Helper()
	if err := xml.Unmarshal([]byte(svg), &root); err != nil {
		t.Fatalf("%v in\n%.2000s", err, svg)
	}
	areas := root.areas(0, 0)
	for i, a := range areas {
		if a.left < 0 || a.top < 0 || a.right > root.Width || a.bottom > root.Height {
			t.Fatalf("%v is off a picture of %v by %v", a, root.Width, root.Height)
		}
		for _, b := range areas[:i] {
			if a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom {
				t.Fatalf("%v overlaps %v", a, b)
			}
		}
	}
	return root
}

type area struct {
	what                     string
	left, top, right, bottom float64
}

func (e element) areas(x, y float64) (areas []area) {
	var dx, dy float64
	_, _ = fmt.Sscanf(e.Transform, "translate(%g %g)", &dx, &dy) // most have none
	x, y = x+dx, y+dy
	switch {
	case e.Class == "board":
		whole := area{"a board", x, y, x, y}
		for _, part := range e.Children {
			whole.right, whole.bottom = max(whole.right, x+part.X+part.Width), max(whole.bottom, y+part.Y+part.Height)
		}
		return []area{whole}
	case e.XMLName.Local == "text":
		width := font{size: e.Size}.width(e.Text)
		if e.Anchor == centred {
			x -= width / 2
		}
		return []area{{e.Text, x + e.X, y + e.Y - 0.8*e.Size, x + e.X + width, y + e.Y + 0.2*e.Size}}
	}
	for _, child := range e.Children {
		areas = append(areas, child.areas(x, y)...)
	}
	return areas
}

// all returns the elements of a class.
func (e element) all(class string) (found []element) {
	if e.Class == class {
		return []element{e}
	}
	for _, child := range e.Children {
		found = append(found, child.all(class)...)
	}
	return found
}

// words returns all the text that shows, with a space after each piece.
func (e element) words() (words string) {
	if e.XMLName.Local == "text" {
		return e.Text + " "
	}
	for _, child := range e.Children {
		words += child.words()
	}
	return words
}

func (e element) isOnPath() bool {
	return slices.ContainsFunc(e.all("board")[0].Children, func(part element) bool { return part.Stroke == blue })
}

func expectWords(t *testing.T, e element, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(e.words(), text) {
			t.Errorf("%q is not in %.1000q", text, e.words())
		}
	}
}
