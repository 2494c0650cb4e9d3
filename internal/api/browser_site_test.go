package api_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp"

	"github.com/slide/slide/internal/site"
)

var siteFiles = sync.OnceValues(site.Files)

// siteHost serves the static site from a sub-folder, as any web host would.
func siteHost(t *testing.T) *httptest.Server {
	t.Helper()
	files, err := siteFiles()
	if err != nil {
		t.Fatal(err)
	}
	folder := fstest.MapFS{}
	for name, data := range files {
		folder["a/folder/"+name] = &fstest.MapFile{Data: data}
	}
	host := httptest.NewServer(http.FileServerFS(folder))
	t.Cleanup(host.Close)
	return host
}

func serveSite(t *testing.T) (url string) { return siteHost(t).URL + "/a/folder" }

func TestSiteWorksOfflineOnceLoaded(t *testing.T) {
	var host *httptest.Server
	p := openOn(t, func(t *testing.T) string { host = siteHost(t); return host.URL + "/a/folder" }, "#/play")
	p.wait("navigator.serviceWorker.controller")
	host.CloseClientConnections()
	host.Close()
	p.do(chromedp.Navigate("about:blank"), chromedp.Navigate(p.url+"/#/watch?board=1+2+3/4+0+6/7+5+8"))
	p.waitText("#watch-outcome", "Solved in 2 moves")
}

// On either face a long search reports its best so far, and ends when it is cancelled. If it did not, the fifth would wait for a slot.
func TestPageHearsProgressAndCancels(t *testing.T) {
	p := openTab(t, "#/solve")
	got := evaluate[[]string](p, `(async () => {
		const { post, stream } = await import("./js/api.js");
		const { board } = (await post("/api/generate", { size: "7x7", seed: 1, time_limit: "100ms" })).boards[0];
		const seen = [];
		for (let i = 0; i < 5; i++) {
			const job = new AbortController();
			let best;
			const onLine = ({ progress }) => { best = progress?.solution; if (best) job.abort(); };
			const error = await stream("/api/solve", { board, effort: "50s" }, onLine, job.signal).catch((error) => error.name);
			seen.push(error + " " + (await post("/api/verify", { board, solution: best.moves, effort: "0" })).status);
		}
		return seen;
	})()`)
	if want := strings.Repeat("AbortError solved,", 5); strings.Join(got, ",")+"," != want {
		t.Errorf("got %q", got)
	}
}

func TestPageSaysWhyAStreamFailedAndAsksABusyServerAgain(t *testing.T) {
	var asked atomic.Int32
	p := openOn(t, func(t *testing.T) string {
		own := servePage(t)
		mock := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			switch {
			case r.URL.Path != "/api/compare":
				reply, err := http.Get(own + r.URL.Path)
				if err != nil {
					return
				}
				defer func() { _ = reply.Body.Close() }()
				w.Header().Set("Content-Type", reply.Header.Get("Content-Type"))
				_, _ = io.Copy(w, reply.Body)
			case asked.Add(1) == 1:
				w.Header().Set("Retry-After", "0.1")
				w.WriteHeader(http.StatusTooManyRequests)
			case asked.Load() == 2:
				_, _ = io.WriteString(w, `{"progress":{}}`+"\n"+`{"status":"invalid","reason":"too far"}`+"\n")
			default:
				_, _ = io.WriteString(w, `{"progress":{}}`+"\n")
			}
		}))
		t.Cleanup(mock.Close)
		return mock.URL
	}, "icon.svg")
	const ask = `import("./js/api.js").then(({ stream }) => stream("/api/compare", {}, () => {})).catch((error) => error.message)`
	for _, want := range []string{"too far", "connection to the server was lost"} {
		if got := evaluate[string](p, ask); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
