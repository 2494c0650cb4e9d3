package api_test

import (
	"testing"

	"github.com/chromedp/chromedp"
)

// catchDownloads keeps in window.saved the name of the next file saved, and what it shows as a picture.
const catchDownloads = `{
	const blobs = new Map(), create = URL.createObjectURL;
	URL.createObjectURL = (blob) => { const url = create(blob); blobs.set(url, blob); return url; };
	HTMLAnchorElement.prototype.click = async function () {
		const image = Object.assign(new Image(), { src: this.href });
		await image.decode();
		const boards = (await blobs.get(this.href).text()).split('class="board"').length - 1;
		window.saved = this.download + " with " + boards + " boards";
	};
}`

func (p *tab) expectSaved(button, want string) {
	p.t.Helper()
	evaluate[chromedp.Void](p, catchDownloads)
	p.click(button)
	p.wait("window.saved")
	if got := evaluate[string](p, "window.saved"); got != want {
		p.t.Errorf("the page saved %s, want %s", got, want)
	}
}

func TestPageSavesTheTree(t *testing.T) {
	p := openTab(t, "#/watch?board=1+2+3/4+0+6/7+5+8&algorithm=astar", allowRefusals)
	p.waitText("#watch-outcome", "Solved in 2 moves")
	p.expectSaved("#watch-save", "tree.svg with 9 boards") // the root, its 4 successors, 3 more, and the goal in the key

	p.set("[name=board]", "8 6 7/2 5 4/3 0 1")
	p.click("[type=submit]")
	p.waitText("#watch-outcome", "without a solution")
	p.wait(query("#watch-save") + `.ariaDisabled === "false"`)
	p.click("#watch-save")
	p.waitText("#watch-save-problem", "too")
}

func TestPageSavesTheSolution(t *testing.T) {
	p := openTab(t, "#/solve?board=8+6+7/2+5+4/3+0+1&step=0", chromedp.EmulateViewport(360, 740))
	p.waitText("#solve-report", "31 moves")
	p.expectSaved("#solve-save", "solution.svg with 32 boards")
	p.wait("document.documentElement.scrollWidth <= 360")
}
