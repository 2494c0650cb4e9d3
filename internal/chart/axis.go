package chart

import (
	"math"

	"github.com/dustin/go-humanize"
	xfont "golang.org/x/image/font"
	"gonum.org/v1/plot"
)

// maxSteps is about how many gaps an axis has between its ticks, at most.
const maxSteps = 7

// shows reports whether value has a place on the axis.
func (a Axis) shows(value float64) bool {
	return !math.IsNaN(value) && !math.IsInf(value, 0) && (value > 0 || !a.Log)
}

// fit widens axis, which spans the data, to round numbers, and labels it.
func (a Axis) fit(axis *plot.Axis) {
	low, high := axis.Min, axis.Max
	if a.Log {
		axis.Scale = plot.LogScale{}
		low, high = math.Log10(low), math.Log10(high)
	}
	if high-low <= 1e-6*math.Abs(high) {
		low, high = low-1, high+1
	}
	step := roundStep((high - low) / maxSteps)
	if a.Log || a.Whole {
		step = max(step, 1)
	}
	var ticks plot.ConstantTicks
	const slack = 1e-9 // so that rounding errors add no tick
	for i := math.Floor(low/step + slack); i <= math.Ceil(high/step-slack); i++ {
		value := i * step
		if a.Log {
			value = math.Pow(10, value)
		}
		ticks = append(ticks, plot.Tick{Value: value, Label: a.format(value)})
	}
	axis.Min, axis.Max = min(axis.Min, ticks[0].Value), max(axis.Max, ticks[len(ticks)-1].Value)
	axis.Tick.Marker = ticks

	small := lettering(9, xfont.WeightNormal, muted, 0)
	axis.Label.Text = a.Label
	axis.Label.TextStyle.Font, axis.Label.TextStyle.Color, axis.Label.Padding = small.Font, muted, 5
	axis.Tick.Label.Font, axis.Tick.Label.Color = small.Font, muted
	axis.Width, axis.Tick.Length, axis.Padding = 0, 0, 4
	axis.Color, axis.Tick.Color = paper, paper
}

// roundStep returns the least of 1, 2 or 5 times a power of ten that is at least step.
func roundStep(step float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(step)))
	for _, factor := range []float64{1, 2, 5} {
		if factor*power >= step {
			return factor * power
		}
	}
	return 10 * power
}

func (a Axis) format(value float64) string {
	if a.Format != nil {
		return a.Format(value)
	}
	return humanize.Commaf(math.Round(value*1e9) / 1e9)
}
