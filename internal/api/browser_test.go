package api_test

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/api"
)

// requireBrowser names the variable that turns a missing browser from a skip into a failure.
const requireBrowser = "SLIDE_REQUIRE_BROWSER"

// onSite names the variable that has the tests use the static site, in place of the server.
const onSite = "SLIDE_TEST_SITE"

// tabPatience only ends a test that would otherwise hang.
const tabPatience = 30 * time.Second

// All the tests of the page share one browser, which the first of them starts.
var (
	stopBrowser = func() {}
	browser     = sync.OnceValues(func() (context.Context, error) {
		options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findBrowser()), chromedp.DisableGPU,
			chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium refuses to sandbox root
			chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true))
		allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
		ctx, cancel := chromedp.NewContext(allocator)
		stopBrowser = func() {
			_ = chromedp.Cancel(ctx)
			cancel()
			release()
		}
		return ctx, chromedp.Do(ctx)
	})
)

func TestMain(m *testing.M) {
	m.Run()
	stopBrowser()
}

func findBrowser() string {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

// A tab shows the page. Its test fails on any console error, uncaught exception or breach of the
// content security policy.
type tab struct {
	t   *testing.T
	ctx context.Context
	url string
	// firefox is nil in Chromium. It does not hear the console, and a test that takes one of Chromium's actions is skipped.
	firefox *firefox
}

// openTab starts a server and opens its page at a fragment such as "#/watch", after any setup actions.
func openTab(t *testing.T, fragment string, setup ...chromedp.Action[chromedp.Void]) *tab {
	t.Helper()
	if os.Getenv(onSite) != "" {
		return openOn(t, serveSite, fragment, setup...)
	}
	return openOn(t, servePage, fragment, setup...)
}

func openOn(t *testing.T, serve func(*testing.T) string, fragment string, setup ...chromedp.Action[chromedp.Void]) *tab {
	t.Helper()
	if os.Getenv(inFirefox) != "" {
		return openInFirefox(t, serve, fragment, len(setup))
	}
	switch missing := findBrowser() == ""; {
	case testing.Short():
		t.Skip("browser tests are not short")
	case missing && os.Getenv(requireBrowser) != "":
		t.Fatalf("%s is set, but chromium is not on the PATH", requireBrowser)
	case missing:
		t.Skip("chromium is not on the PATH")
	}
	shared, err := browser()
	if err != nil {
		t.Fatalf("starting the browser: %v", err)
	}
	url := serve(t)
	ctx, closeTab := chromedp.NewContext(shared)
	ctx, cancel := context.WithTimeout(ctx, tabPatience)
	p := &tab{t: t, ctx: ctx, url: url}
	complaints := make(chan string, 64)
	t.Cleanup(func() {
		_ = chromedp.Do(ctx, chromedp.Evaluate[chromedp.Void]("0")) // its reply follows any events in flight
		for range len(complaints) {
			t.Errorf("console: %s", <-complaints)
		}
		closeTab()
		cancel()
	})
	err = chromedp.Listen(ctx, func(event any) {
		if text := complaint(event); text != "" && len(complaints) < cap(complaints) {
			complaints <- text
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	p.do(chromedp.EmulateViewport(1280, 860), chromedp.Steps(setup...), chromedp.Navigate(url+"/"+fragment))
	return p
}

func servePage(t *testing.T) (url string) {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(context.WithoutCancel(t.Context())) // it outlives the tab
	done := make(chan error)
	go func() {
		done <- api.Serve(ctx, listener, api.Config{Solver: slide.NewSolver(slide.Config{}), Caps: api.DefaultCaps()})
	}()
	t.Cleanup(func() {
		stop()
		if err := <-done; err != nil {
			t.Error(err)
		}
	})
	return api.URL(listener.Addr())
}

// complaint returns the text of an event that reports a fault. Breaches of policy are errors in the log.
func complaint(event any) string {
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		return (&chromedp.ExceptionError{ExceptionDetails: e.ExceptionDetails}).Error()
	case *runtime.EventConsoleAPICalled:
		if e.Type == "error" && len(e.Args) > 0 {
			return fmt.Sprintf("error %s%s", e.Args[0].Description, e.Args[0].Value)
		}
	case *log.EventEntryAdded:
		if e.Entry.Level == "error" && !strings.Contains(e.Entry.Text, "status of 429") { // the page asks again
			return e.Entry.Text + " " + e.Entry.URL
		}
	}
	return ""
}

func (p *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	if p.firefox != nil {
		p.t.Skip("it needs Chromium")
	}
	if err := chromedp.Do(p.ctx, actions...); err != nil {
		p.t.Fatal(err)
	}
}

// evaluate returns the value of a JavaScript expression, once it has one if it is a promise.
func evaluate[T any](p *tab, expression string) T {
	p.t.Helper()
	if p.firefox != nil {
		var value T
		p.firefox.evaluate(expression, &value)
		return value
	}
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](expression, func(params *runtime.EvaluateParams) {
		params.AwaitPromise = new(true)
	}))
	if err != nil {
		p.t.Fatalf("%s: %v", expression, err)
	}
	return value
}

// wait returns when a JavaScript expression is true.
func (p *tab) wait(expression string) {
	p.t.Helper()
	if p.firefox != nil {
		p.firefox.wait(expression)
		return
	}
	poll := chromedp.Poll[bool]("Boolean("+expression+")", chromedp.WithPollingTimeout(tabPatience/2))
	if _, err := chromedp.Run(p.ctx, poll); err != nil {
		p.t.Fatalf("waiting for %s: %v\nThe page says:\n%s", expression, err, p.text("main"))
	}
}

// waitText returns when the first element that matches selector contains text.
func (p *tab) waitText(selector, text string) {
	p.t.Helper()
	p.wait(query(selector) + "?.textContent.includes(" + strconv.Quote(text) + ")")
}

func (p *tab) text(selector string) string {
	p.t.Helper()
	return evaluate[string](p, query(selector)+".innerText")
}

// click presses the mouse on an element, once it is visible.
func (p *tab) click(selector string) {
	p.t.Helper()
	if p.firefox != nil {
		p.firefox.click(selector)
		return
	}
	p.do(chromedp.Click(chromedp.CSS(selector)))
}

// clickAt presses the mouse at a point of the window.
func (p *tab) clickAt(x, y float64) {
	p.t.Helper()
	if p.firefox != nil {
		p.firefox.clickAt(int(x), int(y))
		return
	}
	p.do(chromedp.MouseClickXY(x, y))
}

func (p *tab) reload() {
	p.t.Helper()
	if p.firefox != nil {
		p.firefox.call("WebDriver:Refresh", object{})
		return
	}
	p.do(chromedp.Reload())
}

// set gives a field a value, with the events that a user's edit would cause.
func (p *tab) set(selector, value string) {
	p.t.Helper()
	p.wait(query(selector))
	evaluate[chromedp.Void](p, fmt.Sprintf(`{
		const field = %s;
		field.value = %q;
		for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, {bubbles: true}));
	}`, query(selector), value))
}

// press types keys, which may be those of package kb, into whatever has the focus.
func (p *tab) press(keys string) {
	p.t.Helper()
	if p.firefox != nil {
		p.firefox.press(keys)
		return
	}
	p.do(chromedp.KeyEvent(keys))
}

func query(selector string) string { return "document.querySelector(" + strconv.Quote(selector) + ")" }
