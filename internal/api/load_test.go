package api

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"os"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/slide/slide"
	"github.com/slide/slide/internal/solve"
	"github.com/slide/slide/puzzle"
	"github.com/slide/slide/scramble"
)

// solveRequests returns requests for uniformly random boards.
func solveRequests(b *testing.B, side int) (requests [][]byte) {
	shape, _ := puzzle.Rectangle(side, side)
	goal, _ := shape.Goal(puzzle.Last)
	for board, err := range scramble.New(goal, 1, nil).Uniform(b.Context(), 1000) {
		if err != nil {
			b.Fatal(err)
		}
		body := fmt.Sprintf(`{"board":"%v"}`, board)
		requests = append(requests, fmt.Appendf(nil, "POST /api/solve HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n%s", len(body), body))
	}
	return requests
}

// caller returns a light client with one connection, since it shares the cores with the server.
func (f *fixture) caller() func(request []byte) {
	connection := f.dial("")
	replies := bufio.NewReader(connection)
	return func(request []byte) {
		_, _ = connection.Write(request) // the read fails too
		response, err := http.ReadResponse(replies, nil)
		if err != nil || response.StatusCode != http.StatusOK {
			f.tb.Error(response, err)
			return
		}
		_, _ = io.Copy(io.Discard, response.Body)
	}
}

// BenchmarkSolve3x3 keeps 8 connections busy for each core. Its heap shows whether memory stays flat.
func BenchmarkSolve3x3(b *testing.B) {
	f, requests := newFixture(b, nil), solveRequests(b, 3)
	var next atomic.Int64
	b.SetParallelism(8)
	b.ReportAllocs()
	b.ResetTimer()
	b.RunParallel(func(pb *testing.PB) {
		for call := f.caller(); pb.Next(); {
			call(requests[next.Add(1)%int64(len(requests))])
		}
	})
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "solves/s")
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	b.ReportMetric(float64(stats.HeapSys)/1e6, "peak-heap-MB")
}

// BenchmarkHint4x4 needs SLIDE_CACHE to name a folder where "slide tables build 4x4" has run.
func BenchmarkHint4x4(b *testing.B) {
	solver := slide.NewSolver(slide.Config{CacheDir: os.Getenv("SLIDE_CACHE"), Memory: 4 << 30})
	b.Cleanup(func() { _ = solver.Close() })
	if tables, _ := solver.Tables(); len(tables) == 0 {
		b.Skip("SLIDE_CACHE holds no tables")
	}
	f := newFixture(b, func(c *Config) { c.Solver = solver })
	reportDelays(b, f.caller(), solveRequests(b, 4), 0)
}

// BenchmarkBesideLongSolves times 3x3 solves that arrive now and then while every core is searching.
func BenchmarkBesideLongSolves(b *testing.B) {
	for _, solves := range []int{1, DefaultCaps().Solves} {
		b.Run(fmt.Sprint(solves), func(b *testing.B) {
			f := newFixture(b, func(c *Config) { c.Caps.Time = time.Hour })
			for range solves {
				f.dial(rawPost("solve", `{`+farBoard+`,"effort":"1m"}`))
			}
			f.await(f.service.Slots[solve.Long], solves)
			reportDelays(b, f.caller(), solveRequests(b, 3), 3*time.Millisecond)
		})
	}
}

// reportDelays counts from when each request is due, so a client that is kept waiting is not overlooked.
func reportDelays(b *testing.B, call func([]byte), requests [][]byte, pause time.Duration) {
	var delays []time.Duration
	for b.Loop() {
		due := time.Now().Add(pause)
		time.Sleep(pause)
		call(requests[len(delays)%len(requests)])
		delays = append(delays, time.Since(due))
	}
	slices.Sort(delays)
	for unit, share := range map[string]float64{"median-ms": 0.5, "p99-ms": 0.99, "max-ms": 1} {
		b.ReportMetric(delays[int(share*float64(len(delays)-1))].Seconds()*1000, unit)
	}
}
