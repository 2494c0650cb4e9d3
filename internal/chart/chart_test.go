package chart

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image/color"
	"image/png"
	"io"
	"math"
	"slices"
	"strings"
	"testing"
)

func figureOf(y Axis, points ...Point) Figure {
	return Figure{Title: "<a> & b", Panels: []Panel{{Y: y, Lines: []Line{{"only", points}}}}}
}

// texts draws the figure as SVG and returns its lettering.
func texts(t *testing.T, figure Figure) []string {
	t.Helper()
	var image bytes.Buffer
	if err := figure.Write(&image, SVG); err != nil {
		t.Fatal(err)
	}
	if strings.Contains(image.String(), "NaN") || strings.Contains(image.String(), "Inf") {
		t.Error("a coordinate is not finite")
	}
	var svg struct {
		Texts []string `xml:"g>text"`
	}
	if err := xml.Unmarshal(image.Bytes(), &svg); err != nil {
		t.Fatal(err)
	}
	return svg.Texts
}

func TestAxesReachRoundNumbers(t *testing.T) {
	for _, test := range []struct {
		y      Axis
		points []Point
		want   []string
	}{
		{Axis{}, []Point{{X: 1, Y: 0.13}, {X: 2, Y: 0.68}}, []string{"0.1", "0.3", "0.7"}},
		{Axis{}, []Point{{X: 1, Y: 5, Low: 2, High: 68}}, []string{"0", "70"}},
		{Axis{}, []Point{{}}, []string{"-1", "1"}},
		{Axis{Log: true}, []Point{{X: 1, Y: 20}, {X: 2, Y: 3000, Hollow: true}}, []string{"10", "10,000"}},
		{Axis{Log: true}, []Point{{X: 1}, {X: 2, Y: math.NaN()}, {X: 3, Y: 100, High: 200}}, []string{"100"}},
	} {
		got := texts(t, figureOf(test.y, test.points...))
		for _, want := range append(test.want, "<a> & b", "only") {
			if !slices.Contains(got, want) {
				t.Errorf("%v: %q is not among %q", test.points, want, got)
			}
		}
	}
}

func TestPNGShowsTheLine(t *testing.T) {
	var file bytes.Buffer
	if err := figureOf(Axis{}, Point{X: 0, Y: 0}, Point{X: 1, Y: 1}).Write(&file, PNG); err != nil {
		t.Fatal(err)
	}
	image, err := png.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	size := image.Bounds().Max
	for y := range size.Y {
		if color.NRGBAModel.Convert(image.At(size.X/2, y)) == palette[0] {
			return
		}
	}
	t.Error("the line does not cross the middle of the image")
}

func TestRefusals(t *testing.T) {
	if err := figureOf(Axis{Log: true}, Point{X: 1}).Write(io.Discard, SVG); !errors.Is(err, ErrEmpty) {
		t.Errorf("a figure without points gave %v", err)
	}
	for name, want := range map[string]Format{"a.svg": SVG, "b.c.PNG": PNG, "a.pdf": "", "svg": ""} {
		if got, err := FormatOf(name); got != want || (err == nil) != (want != "") {
			t.Errorf("FormatOf(%q) = %q, %v", name, got, err)
		}
	}
}
