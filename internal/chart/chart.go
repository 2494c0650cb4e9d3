// Package chart draws line plots as SVG or PNG. It knows nothing of puzzles, and opens no files.
package chart

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgsvg"
)

// A Figure is a grid of panels under one title and one legend.
type Figure struct {
	Title string
	// Notes are lines of small text under the title.
	Notes  []string
	Panels []Panel
}

// A Panel is one pair of axes.
type Panel struct {
	Title string
	X, Y  Axis
	Lines []Line
}

// An Axis says how to show one coordinate.
type Axis struct {
	Label string
	// Log makes the scale logarithmic. Points that are not positive on it are left out.
	Log bool
	// Whole keeps the ticks on whole numbers.
	Whole bool
	// Format writes the label of a tick. The default is the number with its thousands marked.
	Format func(float64) string
}

// A Line joins points in the order given. Lines of one name look the same in every panel.
type Line struct {
	Name   string
	Points []Point
}

// A Point is a value and, if Low is less than High, its spread, which is drawn as a band.
type Point struct {
	X, Y      float64
	Low, High float64
	// Hollow sets the point apart, with an empty marker and a dashed line to it.
	Hollow bool
}

// A Format is a kind of image file.
type Format string

// The formats.
const (
	SVG Format = "svg"
	PNG Format = "png"
)

// ErrEmpty means that a figure has no point to draw.
var ErrEmpty = errors.New("there is nothing to plot")

// FormatOf returns the format that a file's name asks for.
func FormatOf(name string) (Format, error) {
	format := Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(name), ".")))
	if format != SVG && format != PNG {
		return "", fmt.Errorf("the name of a plot must end in .svg or .png, and %q does not", name)
	}
	return format, nil
}

// The layout, in points.
const (
	panelWidth, panelHeight vg.Length = 330, 225
	margin                  vg.Length = 22
	titleHeight, lineHeight vg.Length = 24, 15
	legendHeight            vg.Length = 19
	swatchWidth             vg.Length = 24
	dotsPerInch                       = 144
)

// Write draws the figure. Panels without a point are left out.
func (f Figure) Write(w io.Writer, format Format) error {
	var panels []Panel
	var names []string
	for _, panel := range f.Panels {
		panel = panel.drawable()
		if len(panel.Lines) > 0 {
			panels = append(panels, panel)
		}
		for _, line := range panel.Lines {
			if !slices.Contains(names, line.Name) {
				names = append(names, line.Name)
			}
		}
	}
	if len(panels) == 0 {
		return ErrEmpty
	}
	tiles := draw.Tiles{Cols: min(len(panels), 2), PadX: margin, PadY: margin}
	if len(panels) > 4 {
		tiles.Cols = 3
	}
	tiles.Rows = (len(panels) + tiles.Cols - 1) / tiles.Cols
	width := vg.Length(max(tiles.Cols, 2))*(panelWidth+margin) + margin
	body := vg.Length(tiles.Rows) * (panelHeight + margin)
	if len(panels) == 1 {
		body += panelHeight / 2
	}
	keys := flow(names, width-2*margin)
	head := titleHeight + vg.Length(len(f.Notes))*lineHeight + legendHeight - keys[len(keys)-1].Y
	height := margin + head + margin + body

	var image vg.CanvasWriterTo = vgsvg.New(width, height)
	if format == PNG {
		image = vgimg.PngCanvas{Canvas: vgimg.NewWith(vgimg.UseWH(width, height), vgimg.UseDPI(dotsPerInch))}
	}
	page := draw.New(image)
	page.SetColor(paper)
	page.Fill(page.Path())
	f.drawHead(page, vg.Point{X: margin, Y: height - margin}, names, keys)
	grid := draw.Crop(page, margin, -margin, margin, body-height)
	drawPanels(grid, tiles, panels, names)
	if format == PNG {
		_, err := image.WriteTo(w)
		return err
	}
	return writeSVG(w, image)
}

// writeSVG names fonts of the same widths for the readers who lack the one that the text was measured in.
func writeSVG(w io.Writer, image io.WriterTo) error {
	const family = "font-family:Liberation Sans"
	var text strings.Builder
	if _, err := image.WriteTo(&text); err != nil {
		return err
	}
	_, err := io.WriteString(w, strings.ReplaceAll(text.String(), family, family+",Arial,Helvetica,sans-serif"))
	return err
}

// flow places the keys of a legend like words in a paragraph, relative to the first.
func flow(names []string, width vg.Length) []vg.Point {
	var next vg.Point
	places := make([]vg.Point, len(names))
	for i, name := range names {
		length := swatchWidth + legendText.Width(name) + margin
		if next.X > 0 && next.X+length > width {
			next = vg.Point{Y: next.Y - legendHeight}
		}
		places[i] = next
		next.X += length
	}
	return places
}

func (f Figure) drawHead(page draw.Canvas, at vg.Point, names []string, keys []vg.Point) {
	page.FillText(titleText, at, f.Title)
	at.Y -= titleHeight
	for _, note := range f.Notes {
		page.FillText(noteText, at, note)
		at.Y -= lineHeight
	}
	at.Y -= lineHeight
	for i, name := range names {
		key, pen := at.Add(keys[i]), penOf(i)
		pen.stroke(page, key, key.Add(vg.Point{X: swatchWidth - 6}), false)
		pen.mark(page, key.Add(vg.Point{X: swatchWidth/2 - 3}), false)
		page.FillText(legendText, key.Add(vg.Point{X: swatchWidth, Y: 1}), name)
	}
}
