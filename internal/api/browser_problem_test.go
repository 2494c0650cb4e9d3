package api_test

import (
	"context"
	"strconv"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/chromedp"
)

// allowRefusals is for a test of bad input: the browser logs each refused request as an error. Exceptions still fail it.
var allowRefusals = chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
	_, err := cdp.Call(ctx, target, log.Disable, cdp.Empty{})
	return err
})

// follow opens a link in the page, and returns when its view has replaced the last.
func (p *tab) follow(fragment string) {
	p.t.Helper()
	p.wait(query("main > *"))
	// The event comes at once, so that the view being left cannot rewrite the address first.
	evaluate[chromedp.Void](p, `{
		window.left = document.querySelector("main > *");
		history.pushState(null, "", `+strconv.Quote(fragment)+`);
		dispatchEvent(new HashChangeEvent("hashchange"));
	}`)
	p.wait("!left.isConnected")
}

// expectProblem returns when some words are on the screen, just under a field that is marked as at fault.
func (p *tab) expectProblem(field, words string) {
	p.t.Helper()
	p.waitText(".field-problem", words)
	p.wait(`(() => {
		const control = ` + query("[name="+field+"][aria-invalid=true]") + `;
		if (!control) return false;
		const [above, notice] = [control.closest(".field, fieldset"), ` + query(".field-problem") + `].map((e) => e.getBoundingClientRect());
		return above.height > 0 && above.top >= 0 && notice.bottom <= innerHeight && Math.abs(notice.top - above.bottom) < 30;
	})()`)
}
