package api_test

import (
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
		const [{ stream }, { algorithms, algorithmFor }, { Trace }, { layOut }, { describe }, { choicesAt, whyNot }] = await Promise.all(
			["api", "watch/algorithms", "watch/trace", "watch/layout", "watch/words", "watch/practice"].map((name) => import("./js/" + name + ".js")));
		const searches = [...Object.keys(algorithms).map((algorithm) => ({ algorithm })),
			{ algorithm: "astar", duplicates: "none" }, { algorithm: "astar", weight: 3, node_limit: 400 },
			...["deepest", "newest", "oldest", "state"].flatMap((ties) => ["astar", "bfs", "greedy"].map((algorithm) => ({ algorithm, ties }))),
			{ algorithm: "bfs", goal_test: "generate" }, { algorithm: "astar", cost: "inverse" }, { algorithm: "ucs", cost: "tile" }, { algorithm: "beam", width: 3 },
			{ algorithm: "bfs", ties: "state", only: "2,5" }, { algorithm: "bidirectional", only: "row" }];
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
				const choices = choicesAt(trace, step);
				if (choices.length && choices.filter((choice) => !whyNot(trace, step, choice)).length !== 1) fault(step, "no one answer");
				if (trace.algorithm.backsUp && choices.some((choice) => choice.fAt(step) < trace.steps[step + 1].node.fAt(step))) fault(step, "not the least f");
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

func TestPageWatchPointsAtTheFieldAtFault(t *testing.T) {
	p := openTab(t, "#/watch", chromedp.EmulateViewport(390, 740), allowRefusals)
	for _, c := range []struct{ link, field, words string }{
		{"board=1+2+3/4+5+5/7+8+0", "board", "Tile 5 appears twice"},
		{"goal=spiral-ish", "goal", "No goal is named"},
		{"goal=1+2/3+0", "goal", "the goal is 2x2"},
		{"order=X", "order", "each of U, D, L and R"},
		{"weight=-1", "weight", "weight must be"},
		{"only=12", "only", "tile 12"},
		{"only=row&heuristic=linear-conflict", "heuristic", "“Linear conflict” needs"},
	} {
		p.follow("#/watch?" + c.link)
		p.expectProblem(c.field, c.words)
	}
}

func TestPageWatchKeepsItsStepThroughFailures(t *testing.T) {
	p := openTab(t, "#/watch?board=1+2+3/4+0+6/7+5+8&order=X&step=6&speed=10", allowRefusals)
	p.expectProblem("order", "The order must")
	p.wait(`location.hash.endsWith("step=6&speed=10")`)

	p.follow("#/watch?board=1+2+3/4+0+6/7+5+8&step=6")
	p.waitText("#watch-sentence", "makes node 4")
	p.set("[name=board]", "1 2 3/4 5 5/7 8 0")
	p.click("[type=submit]")
	p.expectProblem("board", "appears twice")
	p.set("[name=board]", "1 2 3/4 0 6/7 5 8")
	p.click("[type=submit]")
	p.waitText("#watch-outcome", "Solved")
	p.wait(`location.hash.endsWith("step=6") && !document.querySelector("[aria-invalid]")`)
}

func TestPageWatchExplainsLimitsAndF(t *testing.T) {
	p := openTab(t, "#/watch")
	for _, c := range []struct{ link, outcome, f string }{
		{"algorithm=dfs&node_limit=40", "the node limit of 40 was", "neither h nor f"},
		{"algorithm=dls&depth_limit=3", "the depth limit of 3.", "the number of moves"},
		{"algorithm=astar&weight=1.5&node_limit=9", "the node limit of 9 was", "f = g + 1.5 × h"},
		{"algorithm=best&node_limit=9", "the node limit of 9 was", "depth − 2 × h"},
		{"algorithm=ids&node_limit=30000&step=1", "of 20,000 was reached. Your limit of 30,000 was lowered", "h is 0"},
	} {
		p.follow("#/watch?board=8+6+7/2+5+4/3+0+1&" + c.link)
		p.waitText("#watch-outcome", c.outcome)
		p.waitText("#watch-meaning", c.f)
	}
}

func TestPageWatchTakesPatterns(t *testing.T) {
	p := openTab(t, "#/watch?board=1+4+2/0+5+3/8+6+7&only=row")
	p.waitText("#watch-outcome", "Solved in 4 moves")
	p.follow("#/watch?board=1+4+2/0+5+3/8+6+7&goal=1+2+3/?+?+?/?+?+?&algorithm=bidirectional")
	p.waitText("#watch-sentence", "a solution of 4 moves")
	p.follow("#/watch?board=1+4+2/0+5+3/8+6+7&only=row&step=3")
	p.waitText("#watch-sentence", "in node 0 makes node 1")
	p.press(kb.ArrowRight)
	p.waitText("#watch-sentence", "Sliding an unnamed tile")
}

func TestPageWatchMarksNodes(t *testing.T) {
	p := openTab(t, "#/watch")
	p.waitText("#watch-outcome", "Solved")
	evaluate[chromedp.Void](p, `{
		const { prototype } = CanvasRenderingContext2D, { fillText } = prototype;
		window.drawn = new Set();
		prototype.fillText = function (words, ...rest) { drawn.add(words); fillText.call(this, words, ...rest); };
	}`)
	p.follow("#/watch?board=8+6+7/2+5+4/3+0+1&algorithm=rbfs&node_limit=30&step=1")
	p.waitText("#watch-outcome", "limit of 30")
	evaluate[chromedp.Void](p, `for (let i = 0; i < 200 && !document.querySelector("[data-event=forget]"); i++)
		document.querySelector('[aria-label="Step forward"]').click()`)
	p.waitText(".watch-story", "In the order of expansion it is number")
	p.wait(`drawn.has("f 21 → 23")`)
}

func TestPageWatchPractice(t *testing.T) {
	p := openTab(t, "#/watch?board=1+2+3/4+0+6/7+5+8", chromedp.EmulateViewport(390, 740))
	p.waitText("#watch-outcome", "Solved")
	p.wait(`[...document.querySelectorAll(".watch-tools button")].every((b) => b.scrollWidth <= b.clientWidth)`)
	p.click("#watch-practice")
	p.waitText("#watch-sentence", "Which node is taken next?")
	p.wait(`location.hash.endsWith("step=6&practice=1")`)
	p.waitText(".watch-list tbody th", "#1") // the order gives nothing away
	top := query(".watch-list") + ".getBoundingClientRect().top + scrollY"
	before := evaluate[float64](p, top)
	p.click(`[aria-label="#4: take it next"]`)
	p.waitText("#announcer", "Node 4 has f = 4, but another has f = 2")
	if after := evaluate[float64](p, top); after != before {
		t.Errorf("the list moved from %v to %v", before, after)
	}
	p.click(`[aria-label="#2: take it next"]`)
	p.waitText("#watch-sentence", "Yes, node 2. Which node")
	p.click(".watch-list tbody tr:last-child button")
	p.waitText("#watch-sentence", "That was the last choice")
	p.set("[name=algorithm]", "ids")
	p.waitText("#watch-sentence", "never chooses")
}
