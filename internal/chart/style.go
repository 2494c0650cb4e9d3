package chart

import (
	"image/color"
	"math"

	xfont "golang.org/x/image/font"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

var (
	paper = color.White
	ink   = color.Gray{Y: 0x22}
	muted = color.Gray{Y: 0x66}
	rule  = draw.LineStyle{Color: color.Gray{Y: 0xe4}, Width: 0.6}

	titleText  = lettering(16, xfont.WeightBold, ink, text.YTop)
	noteText   = lettering(10, xfont.WeightNormal, muted, text.YTop)
	legendText = lettering(10.5, xfont.WeightNormal, ink, text.YCenter)
	panelText  = lettering(11.5, xfont.WeightBold, ink, text.YTop)
)

func lettering(size vg.Length, weight xfont.Weight, shade color.Color, align text.YAlignment) text.Style {
	return text.Style{
		Font:  font.Font{Typeface: "Liberation", Variant: "Sans", Size: size, Weight: weight},
		Color: shade, YAlign: align, Handler: plot.DefaultTextHandler,
	}
}

// palette is from Okabe and Ito (2008), whose colours stay apart for colour-blind readers.
var palette = []color.NRGBA{
	{0xd5, 0x5e, 0x00, 0xff}, {0x00, 0x72, 0xb2, 0xff}, {0x00, 0x9e, 0x73, 0xff}, {0xcc, 0x79, 0xa7, 0xff},
	{0xe6, 0x9f, 0x00, 0xff}, {0x56, 0xb4, 0xe9, 0xff}, {0x33, 0x33, 0x33, 0xff},
}

// A marker is a regular polygon.
type marker struct {
	corners      int
	turn, radius float64
}

// markers keep lines apart in grey print: a circle, a square, a triangle and a diamond.
var markers = []marker{{16, 0, 2.7}, {4, math.Pi / 4, 3.3}, {3, math.Pi / 2, 3.7}, {4, 0, 3.4}}

// A pen is the look of one line.
type pen struct {
	color color.NRGBA
	marker
}

func penOf(index int) pen { return pen{palette[index%len(palette)], markers[index%len(markers)]} }

func (p pen) stroke(c draw.Canvas, from, to vg.Point, dashed bool) {
	style := draw.LineStyle{Color: p.color, Width: 1.5}
	if dashed {
		style.Dashes = []vg.Length{3, 2.5}
	}
	c.StrokeLines(style, []vg.Point{from, to})
}

func (p pen) mark(c draw.Canvas, at vg.Point, hollow bool) {
	if !hollow {
		c.FillPolygon(p.color, p.outline(at, 1))
		return
	}
	c.FillPolygon(p.color, p.outline(at, 1.35))
	c.FillPolygon(paper, p.outline(at, 0.85))
}

func (m marker) outline(centre vg.Point, scale float64) []vg.Point {
	corners := make([]vg.Point, m.corners)
	for i := range corners {
		sin, cos := math.Sincos(m.turn + 2*math.Pi*float64(i)/float64(m.corners))
		corners[i] = centre.Add(vg.Point{X: vg.Length(cos), Y: vg.Length(sin)}.Scale(vg.Length(m.radius * scale)))
	}
	return corners
}

func (p pen) wash(c draw.Canvas, outline []vg.Point) {
	p.color.A = 0x26
	c.FillPolygon(p.color, outline)
}
