// Command effort plots the length of solutions, against the time spent on them and against the size of the board, as SVG
// on standard output. It lists the points on standard error, and takes about three minutes.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"time"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/chart"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/scramble"
)

func main() {
	log.SetFlags(0)
	figure := chart.Figure{
		Title:  "Total length over total Manhattan distance",
		Notes:  []string{"Uniform boards: six of each size up to 100 cells, two up to 1,000, and one beyond."},
		Panels: []chart.Panel{byEffort(), bySize()},
	}
	if err := figure.Write(os.Stdout, chart.SVG); err != nil {
		log.Fatal(err)
	}
}

func byEffort() chart.Panel {
	panel := chart.Panel{
		Title: "By effort",
		X:     chart.Axis{Label: "effort", Log: true, Format: func(s float64) string { return time.Duration(s * 1e9).String() }},
	}
	for _, side := range []int{7, 14, 32, 64} {
		line := chart.Line{Name: fmt.Sprintf("%dx%d", side, side)}
		for _, effort := range []time.Duration{10, 30, 100, 300, 1000} {
			effort *= time.Millisecond
			line.Points = append(line.Points, chart.Point{X: effort.Seconds(), Y: measure(side, side, 0, effort)})
		}
		panel.Lines = append(panel.Lines, line)
	}
	return panel
}

func bySize() chart.Panel {
	panel := chart.Panel{Title: "By size, in a second", X: chart.Axis{Label: "N", Log: true}}
	for _, family := range []struct {
		name          string
		width, spaced int // a width of 0 is N
	}{{"NxN", 0, 0}, {"NxN with walls", 0, 7}, {"8xN", 8, 0}, {"4xN", 4, 0}} {
		line := chart.Line{Name: family.name}
		for _, n := range []int{8, 10, 12, 14, 15, 17, 20, 26, 32, 33, 45, 46, 64, 65, 100, 128} {
			width := family.width
			if width == 0 {
				width = n
			}
			line.Points = append(line.Points, chart.Point{X: float64(n), Y: measure(width, n, family.spaced, time.Second)})
		}
		panel.Lines = append(panel.Lines, line)
	}
	return panel
}

// measure returns total length over total Manhattan distance. Unless spacing is 0, there are single walls that far apart.
func measure(width, height, spacing int, effort time.Duration) float64 {
	var walls []int
	for spot := 0; spacing > 0 && spot < width*height; spot++ {
		if x, y := spot%width, spot/width; x%spacing == 2 && y%spacing == 2 && max(x, y) < width-2 {
			walls = append(walls, spot)
		}
	}
	shape, _ := puzzle.Walled(width, height, walls) // they cut nothing off
	goal, _ := shape.Goal(puzzle.Last)
	boards := 1
	if shape.Cells() <= 100 {
		boards = 6
	} else if shape.Cells() <= 1000 {
		boards = 2
	}
	ctx, solver := context.Background(), slide.NewSolver(slide.Config{})
	length, manhattan := 0, 0
	for board, err := range scramble.New(goal, 1, solver).Uniform(ctx, boards) {
		if err != nil {
			log.Fatal(err)
		}
		result, err := solver.Solve(ctx, board, slide.Options{Effort: effort})
		if err != nil {
			log.Fatal(err)
		}
		length, manhattan = length+result.Length, manhattan+board.Manhattan(goal)
	}
	ratio := float64(length) / float64(manhattan)
	log.Printf("%v in %v: %.3f", shape, effort, ratio)
	return ratio
}
