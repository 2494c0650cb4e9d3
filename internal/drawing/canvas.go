package drawing

import (
	"encoding/xml"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
)

// Lengths are in CSS pixels, 96 to the inch.
const (
	margin = 12
	// pageWidth is where pictures wrap: the width of the text on an A4 or Letter page.
	pageWidth = 640
)

const (
	black = "#111111"
	grey  = "#666666"
	white = "#ffffff"
	blue  = "#0b4f9e" // dark enough to print as nearly black
)

// A canvas gathers the elements of an SVG picture. They are styled by attributes, since word processors and
// converters ignore much of CSS.
type canvas struct{ strings.Builder }

// add writes markup. Its strings are escaped, and its lengths rounded.
func (c *canvas) add(format string, values ...any) {
	for i, value := range values {
		switch value := value.(type) {
		case string:
			values[i] = escaped(value)
		case float64:
			values[i] = strconv.FormatFloat(math.Round(value*10)/10, 'f', -1, 64)
		}
	}
	fmt.Fprintf(c, format, values...)
}

// escaped also replaces the characters that XML cannot hold at all.
func escaped(text string) string {
	var safe strings.Builder
	_ = xml.EscapeText(&safe, []byte(text)) // a builder takes any write
	return safe.String()
}

// svg returns the finished picture, on white, with a margin round the given size.
func (c *canvas) svg(width, height float64, title string) string {
	var whole canvas
	whole.add(`<svg xmlns="http://www.w3.org/2000/svg" width="%[1]v" height="%[2]v" viewBox="0 0 %[1]v %[2]v" role="img" `+
		`font-family="Helvetica, Arial, 'Liberation Sans', sans-serif"><title>%[3]v</title>`+"\n"+
		`<rect width="%[1]v" height="%[2]v" fill="%[4]v"/><g transform="translate(%[5]v %[5]v)">`+"\n",
		math.Ceil(width+2*margin), math.Ceil(height+2*margin), title, white, margin)
	return whole.String() + c.String() + "</g></svg>\n"
}

// A pen draws lines.
type pen struct {
	colour string
	width  float64
	dashes string // empty for a solid line
}

func (c *canvas) stroke(p pen) {
	c.add(` stroke="%v" stroke-width="%v"`, p.colour, p.width)
	if p.dashes != "" {
		c.add(` stroke-dasharray="%v"`, p.dashes)
	}
}

// line draws the path that format and its values describe.
func (c *canvas) line(p pen, format string, values ...any) {
	c.add(`<path fill="none" d="`+format+`"`, values...)
	c.stroke(p)
	c.add("/>\n")
}

func (c *canvas) box(x, y, width, height, radius float64, fill string, p pen) {
	c.add(`<rect x="%v" y="%v" width="%v" height="%v" rx="%v" fill="%v"`, x, y, width, height, radius, fill)
	c.stroke(p)
	c.add("/>\n")
}

// A font writes text.
type font struct {
	size   float64
	colour string
	bold   bool
}

var (
	titleFont   = font{15, black, true}
	headingFont = font{12, black, true}
	noteFont    = font{11, black, false}
)

// width is a little more than text takes in Helvetica. The reader's own fonts draw it, so there is no exact measure.
func (f font) width(text string) (width float64) {
	for _, r := range text {
		switch {
		case strings.ContainsRune(" .,:;'ijlft", r):
			width += 0.32
		case strings.ContainsRune("mwMW@%", r), r > unicode.MaxLatin1:
			width++
		case unicode.IsUpper(r):
			width += 0.76
		default:
			width += 0.58
		}
	}
	if f.bold {
		width *= 1.07
	}
	return width * f.size
}

// baseline returns where text stands if its digits are centred on y.
func (f font) baseline(y float64) float64 { return y + 0.36*f.size }

// Which part of a text is at its x.
const (
	fromLeft = "start"
	centred  = "middle"
)

// text writes a line whose middle is at the height y.
func (c *canvas) text(x, y float64, anchor string, f font, text string) {
	c.add(`<text x="%v" y="%v" text-anchor="%v"`, x, f.baseline(y), anchor)
	c.face(f)
	c.add(">%v</text>\n", text)
}

func (c *canvas) face(f font) {
	c.add(` font-size="%v" fill="%v"`, f.size, f.colour)
	if f.bold {
		c.add(` font-weight="bold"`)
	}
}

// noteHeight is that of a line in noteFont.
const noteHeight = 16

// notes writes lines from the top left corner given, and returns the size that they take.
func (c *canvas) notes(x, y float64, lines ...string) (width, height float64) {
	for _, line := range lines {
		if line != "" {
			c.text(x, y+height+noteHeight/2, fromLeft, noteFont, line)
			width, height = max(width, noteFont.width(line)), height+noteHeight
		}
	}
	return width, height
}

// title writes a picture's title at its top, if it has one, and returns the size that it takes.
func (c *canvas) title(text string) (width, height float64) {
	if text == "" {
		return 0, 0
	}
	c.text(0, 8, fromLeft, titleFont, text)
	return titleFont.width(text), 22
}
