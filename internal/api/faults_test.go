package api

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/operation"
	"github.com/slide/slide/internal/solve"
)

func rawPost(name, body string) string {
	return fmt.Sprintf("POST /api/%s HTTP/1.1\r\nHost: localhost\r\nAccept: %s\r\nContent-Length: %d\r\n\r\n%s", name, linesType, len(body), body)
}

func TestForeignOriginsAndHosts(t *testing.T) {
	t.Parallel()
	f := newFixture(t, func(c *Config) { c.Hosts = []string{"class.test"} })
	for _, c := range []struct {
		header, value string
		code          int
	}{
		{"Origin", f.url, 200}, {"Host", "localhost:1", 200}, {"Host", "[::1]:1", 200}, {"Host", "Class.test", 200},
		{"Origin", "http://other.test", 403}, {"Origin", "null", 403}, {"Origin", f.url + "0", 403},
		{"Host", "other.test", 403}, {"Host", "localhost.other.test", 403}, {"Host", "192.0.2.1", 403},
	} {
		f.expect(f.send("/api/check", `{`+easyBoard+`}`, c.header, c.value), c.code)
		response := f.send("/", "", c.header, c.value)
		if f.expect(response, c.code); !strings.HasPrefix(response.Header.Get("Content-Security-Policy"), "default-src 'self';") {
			t.Errorf("%s: there is no content security policy", c.value)
		}
	}
	f.expect(f.send("/docs", ""), http.StatusNotFound)
	f.expect(f.send("/", "{}"), http.StatusMethodNotAllowed)
}

func TestWarningBeyondLoopback(t *testing.T) {
	var warning string
	config := Config{Solver: slide.NewSolver(slide.Config{}), Caps: DefaultCaps(), Warn: func(m string) { warning = m }}
	s := newServer(config, &net.TCPAddr{IP: net.IPv4zero, Port: 8015}) // nothing listens
	if !strings.Contains(warning, "no authentication") || !s.isOwnHost("192.0.2.1:8015") || s.isOwnHost("other.test") {
		t.Errorf("the warning is %q, or the wrong hosts are taken", warning)
	}
}

func TestCaps(t *testing.T) {
	t.Parallel()
	f := newFixture(t, func(c *Config) {
		c.Caps.Body, c.Caps.Cells, c.Caps.Count, c.Caps.Runs, c.Caps.Trace, c.Caps.Memory = 100_000, 25, 3, 50, 7, 1<<20
	})
	large := "26x1:"
	for tile := range 26 {
		large += " " + strconv.Itoa(tile)
	}
	for _, c := range []struct {
		name, body string
		code       int
		want       string
	}{
		{"check", `{"board":"` + strings.Repeat(" ", 100_000) + `"}`, 413, "too large"},
		{"solve", `{"board":"` + large + `"}`, 422, "up to 25"},
		{"generate", `{"goal":"` + large + `"}`, 422, "up to 25"},
		{"compare", `{"size":"6x6"}`, 422, "up to 25"},
		{"generate", `{"count":4}`, 422, "up to 3"},
		{"generate", `{"walk":2000000}`, 422, "walk"},
		{"generate", `{"walk":5,"WALK":2000000}`, 422, "WALK"},
		{"solve", "", 405, `"detail":`},
		{"nothing", `{}`, 404, `"detail":`},
		{"check", `{` + easyBoard + `,"optimal":true}`, 422, "optimal"},
		{"compare", `{}`, 422, "up to 50"},
		{"verify", `{` + easyBoard + `,"solution":"` + strings.Repeat("UD", 40_000) + `"}`, 422, "solution is too long"},
		{"convert", `{` + farBoard + `,"to":"states","moves":"blank","solution":"` + strings.Repeat("DU", 3000) + `"}`, 422, "reply is too long"},
		{"solve", `{` + farBoard + `,"algorithm":"bfs"}`, 200, "the memory limit was reached: here it is 1.0 MiB"},
		{"solve", `{` + farBoard + `,"algorithm":"ids","trace":true,"node_limit":9999}`, 200, `"algorithm":"ids","examined":7,`},
	} {
		f.expect(f.send("/api/"+c.name, c.body, "Accept", linesType), c.code, c.want)
	}
	var all solved
	if f.decode(f.expect(f.send("/api/solve", `{"board":"867254301","all":true}`), 200), &all); all.Count != 40 || len(all.Solutions) != 3 {
		t.Errorf("%d of %d solutions are listed, want 3 of 40", len(all.Solutions), all.Count)
	}
}

func TestComparisonsKeepFewLongSolutions(t *testing.T) {
	t.Parallel()
	f := newFixture(t, func(c *Config) { c.Caps.Memory = 1 << 20 })
	body := `{"size":"3x2","algorithm":"dfs","distance":"1-20","count":50}`
	f.expect(f.send("/api/compare", body), http.StatusOK, `{"status":"stopped","reason":"the memory limit was reached: here`)
}

func TestTimeCap(t *testing.T) {
	t.Parallel()
	cache := t.TempDir()
	f := newFixture(t, func(c *Config) {
		c.Caps.Time, c.Solver = 200*time.Millisecond, slide.NewSolver(slide.Config{CacheDir: cache})
	})
	for _, c := range []struct{ name, body, want string }{
		{"solve", `{` + farBoard + `,"algorithm":"idastar","time_limit":"9h"}`, "time limit of 200ms was reached"},
		{"solve", `{` + farBoard + `,"optimal":true}`, "time limit of 200ms was reached"},
		{"solve", `{` + farBoard + `,"effort":"9h"}`, `"optimal":false`},
		{"verify", `{` + farBoard + `,"solution":"D","effort":"9h"}`, `"valid":false`},
		{"generate", `{"size":"30x30","walk":1000000,"count":1000}`, "time limit of 200ms was reached"},
		{"compare", `{"algorithm":"ids","distance":28}`, "time limit of 200ms was reached"},
	} {
		f.expect(f.send("/api/"+c.name, c.body), http.StatusOK, c.want)
	}
}

func TestNoCheckpointIsLeft(t *testing.T) {
	if testing.Short() {
		t.Skip("a search must run for a while to be worth saving")
	}
	t.Parallel()
	cache := t.TempDir()
	f := newFixture(t, func(c *Config) { c.Solver = slide.NewSolver(slide.Config{CacheDir: cache, Memory: 16 << 20}) })
	f.expect(f.send("/api/solve", `{`+farBoard+`,"optimal":true,"node_limit":8000000}`), http.StatusOK, "node limit")
	if files, _ := os.ReadDir(filepath.Join(cache, "checkpoints")); len(files) > 0 {
		t.Errorf("the search left %v", files)
	}
}

func TestRequestsNameNoFilesOrPrograms(t *testing.T) {
	t.Parallel()
	f := newFixture(t, nil)
	path := filepath.Join(t.TempDir(), "board")
	if err := os.WriteFile(path, []byte("123456780"), 0o600); err != nil {
		t.Fatal(err)
	}
	file := strconv.Quote(path)
	f.expect(f.send("/api/check", `{"board":`+file+`}`), http.StatusOK, `"status":"invalid"`)
	for _, field := range []string{"goal", "shape", "heuristic", "program"} {
		f.expect(f.send("/api/solve", `{`+easyBoard+`,"algorithm":"astar","`+field+`":`+file+`}`), http.StatusUnprocessableEntity)
	}
	for _, field := range []string{`"heuristic":"program"`, `"plot":` + file} {
		f.expect(f.send("/api/compare", `{`+field+`}`), http.StatusUnprocessableEntity)
	}
	f.expect(f.send("/web.go", ""), http.StatusNotFound)
}

func TestLongSolvesAndAbandonedOnes(t *testing.T) {
	t.Parallel()
	f := newFixture(t, func(c *Config) { c.Caps.Solves = 1 })
	for i, long := range []string{
		rawPost("solve", endless),
		rawPost("verify", `{`+farBoard+`,"solution":"D","effort":"1h"}`),
		rawPost("generate", `{"size":"30x30","walk":1000000,"count":1000}`),
		rawPost("compare", `{"algorithm":"ids","distance":28,"count":1000}`),
	} {
		connection := f.dial(long)
		if f.await(f.service.Slots[solve.Long], 1); i == 0 {
			f.expect(f.send("/api/solve", `{`+farBoard+`,"effort":"10ms"}`), http.StatusOK, `"solved"`) // short work does not wait
			f.expect(f.send("/api/solve", `{`+easyBoard+`}`), http.StatusOK, `"DR"`)
		}
		_ = connection.Close()
		f.await(f.service.Slots[solve.Long], 0)
	}
	f.dial(rawPost("solve", endless))
	f.await(f.service.Slots[solve.Long], 1)
	if f.close(); len(f.service.Slots[solve.Long]) > 0 {
		t.Error("a search outlasted the server")
	}
}

func TestRequestsQueue(t *testing.T) {
	t.Parallel()
	f := newFixture(t, func(c *Config) { c.Caps.Solves = 1 })
	var clients sync.WaitGroup
	for range 20 {
		for name, body := range map[string]string{
			"solve": `{` + farBoard + `,"effort":"20ms"}`, "generate": `{"size":"4x4","walk":20}`, "compare": `{"distance":6,"count":5}`,
		} {
			clients.Go(func() { f.expect(f.send("/api/"+name, body), http.StatusOK) })
		}
	}
	clients.Wait()
}

func TestNoWorkWaitsBehindLongerWork(t *testing.T) {
	t.Parallel()
	f := newFixture(t, func(c *Config) { c.Caps.Solves = 1 })
	f.client.Timeout = 30 * time.Second
	f.service.Slots[solve.Long] <- struct{}{}
	f.expect(f.send("/api/compare", `{"distance":6,"count":5}`), http.StatusOK)
	f.service.Slots[solve.Short] <- struct{}{}
	f.expect(f.send("/api/generate", `{"size":"4x4","walk":20}`), http.StatusOK)
	f.service.Slots[solve.Quick] <- struct{}{}
	f.expect(f.send("/api/solve", `{`+easyBoard+`}`), http.StatusOK)
}

func TestLargestBoardIsSolvedByDefault(t *testing.T) {
	if testing.Short() {
		t.Skip("the solution has two million moves")
	}
	f := newFixture(t, nil)
	var made struct{ Boards []struct{ Board string } }
	f.decode(f.expect(f.send("/api/generate", `{"size":"128x128","seed":1}`), http.StatusOK), &made)
	f.expect(f.send("/api/solve", `{"board":"`+made.Boards[0].Board+`"}`), http.StatusOK, `"status":"solved"`)
}

func TestTooManyRequestsInHand(t *testing.T) {
	t.Parallel()
	f := newFixture(t, nil)
	for range maxRequests - 1 {
		f.inHand <- struct{}{}
	}
	f.dial(strings.TrimSuffix(rawPost("solve", endless), "}"))
	f.await(f.inHand, maxRequests)
	response := f.send("/api/check", `{`+easyBoard+`}`)
	f.expect(response, http.StatusTooManyRequests)
	if response.Header.Get("Retry-After") == "" {
		t.Error("there is no Retry-After")
	}
}

func TestSlowClients(t *testing.T) {
	t.Parallel()
	f := newFixture(t, func(c *Config) { c.Caps.Patience, c.Caps.Trace = 200*time.Millisecond, 1<<40 })
	whole := rawPost("solve", endless)
	inHeader, inBody := f.dial(whole[:30]), f.dial(whole[:len(whole)-1])
	for _, connection := range []net.Conn{inHeader, inBody} {
		_ = connection.SetDeadline(time.Now().Add(30 * time.Second))
		if reply, err := io.ReadAll(connection); err != nil || connection == inBody && !bytes.HasPrefix(reply, []byte("HTTP/1.1 408")) {
			t.Errorf("a slow request got %q, %v", reply, err)
		}
	}
	// The deadlines are the client's, and do not cut a search short.
	f.expect(f.send("/api/solve", `{`+farBoard+`,"algorithm":"ids","time_limit":"500ms"}`), http.StatusOK, `"reason":"the time limit`)

	f.await(f.service.Slots[solve.Long], 0)
	f.dial(rawPost("solve", `{`+farBoard+`,"algorithm":"ids","trace":true}`)) // and never read
	f.await(f.service.Slots[solve.Long], 1)
	f.await(f.service.Slots[solve.Long], 0)
}

func TestMemoryIsFlatOverShapesAndGoals(t *testing.T) {
	f := newFixture(t, nil)
	random := rand.New(rand.NewPCG(1, 2))
	heapAfter := func(requests int) int64 {
		for range requests {
			width, height := 2+random.IntN(12), 3+random.IntN(12)
			var made operation.GenerateReply
			shape := fmt.Sprintf(`{"size":"%dx%d","walls":[%d],"count":0}`, width+1, height, random.IntN(width))
			f.decode(f.expect(f.send("/api/generate", shape), http.StatusOK), &made)
			for _, goal := range []string{made.Goal, fmt.Sprint(random.Perm(9))} {
				for _, algorithm := range []string{"auto", "astar"} {
					f.expect(f.send("/api/solve", fmt.Sprintf(`{"board":%q,"goal":%[1]q,"algorithm":%q}`, goal, algorithm)), http.StatusOK, `"solved"`)
				}
			}
		}
		runtime.GC()
		runtime.GC() // the second empties the pools
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	if before, after := heapAfter(60), heapAfter(200); after-before > 512<<10 {
		t.Errorf("the heap grew from %d to %d bytes", before, after)
	}
}
