package chart

import (
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// drawable returns a copy of the panel with only what its axes can show, in which the band of every
// point includes the point.
func (p Panel) drawable() Panel {
	var lines []Line
	for _, line := range p.Lines {
		var points []Point
		for _, point := range line.Points {
			if point.Low >= point.High || !p.Y.shows(point.Low) || !p.Y.shows(point.High) {
				point.Low, point.High = point.Y, point.Y
			}
			point.Low, point.High = min(point.Low, point.Y), max(point.High, point.Y)
			if p.X.shows(point.X) && p.Y.shows(point.Y) {
				points = append(points, point)
			}
		}
		if len(points) > 0 {
			lines = append(lines, Line{line.Name, points})
		}
	}
	p.Lines = lines
	return p
}

// drawPanels fills the tiles row by row. A line's place in names gives it its pen.
func drawPanels(c draw.Canvas, tiles draw.Tiles, panels []Panel, names []string) {
	for i, panel := range panels {
		p := plot.New()
		p.BackgroundColor = nil
		p.Add(&plotter.Grid{Horizontal: rule}, curves{panel.Lines, names})
		for _, line := range panel.Lines {
			for _, point := range line.Points {
				p.X.Min, p.X.Max = min(p.X.Min, point.X), max(p.X.Max, point.X)
				p.Y.Min, p.Y.Max = min(p.Y.Min, point.Low), max(p.Y.Max, point.High)
			}
		}
		panel.X.fit(&p.X)
		panel.Y.fit(&p.Y)

		tile := tiles.At(c, i%tiles.Cols, i/tiles.Cols)
		tile.FillText(panelText, vg.Point{X: tile.Min.X, Y: tile.Max.Y}, panel.Title)
		// Every panel's data begin equally far in, whatever the width of its labels.
		const gutter = 56
		indent := max(0, gutter-(p.DataCanvas(tile).Min.X-tile.Min.X))
		p.Draw(draw.Crop(tile, indent, 0, 0, -titleHeight))
	}
}

// curves is the [plot.Plotter] of a panel's lines.
type curves struct {
	lines []Line
	names []string
}

// Plot draws all bands first, so that none covers a line.
func (s curves) Plot(c draw.Canvas, p *plot.Plot) {
	toX, toY := p.Transforms(&c)
	at := func(x, y float64) vg.Point { return vg.Point{X: toX(x), Y: toY(y)} }
	for _, line := range s.lines {
		var outline []vg.Point
		for _, point := range line.Points {
			outline = append(outline, at(point.X, point.High))
		}
		for _, point := range slices.Backward(line.Points) {
			outline = append(outline, at(point.X, point.Low))
		}
		if len(line.Points) == 1 { // a band needs a width
			half := vg.Point{X: 5}
			outline = []vg.Point{outline[0].Sub(half), outline[0].Add(half), outline[1].Add(half), outline[1].Sub(half)}
		}
		penOf(slices.Index(s.names, line.Name)).wash(c, outline)
	}
	for _, line := range s.lines {
		pen := penOf(slices.Index(s.names, line.Name))
		for i, to := range line.Points[1:] {
			from := line.Points[i]
			pen.stroke(c, at(from.X, from.Y), at(to.X, to.Y), from.Hollow || to.Hollow)
		}
		for _, point := range line.Points {
			pen.mark(c, at(point.X, point.Y), point.Hollow)
		}
	}
}
