// Command effort plots the length of solutions against the time spent on them, as SVG on standard output.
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

const boards = 10

func main() {
	panel := chart.Panel{
		Title: "Total length over total Manhattan distance",
		X:     chart.Axis{Label: "time for each board", Log: true, Format: func(s float64) string { return time.Duration(s * 1e9).String() }},
	}
	for _, side := range []int{5, 7, 10, 14} {
		line := chart.Line{Name: fmt.Sprintf("%dx%d", side, side)}
		for _, effort := range []time.Duration{10 * time.Millisecond, 30 * time.Millisecond, 100 * time.Millisecond, 300 * time.Millisecond, time.Second} {
			point, err := measure(side, effort)
			if err != nil {
				log.Fatal(err)
			}
			line.Points = append(line.Points, point)
		}
		panel.Lines = append(panel.Lines, line)
	}
	figure := chart.Figure{
		Title: "More effort, shorter solutions", Notes: []string{fmt.Sprintf("%d uniform boards of each size.", boards)},
		Panels: []chart.Panel{panel},
	}
	if err := figure.Write(os.Stdout, chart.SVG); err != nil {
		log.Fatal(err)
	}
}

func measure(side int, effort time.Duration) (chart.Point, error) {
	shape, _ := puzzle.Rectangle(side, side)
	goal, _ := shape.Goal(puzzle.Last)
	ctx, solver := context.Background(), slide.NewSolver(slide.Config{})
	length, manhattan, elapsed := 0, 0, time.Duration(0)
	for board, err := range scramble.New(goal, 1, solver).Uniform(ctx, boards) {
		if err != nil {
			return chart.Point{}, err
		}
		result, err := solver.Solve(ctx, board, slide.Options{Effort: effort})
		if err != nil {
			return chart.Point{}, err
		}
		length, manhattan, elapsed = length+result.Length, manhattan+board.Manhattan(goal), elapsed+result.Elapsed
	}
	return chart.Point{X: elapsed.Seconds() / boards, Y: float64(length) / float64(manhattan)}, nil
}
