package api_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const treePicture = `document.querySelector(".watch-canvas").toDataURL()`

func TestPageWatchSteps(t *testing.T) {
	p := openTab(t, "#/watch?board=1+2+3/4+0+6/7+5+8&algorithm=astar&step=6")
	p.waitText("#watch-sentence", "Sliding tile 6 in node 0 makes node 4 (g = 1, h = 3, f = 4)")
	const firstColumn = `[...document.querySelectorAll(".watch-list tbody th")].map((th) => th.textContent).join(" ")`
	if got := evaluate[string](p, firstColumn); got != "#2 #4 #3 #1" {
		t.Errorf("the frontier is %s", got)
	}

	p.press(kb.ArrowRight)
	p.waitText("#announcer", "Take node 2 (g = 1, h = 1, f = 2)")
	p.waitText("#watch-examined", "2")
	p.wait(`location.hash.endsWith("step=7")`)
	p.click(`[aria-label="Step back"]`)
	p.waitText("#watch-examined", "1")
	p.set(`[aria-label="Step"]`, "0")
	p.waitText("#watch-sentence", "Examine the start")
	p.set(`[aria-label="Speed"]`, "500")
	p.click(`[aria-label="Play"]`)
	p.waitText("#watch-sentence", "is the goal, 2 moves from the start")

	evaluate[chromedp.Void](p, "window.before = "+treePicture)
	p.click(`[aria-label="Zoom in"]`)
	p.wait(treePicture + " !== before")

	p.set("[name=cost]", "tile")
	p.waitText("#watch-outcome", "at a cost of 13")
	p.set("[name=cost]", "")
	p.set("[name=algorithm]", "bidirectional")
	p.waitText("#watch-sentence", "join into a solution of 2 moves")
	p.set("[name=board]", "2 1 3/4 5 6/7 8 0")
	p.click("[type=submit]")
	p.waitText("[role=alert]", "unsolvable")
}

// At every step of a real trace, the frontier must begin with the node that the search takes next, and
// hold nothing that it passes over; and no two nodes may overlap in the tree.
func TestPageWatchAgreesWithTheSearch(t *testing.T) {
	p := openTab(t, "#/watch")
	faults := evaluate[[]string](p, `(async () => {
		const [{ stream }, { algorithms, algorithmFor }, { Trace }, { layOut }, { describe }] = await Promise.all(
			["api", "watch/algorithms", "watch/trace", "watch/layout", "watch/words"].map((name) => import("/js/" + name + ".js")));
		const searches = [...Object.keys(algorithms).map((algorithm) => ({ algorithm })),
			{ algorithm: "astar", duplicates: "none" }, { algorithm: "astar", weight: 3, node_limit: 400 },
			...["deepest", "newest", "oldest", "state"].flatMap((ties) => ["astar", "bfs", "greedy"].map((algorithm) => ({ algorithm, ties }))),
			{ algorithm: "bfs", goal_test: "generate" }, { algorithm: "astar", cost: "inverse" }, { algorithm: "ucs", cost: "tile" }, { algorithm: "beam", width: 3 },
			{ algorithm: "bfs", ties: "state", only: "2,5" }];
		const faults = [];
		let replaced = 0;
		for (const search of searches) {
			const events = [];
			const body = { board: "8 6 7/2 5 4/3 0 1", trace: true, node_limit: 100, ...search };
			const row = await stream("/api/solve", body, (line) => line.event && events.push(line));
			const trace = new Trace(events, algorithmFor(search), { ...search, goal: row.goal });
			const fault = (step, what) => faults.push(JSON.stringify(search) + " at step " + step + ": " + what);
			const taking = search.algorithm === "bidirectional" || search.goal_test ? "expand" : "examine";
			for (const [step, { event, node }] of trace.steps.entries()) {
				if (node.replaces) replaced++;
				if (/undefined|NaN/.test(describe(trace, step))) fault(step, describe(trace, step));
				// These choose among several successors, and list only their path.
				const chooses = trace.algorithm.backsUp || trace.algorithm.local;
				if (step > 0 && event.event === taking && (chooses ? trace.frontierAt(step) : trace.frontierAt(step - 1))[0] !== node) fault(step, "not next");
			}
			const nodes = trace.nodesAt(events.length - 1);
			layOut(nodes);
			nodes.sort((a, b) => a.depth - b.depth || a.column - b.column);
			if (nodes.some((n, i) => nodes[i + 1]?.depth === n.depth && !(nodes[i + 1].column - n.column > 0.999))) fault("last", "overlap");
		}
		return replaced ? faults : [...faults, "no search replaced a node"];
	})()`)
	for _, fault := range faults[:min(len(faults), 5)] {
		t.Error(fault)
	}
}

func TestPageWatchHoldsThousandsOfNodesOnAPhone(t *testing.T) {
	p := openTab(t, "#/watch?board=8+6+7/2+5+4/3+0+1&algorithm=dfs&node_limit=3000&view=whole", chromedp.EmulateViewport(360, 740))
	p.waitText("#watch-examined", "3,000")
	p.waitText("#watch-outcome", "without a solution")
	p.wait("document.documentElement.scrollWidth <= 360")
	p.press(kb.Home)
	p.waitText("#watch-sentence", "Examine the start")
}

func TestPageCompare(t *testing.T) {
	p := openTab(t, "#/compare?algorithm=bfs,astar&heuristic=manhattan&distance=4,8&count=5", chromedp.EmulateViewport(360, 740))
	check := func(searches int) {
		t.Helper()
		p.wait(fmt.Sprintf(`document.querySelectorAll("tbody tr").length === %d`, 2*searches))
		p.wait(query(".compare-plot") + ".naturalWidth > 0 && document.documentElement.scrollWidth <= 360")
		// Each of these searches finds shortest solutions, so their length is the distance.
		lengths := evaluate[[]string](p, `[...document.querySelectorAll("tbody td:nth-last-child(3)")].map((td) => td.textContent)`)
		for i, length := range lengths {
			if want := strconv.Itoa(4 + 4*(i/searches)); strings.TrimSuffix(length, ".0") != want {
				t.Errorf("row %d has the length %s, want %s", i, length, want)
			}
		}
	}
	check(2)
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
	p.waitText("[role=alert]", "cancelled")
}
