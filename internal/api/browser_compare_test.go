package api_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

const compareIdle = `document.querySelector(".compare-progress").hidden`

func TestPageCompare(t *testing.T) {
	p := openTab(t, "#/compare?algorithm=bfs,astar&heuristic=manhattan&distance=4,8&count=5", chromedp.EmulateViewport(360, 740))
	check := func(searches int) {
		t.Helper()
		p.wait(fmt.Sprintf(`document.querySelectorAll("th[scope=row]").length === %d`, 2*searches))
		p.wait(fmt.Sprintf(`document.querySelectorAll(".plot-panels figure:first-child .plot-marker").length === %d`, 2*searches))
		p.wait("document.documentElement.scrollWidth <= 360")
		// Each of these searches finds shortest solutions, so their length is the distance.
		lengths := evaluate[[]string](p, `[...document.querySelectorAll("tbody td:nth-last-child(3)")].map((td) => td.textContent)`)
		for i, length := range lengths {
			if want := strconv.Itoa(4 + 4*(i/searches)); strings.TrimSuffix(length, ".0") != want {
				t.Errorf("row %d has the length %s, want %s", i, length, want)
			}
		}
	}
	check(2)
	p.wait(`[...document.querySelectorAll(".plot-panels text")].every((text) => text.getBoundingClientRect().height >= 12)`)
	evaluate[chromedp.Void](p, query(".table-wrap")+".scrollLeft = 999")
	p.wait(`[...document.querySelectorAll("th[scope=row], th[scope=rowgroup] span")].every((name) => name.getBoundingClientRect().left > 0)`)
	p.click("summary")
	p.click("[value=misplaced]")
	p.click("[type=submit]")
	check(3)
	p.wait(`location.hash.includes("heuristic=misplaced,manhattan")`)

	p.click("[value=ids]")
	p.set("[name=distance]", "30")
	p.set("[name=count]", "100")
	p.click("[type=submit]")
	p.click(".compare-progress button")
	p.waitText("#compare-notice", "cancelled")
}

func TestPageCompareRunsTheClassicWhenAsked(t *testing.T) {
	p := openTab(t, "#/compare")
	p.wait(query("#compare-run"))
	if !evaluate[bool](p, compareIdle+` && location.hash === "#/compare"`) {
		t.Error("the experiment began unasked")
	}
	p.set("[name=count]", "2")
	p.click("#compare-run")
	p.waitText("tbody:last-child", "Iterative deepeningLeft out")
	p.waitText(".plot-key", "Iterative deepeningA*, Misplaced tilesA*, Manhattan")
	p.wait(query(".table-wrap") + ".scrollWidth <= " + query(".table-wrap") + ".clientWidth")

	table, address := p.text("table"), evaluate[string](p, "location.hash")
	p.follow("#/watch")
	p.follow(address)
	if !evaluate[bool](p, compareIdle) || p.text("table") != table {
		t.Error("coming back ran the experiment again")
	}
}

func TestPageCompareNamesItsLimits(t *testing.T) {
	p := openTab(t, "#/compare?algorithm=ids,greedy&heuristic=manhattan&distance=28&count=2&time_limit=20ms")
	p.waitText("th[scope=row]", "the time limit of 20ms")
	p.wait(query(".plot-hollow"))
	p.wait(query(".table-wrap") + ".scrollWidth <= " + query(".table-wrap") + ".clientWidth")
}

func TestPageComparePointsAtTheFieldAtFault(t *testing.T) {
	p := openTab(t, "#/compare", chromedp.EmulateViewport(390, 740), allowRefusals)
	for _, c := range []struct{ link, field, words string }{
		{"distance=2-32:2", "distance", "No board is 32 moves from the goal."},
		{"time_limit=10", "time_limit", `"10"`},
		{"weight=a", "weight", "is not a weight"},
		{"count=99999", "count", "runs"},
		{"size=1x1", "size", "too small"},
		{"goal=1+2+3/?+?+?/?+?+?", "goal", "An experiment needs one board"},
		{"size=4x4&heuristic=nilsson&distance=2", "heuristic", "needs a 3x3"},
		{"algorithm=none", "algorithm", "Choose at least one algorithm."},
	} {
		p.follow("#/compare?" + c.link)
		p.expectProblem(c.field, c.words)
	}
}
